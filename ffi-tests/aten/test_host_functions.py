"""The host's own elementary functions, against long double."""

import re

import numpy as np
import pytest

from support.tensors import DTYPES, device, empty

FUNCTIONS = ["exp", "expm1", "log", "log1p", "sinh", "cosh", "tanh"]
FUNCTIONS += ["sin", "cos", "tan", "asin", "acos", "atan"]
MOST_ULPS = 4
COUNT = 30_000


def arguments(rng, dtype):
    """Every binade, the ranges where results overflow and vanish, and the special values."""
    info = np.finfo(dtype)
    edge = 1.2 * np.log(info.max)
    special = [0, 1, np.inf, np.nan, info.max, info.tiny, info.smallest_subnormal, np.log(info.max)]
    # Of all floats, this one is the nearest to a multiple of pi / 2.
    special.append(16367173 * 2.0**72)
    parts = [
        np.frombuffer(rng.bytes(COUNT * info.bits // 8), dtype),
        rng.uniform(-2, 2, COUNT),
        rng.uniform(-edge, edge, COUNT),
        np.arange(1, 1000) * np.pi / 2,
        special,
        np.negative(special, dtype=np.float64),
    ]
    return np.concatenate([np.asarray(part, dtype) for part in parts])


def applied(function, type_name, *arguments):
    result = empty(type_name, host=True)
    getattr(result, function)(*arguments)
    return result.numpy()


def checked(function, type_name, *arguments):
    got = applied(function, type_name, *[device(x, host=True) for x in arguments])
    in_numpy = getattr(np, re.sub("^a", "arc", function).replace("cpow", "power"))
    with np.errstate(all="ignore"):
        exact = in_numpy(*[x.astype(np.longdouble) for x in arguments])
        rounded = exact.astype(got.dtype)
        largest = np.finfo(got.dtype).max / 2
        ulps = abs(got - exact) / np.spacing(np.minimum(abs(rounded), largest))
    is_special = ~np.isfinite(rounded) | (exact == 0)
    assert ulps[~is_special].max() <= MOST_ULPS
    np.testing.assert_array_equal(got[is_special], rounded[is_special])
    np.testing.assert_array_equal(np.signbit(got[exact == 0]), np.signbit(rounded[exact == 0]))
    return got


@pytest.mark.parametrize("type_name", ["Float", "Double"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_error_and_special_values(function, type_name, rng):
    got = checked(function, type_name, arguments(rng, DTYPES[type_name]))
    if function in ("tanh", "sin", "cos"):
        assert np.nanmax(abs(got)) <= 1


@pytest.mark.parametrize("type_name", ["Float", "Double"])
@pytest.mark.parametrize("function", ["atan2", "cpow"])
def test_two_arguments(function, type_name, rng):
    a, b = (arguments(rng, DTYPES[type_name]) for _ in range(2))
    checked(function, type_name, a, b)
    special = np.append(a[-20:], np.array([-3, -2, -0.5, 0.5, 2, 3], a.dtype))
    checked(function, type_name, *np.meshgrid(special, special))


def test_exact_powers_of_floats_are_exact():
    base, exponent = np.meshgrid(np.arange(-15, 16), np.arange(7))
    got = checked("cpow", "Float", base.astype(np.float32), exponent.astype(np.float32))
    np.testing.assert_array_equal(got, base**exponent)


@pytest.mark.parametrize("type_name", ["Float", "Double"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_strides_do_not_change_the_bits(function, type_name, rng):
    x = device(arguments(rng, DTYPES[type_name]), host=True)
    every_other = x.view([x.shape[0] // 2], [2])
    strided = applied(function, type_name, every_other)
    np.testing.assert_array_equal(strided, applied(function, type_name, x)[::2][: len(strided)])
