"""The embedding and sparse layers, against plain loops in double precision."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from support.checks import assert_close
from support.library import Refused, call, thnn
from support.tensors import DTYPES, FLOATS, LAYOUTS, device, empty, laid_out, random_values

pytestmark = pytest.mark.parametrize("type_name", FLOATS)


class Layers:
    """`layers.Name(...)` calls the function for one element type."""

    def __init__(self, rng, type_name):
        self.rng, self.type = rng, type_name

    def __getattr__(self, function):
        return lambda *args: call(thnn(self.type, function), *args)

    def values(self, *shape):
        return random_values(self.rng, self.type, shape).astype(np.float64)

    def tensor(self, values):
        typed = values.astype(DTYPES[self.type]) if values.dtype.kind == "f" else values
        return laid_out(self.rng, typed, self.rng.choice(LAYOUTS))

    def keys(self, count, rows):
        """A few are very frequent, and many occur once."""
        return self.rng.permutation(rows)[(self.rng.zipf(1.3, count) - 1) % rows]


@pytest.fixture
def nn(rng, type_name):
    return Layers(rng, type_name)


def added_at(table, keys, rows):
    total = table.copy()
    np.add.at(total, keys, rows)
    return total


@pytest.mark.parametrize(
    ("count", "rows", "width"),
    [(1, 3, 1), (33, 1, 5), (700, 50, 131), (9001, 40000, 7), (8191, 900, 801)],
)
@pytest.mark.parametrize("by_frequency", [False, True])
def test_lookup_gradients_are_right_and_repeatable(nn, count, rows, width, by_frequency):
    keys, gradient, before = nn.keys(count, rows), nn.values(count, width), nn.values(rows, width)
    padding = keys[-1] if rows > 3 else -1
    factors = 0.25 * (keys != padding) / (np.bincount(keys)[keys] if by_frequency else 1)
    results = [nn.tensor(before) for _ in range(2)]
    for result in results:
        arguments = nn.tensor(keys), nn.tensor(gradient), result, None, None, None
        nn.LookupTable_accGradParameters(*arguments, by_frequency, padding, 0.25)
    assert_close(results[0], added_at(before, keys, factors[:, None] * gradient))
    assert_array_equal(results[0].numpy(), results[1].numpy())


@pytest.mark.parametrize("order", [1, 2, 2.5, np.inf])
@pytest.mark.parametrize("width", [3, 300, 2500])
def test_renorm(nn, order, width):
    keys, table = nn.keys(60, 40), nn.values(40, width)
    norms = np.linalg.norm(table, order, 1)
    limit, weight = np.float32(0.97 * np.median(norms)), nn.tensor(table)
    nn.LookupTable_renorm(nn.tensor(keys), weight, limit, order)
    shrunk = np.isin(range(40), keys) & (norms > limit)
    assert_close(weight, table * np.where(shrunk, limit / (norms + 1e-7), 1)[:, None])


@pytest.mark.parametrize("mean", [0, 1])
def test_bags(nn, mean):
    sizes = np.array([0, 1, 31, 32, 0, 0, 33, 64, 5000, 2, 0])
    keys, table, gradient = nn.keys(sizes.sum(), 300), nn.values(300, 37), nn.values(len(sizes), 37)
    bags = np.repeat(range(len(sizes)), sizes)
    factors = 1 / sizes[bags, None] if mean else 1
    output, owners, lengths, result = empty(nn.type), empty("Long"), empty("Long"), nn.tensor(table)
    offsets = nn.tensor(sizes.cumsum() - sizes)
    nn.LookupTableBag_updateOutput(
        nn.tensor(keys), offsets, nn.tensor(table), output, owners, mean, lengths
    )
    assert_close(output, added_at(0 * gradient, bags, factors * table[keys]))
    assert_array_equal(owners.numpy(), bags)
    assert_array_equal(lengths.numpy(), sizes if mean else [])
    arguments = nn.tensor(keys), nn.tensor(gradient), result, owners, None, None, None
    nn.LookupTableBag_accGradParameters(*arguments, False, mean, lengths, -0.5)
    assert_close(result, added_at(table, keys, -0.5 * factors * gradient[bags]))


@pytest.mark.parametrize("legacy", [False, True])
def test_sparse_linear(nn, legacy):
    batch, each, features, outputs = 70, 90, 500, 11
    samples, columns = np.repeat(range(batch), each), nn.keys(batch * each, features)
    values = nn.values(batch * each) * (nn.rng.random(batch * each) < 0.9)
    dense = added_at(np.zeros((batch, features)), (samples, columns), values)
    triples = np.column_stack([samples + 1, np.where(values, columns + 1, 0), values])
    given = nn.tensor(
        triples[:, 1:].reshape(batch, each, 2) if legacy else nn.rng.permutation(triples)
    )
    weight, bias, gradient = (
        nn.values(outputs, features),
        nn.values(outputs),
        nn.values(batch, outputs),
    )
    parameters, gradients = (
        [nn.tensor(weight), nn.tensor(bias)],
        [nn.tensor(-weight), nn.tensor(-bias)],
    )

    output = empty(nn.type) if legacy else nn.tensor(gradient)
    (nn.SparseLinear_legacyUpdateOutput if legacy else nn.SparseLinear_updateOutput)(
        given, output, *parameters
    )
    assert_close(output, dense @ weight.T + bias)
    accumulate = (
        nn.SparseLinear_legacyAccGradParameters if legacy else nn.SparseLinear_accGradParameters
    )
    accumulate(given, nn.tensor(gradient), *gradients, *parameters, 0.25, 0.5)
    slopes = [0.5 * gradient.T @ dense - 0.75 * weight, 0.5 * gradient.sum(0) - 0.75 * bias]
    nn.SparseLinear_updateParameters(*parameters, *gradients, given, 0.125)
    for tensor, want in zip(
        gradients + parameters, [*slopes, weight - slopes[0] / 8, bias - slopes[1] / 8], strict=True
    ):
        assert_close(tensor, want)
    nn.SparseLinear_zeroGradParameters(*gradients, given)
    assert not any(tensor.numpy().any() for tensor in gradients)


def normalized_in_training(weight, rows, values):
    """Updates the statistics in `weight`."""
    result = np.empty_like(values)
    for entry, (row, x) in enumerate(zip(rows, values, strict=True)):
        if abs(x) > weight[row, 0]:
            weight[row, :2] = abs(x), 1 / abs(x)
        weight[row, 2], result[entry] = 1, np.clip(x * weight[row, 1], -1, 1) + weight[row, 3]
    return result


@pytest.mark.parametrize("outputs", [1, 150])
@pytest.mark.parametrize("statistics", [0, 4])
@pytest.mark.parametrize("at_once", [False, True])
def test_index_linear(nn, outputs, statistics, at_once):
    sizes = np.array([3, 0, 200, 1, 40, 0])
    samples, rows, values = np.repeat(range(6), sizes), nn.keys(244, 90), nn.values(244)
    weight, bias, gradient = (
        nn.values(90, statistics + outputs),
        nn.values(outputs),
        nn.values(6, outputs),
    )
    weight[:, :statistics] = [2, 0.5, 0, 0.25][:statistics]
    keys, ends, parameters = (
        nn.tensor(rows + 7),
        nn.tensor(sizes.cumsum()),
        [nn.tensor(weight), nn.tensor(bias)],
    )
    batch, output, kept = (
        (keys, -7, nn.tensor(values), nn.tensor(sizes), ends),
        empty(nn.type),
        empty(nn.type),
    )

    nn.IndexLinear_updateOutput(*batch, output, *parameters, kept, 1)
    if statistics:
        assert_close(kept, normalized_in_training(weight, rows, values))
    used = kept.numpy() if statistics else values
    assert_close(
        output, added_at(np.tile(bias, (6, 1)), samples, used[:, None] * weight[rows, statistics:])
    )

    decay, rate = 1 / 64, 1 / 16
    if at_once:
        nn.IndexLinear_accUpdateGradParameters(
            *batch, nn.tensor(gradient), *parameters, decay, rate
        )
    else:
        gradients = empty(nn.type), nn.tensor(0 * bias)
        nn.IndexLinear_accGradParameters(
            *batch, nn.tensor(gradient), *gradients, *parameters, None, 0, 0.5
        )
        nn.IndexLinear_updateParameters(*gradients, *parameters, keys, ends, -7, decay, 2 * rate)
    for sample, row, x in zip(samples, rows, values, strict=True):
        if statistics:
            weight[row, 3] -= rate * weight[row, 4:] @ gradient[sample]
        weight[row, statistics:] = (
            weight[row, statistics:] * (1 - decay) - rate * x * gradient[sample]
        )
    assert_close(parameters[0], weight)
    assert_close(parameters[1], bias - rate * gradient.sum(0))


def test_bad_indices_and_offsets_are_reported(nn):
    table, row, pair = (
        nn.tensor(nn.values(4, 3)),
        nn.tensor(nn.values(1, 3)),
        nn.tensor(nn.values(2, 3)),
    )
    bias, bad, one, before = row.newSelect(0, 0), device([4]), device([1]), table.stored()
    value, triple = device([1], nn.type), device([[3, 1, 1]], nn.type)

    def bags(keys, offsets):
        return device(keys), device(offsets), table, empty(nn.type), empty("Long"), 0, None

    calls = [
        ("LookupTable_accGradParameters", (bad, row, table, None, None, None, False, -1, 1)),
        ("LookupTable_renorm", (bad, table, 0.1, 2)),
        ("LookupTableBag_updateOutput", bags([0, -1], [0])),
        ("LookupTableBag_updateOutput", bags([0, 1, 2], [0, 2, 1])),
        ("LookupTableBag_updateOutput", bags([0, 1, 2], [0, 2**62])),
        (
            "LookupTableBag_accGradParameters",
            (one, row, table, bad, None, None, None, False, 0, None, 1),
        ),
        ("SparseLinear_updateOutput", (triple, pair, table.newTranspose(0, 1), bias)),
        (
            "IndexLinear_updateOutput",
            (one, 0, value, one, bad, empty(nn.type), table, bias, None, 0),
        ),
        (
            "IndexLinear_accUpdateGradParameters",
            (one, 3, value, one, one, row, table, device([0] * 3, nn.type), 0, 1),
        ),
    ]
    for function, arguments in calls:
        with pytest.raises(Refused, match=f"is out of range for size .*{function}$"):
            getattr(nn, function)(*arguments)
            table.stored()
        assert_array_equal(table.stored(), before)
