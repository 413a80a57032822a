"""Batch normalisation and local response normalisation against NumPy."""

import numpy as np
import pytest

from aten.layer_checks import assert_result, layer, operand
from support.library import Refused
from support.tensors import FLOATS, device, empty

EPS, MOMENTUM, SCALE = 1e-3, 0.25, 0.5
SIZES = [
    (7, 3),
    (300, 37),
    (5, 4, 3, 3),
    (33, 2, 31),
    (64, 5, 16, 16),
    (5, 3, 61, 59),
    (2100, 70),
    (900, 20, 9),
]


def check_batch_norm(rng, type_name, values, train, layout="packed", in_place=False, slack=1):
    (x, xs), (g, gs) = (
        operand(rng, type_name, v, layout) for v in (values, rng.normal(size=values.shape))
    )
    others, count = (0, *range(2, xs.ndim)), xs.size // xs.shape[1]
    vectors = [operand(rng, type_name, rng.uniform(0.5, 2, xs.shape[1]), layout) for _ in range(6)]
    weight, bias, mean, variance, grad_weight, grad_bias = (tensor for tensor, _ in vectors)
    w, b, old_mean, old_variance, old_dw, old_db = (
        np.expand_dims(held, others) for _, held in vectors
    )
    y, dx = (x.newClone(), g) if in_place else (empty(type_name), empty(type_name))
    statistics = [mean, variance, empty(type_name), empty(type_name), train]

    layer(
        type_name,
        "BatchNormalization_updateOutput",
        y if in_place else x,
        y,
        weight,
        bias,
        *statistics,
        MOMENTUM,
        EPS,
    )
    centre, spread = (
        (xs.mean(others, keepdims=True), xs.var(others, keepdims=True))
        if train
        else (old_mean, old_variance)
    )
    inverse, moved = 1 / np.sqrt(spread + EPS), MOMENTUM * train
    assert_result(y, (xs - centre) * inverse * w + b, slack)
    assert_result(mean, ((1 - moved) * old_mean + moved * centre).ravel())
    assert_result(
        variance, ((1 - moved) * old_variance + moved * spread * count / (count - 1)).ravel(), slack
    )
    if train:
        assert_result(statistics[2], centre.ravel())
        assert_result(statistics[3], inverse.ravel(), slack)
        inverse = np.expand_dims(statistics[3].numpy().astype(np.float64), others)

    layer(
        type_name,
        "BatchNormalization_backward",
        x,
        g,
        dx,
        grad_weight,
        grad_bias,
        weight,
        *statistics,
        SCALE,
        EPS,
    )
    unit = (xs - centre) * inverse
    dw, db = (gs * unit).sum(others, keepdims=True), gs.sum(others, keepdims=True)
    assert_result(dx, (gs - train * (db + unit * dw) / count) * inverse * w)
    assert_result(grad_weight, (old_dw + SCALE * dw).ravel())
    assert_result(grad_bias, (old_db + SCALE * db).ravel())


@pytest.mark.parametrize("train", [False, True])
@pytest.mark.parametrize("type_name", FLOATS)
def test_batch_norm_of_small_and_large_channels(rng, type_name, train):
    for size in SIZES:
        check_batch_norm(rng, type_name, rng.normal(1, 2, size), train)


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("size", [(130, 1031), (33, 1000, 4), (3, 101, 6000), (7, 9, 196)])
def test_batch_norm_of_many_channels(rng, type_name, size):
    """Some channels start with an outlier, which is no good as a pivot."""
    values = rng.normal(1, 2, size)
    values[0, ::3] += 12
    for in_place in (False, True):
        check_batch_norm(rng, type_name, values, True, in_place=in_place)


@pytest.mark.parametrize("layout", ["offset", "padded", "transposed", "permuted", "gapped"])
def test_batch_norm_with_strides(rng, layout):
    for size in [(40, 9), (6, 5, 7, 19)]:
        check_batch_norm(rng, "Float", rng.normal(1, 2, size), True, layout)


