"""Pooling, against windows that are listed one by one."""

import itertools

import numpy as np
import pytest

from aten.planar import MANY_PLANES, NAMES, PlanarLayer, along_axes
from support.library import Refused
from support.tensors import FLOATS, device, empty

# The stack, then each axis's extent, kernel size, stride, padding and dilation. The large windows
# go to teams of each size, and the numbers of planes leave each remainder.
SLIDING = [
    ((2, 3), [(13, 3, 2, 1, 1), (37, 3, 2, 1, 1)]),
    ((5,), [(9, 2, 2, 0, 1), (12, 2, 2, 0, 1)]),
    ((1, 1), [(11, 4, 1, 2, 1), (9, 1, 3, 0, 1)]),
    ((2, 2), [(5, 5, 2, 0, 1), (6, 6, 1, 0, 1)]),
    ((7,), [(17, 3, 2, 1, 3), (19, 2, 3, 0, 4)]),
    ((3, 3), [(15, 7, 7, 0, 1), (22, 7, 7, 3, 1)]),
    ((2,), [(30, 19, 9, 4, 1), (70, 23, 20, 0, 2)]),
    ((1, 3), [(41, 40, 1, 0, 1), (90, 45, 44, 1, 1)]),
    ((2, 4), [(5, 2, 1, 1, 1), (8, 3, 2, 0, 1), (9, 3, 3, 1, 1)]),
    ((3,), [(9, 2, 2, 0, 3), (8, 3, 1, 1, 2), (7, 2, 2, 1, 1)]),
    ((1, 2), [(9, 8, 2, 1, 1), (7, 5, 3, 2, 1), (11, 9, 4, 0, 1)]),
]
# The stack, then each axis's input and output extents.
ADAPTIVE = [
    ((2, 3), [(13, 5), (7, 16)]),
    ((37,), [(7, 1), (7, 1)]),
    ((1, 2), [(3, 2), (2101, 2)]),
    ((3,), [(7, 3), (4, 6), (10, 3)]),
    ((2, 1), [(11, 1), (13, 2), (17, 1)]),
    ((2, 3), [(5, 1), (1, 1), (300, 1)]),
]

pytestmark = pytest.mark.parametrize("type_name", FLOATS)


def ordered(values):
    """Per-axis arguments go width first, after the time if there is one."""
    return [*values[:-2], values[-1], values[-2]]


