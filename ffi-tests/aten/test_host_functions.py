"""The host's own elementary functions, against long double."""

import numpy as np
import pytest

from support.tensors import DTYPES, device, empty

FUNCTIONS = ["exp", "expm1", "log", "log1p", "tanh", "sin", "cos"]
MOST_ULPS = 3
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


def applied(function, type_name, x):
    result = empty(type_name, host=True)
    getattr(result, function)(x)
    return result.numpy()


@pytest.mark.parametrize("type_name", ["Float", "Double"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_error_and_special_values(function, type_name, rng):
    dtype = DTYPES[type_name]
    x = arguments(rng, dtype)
    got = applied(function, type_name, device(x, host=True))
    with np.errstate(all="ignore"):
        exact = getattr(np, function)(x.astype(np.longdouble))
        rounded = exact.astype(dtype)
        ulps = abs(got - exact) / np.spacing(np.minimum(abs(rounded), np.finfo(dtype).max / 2))
    is_special = ~np.isfinite(rounded) | (exact == 0)
    assert ulps[~is_special].max() <= MOST_ULPS
    np.testing.assert_array_equal(got[is_special], rounded[is_special])
    np.testing.assert_array_equal(np.signbit(got[exact == 0]), np.signbit(rounded[exact == 0]))
    if function in ("tanh", "sin", "cos"):
        assert np.nanmax(abs(got)) <= 1


@pytest.mark.parametrize("type_name", ["Float", "Double"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_strides_do_not_change_the_bits(function, type_name, rng):
    x = device(arguments(rng, DTYPES[type_name]), host=True)
    every_other = x.view([x.shape[0] // 2], [2])
    strided = applied(function, type_name, every_other)
    np.testing.assert_array_equal(strided, applied(function, type_name, x)[::2][: len(strided)])
