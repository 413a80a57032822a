"""The accuracy of Float products and convolutions under each setting of REKINDLE_FLOAT_MATH.

On a GPU the sizes are large enough for the tensor cores. The host has plain arithmetic only.
"""

import contextlib
import ctypes
import os

import numpy as np
import pytest

from aten.convolution_cases import Case
from support.library import Refused, call, on_gpu
from support.programs import run_python
from support.tensors import device, empty

PRODUCT_BOUND, POSITIVE_BOUND, CONVOLUTION_BOUND, TF32_BOUND = 2e-6, 4e-6, 1e-5, 1e-3


def float_math():
    return ctypes.string_at(call("rekindle_get_float_math")).decode()


@contextlib.contextmanager
def using_math(name):
    before = float_math()
    call("rekindle_set_float_math", name)
    try:
        yield
    finally:
        call("rekindle_set_float_math", before)


def error(got, want):
    return np.linalg.norm(got - want) / np.linalg.norm(want)


def factors(rng, m, n, k):
    if not on_gpu():
        m, n, k = min(m, 33), min(n, 35), min(k, 1 << 14)
    return rng.standard_normal((m, k), np.float32), rng.standard_normal((k, n), np.float32)


def product(a, b, math):
    result = empty("Float", len(a), b.shape[1])
    with using_math(math):
        call("THCudaTensor_addmm", result, 0, result, 1, device(a), device(b))
    return result.numpy()


@pytest.mark.parametrize("size", [(1500, 1300, 1001), (4001, 3000, 64), (250, 200, 300_001)])
def test_products_keep_their_bounds(rng, size):
    a, b = factors(rng, *size)
    for left, right, bound in [(a, b, PRODUCT_BOUND), (abs(a), abs(b), POSITIVE_BOUND)]:
        exact = left.astype(float) @ right.astype(float)
        plain = error(product(left, right, "strict"), exact)
        assert plain < 1e-5
        assert error(product(left, right, "auto"), exact) <= max(bound, plain)
        assert error(product(left, right, "tf32"), exact) <= TF32_BOUND


@pytest.mark.parametrize("transposed", [(0, 0, 0), (1, 0, 0), (0, 1, 1), (1, 1, 0), (1, 1, 1)])
@pytest.mark.parametrize("size", [(3, 700, 601, 515), (1, 90, 2050, 3000), (1, 2050, 1400, 300)])
def test_layouts_batches_and_factors(rng, size, transposed):
    count, m, n, k = size if on_gpu() else [min(extent, 20) for extent in size]
    values = [rng.standard_normal((count, *s), np.float32) for s in [(m, k), (k, n), (m, n)]]
    a, b, c = (
        device(x.swapaxes(1, 2).copy()).view(x.shape, (x[0].size, 1, x.shape[1]))
        if is_transposed
        else device(x)
        for x, is_transposed in zip(values, transposed, strict=True)
    )
    with using_math("auto"):
        call("THCudaTensor_baddbmm", c, -2, c, 0.5, a, b)
    exact = 0.5 * values[0].astype(float) @ values[1].astype(float) - 2 * values[2]
    assert error(c.numpy(), exact) <= PRODUCT_BOUND


def test_strict_keeps_every_bit(rng):
    a, _ = factors(rng, 1500, 1, 1400)
    assert np.array_equal(product(a, np.eye(a.shape[1], dtype=np.float32), "strict"), a)


def test_small_integers_are_exact(rng):
    a, b = (np.round(20 * x) for x in factors(rng, 1500, 1300, 1001))
    assert np.array_equal(product(a, b, "auto"), a @ b)


@pytest.mark.parametrize(
    "scales", [(1e-38, 1e10), (1e12, 1e-41), (1e-37, 1e37), (5e37, 1e-9), (1e-20, 1e-20)], ids=str
)
def test_huge_and_tiny_values(rng, scales):
    a, b = (x * np.float32(s) for x, s in zip(factors(rng, 1500, 1300, 500), scales, strict=True))
    exact = a.astype(float) @ b.astype(float)
    plain = error(product(a, b, "strict"), exact)
    assert error(product(a, b, "auto"), exact) <= max(PRODUCT_BOUND, 2 * plain)


def test_scales_that_differ_along_the_sum(rng):
    a, b = factors(rng, 1500, 1300, 500)
    scale = np.float32(10) ** rng.integers(-36, 37, len(b)).astype(np.float32)
    a, b = a * scale, b / scale[:, None]
    assert error(product(a, b, "auto"), a.astype(float) @ b.astype(float)) <= PRODUCT_BOUND


