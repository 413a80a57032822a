"""The map, reduce and scan drivers against NumPy: every layout, at sizes around their
thresholds."""

import itertools

import numpy as np
import pytest

from support.checks import assert_close
from support.tensors import (
    DTYPES,
    FLOATS,
    LAYOUTS,
    TYPES,
    device,
    empty,
    laid_out,
    random_values,
    wide,
)

WIDTHS = ["Byte", "Half", "Float", "Long"]
SHAPES = [
    (1,),
    (17,),
    (4099,),
    (3, 5),
    (16, 64),
    (65, 129),
    (130, 63),
    (7, 1031),
    (1031, 7),
    (5, 33, 70),
    (2, 3, 2, 17, 19),
]
LONG_SHAPES = [
    (300_007,),
    (3, 100_003),
    (100_003, 3),
    (40_001, 16),
    (700, 1100),
    (9, 300, 260),
    (20_001, 37),
]


def written(tensor, values):
    """What a tensor's whole storage should hold once `values` are written to it."""
    stored = tensor.stored()
    strides = [step * stored.itemsize for step in tensor.strides]
    np.lib.stride_tricks.as_strided(stored[tensor.fields.offset :], tensor.shape, strides)[...] = (
        values
    )
    return stored


@pytest.mark.parametrize("type_name", WIDTHS)
def test_map_writes_its_elements_and_no_others(rng, type_name):
    for shape, layout, other_layout in itertools.product(SHAPES, LAYOUTS, LAYOUTS):
        a, b, old = (random_values(rng, type_name, shape) for _ in range(3))
        out = laid_out(rng, old, layout)
        want = written(out, np.maximum(a, b))
        out.cmax(laid_out(rng, a, other_layout), laid_out(rng, b, rng.choice(LAYOUTS)))
        np.testing.assert_array_equal(out.stored(), want, f"{shape} {layout} {other_layout}")


@pytest.mark.parametrize(
    ("to", "source"), [("Byte", "Double"), ("Double", "Char"), ("Half", "Float"), ("Int", "Short")]
)
def test_map_between_widths(rng, to, source):
    for shape, layout, other_layout in itertools.product(SHAPES, LAYOUTS, LAYOUTS):
        values = np.abs(random_values(rng, source, shape))
        out = laid_out(rng, random_values(rng, to, shape), layout)
        want = written(out, values.astype(DTYPES[to]))
        getattr(out, f"copyCuda{source}")(laid_out(rng, values, other_layout))
        np.testing.assert_array_equal(out.stored(), want, f"{shape} {layout} {other_layout}")


@pytest.mark.parametrize("type_name", WIDTHS)
def test_map_with_expanded_operands(rng, type_name):
    for rows, columns in [(5, 3), (33, 257), (64, 512)]:
        a, across, down = (
            random_values(rng, type_name, shape)
            for shape in [(rows, columns), (columns,), (rows, 1)]
        )
        for other in (across, down, down[:1]):
            out = empty(type_name)
            out.cmin(device(a), device(other).newExpand([rows, columns]))
            np.testing.assert_array_equal(out.numpy(), np.minimum(a, other))


def test_map_pairs_elements_in_order_whatever_the_shapes(rng):
    for first, second in [
        ((2, 3), (3, 2)),
        ((40, 90), (60, 60)),
        ((6, 4, 5), (120,)),
        ((12, 10), (3, 4, 10)),
    ]:
        for layout, other_layout in itertools.product(LAYOUTS, LAYOUTS):
            a, b = random_values(rng, "Int", first), random_values(rng, "Int", second)
            out = laid_out(rng, a, other_layout)
            out.cbitxor(laid_out(rng, a, layout), laid_out(rng, b, other_layout))
            np.testing.assert_array_equal(out.numpy(), a ^ b.reshape(first))


@pytest.mark.parametrize("type_name", ["Byte", "Float"])
def test_many_reversed_dimensions(rng, type_name):
    values = random_values(rng, type_name, (2,) * 13 + (3,))
    x, y = device(values), device(values)
    size = values.shape[::-1]
    out = y.view(size, y.strides[::-1])
    out.cadd(out, 2, x.view(size, device(np.zeros(size)).strides))
    assert_close(out, values.T + 2 * values.reshape(size))


def test_more_dimensions_than_a_kernel_takes(rng):
    values = random_values(rng, "Long", (2, 3, 2, 2, 2, 3, 2, 2, 2, 2))
    x, out = laid_out(rng, values, "permuted"), empty("Long")
    out.neg(x)
    np.testing.assert_array_equal(out.numpy(), -values)
    assert x.sumall() == values.sum()
    out.sum(x, 5, 1)
    np.testing.assert_array_equal(out.numpy(), values.sum(5, keepdims=True))
    out.cumsum(x, 1)
    np.testing.assert_array_equal(out.numpy(), values.cumsum(1))
    reals = random_values(rng, "Double", values.shape)
    scaled = empty("Double")
    scaled.renorm(laid_out(rng, reals, "permuted"), 2, 1, 1)
    norms = np.sqrt((reals**2).sum(tuple(d for d in range(10) if d != 1), keepdims=True))
    assert_close(scaled.numpy(), reals / (norms + 1e-7), "Double")


