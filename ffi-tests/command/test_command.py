"""The `rekindle` command, and through it what the library says when a piece of CUDA is missing or
does not fit."""

import ctypes.util
import re
from pathlib import Path

import pytest

from support.library import device_name, on_gpu
from support.profiles import COMMAND, ROOT
from support.programs import MOCKS, run

pytestmark = pytest.mark.skipif(
    not COMMAND.exists(), reason="needs the rekindle command beside the library"
)
without_a_toolkit = pytest.mark.skipif(
    any(map(ctypes.util.find_library, ["cuda", "nvrtc", "cublas"]))
    or any(
        any(Path("/").glob(place))
        for place in ["usr/local/cuda*", "opt/cuda", "usr/local/lib/*/*/nvidia"]
    ),
    reason="needs a machine without CUDA",
)


def rekindle(*arguments, status=0, env=None):
    """`env` is the whole environment."""
    printed = run(COMMAND, *arguments, status=status, env=env, inherit=env is None)
    assert "panic" not in printed.stderr, printed.both
    return printed.both


def cc(*arguments, source=""):
    run("cc", "-w", *arguments, input=source)


def test_doctor_passes_here():
    printed = rekindle("doctor")
    assert f"self-test  passed on {device_name()}" in printed and "FIX" not in printed
    assert not on_gpu() or re.search(r"ok +cuBLAS +1\d\.\d+\.\d+, /.*libcublas", printed)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["mend"],
        ["check"],
        ["check", "--library", "kaldi"],
        ["run"],
        ["run", "--"],
        ["cache", "all"],
        ["warm", "--arch"],
        ["warm", "-j"],
    ],
)
def test_nonsense_gets_the_usage(arguments):
    assert rekindle(*arguments, status=2).startswith("usage: ")


def test_version():
    assert f'version = "{rekindle("--version").split()[1]}"' in (ROOT / "Cargo.toml").read_text()


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    """Mocks: a driver, NVRTC 13 laid out as a toolkit, and NVRTC 12 as pip's package."""
    directory = tmp_path_factory.mktemp("parts")
    code = "".join(path.read_text() for path in ROOT.glob("src/**/*.rs"))
    called = set(re.findall(r"\bcu[A-Z]\w+", code))
    others = "".join(f"__attribute__((weak)) int {name}() {{ return 0; }}" for name in called)
    from_pip = "lib/python3.9/site-packages/nvidia/cuda_nvrtc/lib"
    for file, arguments in {
        "driver/libcuda.so.1": [MOCKS / "driver.c", "-xc", "-"],
        "13/lib64/libnvrtc.so.13": [MOCKS / "nvrtc.c", "-DMAJOR=13", "-DKNOWN=75,90,120"],
        f"12/{from_pip}/libnvrtc.so.12": [MOCKS / "nvrtc.c", "-DMAJOR=12", "-DKNOWN=50,70,75,90"],
    }.items():
        (directory / file).parent.mkdir(parents=True)
        cc("-shared", "-fPIC", *arguments, "-o", directory / file, source=others)
    return directory


@pytest.fixture
def machine(parts, tmp_path):
    """The whole environment of a machine with these parts."""

    def environment(driver=13000, architecture=90, start=0, **places):
        settings = {
            "DRIVER": driver,
            "ARCHITECTURE": architecture,
            "START": start,
            "XDG_CACHE_HOME": tmp_path,
        }
        settings |= {"LD_LIBRARY_PATH": parts / "driver"} if driver else {}
        return {
            name: str(value)
            for name, value in (settings | {k: parts / v for k, v in places.items()}).items()
        }

    return environment


def cached(tmp_path):
    return [
        path.read_bytes().split(b"\0")[0].decode() for path in tmp_path.glob("rekindle/*.kernel")
    ]