def assert_same_kinds(got, want, bound):
    finite = np.isfinite(want)
    np.testing.assert_array_equal(got[~finite], want[~finite])
    assert finite.any() and not finite.all()
    assert error(got[finite].astype(float), want[finite].astype(float)) <= bound


@pytest.mark.parametrize("math", ["auto", "tf32"])
def test_values_that_are_not_finite(rng, math):
    a, b = factors(rng, 1500, 1300, 500)
    every_bit_set = np.uint32(0x7FFFFFFF).view(np.float32)
    a[1, 2], a[3, 4], a[5, 6], a[7, 8] = np.inf, -np.inf, np.nan, every_bit_set
    b[9, 10], b[11, 12], b[13, 14], b[2, 15] = np.inf, -np.inf, every_bit_set, 0
    a[20, 21], b[21, 22] = 1e30, -1e30
    bound = TF32_BOUND if math == "tf32" else 2 * PRODUCT_BOUND
    assert_same_kinds(product(a, b, math), product(a, b, "strict"), bound)


def convolved(case, given, math):
    tensors = {name: device(values, "Float") for name, values in given.items()}
    tensors |= {"output": empty("Float"), "gradInput": empty("Float")}
    with using_math(math):
        case.run("Float", tensors)
    return {name: tensors[name].numpy() for name in ("output", "gradInput", "gradWeight")}


def layer(batch, channels, side, filters, kernel, stride):
    if not on_gpu():
        batch, channels, filters = min(batch, 2), min(channels, 9), min(filters, 9)
    image, pad = (batch, channels, side, side), (kernel // 2,) * 2
    return Case("SpatialConvolutionMM", image, filters, (kernel,) * 2, (stride,) * 2, pad)


@pytest.mark.parametrize(
    "size", [(4, 1024, 7, 200, 3, 1), (48, 24, 56, 40, 3, 2), (16, 300, 14, 130, 1, 1)], ids=str
)
@pytest.mark.parametrize("is_positive", [False, True])
def test_convolutions_keep_their_bounds(rng, size, is_positive):
    case = layer(*size)
    given, _ = case.tensors(rng, "Float", biased=False)
    given = {name: abs(x) if is_positive else x for name, x in given.items()}
    given["gradWeight"] *= 0
    dx, dw, y = case.reference(given["input"], given["weight"], given["gradOutput"])
    exact = {"output": y, "gradInput": dx, "gradWeight": 0.5 * dw}
    bounds = {"auto": CONVOLUTION_BOUND, "strict": CONVOLUTION_BOUND, "tf32": TF32_BOUND}
    for math, bound in bounds.items():
        for name, got in convolved(case, given, math).items():
            assert error(got, exact[name]) <= bound, (math, name)


def test_an_infinity_reaches_only_the_outputs_that_read_it(rng):
    case = layer(8, 64, 28, 64, 3, 1)
    given, _ = case.tensors(rng, "Float", biased=False)
    given["input"][0, 1, 5, 5], given["input"][1, 2, 9, 9] = np.inf, np.nan
    with np.errstate(invalid="ignore"):
        *_, exact = case.reference(given["input"], given["weight"], given["gradOutput"])
    assert_same_kinds(convolved(case, given, "auto")["output"], exact, CONVOLUTION_BOUND)


def test_the_setting_belongs_to_the_state():
    default = os.environ.get("REKINDLE_FLOAT_MATH", "auto")
    other = call("THCState_alloc")
    with using_math("tf32"):
        assert float_math() == "tf32"
        assert ctypes.string_at(call("rekindle_get_float_math", other)).decode() == default
        with pytest.raises(Refused, match=r"fast.*auto.*strict.*tf32"):
            call("rekindle_set_float_math", "fast")
        assert float_math() == "tf32"
    call("THCState_free", other)


def test_the_environment_gives_the_default():
    program = "from aten.test_float_math import float_math; print(float_math())"
    assert run_python("-c", program, env={"REKINDLE_FLOAT_MATH": "TF32 "}).stdout == "tf32\n"
    said = run_python("-c", program, env={"REKINDLE_FLOAT_MATH": "fast"}).stderr
    assert "REKINDLE_FLOAT_MATH" in said and "fast" in said
