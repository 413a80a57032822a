"""Padding, upsampling and the grid samplers, against NumPy."""

import itertools

import numpy as np
import pytest

from aten.planar import MANY_PLANES, NAMES, PlanarLayer
from support.library import Refused
from support.tensors import FLOATS, device, empty

pytestmark = pytest.mark.parametrize("type_name", FLOATS)

# Each axis's extent, and its padding before and after.
REFLECTED = [
    [(9, 8, 8)],
    [(300, -7, 40)],
    [(1, 0, 0)],
    [(5, 4, -3), (33, 2, 1)],
    [(6, -2, -1), (2, 1, 1)],
]
REPLICATED = [*REFLECTED, [(1, 5, 70)], [(4, -6, 9)], [(3, 1, 2), (4, -1, 5), (5, 7, 0)]]


@pytest.mark.parametrize(
    ("kind", "axes"),
    [
        *[("Reflection", axes) for axes in REFLECTED],
        *[("Replication", axes) for axes in REPLICATED],
    ],
)
def test_padding(rng, type_name, kind, axes):
    def matrix(extent, before, after):
        padded = np.pad(np.arange(extent), 100, "reflect" if kind == "Reflection" else "edge")
        return np.eye(extent)[padded[100 - before : 100 + extent + after]]

    trial = PlanarLayer(rng, type_name, f"{NAMES[len(axes)]}{kind}Padding")
    for stack in [(1,), (3, 7), (2, 8)]:
        trial.check_separable(
            stack, [matrix(*axis) for axis in axes], [n for axis in axes[::-1] for n in axis[1:]]
        )


@pytest.mark.parametrize(
    ("plane", "scale"),
    [((37,), 2), ((1,), 5), ((5, 7), 3), ((1, 9), 2), ((2, 3), 9), ((3, 1, 4), 4)],
)
def test_nearest(rng, type_name, plane, scale):
    trial = PlanarLayer(rng, type_name, NAMES[len(plane)] + "UpSamplingNearest")
    for stack in [(3,), (2, 9)]:
        trial.check_separable(stack, [np.eye(extent).repeat(scale, 0) for extent in plane], [scale])


# Each axis's input and output extents. Inputs with many outputs go to teams of each size.
INTERPOLATED = [
    [(13, 26)],
    [(40, 7)],
    [(1, 9)],
    [(9, 1)],
    [(3, 4001)],
    [(7, 14), (19, 38)],
    [(9, 9), (11, 11)],
    [(4, 25), (5, 33)],
    [(2, 20), (1, 17)],
    [(3, 7), (9, 4), (5, 13)],
    [(2, 9), (2, 11), (3, 30)],
]


@pytest.mark.parametrize("axes", INTERPOLATED)
def test_linear(rng, type_name, axes):
    def matrix(inputs, outputs):
        real = np.float64 if type_name == "Double" else np.float32
        places = real((inputs - 1) / max(outputs - 1, 1)) * np.arange(outputs, dtype=real)
        return (1 - np.abs(places.clip(0, inputs - 1)[:, None] - np.arange(inputs))).clip(0)

    name = NAMES[len(axes)] + "UpSampling" + ["Linear", "Bilinear", "Trilinear"][len(axes) - 1]
    inputs, outputs = zip(*axes, strict=True)
    for stack in [(1, 3), (3, 13)]:
        matrices = [matrix(*axis) for axis in axes]
        PlanarLayer(rng, type_name, name).check_separable(
            stack, matrices, outputs, [*stack, *inputs, *outputs]
        )


def test_long_runs_of_planes(rng, type_name):
    stack, doubled = (1, MANY_PLANES), np.eye(8).repeat(2, 0)
    PlanarLayer(rng, type_name, "SpatialUpSamplingNearest").check_separable(
        stack, [doubled] * 2, [2]
    )
    halves = (1 - np.abs(np.arange(17)[:, None] / 2 - np.arange(9))).clip(0)
    trial = PlanarLayer(rng, type_name, "SpatialUpSamplingBilinear")
    trial.check_separable(stack, [halves] * 2, [17, 17], [*stack, 9, 9, 17, 17])


def test_an_infinity_with_no_weight_has_no_effect(rng, type_name):
    y = empty(type_name)
    PlanarLayer(rng, type_name, "TemporalUpSamplingLinear").run(
        "updateOutput", device([[[1, np.inf, 3]]], type_name), y, 5
    )
    assert y.numpy().tolist() == [[[1, np.inf, np.inf, np.inf, 3]]]


