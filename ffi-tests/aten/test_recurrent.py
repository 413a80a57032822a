"""The fused GRU and LSTM cells against NumPy. test_gradients.py holds their backward
passes against these."""

import numpy as np
import pytest

from aten.layer_checks import assert_result, layer, operand
from support.library import Refused
from support.tensors import FLOATS, empty

BATCH, UNITS = 13, 37


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def step_operands(rng, type_name, layout, gates):
    sizes = [(BATCH, gates * UNITS)] * 2 + [gates * UNITS] * 2 + [(BATCH, UNITS)]
    return zip(
        *(operand(rng, type_name, rng.normal(size=size), layout) for size in sizes), strict=True
    )


@pytest.mark.parametrize("layout", ["offset", "permuted"])
@pytest.mark.parametrize("type_name", FLOATS)
def test_gru_in_place(rng, type_name, layout):
    tensors, (x, h, x_bias, h_bias, old) = step_operands(rng, type_name, layout, 3)
    layer(
        type_name,
        "GRUFused_updateOutput",
        *tensors,
        tensors[-1],
        empty(type_name, BATCH, 5 * UNITS),
    )
    x, h = np.split(x + x_bias, 3, 1), np.split(h + h_bias, 3, 1)
    update, candidate = sigmoid(x[1] + h[1]), np.tanh(x[2] + sigmoid(x[0] + h[0]) * h[2])
    assert_result(tensors[-1], (1 - update) * candidate + update * old)


@pytest.mark.parametrize("layout", ["offset", "permuted"])
@pytest.mark.parametrize("type_name", FLOATS)
def test_lstm_with_a_result_over_another_input(rng, type_name, layout):
    tensors, (x, h, x_bias, h_bias, old) = step_operands(rng, type_name, layout, 4)
    hy = (
        tensors[1].newNarrow(1, 5, UNITS)
        if layout == "permuted"
        else tensors[1].view(old.shape, [UNITS, 1], 20)
    )
    layer(type_name, "LSTMFused_updateOutput", *tensors, hy, tensors[-1])
    admit, keep, candidate, show = np.split(x + h + x_bias + h_bias, 4, 1)
    cell = sigmoid(keep) * old + sigmoid(admit) * np.tanh(candidate)
    assert_result(tensors[-1], cell)
    assert_result(hy, sigmoid(show) * np.tanh(cell))
    assert_result(
        tensors[0], np.hstack([sigmoid(admit), sigmoid(keep), np.tanh(candidate), sigmoid(show)])
    )


def test_refusals_change_nothing():
    state, three, four, five, out = (
        *(empty("Float", 2, 4 * n) for n in (1, 3, 4, 5)),
        empty("Float"),
    )
    for message, function, *arguments in [
        ("`storage`", "GRUFused_updateOutput", three, three, None, None, state, out, four),
        ("a bias of size", "GRUFused_updateOutput", three, three, three, None, state, out, five),
        ("`gradInHidden`", "GRUFused_updateGradInput", three, four, state, out, five),
        ("is empty", "LSTMFused_updateOutput", four, four, None, None, out, out, out),
        ("do not match", "LSTMFused_updateGradInput", four, four, state, three, state, state, out),
    ]:
        with pytest.raises(Refused, match=message):
            layer("Float", function, *arguments)
        assert out.shape == ()
