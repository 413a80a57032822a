"""RReLU in training, whose draws no recorded case can show."""

import numpy as np
import pytest

from aten.layer_checks import assert_result, layer, operand
from support.tensors import FLOATS, empty


@pytest.mark.parametrize("inplace", [False, True])
@pytest.mark.parametrize("type_name", FLOATS)
def test_slopes_are_uniform_and_serve_both_passes(rng, type_name, inplace):
    (x, xs), (g, gs) = (
        operand(rng, type_name, rng.normal(size=(200, 150)), "padded") for _ in range(2)
    )
    y, dx, noise = (empty(type_name) for _ in range(3))
    layer(type_name, "RReLU_updateOutput", x, y, noise, 0.125, 0.375, True, inplace, None)
    slopes = noise.numpy().astype(np.float64)
    assert (slopes[xs > 0] == 1).all()
    assert np.quantile(slopes[xs <= 0], np.linspace(0, 1, 5)) == pytest.approx(
        np.linspace(0.125, 0.375, 5), abs=0.01
    )
    layer(type_name, "RReLU_updateGradInput", x, g, dx, noise, 0.125, 0.375, True, inplace)
    for result, given, values in [(y, x, xs), (dx, g, gs)]:
        assert_result(result, values * slopes)
        assert_result(given, values * slopes if inplace else values)
