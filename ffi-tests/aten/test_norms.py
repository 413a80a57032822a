"""Norms whose powers leave the type's range, though the result does not."""

import numpy as np
import pytest

from aten.layer_checks import layer, operand
from support.checks import assert_close
from support.tensors import DTYPES, FLOATS, device, empty

pytestmark = pytest.mark.parametrize("type_name", FLOATS)

POWERS = [1, 1.5, 2, 3, 16, 100, np.inf]
# A slice for one thread, for a warp, and for several blocks.
LENGTHS = [2, 300, 20_011]


def norms(values, p):
    """Along the last axis, in extended precision and relative to the leading element."""
    sizes = np.abs(values.astype(np.longdouble))
    leading = (np.max if p > 0 else np.min)(sizes, -1, keepdims=True)
    return leading[..., 0] * np.linalg.norm(sizes / leading, p, -1)


def extreme_rows(rng, type_name, length):
    """Huge, ordinary and tiny rows, and one that has every magnitude."""
    huge = float(np.finfo(DTYPES[type_name]).max) / (2 * length)
    tiny = float(np.finfo(DTYPES[type_name]).smallest_normal) * 4
    scales = [np.full(length, scale) for scale in (huge, 1, tiny)]
    scales.append(rng.permutation(np.geomspace(tiny, huge, length)))
    return rng.uniform(0.5, 1, (4, length)) * rng.choice([-1, 1], (4, length)) * scales


def assert_each_close(got, want, type_name):
    least = float(np.finfo(DTYPES[type_name]).smallest_subnormal)
    assert_close(got, np.asarray(want, np.float64), type_name, scale=0, floor=least)


@pytest.mark.parametrize("p", [*POWERS, -1, -2, -30, -np.inf])
def test_norm_and_dist(rng, type_name, p):
    for length in LENGTHS:
        for layout in "packed", "transposed":
            x, values = operand(rng, type_name, extreme_rows(rng, type_name, length), layout)
            (result := empty(type_name)).norm(x, p, 1, 0)
            want = norms(values, p)
            assert_each_close(result, want, type_name)
        rows, zeros = [x.newSelect(0, i) for i in range(4)], device(np.zeros(length), type_name)
        assert_each_close([row.normall(p) for row in rows], want, type_name)
        assert_each_close([row.dist(zeros, p) for row in rows], want, type_name)


@pytest.mark.parametrize("p", [0.5, *POWERS])
def test_norms_of_special_values(type_name, p):
    rows = [[0, 0, 0], [1, np.inf, -np.inf], [np.inf, np.nan, 1], [np.nan, 0, 0]]
    (result := empty(type_name)).norm(device(rows, type_name), p, 1, 0)
    np.testing.assert_array_equal(result.numpy(), [0, np.inf, np.nan, np.nan])


@pytest.mark.parametrize("p", POWERS)
def test_both_renorms(rng, type_name, p):
    for length in LENGTHS:
        # The last row's norm overflows, but the result fits.
        greatest = np.full(length, np.finfo(DTYPES[type_name]).max)
        x, values = operand(rng, type_name, [*extreme_rows(rng, type_name, length), greatest])
        sizes, limit = norms(values, p)[:, None], 0.25
        want = values * np.where(sizes > limit, limit / (sizes + 1e-7), 1)
        (result := empty(type_name)).renorm(x, p, 0, limit)
        assert_each_close(result, want, type_name)
        layer(type_name, "LookupTable_renorm", device(np.arange(5), "Long"), x, limit, p)
        assert_each_close(x, want, type_name)
