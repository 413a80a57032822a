"""Constants, ranges, diagonals and concatenation, against NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from support.library import Refused
from support.tensors import DTYPES, LAYOUTS, TYPES, device, empty, laid_out, random_values

WIDTHS = ["Byte", "Half", "Float", "Long"]


@pytest.mark.parametrize("type_name", WIDTHS)
@pytest.mark.parametrize("dim", [0, 1, -1])
def test_cat_of_many_small_and_large_parts(rng, type_name, dim):
    lengths = [*rng.integers(1, 6, 70), 468, 469, 3]
    parts = [np.moveaxis(random_values(rng, type_name, (n, 5, 7)), 0, dim) for n in lengths]
    tensors = [
        laid_out(rng, part, rng.choice(["packed", "offset", "offset", "permuted"]))
        for part in parts
    ]
    tensors.insert(3, empty(type_name))
    want = np.concatenate(parts, dim)
    for result in (empty(type_name), laid_out(rng, np.zeros_like(want), "transposed")):
        result.catArray(tensors, len(tensors), dim)
        assert_array_equal(result.numpy(), want, strict=True)


@pytest.mark.parametrize("type_name", ["Byte", "Half", "Double"])
@pytest.mark.parametrize("dim", [0, 1])
def test_cat_of_more_aligned_parts_than_one_launch_takes(rng, type_name, dim):
    lengths = [*rng.integers(1, 4, 200), 1500, 2]
    parts = [np.moveaxis(random_values(rng, type_name, (n, 3, 16)), 0, dim) for n in lengths]
    result = empty(type_name)
    result.catArray([device(part) for part in parts], len(parts), dim)
    assert_array_equal(result.numpy(), np.concatenate(parts, dim), strict=True)


def test_results_may_be_their_inputs(rng):
    x = random_values(rng, "Int", (30, 41))
    calls = {
        lambda t: t.cat(t, t, 1): np.hstack([x, x]),
        lambda t: t.tril(t.newTranspose(0, 1), 2): np.tril(x.T, 2),
        lambda t: t.diag(t, -3): np.diag(x, -3),
        lambda t: t.diag(t.newSelect(0, 1), 2): np.diag(x[1], 2),
        lambda t: t.reshape(t.newTranspose(0, 1), [123, 10]): x.T.reshape(123, 10),
    }
    for run, want in calls.items():
        t = device(x)
        run(t)
        assert_array_equal(t.numpy(), want)


@pytest.mark.parametrize("type_name", WIDTHS)
@pytest.mark.parametrize("shape", [(1, 70), (70, 1), (67, 131), (300, 256)])
def test_triangles_and_diagonals(rng, type_name, shape):
    x = random_values(rng, type_name, shape)
    for layout in LAYOUTS:
        t = laid_out(rng, x, layout)
        for k in (0, 5, -33, 400, -400):
            for name in ("tril", "triu", "diag"):
                result = empty(type_name)
                getattr(result, name)(t, k)
                assert_array_equal(result.numpy(), getattr(np, name)(x, k))
        assert t.trace() == pytest.approx(
            np.trace(x, dtype=np.float64 if x.dtype.kind == "f" else np.int64), abs=1e-3
        )


@pytest.mark.parametrize("type_name", TYPES)
def test_ranges(type_name):
    result = empty(type_name)
    for start, stop, step in [(0, 100, 1), (3, 99, 8), (120, 0, -6), (7, 8, 50)]:
        result.arange(start, stop, step)
        assert_array_equal(result.numpy(), np.arange(start, stop, step, DTYPES[type_name]))
        result.range(start, stop, step)
        assert_array_equal(result.numpy(), np.arange(start, stop + np.sign(step), step))


def test_ranges_are_exact_where_their_type_is():
    longs, floats = empty("Long"), empty("Float")
    longs.range(-(2**63), 2**63 - 1, 2**62 + 1)
    assert longs.numpy().tolist() == list(range(-(2**63), 2**63, 2**62 + 1))
    floats.range(0, 1, 0.1)
    assert_allclose(floats.numpy(), np.arange(11) / 10, 1e-6)
    floats.linspace(-3, 5, 100_001)
    assert_allclose(floats.numpy(), np.linspace(-3, 5, 100_001), 1e-7, 1e-12)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("range", (0, float("inf"), 1)),
        ("range", (0, float("nan"), 1)),
        ("arange", (2, 2, 1)),
        ("eye", (2**40, 2**40)),
        ("zeros", ([2**40, 2**40],)),
        ("linspace", (0, 1, -5)),
    ],
)
def test_a_refused_call_keeps_its_result(name, arguments):
    result = device([1.0, 2.0], "Double")
    with pytest.raises(Refused):
        getattr(result, name)(*arguments)
    assert result.numpy().tolist() == [1, 2]
