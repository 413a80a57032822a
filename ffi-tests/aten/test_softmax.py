"""SoftMax and LogSoftMax against NumPy, on rows around every size at which the GPU's
kernels change."""

import numpy as np
import pytest

from aten.layer_checks import assert_result, layer, operand
from support.library import Refused
from support.tensors import FLOATS, LAYOUTS, device, empty

NAMES = ["SoftMax", "LogSoftMax"]
LENGTHS = [
    1,
    2,
    4,
    5,
    7,
    10,
    16,
    17,
    33,
    128,
    1000,
    1027,
    2051,
    4099,
    8192,
    8203,
    16391,
    32768,
    50001,
    70003,
]


def forward(name, x, dim):
    shifted = x - x.max(dim, keepdims=True)
    logs = shifted - np.log(np.exp(shifted).sum(dim, keepdims=True))
    return np.exp(logs) if name == "SoftMax" else logs


def backward(name, y, g, dim):
    if name == "SoftMax":
        return y * (g - (g * y).sum(dim, keepdims=True))
    return g - np.exp(y) * g.sum(dim, keepdims=True)


def check_both_ways(rng, name, type_name, size, dim, layouts):
    (x, xs), (g, gs), (y, _), (dx, _) = (
        operand(rng, type_name, rng.uniform(-4, 4, size), how) for how in layouts
    )
    before = y.stored()
    layer(type_name, f"{name}_updateOutput", x, y, dim)
    assert_result(y, forward(name, xs, dim))
    assert np.count_nonzero(y.stored() != before) <= xs.size
    layer(type_name, f"{name}_updateGradInput", None, g, dx, y, dim)
    assert_result(dx, backward(name, y.numpy().astype(np.float64), gs, dim))


@pytest.mark.parametrize("layout", ["packed", "padded"])
@pytest.mark.parametrize("type_name", FLOATS)
def test_rows_of_every_length(rng, type_name, layout):
    for i, length in enumerate(LENGTHS):
        check_both_ways(
            rng,
            NAMES[(i + len(layout) + len(type_name)) % 2],
            type_name,
            (3, length),
            1,
            [layout] * 4,
        )


@pytest.mark.gpu  # Only its kernels depend on the number of rows.
@pytest.mark.parametrize(
    "size",
    [
        (90001, 3),
        (40001, 10),
        (9001, 61),
        (9001, 203),
        (2001, 1000),
        (1101, 1903),
        (141, 9111),
        (71, 33001),
    ],
)
@pytest.mark.parametrize("type_name", FLOATS)
def test_rows_that_fill_the_card(rng, type_name, size):
    check_both_ways(rng, "SoftMax", type_name, size, 1, ["packed"] * 4)
    check_both_ways(rng, "LogSoftMax", type_name, size, 1, ["padded"] * 4)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("size", [(5, 6, 7), (3, 1, 4), (2, 300, 70), (4, 9, 1), (2, 3, 2, 5)])
def test_any_dimension_and_strides(rng, name, size):
    for dim in range(len(size)):
        check_both_ways(rng, name, "Float", size, dim, rng.choice(LAYOUTS, 4))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("dim", [0, 1])
def test_masked_and_extreme_scores(rng, name, dim):
    values = rng.uniform(-4, 4, (6, 300)).astype(np.float32)
    values[0, :290], values[1], values[2, 7], values[3, 100] = -np.inf, -np.inf, np.nan, np.inf
    values[4] += 1e4
    values[5] = np.finfo(np.float32).min
    values, out = values if dim else values.T, empty("Float")
    layer("Float", f"{name}_updateOutput", device(values), out, dim)
    with np.errstate(invalid="ignore"):
        assert_result(out, forward(name, values.astype(np.float64), dim))


@pytest.mark.parametrize("shift", [0, 1, 700])
def test_results_may_overlap_inputs(rng, shift):
    whole, values = operand(rng, "Float", rng.normal(size=5000))
    x, y, xs = (
        whole.view([6, 700], [700, 1]),
        whole.view([6, 700], [700, 1], shift),
        values[:4200].reshape(6, 700),
    )
    layer("Float", "SoftMax_updateOutput", x, y, 1)
    assert_result(y, forward("SoftMax", xs, 1))
    (g, gs), ys = operand(rng, "Float", rng.normal(size=xs.shape)), y.numpy()
    layer("Float", "SoftMax_updateGradInput", None, g, x, y, 1)
    assert_result(x, backward("SoftMax", ys, gs, 1))


@pytest.mark.parametrize(("size", "dim"), [((2**21 + 3, 1024), 1), ((2**16 + 3, 64, 512), 1)])
def test_more_than_2_to_the_31_elements(roomy_gpu, rng, size, dim):
    x, (last, values) = (
        empty("Half", *size),
        operand(rng, "Half", rng.uniform(-4, 4, (1, *size[1:]))),
    )
    x.zero()
    x.newNarrow(0, size[0] - 1, 1).copy(last)
    layer("Half", "LogSoftMax_updateOutput", x, x, dim)
    want = forward("LogSoftMax", np.concatenate([0 * values, values]), dim)
    assert_result(x.newNarrow(0, size[0] - 2, 2).newClone(), want)


def test_refusals_change_nothing():
    x, out = device(np.ones((2, 3)), "Float"), empty("Float", 4)
    for given, dim in [(x, 2), (x, -1), (empty("Float"), 0)]:
        with pytest.raises(Refused, match="out of range"):
            layer("Float", "SoftMax_updateOutput", given, out, dim)
    with pytest.raises(Refused, match="do not match"):
        layer("Float", "LogSoftMax_updateGradInput", None, empty("Float", 7), out, x, 1)
    assert out.shape == (4,)