@pytest.mark.parametrize("n", [5, 300, 70_001])
def test_results_that_overlap_inputs(rng, n):
    values = random_values(rng, "Int", (n + 1,))
    for to, source in [(0, 1), (1, 0)]:
        for operation, args, want in [("neg", [], np.negative), ("cumsum", [0], np.cumsum)]:
            whole = device(values)
            out = whole.view([n], [1], to)
            getattr(out, operation)(whole.view([n], [1], source), *args)
            np.testing.assert_array_equal(
                out.numpy(), want(values[source : source + n]).astype(np.int32)
            )
    square = random_values(rng, "Int", (min(n, 300),) * 2)
    x = device(square)
    x.csub(x, 1, x.newTranspose(0, 1))
    np.testing.assert_array_equal(x.numpy(), square - square.T)
    x = device(square)
    first_row = x.newSelect(0, 0)
    first_row.sum(x, 1, 0)
    np.testing.assert_array_equal(first_row.numpy(), square.sum(1, dtype=np.int32))


def sliced(rng, type_name):
    """Tensors in many shapes and layouts, with each of their dimensions."""
    for shape in SHAPES + LONG_SHAPES:
        values = random_values(rng, type_name, shape)
        for layout in LAYOUTS if shape in SHAPES else ["packed", "padded", "gapped"]:
            x = laid_out(rng, values, layout)
            yield from ((values, x, dim) for dim in range(len(shape)))


@pytest.mark.parametrize("type_name", TYPES)
def test_sums(rng, type_name):
    for values, x, dim in sliced(rng, type_name):
        out = empty(type_name)
        out.sum(x, dim, 1)
        assert_close(out.numpy(), wide(values).sum(dim, keepdims=True), type_name)
        if dim == 0:
            slack = 1e-6 * np.abs(wide(values)).sum() if type_name in FLOATS else 0
            assert abs(x.sumall() - wide(values).sum().item()) <= slack


@pytest.mark.parametrize("type_name", ["Byte", "Short", "Half", "Float", "Long"])
def test_extremes_are_the_first_of_their_ties(rng, type_name):
    for values, x, dim in sliced(rng, type_name):
        for name in ("max", "min"):
            out, at = empty(type_name), empty("Long")
            getattr(out, name)(at, x, dim, 1)
            np.testing.assert_array_equal(
                at.numpy(), getattr(values, f"arg{name}")(dim, keepdims=True)
            )
            np.testing.assert_array_equal(out.numpy(), getattr(values, name)(dim, keepdims=True))
            assert dim or getattr(x, f"{name}all")() == getattr(values, name)()


@pytest.mark.parametrize("type_name", FLOATS)
def test_variance_and_distance(rng, type_name):
    for values, x, dim in sliced(rng, type_name):
        out = empty(type_name)
        out.var(x, dim, 1, 1)
        assert_close(out.numpy(), wide(values).var(dim, keepdims=True), type_name)
        if dim == 0:
            other = random_values(rng, type_name, values.shape)
            want = np.linalg.norm(wide(values) - wide(other))
            assert x.dist(laid_out(rng, other, rng.choice(LAYOUTS)), 2) == pytest.approx(
                want, rel=1e-5
            )


@pytest.mark.parametrize("type_name", WIDTHS)
def test_running_sums(rng, type_name):
    for values, x, dim in sliced(rng, type_name):
        out = laid_out(rng, values, rng.choice(LAYOUTS))
        before = out.stored()
        out.cumsum(x, dim)
        got = out.numpy()
        assert_close(got, wide(values).cumsum(dim), type_name)
        np.testing.assert_array_equal(written(out, values), before)


def test_long_float_sums_lose_no_small_terms():
    ones, out = device(np.ones(2**25, np.float32)), empty("Float")
    assert ones.sumall() == 2**25
    out.cumsum(ones, 0)
    assert out.get1d(2**25 - 1) == 2**25
    out.sum(ones.newView([2**25 // 4, 4]), 0, 0)
    np.testing.assert_array_equal(out.numpy(), [2**23] * 4)


@pytest.mark.parametrize("type_name", ["Byte", "Char", "Short", "Int", "Long"])
def test_integer_division_is_exact_and_never_traps(rng, type_name):
    info = np.iinfo(DTYPES[type_name])
    edges = np.array([info.min, info.min + 1, -1, 0, 1, 2, 3, 7, info.max - 1, info.max]).astype(
        info.dtype
    )
    some = np.concatenate(
        [edges, random_values(rng, type_name, [150]) >> rng.integers(0, info.bits, 150, info.dtype)]
    )
    # Multiples of the divisor and their neighbours are where a rounding would show.
    b, factor, nudge = (
        grid.ravel() for grid in np.meshgrid(some, some, np.array([-1, 0, 1]).astype(info.dtype))
    )
    a, b = np.concatenate([factor, b * factor + nudge]), np.tile(b, 2)
    whole = [
        0 if q == 0 else abs(p) // abs(q) * (-1 if p * q < 0 else 1)
        for p, q in zip(a.tolist(), b.tolist(), strict=True)
    ]
    want = np.array([n % 2**64 for n in whole], np.uint64).astype(info.dtype)
    out = empty(type_name)
    out.cdiv(device(a), device(b))
    np.testing.assert_array_equal(out.numpy(), want)
    out.cfmod(device(a), device(b))
    np.testing.assert_array_equal(out.numpy(), a - want * b)


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("place", [0, 255, 256, 9000, 70_000])
def test_the_first_nan_is_both_extremes(rng, type_name, place):
    values = random_values(rng, type_name, [70_001])
    values[[place, -1]] = np.nan
    x, out, at = device(values), empty(type_name), empty("Long")
    for name in ("max", "min"):
        getattr(out, name)(at, x, 0, 1)
        assert (
            at.get1d(0) == place and np.isnan(out.get1d(0)) and np.isnan(getattr(x, f"{name}all")())
        )
