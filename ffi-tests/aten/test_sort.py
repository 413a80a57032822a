"""Sorting and selection, against NumPy's stable sort."""

import itertools

import numpy as np
import pytest

from support.library import Refused, call
from support.tensors import FLOATS, LAYOUTS, TYPES, device, empty, laid_out, random_values, type_of

# Around the lengths at which a row goes to part of a thread, a warp, a block, a large block and
# many blocks. The host changes from quickselect to radix selection after 512.
SHAPES = [
    (4100, 1),
    (700, 7),
    (300, 16),
    (9, 33),
    (70, 129),
    (3, 512),
    (5, 1024),
    (3, 4096),
    (3, 4097),
    (2, 20001),
    (2, 66001),
]


def samples(rng, type_name, shape):
    """Spread values, then a few that repeat, with the special ones among them."""
    spread = random_values(rng, type_name, shape)
    yield spread
    yield np.sort(spread)
    if type_name in FLOATS:
        tiny = np.finfo(spread.dtype).smallest_subnormal
        special = [np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 0.0, -0.0, tiny, -tiny]
    else:
        special = [np.iinfo(spread.dtype).min, np.iinfo(spread.dtype).max, 0, 1]
    yield rng.choice(np.concatenate([np.array(special, spread.dtype), spread.flat[:3]]), shape)


def stable_order(x, dim, descending=False):
    if not descending:
        return np.argsort(x, dim, kind="stable")
    return x.shape[dim] - 1 - np.flip(np.argsort(np.flip(x, dim), dim, kind="stable"), dim)


def assert_picked(values, indices, x, order, dim):
    """The results are the elements at `order`, bit for bit."""
    np.testing.assert_array_equal(indices.numpy(), order, strict=True)
    bits = f"u{x.itemsize}"
    np.testing.assert_array_equal(
        values.numpy().view(bits), np.take_along_axis(x, order, dim).view(bits)
    )


def check_sort(x, tensor, dim, result):
    for descending in (False, True):
        order = stable_order(x, dim, descending)
        values, indices = result(x), result(order)
        values.sort(indices, tensor, dim, descending)
        assert_picked(values, indices, x, order, dim)


def check_topk(x, tensor, dim, result):
    length = x.shape[dim]
    for descending, counts in ((False, [1, length // 2 + 1]), (True, [min(50, length), length])):
        order = stable_order(x, dim, descending)
        for k in counts:
            first = order.take(range(k), dim)
            values, indices = result(x.take(range(k), dim)), result(first)
            values.topk(indices, tensor, k, dim, descending, 1)
            assert_picked(values, indices, x, first, dim)
            values.topk(indices, tensor, k, dim, descending, 0)
            np.testing.assert_array_equal(np.sort(indices.numpy(), dim), np.sort(first, dim))
            assert_picked(values, indices, x, indices.numpy(), dim)


def check_median(x, tensor, dim, result):
    middle = stable_order(x, dim).take([(x.shape[dim] - 1) // 2], dim)
    values, indices = result(x.take([0], dim)), result(middle)
    values.median(indices, tensor, dim, 1)
    assert_picked(values, indices, x, middle, dim)
    np.testing.assert_array_equal(tensor.medianall(), np.sort(x, None)[(x.size - 1) // 2].item())


def check_mode(x, tensor, dim, result):
    def first_of_commonest(line):
        _, first, counts = np.unique(line, return_index=True, return_counts=True)
        return first[[counts.argmax()]]

    first = np.apply_along_axis(
        first_of_commonest, dim, x.astype(float) if x.dtype.kind == "f" else x
    )
    values, indices = result(x.take([0], dim)), result(first)
    values.mode(indices, tensor, dim, 1)
    assert_picked(values, indices, x, first, dim)


CHECKS = [check_sort, check_topk, check_median, check_mode]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("type_name", TYPES)
def test_rows_of_any_length(type_name, check):
    rng = np.random.default_rng(1)
    for shape in SHAPES:
        for x in samples(rng, type_name, shape):
            check(x, laid_out(rng, x, "padded"), 1, lambda like: empty(type_of(like.dtype)))


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout(layout, check):
    rng = np.random.default_rng(2)
    x = random_values(rng, "Short", (3, 150, 4))
    for dim in range(3):
        check(
            x,
            laid_out(rng, x, layout),
            dim,
            lambda like: laid_out(rng, np.zeros_like(like), layout),
        )


@pytest.mark.parametrize("length", [100, 5000])
@pytest.mark.parametrize("type_name", TYPES)
def test_keys_carry_their_values(type_name, length):
    rng = np.random.default_rng(3)
    for x, descending in itertools.product(samples(rng, type_name, (2, length)), (False, True)):
        numbers = random_values(rng, "Long", x.shape)
        keys, carried = device(x), laid_out(rng, numbers, "transposed" if descending else "packed")
        keys.sortKeyValueInplace(carried, 1, descending)
        order = stable_order(x, 1, descending)
        np.testing.assert_array_equal(keys.numpy(), np.take_along_axis(x, order, 1))
        np.testing.assert_array_equal(carried.numpy(), np.take_along_axis(numbers, order, 1))


@pytest.mark.parametrize("length", [100, 5000])
def test_results_may_be_the_input(length):
    x = random_values(np.random.default_rng(4), "Long", (3, length))
    order = stable_order(x, 1)
    calls = [("sort", (1, 0), order), ("topk", (9, 1, 0, 1), order[:, :9])]
    calls += [("median", (1, 1), order[:, [(length - 1) // 2]]), ("mode", (1, 1), order[:, :1])]
    for name, arguments, want in calls:
        for aliased in range(2):
            results = [device(x), device(x)]
            call(f"THCudaLongTensor_{name}", *results, results[aliased], *arguments)
            assert_picked(*results, x, want, 1)


def test_bad_arguments_change_nothing():
    x, values, indices = device(np.ones((2, 3))), device([7.0]), device([7])
    refusals = [
        ("k = 0 is out of range", lambda: values.topk(indices, x, 0, 1, 0, 1)),
        ("k = 4 is out of range", lambda: values.topk(indices, x, 4, 1, 0, 1)),
        ("dimension -1", lambda: values.sort(indices, x, -1, 0)),
        ("dimension 2", lambda: values.mode(indices, x, 2, 0)),
        ("dimension 0", lambda: values.median(indices, empty("Double"), 0, 0)),
        ("sizes do not match", lambda: x.sortKeyValueInplace(indices, 0, 0)),
        ("empty", lambda: empty("Double").medianall()),
    ]
    for message, refused in refusals:
        with pytest.raises(Refused, match=message):
            refused()
        assert (values.numpy().tolist(), indices.numpy().tolist()) == ([7], [7])
