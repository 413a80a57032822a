"""What `rekindle doctor` and `rekindle warm` say when a piece of CUDA is missing or does not
fit."""

import re

import pytest

from support.profiles import COMMAND
from support.programs import run


def rekindle(*arguments, env, status=0):
    printed = run(COMMAND, *arguments, status=status, env=env, inherit=False)
    assert "panic" not in printed.stderr, printed.both
    return printed.both


def doctor(env):
    """The mock GPUs compute nothing, so the self-test always fails on them."""
    return rekindle("doctor", env=env, status=1)


def cached(directory):
    images = (path.read_bytes() for path in directory.glob("rekindle/*.kernel"))
    return sorted(image.split(b"\0")[0].decode() for image in images)


def test_warm_fills_the_cache_and_clear_empties_it(machine, tmp_path):
    env = machine(CUDA_HOME="13")
    printed = rekindle("warm", "erfinv_float_", "Cosh_Half_MapFlat", env=env)
    assert printed.startswith("6 kernels are ready")
    rekindle("warm", "--arch", "sm_75", "Cosh_Half_MapFlat", env=env)
    assert rekindle("cache", env=env).startswith("7 kernels, ")
    assert cached(tmp_path) == ["CUBIN -arch=sm_75"] + ["CUBIN -arch=sm_90a"] * 6
    assert "no kernel's name" in rekindle("warm", "absent", env=env, status=2)
    assert "no architecture" in rekindle("warm", "--arch", "hopper", env=env, status=2)
    assert "--arch 90" in rekindle("warm", env=env | {"REKINDLE_DEVICE": "host"}, status=2)
    assert "XDG_CACHE_HOME" in rekindle("warm", env=env | {"XDG_CACHE_HOME": "/dev/null"}, status=2)
    (tmp_path / "rekindle/mine").touch()
    assert rekindle("cache", "clear", env=env).startswith("removed 7 kernels")
    assert [path.name for path in tmp_path.glob("rekindle/*")] == ["mine"]


@pytest.mark.parametrize(
    ("has", "reason"),
    [
        ({"path": []}, "no NVIDIA driver"),
        ({"start": 100}, "no NVIDIA GPU"),
        ({"path": ["stub"]}, "a stub"),
        ({"path": ["9/lib64/stubs"]}, "a stub"),
    ],
)
def test_without_a_gpu_the_host_runs(machine, has, reason):
    printed = rekindle("doctor", env=machine(**has))
    assert re.search(f"note driver .*{reason}", printed) and "passed on host CPU" in printed


ONLY_13_ON_535 = {"driver": 12020, "CUDA_HOME": "13"}
ONLY_13_ON_V100 = {"gpus": [70], "CUDA_HOME": "13"}


@pytest.mark.parametrize(
    ("has", "line"),
    [
        ({"start": 803}, "FIX +self-test .*did not start.*REKINDLE_DEVICE=host"),
        ({"driver": 11080}, "FIX +self-test .*update it to 525"),
        ({}, "FIX +self-test .*NVRTC.*was not found.*`pip install nvidia-cuda-nvrtc`"),
        ({"driver": 12040}, "FIX +self-test .*not found.*`pip install nvidia-cuda-nvrtc-cu12`"),
        (ONLY_13_ON_535, "FIX +self-test .*too new for a driver of CUDA 12.*nvrtc-cu12`"),
        (ONLY_13_ON_535, "FIX +cuBLAS .*too new for a driver of CUDA 12.*nvidia-cublas-cu12`"),
        (ONLY_13_ON_V100, "FIX +self-test .*has dropped sm_70.*CUDA 12 toolkit"),
        (ONLY_13_ON_V100, "FIX +cuBLAS .*has dropped sm_70.*nvidia-cublas-cu12`"),
        ({"gpus": [35], "CUDA_HOME": "12"}, "FIX +self-test .*too old for CUDA 12.*DEVICE=host"),
        ({"CUDA_HOME": "nvrtc-only"}, "FIX +cuBLAS .*was not found.*`pip install nvidia-cublas`"),
        ({"gpus": [70], "CUDA_HOME": "12"}, "note cuSPARSE .*`pip install nvidia-cusparse-cu12`"),
    ],
)
def test_a_missing_piece_names_the_fix_for_this_machine(machine, has, line):
    assert re.search(line, doctor(machine(**has)))


def test_a_cudnn_that_has_dropped_the_gpu_names_one_that_has_not(machine, parts):
    preloaded = {"LD_PRELOAD": parts / "cudnn-9.11/lib/libcudnn.so.9"}
    printed = doctor(machine(gpus=[70], CUDA_HOME="12") | preloaded)
    assert re.search(r"note cuDNN .*9\.11.*dropped sm_70.*'nvidia-cudnn-cu12<9\.11'", printed)


def test_a_library_is_ok_only_once_it_has_made_a_handle(machine):
    env = machine(CUDA_HOME="13")
    assert len(re.findall(r"ok +(cuBLAS|cuSOLVER|cuDNN) +\d+\.\d+\.\d+, /", doctor(env))) == 3
    printed = doctor(env | {"NO_HANDLES": 1})
    assert re.search("FIX +cuBLAS .*cublasCreate_v2 fails", printed)
    assert not re.search("ok +cu", printed)


@pytest.mark.parametrize(
    ("has", "version", "image"),
    [
        ({"CUDA_HOME": "12", "CONDA_PREFIX": "13"}, 12, "CUBIN -arch=sm_90a"),
        ({"CUDA_HOME": "13", "VIRTUAL_ENV": "12"}, 13, "CUBIN -arch=sm_90a"),
        ({"CUDA_HOME": "13", "VIRTUAL_ENV": "12", "driver": 12040}, 12, "CUBIN -arch=sm_90a"),
        ({"CUDA_HOME": "13", "CONDA_PREFIX": "12", "gpus": [70]}, 12, "CUBIN -arch=sm_70"),
        ({"CUDA_HOME": "12", "gpus": [120]}, 12, "PTX -arch=compute_90"),
    ],
)
def test_the_nvrtc_that_fits_is_chosen(machine, tmp_path, has, version, image):
    rekindle("warm", "Cosh_Half_MapFlat", env=machine(**has))
    assert cached(tmp_path) == [image]
    assert re.search(rf"ok +NVRTC +{version}\.99\.0, /", doctor(machine(**has)))
