"""Every method of the convolution planner on random geometries, and its settings."""

import contextlib
import ctypes
import os
import re

import pytest

from aten.convolution_cases import Case
from support.library import Refused, call, on_gpu
from support.programs import run_python
from support.tensors import FLOATS, empty

GEOMETRIES = 50
METHODS = ["direct", "depthwise", "columns", "implicit", "folded", "thin"]
GPU_METHODS = [pytest.param(name, marks=pytest.mark.gpu) for name in ("tiled", "cudnn")]
LARGE = Case("SpatialConvolutionMM", (7, 64, 14, 14), 64, (3, 3), pad=(1, 1))


def random_case(rng):
    """Large enough on a GPU for several tiles each way."""
    layer = rng.choice(
        ["SpatialGrouped", "SpatialGrouped", "SpatialFullDilated", "VolumetricFullDilated"]
    )
    rank = 3 if layer.startswith("Volumetric") else 2
    groups = int(rng.choice([1, 1, 2, 3])) if layer == "SpatialGrouped" else 1
    is_pointwise = rng.random() < 0.2

    def draw(least, most, usual):
        return tuple(usual if is_pointwise else int(n) for n in rng.integers(least, most + 1, rank))

    kernel, stride, pad, dilation = draw(1, 4, 1), draw(1, 3, 1), draw(-1, 3, 0), draw(1, 3, 1)
    if rng.random() < 0.5:
        dilation, pad = (1,) * rank, tuple(map(abs, pad))
    size = [
        max(d * (k - 1) - 2 * p, 0) + int(rng.integers(1, 24 // rank))
        for k, p, d in zip(kernel, pad, dilation, strict=True)
    ]
    most_channels = 400 // rank**2 // groups if on_gpu() else 5
    channels, filters = (groups * int(n) for n in rng.integers(1, most_channels + 1, 2))
    batch = int(rng.integers(1, 5))
    if layer == "SpatialGrouped" and rng.random() < 0.4:
        batch, channels, filters = 5 * batch, groups, groups * int(rng.choice([1, 1, 3]))
    image = (batch, channels, *size)
    more = {"groups": groups}
    return Case(f"{layer}Convolution", image, filters, kernel, stride, pad, dilation, more)


@pytest.mark.parametrize("type_name", FLOATS)
def test_random_geometries(rng, type_name):
    for _ in range(GEOMETRIES):
        case = random_case(rng)
        print(repr(case))
        case.check(rng, type_name, rng.choice(["packed", "offset"]), biased=rng.random() < 0.5)


@pytest.mark.parametrize("kernel", [(15, 15), (15, 16), (16, 16), (16, 17)], ids=str)
def test_long_padded_kernels(rng, kernel):
    """The methods that gather have a mask bit for each kernel position, up to 30 or 32."""
    Case("SpatialConvolutionMM", (3, 2, 9, 11), 5, kernel, pad=(7, 8)).check(rng, "Float")


def run_tests(pattern, **env):
    return run_python("-m", "pytest", "-xqs", __file__, "-k", pattern, env=env)


@pytest.mark.parametrize("method", METHODS + GPU_METHODS)
def test_method(method):
    types = {"implicit": "and not Double", "folded": "and not Double", "tiled": "and Float"}
    pattern = f"test_long_padded_kernels or test_random_geometries {types.get(method, '')}"
    run_tests(pattern, REKINDLE_CONVOLUTION=method)


@contextlib.contextmanager
def little_memory():
    """Takes all of the device's memory but about 32 MiB."""
    spared, taken = empty("Byte", 32 << 20), []
    for size in (1 << 30, 16 << 20):
        with contextlib.suppress(Refused):
            while True:
                taken.append(empty("Byte", size))
    del spared
    try:
        yield
    finally:
        taken.clear()


def test_when_memory_is_short(whole_gpu, roomy_gpu, rng):
    # The weight gradient's workspace would be about 80 MiB.
    case = Case("SpatialConvolutionMM", (48, 64, 56, 56), 64, (3, 3), pad=(1, 1))
    case.check(rng, "Float", during=little_memory)


def check_in_a_process(type_name, **env):
    program = f"""
import numpy
from aten.test_convolution_methods import LARGE
LARGE.check(numpy.random.default_rng(0), "{type_name}")
print(open("/proc/self/maps").read())"""
    return run_python("-c", program, env=env)


def test_unknown_method_is_named():
    said = check_in_a_process("Float", REKINDLE_CONVOLUTION="fft").stderr
    assert re.search("REKINDLE_CONVOLUTION.*fft.*direct", said)


@pytest.mark.gpu
def test_cudnn_is_used_unless_turned_off():
    wanted = {"REKINDLE_CONVOLUTION": "cudnn"}
    assert "libcudnn" not in check_in_a_process("Half", REKINDLE_CUDNN=0, **wanted).stdout
    try:
        ctypes.CDLL("libcudnn.so.9")
    except OSError:
        pytest.skip("cuDNN is not installed")
    assert "libcudnn" in check_in_a_process("Half", REKINDLE_CUDNN=1, **wanted).stdout


def test_tuning_belongs_to_the_state(rng):
    assert call("rekindle_get_tuning") == ("REKINDLE_TUNE" in os.environ)
    call("rekindle_set_tuning", 1)
    try:
        assert call("rekindle_get_tuning") == 1
        LARGE.check(rng, "Float")
    finally:
        call("rekindle_set_tuning", 0)
    assert call("rekindle_get_tuning") == 0


@pytest.mark.gpu
def test_a_tuned_choice_is_kept_for_later_runs(tmp_path):
    env = {"REKINDLE_TUNE": "log", "XDG_CACHE_HOME": tmp_path}
    first = check_in_a_process("Float", **env).stderr
    for name in ("Forward", "BackwardData", "BackwardWeight"):
        assert len(re.findall(f"{name}, .* takes", first)) > 1
    assert "takes" not in check_in_a_process("Float", **env).stderr