def test_warm_fills_the_cache_and_clear_empties_it(machine, tmp_path):
    env = machine(CUDA_HOME="13")
    assert rekindle("warm", "erfinv_float_", "Cosh_Half_MapFlat", env=env).startswith(
        "5 kernels are ready"
    )
    assert cached(tmp_path) == ["CUBIN -arch=sm_90"] * 5
    rekindle("warm", "--arch", "sm_75", "Cosh_Half_MapFlat", env=env)
    assert rekindle("cache", env=env).startswith("6 kernels, ") and "CUBIN -arch=sm_75" in cached(
        tmp_path
    )
    assert "no kernel's name" in rekindle("warm", "absent", env=env, status=2)
    assert "no architecture" in rekindle("warm", "--arch", "hopper", env=env, status=2)
    assert "--arch 90" in rekindle("warm", env={**env, "REKINDLE_DEVICE": "host"}, status=2)
    assert "XDG_CACHE_HOME" in rekindle(
        "warm", env={**env, "XDG_CACHE_HOME": "/dev/null"}, status=2
    )
    (tmp_path / "rekindle/mine").touch()
    assert rekindle("cache", "clear", env=env).startswith("removed 6 kernels")
    assert [path.name for path in tmp_path.glob("rekindle/*")] == ["mine"]


@without_a_toolkit
@pytest.mark.parametrize(
    ("has", "reason"),
    [
        ({"driver": 0}, "no NVIDIA driver"),
        ({"start": 100}, "no NVIDIA GPU"),
        ({"start": 34}, "a stub"),
    ],
)
def test_without_a_gpu_the_host_runs(machine, has, reason):
    printed = rekindle("doctor", env=machine(**has))
    assert re.search(f"note driver .*{reason}", printed) and "passed on host CPU" in printed


@without_a_toolkit
@pytest.mark.parametrize(
    ("has", "topic", "fix"),
    [
        ({"start": 803}, "self-test", "did not start.*REKINDLE_DEVICE=host"),
        ({"driver": 11080}, "self-test", "update it to 525"),
        ({}, "self-test", "NVRTC.*was not found.*`pip install nvidia-cuda-nvrtc`"),
        (
            {"driver": 12040},
            "self-test",
            "NVRTC.*was not found.*`pip install nvidia-cuda-nvrtc-cu12`",
        ),
        (
            {"driver": 12040, "CUDA_HOME": "13"},
            "self-test",
            "too new for a driver of CUDA 12.*nvrtc-cu12",
        ),
        (
            {"architecture": 70, "CUDA_HOME": "13"},
            "self-test",
            "has dropped sm_70.*CUDA 12 toolkit",
        ),
        (
            {"architecture": 35, "CUDA_HOME": "12"},
            "self-test",
            "too old for CUDA 12.*REKINDLE_DEVICE=host",
        ),
        ({"CUDA_HOME": "13"}, "cuBLAS", "was not found.*pip install nvidia-cublas"),
    ],
)
def test_a_missing_piece_names_its_fix(machine, has, topic, fix):
    assert re.search(f"FIX +{topic} .*{fix}", rekindle("doctor", env=machine(**has), status=1))


@without_a_toolkit
@pytest.mark.parametrize(
    ("has", "version", "image"),
    [
        ({"CUDA_HOME": "12", "CONDA_PREFIX": "13"}, "12.99", "CUBIN -arch=sm_90"),
        ({"CUDA_HOME": "13", "VIRTUAL_ENV": "12"}, "13.99", "CUBIN -arch=sm_90"),
        ({"CUDA_HOME": "13", "VIRTUAL_ENV": "12", "driver": 12040}, "12.99", "CUBIN -arch=sm_90"),
        (
            {"CUDA_HOME": "13", "CONDA_PREFIX": "12", "architecture": 70},
            "12.99",
            "CUBIN -arch=sm_70",
        ),
        ({"CUDA_HOME": "12", "architecture": 120}, "12.99", "PTX -arch=compute_90"),
    ],
)
def test_the_nvrtc_that_fits_is_chosen(machine, tmp_path, has, version, image):
    rekindle("warm", "Cosh_Half_MapFlat", env=machine(**has))
    assert cached(tmp_path) == [image]
    assert re.search(f"ok +NVRTC +{version}.0, /", rekindle("doctor", env=machine(**has), status=1))
