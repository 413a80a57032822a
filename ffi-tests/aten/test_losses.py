"""The criteria against NumPy. test_gradients.py holds their backward passes against
these forward ones."""

import numpy as np
import pytest

from aten.layer_checks import assert_result, layer, operand
from support.library import Refused, thnn
from support.tensors import FLOATS, LAYOUTS, device, empty, laid_out

# As (sizeAverage, reduce).
EACH, SUM, MEAN = (True, False), (False, True), (True, True)

ELEMENT_LOSSES = {
    "Abs": (lambda x, t: abs(x - t), lambda x, t: np.where(x >= t, 1, -1)),
    "MSE": (lambda x, t: (x - t) ** 2, lambda x, t: 2 * (x - t)),
    "SmoothL1": (
        lambda x, t: np.where(abs(x - t) < 1, (x - t) ** 2 / 2, abs(x - t) - 0.5),
        lambda x, t: np.clip(x - t, -1, 1),
    ),
    "SoftMargin": (lambda x, t: np.logaddexp(0, -x * t), lambda x, t: -t / (1 + np.exp(x * t))),
    "DistKLDiv": (
        lambda x, t: np.where(t > 0, t * (np.log(abs(t)) - x), 0),
        lambda x, t: np.where(t > 0, -t, 0),
    ),
}


def reduced(losses, mode, total=None):
    return (
        losses
        if mode == EACH
        else np.array([losses.sum() / ((total or losses.size) if mode == MEAN else 1)])
    )


def upstream(rng, type_name, losses, mode, total=None):
    """A gradOutput, and the gradient that it means for each of the losses."""
    g, gs = operand(
        rng, type_name, rng.uniform(0.5, 2, losses.shape if mode == EACH else 1), "gapped"
    )
    return g, np.broadcast_to(gs / ((total or losses.size) if mode == MEAN else 1), losses.shape)


@pytest.mark.parametrize("mode", [EACH, SUM, MEAN])
@pytest.mark.parametrize("name", ELEMENT_LOSSES)
def test_element_losses(rng, name, mode):
    for type_name, size, layouts in [
        ("Float", (301, 203), ["offset"] * 2),
        ("Half", (7, 5, 33), rng.choice(LAYOUTS, 2)),
    ]:
        (x, xs), (t, ts) = (
            operand(rng, type_name, rng.normal(size=size), layout) for layout in layouts
        )
        losses, slopes, out = (
            ELEMENT_LOSSES[name][0](xs, ts),
            ELEMENT_LOSSES[name][1](xs, ts),
            empty(type_name),
        )
        layer(type_name, f"{name}Criterion_updateOutput", x, t, out, *mode)
        assert_result(out, reduced(losses, mode))
        g, gs = upstream(rng, type_name, losses, mode)
        layer(type_name, f"{name}Criterion_updateGradInput", x, t, g, x, *mode)
        assert_result(x, slopes * gs)


@pytest.mark.parametrize("mode", [EACH, SUM, MEAN])
def test_entropy_needs_only_equal_counts(rng, mode):
    sizes = [(6, 10), (4, 15), (5, 3, 4)]
    (x, xs), (t, ts), (w, ws) = (
        operand(rng, "Double", rng.uniform(0, 1, size), "transposed") for size in sizes
    )
    ts, ws, out = ts.reshape(6, 10), ws.reshape(6, 10), empty("Double")
    layer("Double", "BCECriterion_updateOutput", x, t, out, mode[0], w, mode[1])
    assert_result(
        out, reduced(-ws * (ts * np.log(xs + 1e-12) + (1 - ts) * np.log(1 - xs + 1e-12)), mode)
    )


def test_soft_margin_does_not_overflow():
    x, ones, out = device([-200, 200], "Float"), device([1, 1], "Float"), empty("Float")
    layer("Float", "SoftMarginCriterion_updateOutput", x, ones, out, *EACH)
    assert list(out.numpy()) == [200, 0]
    layer("Float", "SoftMarginCriterion_updateGradInput", x, ones, ones, out, *EACH)
    assert list(out.numpy()) == [-1, 0]


def test_loss_of_nothing():
    nothing, out = empty("Float"), empty("Float")
    layer("Float", "MSECriterion_updateOutput", nothing, nothing, out, *SUM)
    assert list(out.numpy()) == [0]
    layer(
        "Float", "MSECriterion_updateGradInput", nothing, nothing, device([1], "Float"), out, *MEAN
    )
    assert out.shape == ()