def sampled(x, grid, g, border):
    """The output and both gradients, corner by corner."""
    x, g, plane = (
        np.moveaxis(x, 1, -1).astype(np.float64),
        np.moveaxis(g, 1, -1),
        np.array(x.shape[2:]),
    )
    place = (grid[..., ::-1].astype(np.float64) + 1) / 2 * (plane - 1)
    low, batch = np.floor(place).astype(int), np.indices(grid.shape[:-1])[0]
    y, dx, dgrid = np.zeros(g.shape), np.zeros(x.shape), np.zeros(grid.shape)
    for corner in itertools.product((0, 1), repeat=len(plane)):
        nearest = (low + corner).clip(0, plane - 1)
        at, used = (
            (batch, *np.moveaxis(nearest, -1, 0)),
            border | (nearest == low + corner).all(-1, keepdims=True),
        )
        sides = np.where(corner, place - low, 1 - (place - low))
        y += used * sides.prod(-1, keepdims=True) * x[at]
        np.add.at(dx, at, used * sides.prod(-1, keepdims=True) * g)
        for a, side in enumerate(corner):
            slope = (2 * side - 1) * np.delete(sides, a, -1).prod(-1) * (plane[a] - 1) / 2
            dgrid[..., -1 - a] += slope * (used * x[at] * g).sum(-1)
    return np.moveaxis(y, -1, 1), np.moveaxis(dx, -1, 1), dgrid


@pytest.mark.parametrize("border", [False, True])
@pytest.mark.parametrize(
    ("shape", "points"),
    [
        ((2, 3, 7, 9), (11, 37)),
        ((3, 35, 1, 4), (2, 5)),
        ((1, 16, 2, 2), (20, 20)),
        ((2, 17, 3, 5, 4), (4, 3, 7)),
    ],
)
def test_grid_sampler(rng, type_name, shape, points, border):
    trial = PlanarLayer(rng, type_name, NAMES[len(points)] + "GridSamplerBilinear")
    x, g = trial.values(*shape), trial.values(*shape[:2], *points)
    # Exact in every type, so that the reference picks the same cells.
    grid = (rng.integers(-400, 400, (shape[0], *points, len(points))) / 256).astype(x.dtype)
    grid.flat[:3] = 60000, -60000, 1
    y, dx, dgrid = trial.result(*g.shape), trial.result(*x.shape), trial.result(*grid.shape)
    trial.run("updateOutput", x, grid, y, border)
    trial.run("updateGradInput", x, dx, grid, dgrid, g, border)
    for got, want in zip((y, dx, dgrid), sampled(x, grid, g, border), strict=True):
        trial.check(got, want)


def test_a_grid_that_is_not_finite_reads_nothing_outside(rng, type_name):
    x, grid, y = (
        device([[[[1, 2], [3, 4]]]], type_name),
        [[[[np.inf, -np.inf], [np.nan, 0]]]],
        empty(type_name),
    )
    for border, want in enumerate([[0, np.nan], [2, np.nan]]):
        PlanarLayer(rng, type_name, "SpatialGridSamplerBilinear").run(
            "updateOutput", x, device(grid, type_name), y, border
        )
        np.testing.assert_array_equal(y.numpy().ravel(), want)


@pytest.mark.parametrize(
    ("layer", "args", "text"),
    [
        ("SpatialReflectionPadding", [4, 0, 0, 0], "extent 4"),
        ("SpatialReplicationPadding", [-2, -2, 0, 0], r"\[1 x 2 x 3 x 0\]"),
        ("SpatialReplicationPadding", [2**31 - 1, 5, 0, 0], r"2\^31"),
        ("SpatialUpSamplingNearest", [0], "scale factor 0"),
        ("SpatialUpSamplingNearest", [2**31 - 1], "too many elements"),
        ("SpatialUpSamplingBilinear", [3, -1], r"\[1 x 2 x 3 x -1\]"),
        ("VolumetricUpSamplingTrilinear", [3, 3, 3], r"\[1 x 2 x 3 x 4\]"),
    ],
)
def test_a_refused_call_changes_nothing(rng, type_name, layer, args, text):
    trial, y = PlanarLayer(rng, type_name, layer), device([7], type_name)
    with pytest.raises(Refused, match=text):
        trial.run("updateOutput", trial.values(1, 2, 3, 4), y, *args)
    assert y.numpy().tolist() == [7]
