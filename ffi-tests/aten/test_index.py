"""Indices and masks, against NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.library import Refused, call
from support.tensors import DTYPES, FLOATS, LAYOUTS, TYPES, device, empty, laid_out, random_values

WIDTHS = ["Char", "Half", "Float", "Long"]


def anyhow(rng, values):
    return laid_out(rng, values, rng.choice(LAYOUTS))


def exact_values(rng, type_name, shape):
    """Their sums are the same in any order."""
    if type_name in FLOATS:
        return rng.integers(-40, 41, shape).astype(DTYPES[type_name]) / 8
    return random_values(rng, type_name, shape)


def added_at(x, where, values):
    total = x.astype(np.float64) if x.dtype.kind == "f" else x.copy()
    np.add.at(total, where, values)
    return total.astype(x.dtype)


@pytest.mark.parametrize("type_name", WIDTHS)
@pytest.mark.parametrize("width", [1, 2, 4, 7, 8, 15, 16, 17, 24, 64, 219, 5001])
def test_index_select(rng, type_name, width):
    x = random_values(rng, type_name, (3, 19, width))
    index = rng.integers(0, 19, 20000 // width + 2)
    for layout in ("packed", "offset", "padded", "permuted"):
        source, picks, result = laid_out(rng, x, layout), anyhow(rng, index), empty(type_name)
        result.indexSelect(source, 1, picks)
        assert_array_equal(result.numpy(), x[:, index], strict=True)
        result.indexSelect(source.newSelect(0, 1), 0, picks)
        assert_array_equal(result.numpy(), x[1, index], strict=True)


@pytest.mark.parametrize("type_name", WIDTHS)
@pytest.mark.parametrize("dim", [0, 1, 2])
def test_slices_and_elements_at_distinct_indices(rng, type_name, dim):
    x = random_values(rng, type_name, (18, 35, 70))
    index = rng.permutation(x.shape[dim])[:17]
    each = np.argsort(rng.random(x.shape), dim).take(range(17), dim)
    values, slices = random_values(rng, type_name, each.shape), (slice(None),) * dim + (index,)
    for layout in LAYOUTS:
        t, want, result = laid_out(rng, x, layout), x.copy(), anyhow(rng, values)
        result.gather(t, dim, anyhow(rng, each))
        assert_array_equal(result.numpy(), np.take_along_axis(x, each, dim))
        result.indexSelect(t, dim, anyhow(rng, index))
        assert_array_equal(result.numpy(), x[slices])
        for source, slice_call, element_call in (
            (values, "indexCopy", "scatter"),
            (3, "indexFill", "scatterFill"),
        ):
            given = source if np.isscalar(source) else anyhow(rng, source)
            getattr(t, slice_call)(dim, anyhow(rng, index), given)
            want[slices] = source
            getattr(t, element_call)(dim, anyhow(rng, each), given)
            np.put_along_axis(want, each, source, dim)
            assert_array_equal(t.numpy(), want)


@pytest.mark.parametrize("shape", [(5000,), (40, 9, 17), (2, 3, 2, 3, 2, 3, 2, 3, 2)])
def test_take_and_put(rng, shape):
    x = random_values(rng, "Short", shape)
    index = rng.permutation(x.size)[:2000].reshape(40, 50) - x.size * rng.integers(0, 2, (40, 50))
    values, want = random_values(rng, "Short", (50, 40)), x.copy()
    want.put(index, values)
    for layout in LAYOUTS:
        t, result = laid_out(rng, x, layout), empty("Short")
        result.take(t, anyhow(rng, index))
        assert_array_equal(result.numpy(), x.take(index))
        t.put(anyhow(rng, index), anyhow(rng, values), 0)
        assert_array_equal(t.numpy(), want)


@pytest.mark.parametrize("type_name", TYPES)
def test_repeated_indices_accumulate(rng, type_name):
    """Half is rounded once, and narrow integers wrap without disturbing their neighbours."""
    x, values = exact_values(rng, type_name, (7, 13)), exact_values(rng, type_name, (9001, 13))
    rows, each = rng.integers(0, 6, len(values)), rng.integers(0, 6, values.shape)
    calls = [
        (lambda t, v: t.indexAdd(0, device(rows), v), added_at(x, rows, values)),
        (lambda t, v: t.scatterAdd(0, device(each), v), added_at(x, (each, np.arange(13)), values)),
        (lambda t, v: t.put(device(each * 13 - 91), v, 1), added_at(x, (each, 0), values)),
    ]
    for layout in ("offset", "permuted"):
        for run, want in calls:
            t = laid_out(rng, x, layout)
            run(t, laid_out(rng, values, layout))
            assert_array_equal(t.numpy(), want, strict=True)


def written_in_order(x, rows, values):
    want = x.copy()
    for row, value in zip(rows, values, strict=True):
        want[row] = value
    return want


@pytest.mark.parametrize("type_name", WIDTHS)
@pytest.mark.parametrize("count", [2, 7, 16])
@pytest.mark.parametrize("width", [3, 40001])
def test_the_last_of_a_few_repeated_slices_wins(rng, type_name, count, width):
    x, values = (random_values(rng, type_name, (n, width)) for n in (4, count))
    rows = rng.integers(0, 4, count)
    rows[-1] = rows[0]
    want = written_in_order(x, rows, values)
    for layout in LAYOUTS:
        t = laid_out(rng, x, layout)
        t.indexCopy(0, anyhow(rng, rows), anyhow(rng, values))
        assert_array_equal(t.numpy(), want)
        t = laid_out(rng, x.T, layout)
        t.indexCopy(1, anyhow(rng, rows), anyhow(rng, values.T))
        assert_array_equal(t.numpy(), want.T)


def test_th_takes_any_number_of_repeated_indices_in_order(rng):
    x, values = (rng.normal(size=(n, 8)).astype(np.float32) for n in (5000, 100_000))
    rows = rng.integers(0, len(x), len(values))
    each = np.repeat(rows[:, None], 8, 1)
    replaced, added = written_in_order(x, rows, values), x.copy()
    np.add.at(added, rows, values)
    for name, index, want in (
        ("indexCopy", rows, replaced),
        ("scatter", each, replaced),
        ("indexAdd", rows, added),
        ("scatterAdd", each, added),
    ):
        t = device(x, host=True)
        getattr(t, name)(0, device(index, host=True), device(values, host=True))
        assert_array_equal(t.numpy(), want, err_msg=name)


def test_results_may_be_their_inputs(rng):
    x, order = rng.integers(0, 300, (300, 300)), rng.permutation(300)
    calls = {
        lambda t: t.indexSelect(t, 0, device(np.tile(order, 2))): x[np.tile(order, 2)],
        lambda t: t.indexCopy(1, device(order), t): x[:, np.argsort(order)],
        lambda t: t.indexAdd(0, t.newSelect(0, 0), t): added_at(x, x[0], x),
        lambda t: t.gather(t, 0, t): np.take_along_axis(x, x, 0),
        lambda t: t.take(t, t): x.take(x),
        lambda t: t.maskedSelect(t, device(x > 99, "Byte")): x[x > 99],
        lambda t: t.maskedCopy(device(x > 99, "Byte"), t): np.where(
            x > 99, x.take(np.cumsum(x > 99) - 1).reshape(x.shape), x
        ),
        lambda t: t.nonzero(t): np.argwhere(x),
    }
    for run, want in calls.items():
        t = device(x)
        run(t)
        assert_array_equal(t.numpy(), want)
    mask = device(x % 3, "Byte")
    mask.maskedSelect(mask, mask)
    assert_array_equal(mask.numpy(), (x % 3)[x % 3 > 0])


BAD_INDEX_CALLS = {
    "indexSelect": lambda t, index, values: values.indexSelect(t, 0, index.newSelect(1, 0)),
    "indexCopy": lambda t, index, values: t.indexCopy(0, index.newSelect(1, 0), values),
    "indexAdd": lambda t, index, values: t.indexAdd(0, index.newSelect(1, 0), values),
    "indexFill": lambda t, index, values: t.indexFill(0, index.newSelect(1, 0), 1),
    "gather": lambda t, index, values: values.gather(t, 0, index),
    "scatter": lambda t, index, values: t.scatter(0, index, values),
    "scatterAdd": lambda t, index, values: t.scatterAdd(0, index, values),
    "scatterFill": lambda t, index, values: t.scatterFill(0, index, 1),
    "take": lambda t, index, values: values.take(t, index),
    "put": lambda t, index, values: t.put(index, values, 1),
}


@pytest.mark.parametrize("name", BAD_INDEX_CALLS)
@pytest.mark.parametrize("type_name", ["Half", "Int"])
def test_an_index_out_of_range_touches_nothing_and_is_reported(rng, name, type_name):
    t = laid_out(rng, random_values(rng, type_name, (5, 8)), "offset")
    before, (least, bound) = t.stored(), (-40, 40) if name in ("take", "put") else (0, 5)
    for bad in (bound, least - 1, 2**32, -(2**63)):
        index, values = device(np.full((3, 8), bad)), device(np.ones((3, 8)), type_name)
        with pytest.raises(
            Refused, match=f"index {bad} is out of range for size {bound}, in THC.*_{name}$"
        ):
            BAD_INDEX_CALLS[name](t, index, values)
            t.stored()
        assert_array_equal(t.stored(), before)


@pytest.mark.parametrize("width", [3, 17, 20, 32])
def test_a_bad_row_reads_as_zeros_beside_good_ones(rng, width):
    x, index, result = (
        random_values(rng, "Byte", (5, width)),
        [4, 5, 0, 5, 5, 1, 5] * 151,
        empty("Byte"),
    )
    with pytest.raises(Refused, match="index 5 is out of range"):
        result.indexSelect(device(x), 0, device(index))
        result.stored()
    assert_array_equal(result.numpy(), np.vstack([x, 0 * x])[index])


@pytest.mark.parametrize("type_name", WIDTHS)
@pytest.mark.parametrize("shape", [(1,), (3, 5), (4096,), (17, 241), (5, 7, 999), (1101, 1003)])
def test_masks(rng, type_name, shape):
    x, values = random_values(rng, type_name, shape), random_values(rng, type_name, shape)
    large = x.size > 10**6
    for density, layout in (
        [(0.5, "offset")] if large else zip([0.5, 1, 0.01, 0, 0.9, 0.3], LAYOUTS, strict=True)
    ):
        chosen = rng.random(shape) < density
        mask = laid_out(rng, chosen * rng.choice(np.uint8([1, 2, 128, 255]), shape), layout)
        t, result, places, want = anyhow(rng, x), empty(type_name, 3), empty("Long", 3), x.copy()
        result.maskedSelect(t, mask)
        assert_array_equal(result.numpy(), x[chosen], strict=True)
        t.maskedCopy(mask, anyhow(rng, values))
        want[chosen] = values.flat[: chosen.sum()]
        assert_array_equal(t.numpy(), want)
        t.maskedFill(mask, 0)
        want[chosen] = 0
        assert_array_equal(t.numpy(), want)
        for tensor, nonzero in ((mask, chosen), (t, want)):
            call(tensor.prefix + "nonzero", places, tensor)
            assert_array_equal(places.numpy(), np.argwhere(nonzero) if nonzero.any() else [])


def test_nan_is_nonzero_and_minus_zero_is_not():
    places = empty("Long")
    call("THCudaHalfTensor_nonzero", places, device([-0.0, np.nan, 0, 6e-8], "Half"))
    assert places.numpy().tolist() == [[1], [3]]


def test_past_32_bits(roomy_gpu):
    count = 2**32 + 4099
    x, result, places = empty("Byte", count), empty("Byte"), empty("Long")
    index = np.array([5, 2**31, 2**32 + 1, count - 1])
    x.zero()
    x.indexAdd(0, device(index), device([1, 2, 3, 4], "Byte"))
    call("THCudaByteTensor_nonzero", places, x)
    assert_array_equal(places.numpy()[:, 0], index)
    for run in (lambda: result.take(x, device(index)), lambda: result.maskedSelect(x, x)):
        result.zero()
        run()
        assert result.numpy().tolist() == [1, 2, 3, 4]
    x.add(x, 1)
    result.maskedSelect(x, x)
    assert result.shape == (count,) and result.equal(x)
    result.indexSelect(x.view([2, count // 2], [count // 2, 1], 1), 0, device([1, 0]))
    assert result.sumall() == count + 9 and result.get2d(0, count // 2 - 1) == 5