def sliding_windows(axes, ceil_mode):
    """For each axis, the coordinates in each window, with those in the padding and beyond it."""
    found = []
    for extent, size, stride, pad, dilation in axes:
        room = extent + 2 * pad - (size - 1) * dilation - 1
        starts = [
            o * stride - pad
            for o in range(1 + (-(-room // stride) if ceil_mode else room // stride))
        ]
        starts = [start for start in starts if start < extent or not any(axis[3] for axis in axes)]
        found.append([start + dilation * np.arange(size) for start in starts])
    return found


def adaptive_windows(axes):
    return [[np.arange(o * n // m, -(-(o + 1) * n // m)) for o in range(m)] for n, m in axes]


def maxima(x, windows):
    """The values and their offsets in the plane. NaNs are passed over."""
    stack, plane = x.shape[: -len(windows)], x.shape[-len(windows) :]
    flat, shape = x.reshape(*stack, -1), (*stack, *map(len, windows))
    values, offsets = (
        np.full(shape, np.finfo(np.promote_types(x.dtype, np.float32)).min),
        np.full(shape, -1),
    )
    for place in np.ndindex(shape[len(stack) :]):
        sides = [
            axis[o][(axis[o] >= 0) & (axis[o] < n)]
            for axis, o, n in zip(windows, place, plane, strict=True)
        ]
        if (inside := np.ravel_multi_index(np.ix_(*sides), plane).ravel()).size:
            values[(..., *place)] = greatest = np.fmax.reduce(flat[..., inside], -1)
            offsets[(..., *place)] = inside[(flat[..., inside] == greatest[..., None]).argmax(-1)]
    with np.errstate(over="ignore"):
        return values.astype(x.dtype), offsets


def scattered(g, offsets, shape, rank):
    planes = int(np.prod(shape[:-rank]))
    sums = np.zeros((planes, int(np.prod(shape[-rank:])) + 1))
    np.add.at(
        sums, (np.arange(planes)[:, None], offsets.reshape(planes, -1)), g.reshape(planes, -1)
    )
    return sums[:, :-1].reshape(shape)


def packed_indices(offsets, plane, axes):
    places, outputs = np.unravel_index(offsets.clip(0), plane), np.indices(offsets.shape)[-3:]
    steps = [
        (i - o * axis[2] + axis[3]) // axis[4]
        for i, o, axis in zip(places, outputs, axes, strict=True)
    ]
    return np.where(offsets < 0, 0, steps[0] | steps[1] << 8 | steps[2] << 16)


def check_max(trial, x, windows, forward, backward, encode=lambda offsets: offsets):
    want, offsets = maxima(x, windows)
    y, indices, g, dx = (
        trial.result(*want.shape),
        empty("Long"),
        trial.values(*want.shape),
        trial.result(*x.shape),
    )
    trial.run("updateOutput", x, y, indices, *forward)
    np.testing.assert_array_equal(y.numpy(), want, strict=True)
    np.testing.assert_array_equal(indices.numpy().reshape(want.shape), encode(offsets))
    trial.run("updateGradInput", x, g, dx, indices.numpy(), *backward)
    trial.check(dx, scattered(g, offsets, x.shape, len(windows)))


def with_ties(trial, shape):
    special = np.array([np.nan, np.nan, -np.inf, -np.inf, -1, 0, 0.5], trial.values(1).dtype)
    return [trial.values(*shape), trial.rng.choice(special, shape)]


@pytest.mark.parametrize(("stack", "axes"), SLIDING)
def test_sliding_max(rng, type_name, stack, axes):
    plane, *columns = zip(*axes, strict=True)
    dilated = max(columns[3]) > 1
    trial = PlanarLayer(rng, type_name, NAMES[len(axes)] + "Dilated" * dilated + "MaxPooling")
    encode = {2: lambda offsets: offsets, 3: lambda offsets: packed_indices(offsets, plane, axes)}[
        len(axes)
    ]
    for ceil_mode, x in itertools.product((False, True), with_ties(trial, (*stack, *plane))):
        args = [*itertools.chain(*map(ordered, columns[: 3 + dilated])), ceil_mode]
        check_max(trial, x, sliding_windows(axes, ceil_mode), args, args, encode)


@pytest.mark.parametrize("size", [2, 3])
def test_long_runs_of_planes(rng, type_name, size):
    axes = [(17, size, 1, 1, 1), (16, size, 1, 0, 1)]
    trial, args = PlanarLayer(rng, type_name, "SpatialMaxPooling"), [size, size, 1, 1, 0, 1, False]
    check_max(trial, trial.values(MANY_PLANES, 17, 16), sliding_windows(axes, False), args, args)


def means(windows, extent, margin=0):
    """The matrix of one axis. Coordinates within the margin count."""
    counts = [
        max(1, ((window >= -margin) & (window < extent + margin)).sum()) for window in windows
    ]
    return np.array(
        [np.isin(np.arange(extent), window) / n for window, n in zip(windows, counts, strict=True)]
    )


@pytest.mark.parametrize(
    ("stack", "axes"), [case for case in SLIDING if all(axis[4] == 1 for axis in case[1])]
)
def test_sliding_average(rng, type_name, stack, axes):
    trial, columns = (
        PlanarLayer(rng, type_name, NAMES[len(axes)] + "AveragePooling"),
        list(zip(*axes, strict=True)),
    )
    for ceil_mode, counted in itertools.product((False, True), repeat=2):
        windows = zip(sliding_windows(axes, ceil_mode), axes, strict=True)
        matrices = [means(own, axis[0], axis[3] * counted) for own, axis in windows]
        trial.check_separable(
            stack, matrices, [*itertools.chain(*map(ordered, columns[1:4])), ceil_mode, counted]
        )


@pytest.mark.parametrize(("stack", "axes"), ADAPTIVE)
def test_adaptive(rng, type_name, stack, axes):
    (plane, outputs), windows, name = (
        zip(*axes, strict=True),
        adaptive_windows(axes),
        NAMES[len(axes)],
    )
    matrices = [means(*pair) for pair in zip(windows, plane, strict=True)]
    PlanarLayer(rng, type_name, name + "AdaptiveAveragePooling").check_separable(
        stack, matrices, ordered(outputs), []
    )
    trial = PlanarLayer(rng, type_name, name + "AdaptiveMaxPooling")
    for x in with_ties(trial, (*stack, *plane)):
        check_max(trial, x, windows, ordered(outputs), [])


@pytest.mark.parametrize(
    ("shape", "size", "stride"), [((3, 20, 37), 3, 2), ((400, 5), 300, 7), ((2, 70001, 1), 2, 999)]
)
def test_temporal_max(rng, type_name, shape, size, stride):
    trial = PlanarLayer(rng, type_name, "TemporalMaxPooling")
    windows = sliding_windows([(shape[-2], size, stride, 0, 1), (shape[-1], 1, 1, 0, 1)], False)

    def encode(offsets):
        return offsets // shape[-1] - stride * np.indices(offsets.shape)[-2]

    check_max(trial, trial.values(*shape), windows, [size, stride], [size, stride], encode)


@pytest.mark.parametrize(
    "axes", [[(23, 9, 2), (40, 37, 3)], [(6, 1, 4), (5, 1, 5)], [(9, 4, 2), (7, 2, 3), (12, 7, 2)]]
)
def test_fractional_max(rng, type_name, axes):
    (plane, outputs, sizes), rank = zip(*axes, strict=True), len(axes)
    trial = PlanarLayer(rng, type_name, NAMES[rank] + "FractionalMaxPooling")
    x, g = trial.values(2, 3, *plane), trial.values(2, 3, *outputs)
    samples, real = (
        (rng.integers(0, 1024, (2, 3, rank)) / 1024).astype(x.dtype),
        np.promote_types(x.dtype, "f4").type,
    )
    y, indices, dx, args = (
        empty(type_name),
        empty("Long"),
        empty(type_name),
        [*outputs[::-1], *sizes[::-1]],
    )
    trial.run("updateOutput", x, y, *args, indices, samples)

    def windows(sample, extent, count, size):
        pitch = real(extent - size) / real(max(count - 1, 1))
        starts = [
            int((real(o) + real(sample)) * pitch) - int(real(sample) * pitch)
            for o in range(count - 1)
        ]
        return [start + np.arange(size) for start in [*starts, extent - size]]

    for at in np.ndindex(2, 3):
        want = maxima(
            x[at],
            [windows(sample, *axis) for sample, axis in zip(samples[at][::-1], axes, strict=True)],
        )
        np.testing.assert_array_equal([y.numpy()[at], indices.numpy()[at]], want)
    trial.run("updateGradInput", x, g, dx, *args, indices)
    trial.check(dx, scattered(g, indices.numpy(), x.shape, rank))


@pytest.mark.parametrize(
    ("shape", "batched"),
    [((23,), False), ((9, 5, 3), False), ((3, 17), True), ((2, 9, 4, 7), True)],
)
def test_feature_norms(rng, type_name, shape, batched):
    trial, dim = PlanarLayer(rng, type_name, "FeatureLPPooling"), int(batched)
    for power, width, stride in [(1, 2, 1), (2, 5, 2), (3.5, 2, 4)]:
        x, y, dx = np.abs(trial.values(*shape)), empty(type_name), empty(type_name)
        member = (
            means(sliding_windows([(shape[dim], width, stride, 0, 1)], False)[0], shape[dim])
            * width
        )
        features = np.moveaxis(x.astype(np.float64), dim, -1)
        trial.run("updateOutput", x, y, power, width, stride, batched)
        trial.check(y, np.moveaxis((features**power @ member.T) ** (1 / power), -1, dim))
        g = trial.values(*y.shape)
        trial.run("updateGradInput", g, x, y, dx, power, width, stride, batched)
        shares = np.moveaxis(g * y.numpy().astype(np.float64) ** (1 - power), dim, -1)
        trial.check(dx, np.moveaxis(shares @ member * features ** (power - 1), -1, dim))


@pytest.mark.parametrize("stack", [(5,), (3, 3), (2, 1)])
def test_subsampling(rng, type_name, stack):
    trial, args, channels = (
        PlanarLayer(rng, type_name, "SpatialSubSampling"),
        [2, 3, 3, 2],
        stack[-1],
    )
    rows, columns = sliding_windows([(14, 3, 2, 0, 1), (21, 2, 3, 0, 1)], False)
    matrices = [3 * means(rows, 14), 2 * means(columns, 21)]
    x, (weight, bias), y, dx = (
        trial.values(*stack, 14, 21),
        trial.values(2, channels),
        empty(type_name),
        empty(type_name),
    )
    sums, scale = along_axes(matrices, x), weight[:, None, None]
    trial.run("updateOutput", x, y, weight, bias, *args)
    trial.check(y, sums * scale + bias[:, None, None])
    g = trial.values(*y.shape)
    trial.run("updateGradInput", x, g, dx, weight, *args)
    trial.check(dx, along_axes([matrix.T for matrix in matrices], g) * scale)
    totals = [trial.tensor(weight), trial.tensor(bias)]
    trial.run("accGradParameters", x, g, *totals, *args, 0.5)
    for total, before, terms in zip(
        totals, (weight, bias), (g * sums, g.astype(np.float64)), strict=True
    ):
        trial.check(total, before + 0.5 * np.moveaxis(terms, -3, 0).reshape(channels, -1).sum(1))


@pytest.mark.parametrize(("stack", "axes"), [SLIDING[0], SLIDING[1], SLIDING[8]])
def test_unpooling_undoes_pooling(rng, type_name, stack, axes):
    (plane, _, strides, pads, _), rank = zip(*axes, strict=True), len(axes)
    trial = PlanarLayer(rng, type_name, NAMES[rank] + "MaxUnpooling")
    x, g, y, dx = *trial.values(2, *stack, *plane), trial.result(*stack, *plane), empty(type_name)
    pooled, offsets = maxima(x, sliding_windows(axes, False))
    args = [offsets, *ordered(plane)]
    if rank == 3:
        args = [
            packed_indices(offsets, plane, axes),
            *ordered(plane),
            *ordered(strides),
            *ordered(pads),
        ]
    trial.run("updateOutput", pooled, y, *args)
    np.testing.assert_array_equal(
        y.numpy(), x * (scattered(np.ones(pooled.shape), offsets, x.shape, rank) > 0)
    )
    trial.run("updateGradInput", pooled, g, dx, *args)
    want = np.take_along_axis(g.reshape(*stack, -1), offsets.reshape(*stack, -1), -1)
    np.testing.assert_array_equal(dx.numpy(), want.reshape(pooled.shape))


def test_the_result_may_be_the_input(rng, type_name):
    trial = PlanarLayer(rng, type_name, "SpatialMaxPooling")
    x = trial.values(3, 5, 40, 41)
    both = device(x)
    trial.run("updateOutput", both, both, empty("Long"), 3, 3, 1, 1, 1, 1, False)
    np.testing.assert_array_equal(
        both.numpy(), maxima(x, sliding_windows([(40, 3, 1, 1, 1), (41, 3, 1, 1, 1)], False))[0]
    )


@pytest.mark.parametrize("index", [16, -2, 2**32])
def test_a_bad_index_is_reported(rng, type_name, index):
    pooled, indices, result = (
        np.ones((1, 2, 2)),
        device([[[0, 2], [8, index]]], "Long"),
        empty(type_name),
    )
    pooled, x = device(pooled, type_name), device(np.ones((1, 4, 4)), type_name)
    for layer, function, args in [
        ("SpatialMaxUnpooling", "updateOutput", [pooled, result, indices, 4, 4]),
        ("SpatialMaxUnpooling", "updateGradInput", [pooled, x, result, indices, 4, 4]),
        (
            "SpatialMaxPooling",
            "updateGradInput",
            [x, pooled, result, indices, 2, 2, 2, 2, 0, 0, False],
        ),
    ]:
        with pytest.raises(Refused, match=f"index {index} is out of range for size 16"):
            PlanarLayer(rng, type_name, layer).run(function, *args)
            result.numpy()
        assert result.numpy().sum() == 3


@pytest.mark.parametrize(
    ("shape", "args", "text"),
    [
        ((4, 4), [2, 2, 2, 2, 0, 0], r"\[4 x 4\]"),
        ((1, 4, 4), [0, 2, 2, 2, 0, 0], "kernel size 0"),
        ((1, 4, 4), [2, 2, 2, -1, 0, 0], "stride -1"),
        ((1, 4, 4), [2, 2, 2, 2, 2, 0], "padding 2"),
        ((1, 4, 4), [5, 2, 2, 2, 0, 0], r"\[1 x 4 x 4\]"),
        ((1, 4, 4), [2**31 - 1, 2, 1, 1, 2**30 - 1, 0], r"2\^31"),
    ],
)
def test_a_refused_call_changes_nothing(rng, type_name, shape, args, text):
    trial, y, indices = (
        PlanarLayer(rng, type_name, "SpatialMaxPooling"),
        device([7], type_name),
        device([9], "Long"),
    )
    with pytest.raises(Refused, match=text):
        trial.run("updateOutput", trial.values(*shape), y, indices, *args, False)
    assert (y.numpy().tolist(), indices.numpy().tolist()) == ([7], [9])