@pytest.mark.parametrize("mode", [EACH, SUM, MEAN])
@pytest.mark.parametrize("size", [(33, 10), (3001, 70), (2, 5, 3, 7), (3, 4, 150, 131)])
def test_nll(rng, size, mode):
    name = "ClassNLLCriterion" if len(size) == 2 else "SpatialClassNLLCriterion"
    x, xs = operand(rng, "Float", rng.uniform(-4, 0, size), rng.choice(LAYOUTS))
    (w, ws), labels = (
        operand(rng, "Float", rng.uniform(0.5, 2, size[1]), "gapped"),
        rng.integers(0, size[1], xs[:, 0].shape),
    )
    target, out, total = laid_out(rng, labels, rng.choice(LAYOUTS)), empty("Float"), empty("Float")
    weights = np.where(labels == 2, 0, ws[labels])
    losses = -weights * np.take_along_axis(xs, labels[:, None], 1)[:, 0]
    layer("Float", f"{name}_updateOutput", x, target, out, mode[0], w, total, 2, mode[1])
    assert_result(out, reduced(losses, mode, weights.sum()))

    (g, gs), want = upstream(rng, "Float", losses, mode, weights.sum()), np.zeros(size)
    layer("Float", f"{name}_updateGradInput", x, target, g, x, mode[0], w, total, 2, mode[1])
    np.put_along_axis(want, labels[:, None], (-weights * gs)[:, None], 1)
    assert_result(x, want)


def test_nll_is_the_same_without_the_ignored_samples(rng):
    def loss(scores, labels):
        out, total, x = empty("Float"), empty("Float"), device(scores, "Float")
        settings = (True, None, total, -1, True)
        layer("Float", "ClassNLLCriterion_updateOutput", x, device(labels, "Long"), out, *settings)
        return out.numpy()

    for _ in range(20):
        scores, labels = rng.uniform(-9, -1, (300, 10)), rng.integers(-1, 10, 300)
        assert loss(scores, labels) == loss(scores[labels >= 0], labels[labels >= 0])


def test_nll_of_more_samples_than_half_can_count():
    x, target = (
        device(np.full((2, 2, 256, 256), -0.5), "Half"),
        device(np.ones((2, 256, 256)), "Long"),
    )
    out, total, settings = empty("Half"), empty("Half"), (-100, True)
    layer(
        "Half",
        "SpatialClassNLLCriterion_updateOutput",
        x,
        target,
        out,
        True,
        None,
        total,
        *settings,
    )
    assert list(out.numpy()) == [0.5]
    g = device([1024], "Half")
    layer(
        "Half",
        "SpatialClassNLLCriterion_updateGradInput",
        x,
        target,
        g,
        out,
        True,
        None,
        total,
        *settings,
    )
    assert (out.numpy() == np.reshape([0, -1 / 128], (2, 1, 1))).all()


@pytest.mark.parametrize("mode", [EACH, SUM, MEAN])
@pytest.mark.parametrize("size", [(21, 5), (9, 300), (2, 2500)])
@pytest.mark.parametrize("type_name", FLOATS)
def test_multi_margin(rng, type_name, size, mode):
    (x, xs), (w, ws) = (
        operand(rng, type_name, rng.uniform(0, 2, n), "padded") for n in (size, size[1])
    )
    labels, rows, p, out = (
        rng.integers(0, size[1], size[0]),
        np.arange(size[0]),
        1 + size[0] % 2,
        empty(type_name),
    )
    short = np.maximum(0.75 - xs[rows, labels, None] + xs, 0)
    short[rows, labels] = 0
    losses = ws[labels] * (short**p).mean(1)
    layer(
        type_name,
        "MultiMarginCriterion_updateOutput",
        x,
        device(labels),
        out,
        mode[0],
        p,
        w,
        0.75,
        mode[1],
    )
    assert_result(out, reduced(losses, mode))

    (g, gs), slopes = upstream(rng, type_name, losses, mode), p * short ** (p - 1) * (short > 0)
    slopes[rows, labels] = -slopes.sum(1)
    layer(
        type_name,
        "MultiMarginCriterion_updateGradInput",
        x,
        device(labels),
        g,
        x,
        mode[0],
        p,
        w,
        0.75,
        mode[1],
    )
    assert_result(x, slopes * (gs * ws[labels])[:, None] / size[1])


