"""Sums of so many equal terms that one running float would lose two or three of its digits."""

import numpy as np
import pytest

from aten.layer_checks import layer
from support.checks import assert_close
from support.tensors import DTYPES, FLOATS, device, empty

pytestmark = pytest.mark.parametrize("type_name", FLOATS)

SIDE = 600
COUNT = SIDE * SIDE
# Terms that are added atomically are summed in plain double.
ATOMIC = {"Double": 10}


def filled(type_name, value, *size):
    (tensor := empty(type_name, *size)).fill(value)
    return tensor


def term(type_name):
    return float(DTYPES[type_name](0.1))


def assert_all(tensor, value):
    assert_close(tensor, np.full(tensor.shape, value))


def test_pooling_windows(type_name):
    x, y = filled(type_name, 0.1, 1, 1, SIDE, SIDE), empty(type_name)
    one, zero = device([1], type_name), device([0], type_name)
    layer(type_name, "SpatialAdaptiveAveragePooling_updateOutput", x, y, 1, 1)
    assert_all(y, term(type_name))
    layer(type_name, "SpatialAveragePooling_updateOutput", x, y, SIDE, SIDE, 1, 1, 0, 0, 0, 1)
    assert_all(y, term(type_name))
    layer(type_name, "SpatialSubSampling_updateOutput", x, y, one, zero, SIDE, SIDE, 1, 1)
    assert_all(y, COUNT * term(type_name))


def test_an_infinite_term_stays_infinite(type_name):
    x, y = filled(type_name, 0.1, 1, 1, SIDE, SIDE), empty(type_name)
    x.set4d(0, 0, 0, 5, np.inf)
    layer(type_name, "SpatialAdaptiveAveragePooling_updateOutput", x, y, 1, 1)
    assert y.numpy().item() == np.inf


def test_gradients_of_one_element_that_became_a_plane(type_name):
    x, g = filled(type_name, 1, 1, 1, 1, 1), filled(type_name, 0.1, 1, 1, SIDE, SIDE)
    argmaxes, grid = filled("Long", 0, *g.shape), filled(type_name, 0, 1, SIDE, SIDE, 2)
    dx = empty(type_name)
    for name, arguments in {
        "SpatialUpSamplingBilinear": (g, dx, 1, 1, 1, 1, SIDE, SIDE),
        "SpatialUpSamplingNearest": (x, g, dx, SIDE),
        "SpatialReplicationPadding": (x, g, dx, 0, SIDE - 1, SIDE - 1, 0),
        "SpatialAdaptiveAveragePooling": (x, g, dx),
        "SpatialAdaptiveMaxPooling": (x, g, dx, argmaxes),
        "SpatialGridSamplerBilinear": (x, dx, grid, empty(type_name), g, 0),
    }.items():
        dx.zero()
        layer(type_name, f"{name}_updateGradInput", *arguments)
        factor = ATOMIC if "Grid" in name else 1
        assert_close(dx, np.full(x.shape, COUNT * term(type_name)), factor=factor, where=name)


def test_cumsum(type_name):
    count = COUNT if type_name == "Half" else 8 * COUNT
    (result := empty(type_name)).cumsum(filled(type_name, 0.1, count), 0)
    assert_close(result, np.arange(1, count + 1) * term(type_name), scale=0)


def test_a_product_with_a_vector(type_name):
    for matrix in empty(type_name, 2, COUNT), empty(type_name, COUNT, 2).newTranspose(0, 1):
        matrix.fill(0.1)
        result = filled(type_name, 0, 2)
        result.addmv(0, result, 1, matrix, filled(type_name, 1, COUNT))
        assert_all(result, COUNT * term(type_name))


def test_one_word_many_times(type_name):
    words, g = filled("Long", 0, COUNT), filled(type_name, 0.1, COUNT, 1)
    table = filled(type_name, 0, 1, 1)
    layer(type_name, "LookupTable_accGradParameters", words, g, table, None, None, None, 0, -1, 1)
    assert_all(table, COUNT * term(type_name))


def test_one_index_many_times(type_name):
    indices, terms = filled("Long", 1, COUNT), filled(type_name, 0.1, COUNT)
    for accumulate in (
        lambda x: x.indexAdd(0, indices, terms),
        lambda x: x.scatterAdd(0, indices, terms),
        lambda x: x.put(indices, terms, 1),
    ):
        accumulate(x := filled(type_name, 2, 3))
        assert_close(x, [2, 2 + COUNT * term(type_name), 2], factor=ATOMIC, scale=0)


def test_a_margin_loss_over_many_classes(type_name):
    x, label, loss = filled(type_name, 0, 1, COUNT), device([0], "Long"), empty(type_name)
    layer(type_name, "MultiMarginCriterion_updateOutput", x, label, loss, 1, 1, None, 0.1, 1)
    assert_all(loss, 0.1 * (COUNT - 1) / COUNT)
