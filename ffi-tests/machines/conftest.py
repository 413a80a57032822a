"""Machines made of mocks: a driver, and toolkits laid out as NVIDIA's installer and pip do it."""

import ctypes.util
import re
from pathlib import Path

import pytest

from support.profiles import ROOT
from support.programs import MOCKS, build_shared

FROM_PIP = "lib/python3.9/site-packages/nvidia"
PLACES_OF_CUDA = ["usr/local/cuda*", "opt/cuda", "usr/local/lib/*/*/nvidia"]


def library(cuda, major, minor):
    return [MOCKS / "libraries.c", f"-DCUDA={cuda}", f"-DMAJOR={major}", f"-DMINOR={minor}"]


FILES = {
    "driver/libcuda.so.1": [MOCKS / "driver.c"],
    "13/lib64/libnvrtc.so.13": [MOCKS / "nvrtc.c", "-DMAJOR=13", "-DKNOWN=75,90,120"],
    "13/lib64/libcublas.so.13": library(13, 13, 0),
    "13/lib64/libcusolver.so.12": library(13, 12, 0),
    "13/lib64/libcudnn.so.9": library(13, 9, 14),
    "13/lib64/libcudart.so.13": library(13, 13, 0),
    f"12/{FROM_PIP}/cuda_nvrtc/lib/libnvrtc.so.12": [
        MOCKS / "nvrtc.c",
        "-DMAJOR=12",
        "-DKNOWN=50,70,75,90",
    ],
    f"12/{FROM_PIP}/cublas/lib/libcublas.so.12": library(12, 12, 9),
    f"12/{FROM_PIP}/cusolver/lib/libcusolver.so.11": library(12, 11, 7),
    f"12/{FROM_PIP}/cudnn/lib/libcudnn.so.9": library(12, 9, 10),
    f"12/{FROM_PIP}/cuda_runtime/lib/libcudart.so.12": library(12, 12, 9),
    "nvrtc-only/lib64/libnvrtc.so.13": [MOCKS / "nvrtc.c", "-DMAJOR=13", "-DKNOWN=75,90,120"],
    "old-nvrtc/lib64/libnvrtc.so.13": [MOCKS / "nvrtc.c", "-DMAJOR=13", "-DKNOWN=75"],
    "cudnn-9.11/lib/libcudnn.so.9": library(12, 9, 11),
    "9/lib64/libcublas.so": library(9, 9, 0),
    "9/lib64/libcusolver.so": library(9, 9, 0),
    "9/lib64/libcudnn.so": library(9, 7, 0),
}


@pytest.fixture(scope="session")
def parts(tmp_path_factory):
    """The directory that holds `FILES`, and a stub of the driver in each of its usual forms."""
    directory = tmp_path_factory.mktemp("parts")
    code = "".join(path.read_text() for path in ROOT.glob("src/**/*.rs"))
    called = set(re.findall(r"\bcu(?:blas|solver|dnn)?[A-Z]\w+", code))
    others = directory / "others.o"
    source = "".join(f"__attribute__((weak)) int {name}() {{ return 0; }}" for name in called)
    build_shared(source, others, "-c")
    for file, (source, *flags) in FILES.items():
        path = directory / file
        path.parent.mkdir(parents=True, exist_ok=True)
        build_shared(source, path, "-w", f"-Wl,-soname,{path.name}", others, *flags)
    stubs = {"9/lib64/stubs/libcuda.so.1": -1, "stub/libcuda.so": 34, "stub/libcuda.so.1": 34}
    for file, status in stubs.items():
        (directory / file).parent.mkdir(exist_ok=True)
        source = f"int cuInit() {{ return {status}; }}"
        build_shared(source, directory / file, "-Wl,-soname,libcuda.so.1")
    return directory


@pytest.fixture
def machine(parts, tmp_path):
    """Gives the whole environment of a machine. `path` and the prefixes name parts."""
    is_on_path = any(map(ctypes.util.find_library, ["cuda", "nvrtc", "cublas"]))
    if is_on_path or any(any(Path("/").glob(place)) for place in PLACES_OF_CUDA):
        pytest.skip("needs a machine without CUDA")

    def environment(driver=13000, gpus=(90,), start=0, path=("driver",), **prefixes):
        return {
            "DRIVER": driver,
            "ARCHITECTURES": ",".join(map(str, gpus)),
            "START": start,
            "XDG_CACHE_HOME": tmp_path,
            "LD_LIBRARY_PATH": ":".join(str(parts / directory) for directory in path),
        } | {name: parts / prefix for name, prefix in prefixes.items()}

    return environment