@pytest.mark.parametrize("mode", [EACH, MEAN])
@pytest.mark.parametrize("size", [(21, 5), (9, 300), (2, 2500)])
@pytest.mark.parametrize("type_name", ["Half", "Double"])
def test_multi_label_margin(rng, type_name, size, mode):
    (x, xs), labels = (
        operand(rng, type_name, rng.normal(size=size), "padded"),
        rng.integers(0, size[1], size),
    )
    losses, slopes, marks = np.zeros(size[0]), np.zeros(size), np.zeros(size)
    for row, length in enumerate(rng.integers(0, min(size[1], 80), size[0], endpoint=True)):
        listed, labels[row, length : length + 1] = labels[row, :length], -1
        marks[row, listed] = 1
        short = np.maximum(1 - xs[row, listed, None] + xs[row], 0) * (1 - marks[row])
        losses[row], slopes[row] = short.sum() / size[1], (short > 0).sum(0)
        np.subtract.at(slopes[row], listed, (short > 0).sum(1))
    out, is_target, (g, gs) = (
        empty(type_name),
        empty(type_name),
        upstream(rng, type_name, losses, mode),
    )
    layer(
        type_name,
        "MultiLabelMarginCriterion_updateOutput",
        x,
        device(labels),
        out,
        is_target,
        *mode,
    )
    assert_result(out, reduced(losses, mode))
    assert (is_target.numpy() == marks).all()
    layer(
        type_name,
        "MultiLabelMarginCriterion_updateGradInput",
        x,
        device(labels),
        g,
        x,
        is_target,
        *mode,
    )
    assert_result(x, slopes * gs[:, None] / size[1])


@pytest.mark.parametrize("label", [3, -1, 2**32 + 1, -(2**63)])
def test_a_label_out_of_range_is_reported(label):
    x, one, out, spare = (
        device(np.zeros((2, 3)), "Float"),
        device([1], "Float"),
        empty("Float"),
        empty("Float"),
    )
    target, lists = (
        device([0, label], "Long"),
        device([[0, 1, -1], [1, abs(label) % 2**62 + 3, -1]], "Long"),
    )
    for function, *arguments in [
        ("ClassNLLCriterion_updateOutput", target, out, True, None, spare, -100, True),
        ("ClassNLLCriterion_updateOutput", target, out, True, None, spare, -100, False),
        ("ClassNLLCriterion_updateGradInput", target, one, out, True, None, one, -100, True),
        ("MultiMarginCriterion_updateOutput", target, out, True, 1, None, 1, True),
        ("MultiMarginCriterion_updateGradInput", target, one, out, True, 1, None, 1, True),
        ("MultiLabelMarginCriterion_updateOutput", lists, out, spare, True, True),
        ("MultiLabelMarginCriterion_updateGradInput", lists, one, out, x, True, True),
    ]:
        with pytest.raises(Refused, match=f"out of range for size 3, in {thnn('Float', function)}"):
            layer("Float", function, x, *arguments)
            out.numpy()
    layer("Float", "ClassNLLCriterion_updateOutput", x, target, out, True, None, spare, label, True)
    assert list(spare.numpy()) == [1]


def test_refusals_change_nothing():
    x, target, out = device(np.zeros((2, 3)), "Float"), device([0, 1], "Long"), empty("Float", 5)
    one, nothing = device([1], "Float"), empty("Float")
    for message, function, *arguments in [
        ("do not match", "MSECriterion_updateOutput", x, empty("Float", 3, 2), out, *MEAN),
        ("one value", "AbsCriterion_updateGradInput", x, x, x, out, *MEAN),
        ("do not match", "BCECriterion_updateGradInput", x, x, one, out, True, one, True),
        (
            "vector or a matrix",
            "ClassNLLCriterion_updateOutput",
            nothing,
            target,
            out,
            True,
            None,
            out,
            -1,
            True,
        ),
        (
            "weights of size",
            "ClassNLLCriterion_updateOutput",
            x,
            target,
            out,
            True,
            one,
            out,
            -1,
            True,
        ),
        (
            "total_weight",
            "ClassNLLCriterion_updateGradInput",
            x,
            target,
            one,
            out,
            True,
            None,
            nothing,
            -1,
            True,
        ),
        (
            "4 dimensions",
            "SpatialClassNLLCriterion_updateOutput",
            x,
            target,
            out,
            True,
            None,
            out,
            -1,
            True,
        ),
        ("1 or 2", "MultiMarginCriterion_updateOutput", x, target, out, True, 3, None, 1, True),
        (
            "do not match",
            "MultiMarginCriterion_updateGradInput",
            x,
            target,
            one,
            out,
            True,
            1,
            None,
            1,
            False,
        ),
        ("target of size", "MultiLabelMarginCriterion_updateOutput", x, target, out, out, *MEAN),
    ]:
        with pytest.raises(Refused, match=message):
            layer("Float", function, *arguments)
        assert out.shape == (5,)
