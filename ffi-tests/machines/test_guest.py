"""The library in a process that has its own threads, signals, settings and GPU libraries."""

import importlib.util
from pathlib import Path

import pytest

from support.profiles import ATEN, COMMAND, KALDI, LIBRARY, TORCH7
from support.programs import build_program, run, run_python

HERE = Path(__file__).parent
ON_HOST = {"REKINDLE_DEVICE": "host"}


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    return build_program(HERE / "c/guest.c", tmp_path_factory.mktemp("guest") / "guest")


@pytest.mark.parametrize(
    "scenario", ["traps", "bad_indices_in_threads", "bad_index_in_a_graph", "host_memory_runs_out"]
)
def test_on_either_back_end(guest, scenario):
    run(guest, scenario, timeout=300)


@pytest.mark.parametrize("scenario", ["signals", "forks"])
def test_on_the_host(guest, scenario):
    run(guest, scenario, env=ON_HOST, timeout=300)


def test_small_stacks_with_an_empty_kernel_cache(guest, tmp_path):
    run(guest, "small_stacks", env={"XDG_CACHE_HOME": tmp_path}, timeout=300)


@pytest.mark.parametrize("profile", [ATEN, TORCH7, KALDI], ids=lambda profile: profile.library.name)
def test_thread_local_variables_take_little_of_each_stack(profile):
    segments = run("readelf", "--segments", "--wide", profile.library).stdout.splitlines()
    [memory_bytes] = [line.split()[5] for line in segments if line.split()[:1] == ["TLS"]]
    assert int(memory_bytes, 16) <= 4096


def test_first_calls_with_a_full_cache(whole_gpu, guest):
    run(guest, "first_calls_with_a_full_cache", timeout=300)


def test_a_thread_ends_after_dlclose(tmp_path):
    run("cc", HERE / "c/unloading.c", "-o", tmp_path / "unloading", "-pthread", "-ldl")
    run(tmp_path / "unloading", LIBRARY)


def test_the_host_shows_several_devices(tmp_path):
    program = build_program(HERE / "c/host_devices.c", tmp_path / "program")
    run(program, env=ON_HOST | {"REKINDLE_HOST_DEVICES": 2})


@pytest.mark.parametrize("word", ["host", "HOST", "Cpu", " cpu "])
def test_a_setting_may_be_in_any_letter_case(word):
    printed = run(COMMAND, "doctor", env={"REKINDLE_DEVICE": word, "REKINDLE_TRACE": "Off"})
    assert "passed on host CPU" in printed.stdout and printed.stderr == ""


def test_an_unknown_device_is_refused():
    printed = run(COMMAND, "doctor", env={"REKINDLE_DEVICE": "tpu"}, status=1)
    assert "REKINDLE_DEVICE is `tpu`; it may be one of cuda, gpu, host, cpu" in printed.stdout


@pytest.mark.parametrize("name", ["REKINDLE_CACHING", "REKINDLE_SYNC"])
def test_an_unknown_value_gets_one_line_of_warning(name):
    [line] = run(COMMAND, "doctor", env=ON_HOST | {name: "maybe"}).stderr.splitlines()
    assert line.startswith(f"rekindle: {name} is `maybe`") and line.endswith("Using `1`")


def test_output_that_cannot_be_written_is_an_error():
    printed = run("sh", "-c", f'"{COMMAND}" --version >/dev/full', status=2)
    assert "No space left" in printed.stderr and "panic" not in printed.stderr


BESIDE_PYTORCH = """
import sys
from pathlib import Path
import numpy as np

def theirs():
    import torch
    ones = torch.ones(32, 64, 32, 32, device="cuda")
    assert torch.nn.functional.conv2d(ones, ones[:, :, :3, :3]).max().item() == 576

def ours():
    from support.library import call, thnn
    from support.tensors import device, empty
    x, weight = (device(np.ones(size, np.float32)) for size in [(32, 64, 32, 32), (64, 576)])
    y, scratch = empty("Float"), empty("Float")
    name = thnn("Float", "SpatialConvolutionMM_updateOutput")
    call(name, x, y, weight, None, scratch, scratch, 3, 3, 1, 1, 0, 0)
    assert abs(call("THCudaTensor_maxall", y) - 576) < 0.1

for name in sys.argv[1:]:
    globals()[name]()
files = [line.split()[-1] for line in open("/proc/self/maps") if "libcudnn" in line]
print(*{Path(file).parent for file in files})
"""


@pytest.mark.gpu
@pytest.mark.parametrize("order", [("theirs", "ours"), ("ours", "theirs")], ids="-".join)
def test_pytorchs_cudnn_is_the_only_one(order):
    if not importlib.util.find_spec("torch"):
        pytest.skip("needs PyTorch")
    alone = run_python("-c", BESIDE_PYTORCH, "theirs").stdout
    assert run_python("-c", BESIDE_PYTORCH, *order).stdout == alone