@pytest.mark.parametrize("size", [(8, 3, 50), (8, 3, 5000)])
def test_batch_norm_in_place(rng, size):
    check_batch_norm(rng, "Float", rng.normal(1, 2, size), True, in_place=True)


@pytest.mark.parametrize("size", [(8, 3, 500), (8, 3, 50000)])
def test_batch_norm_far_from_zero(rng, size):
    """The mean of the squares would keep no digit of this variance. Half a unit in the mean's last
    place is 2.4e-4."""
    check_batch_norm(rng, "Float", rng.normal(5000, 1, size), True, slack=200)


@pytest.mark.parametrize("count", [30, 30000])
def test_batch_norm_of_a_constant_without_eps(count):
    y = empty("Float")
    layer(
        "Float",
        "BatchNormalization_updateOutput",
        device(np.full((count, 2), 0.1), "Float"),
        y,
        *[None] * 6,
        True,
        0,
        0,
    )
    assert y.shape == (count, 2) and not y.numpy().any()


def test_batch_norm_refusals_change_nothing():
    x, three, four, out = (device(np.ones(size), "Float") for size in [(2, 3), 3, 4, 5])
    for arguments, message in [
        ((three, out, None, None, three, three, out, out, True), "needs a batch"),
        ((x, out, four, None, three, three, out, out, True), "`weight` has the size"),
        ((x, out, None, None, three, four, out, out, True), "`runningVar` has the size"),
        ((x, out, None, None, three, None, out, out, False), "are needed"),
    ]:
        with pytest.raises(Refused, match=message):
            layer("Float", "BatchNormalization_updateOutput", *arguments, 0.1, EPS)
    with pytest.raises(Refused, match="`saveMean` and `saveStd` are needed"):
        layer("Float", "BatchNormalization_backward", x, x, out, three, *[None] * 6, True, 1, EPS)
    assert out.shape == (5,) and (three.numpy() == 1).all()


@pytest.mark.parametrize("window", [1, 2, 5, 40, 2**31 - 1])
@pytest.mark.parametrize("type_name", FLOATS)
def test_response_norm(rng, type_name, window):
    (x, xs), (g, gs), (y, _), (dx, _) = (
        operand(rng, type_name, rng.normal(size=(3, 19, 4, 5)), "padded") for _ in range(4)
    )
    alpha, beta, k, scale = 0.7, 0.75, 1.5, empty(type_name)
    apart = np.arange(19) - np.arange(19)[:, None]
    near = (-((window - 1) // 2) <= apart) & (apart <= window // 2)
    scales = k + alpha / window * np.einsum("cd,ndhw->nchw", near, xs**2)
    layer(type_name, "SpatialCrossMapLRN_updateOutput", x, y, scale, window, alpha, beta, k)
    assert_result(y, xs * scales**-beta)
    layer(
        type_name, "SpatialCrossMapLRN_updateGradInput", x, g, dx, scale, y, window, alpha, beta, k
    )
    through_scales = np.einsum("cd,nchw->ndhw", near, gs * xs * scales ** (-beta - 1))
    assert_result(dx, gs * scales**-beta - 2 * alpha / window * beta * xs * through_scales)


def test_response_norm_forgets_a_large_value():
    x = device(np.reshape([1e6, 1, 1, 1, 1, 1], (6, 1, 1)), "Float")
    layer("Float", "SpatialCrossMapLRN_updateOutput", x, x, empty("Float"), 3, 3, 1, 1)
    assert x.numpy().ravel()[2:] == pytest.approx([1 / 4, 1 / 4, 1 / 4, 1 / 3])


@pytest.mark.parametrize(
    ("size", "window"), [((4, 4), 3), ((1, 2, 2, 2, 2), 3), ((3, 2, 2), 0), ((), 3)]
)
def test_response_norm_refusals(size, window):
    out = empty("Float")
    with pytest.raises(Refused, match="size"):
        layer(
            "Float",
            "SpatialCrossMapLRN_updateOutput",
            empty("Float", *size),
            out,
            out,
            window,
            1,
            1,
            1,
        )
    assert out.shape == ()
