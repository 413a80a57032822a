"""The layers of THNN that THCUNN lacks, and RReLU with its generator."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

from conformance.host import LAYOUTS, REALS, Call, case, empty, generator, listed, tensor
from conformance.replay import Json

SCALE = 0.5
CONNECTIONS = [0, 0, 2, 0, 1, 1, 0, 3, 2, 3, 2, 3]  # Output 2 has none, and one is repeated.


def passes(t: str, layer: str, *arguments: Sequence[Any]) -> list[Call]:
    """Calls of a layer's three functions, or of as many as there are lists of arguments."""
    names = ["updateOutput", "updateGradInput", "accGradParameters"]
    return [
        (f"THNN_{t}{layer}_{name}", *args) for name, args in zip(names, arguments, strict=False)
    ]


def operands(t: str, layout: str, x: list[int], y: list[int], w: list[int], b: int) -> Json:
    """Those of a layer with parameters, which are contiguous as the original needs them."""
    sizes = {"w": w, "b": [b], "dw": w, "db": [b]}
    parameters = {name: tensor(t, size, "offset") for name, size in sizes.items()}
    data = {"x": tensor(t, x, layout), "dy": tensor(t, y, layout), "y": empty(t), "dx": empty(t)}
    return parameters | data


def strided(objects: Json) -> Json:
    """The same operands, with gaps in the parameters and the results."""
    like = {"w": "w", "b": "b", "dw": "w", "db": "b", "y": "dy", "dx": "x"}
    t = objects["x"]["type"]
    return objects | {
        name: tensor(t, objects[model]["size"], "gapped") for name, model in like.items()
    }


def with_parameters(name: str, objects: Json, calls: list[Call], **keys: Any) -> Iterator[Json]:
    yield case(f"layers/{name}", objects, *calls, **keys)
    if name.endswith("gapped"):
        packed = ["w", "b", "dw", "db", "y", "dx"]
        yield case(f"layers/{name}_throughout", strided(objects), *calls, packed=packed, **keys)


def hard_shrink(t: str) -> Iterator[Json]:
    inputs = {layout: tensor(t, [2, 4], layout) for layout in LAYOUTS}
    inputs["edges"] = listed(t, [0.5, -0.5, 0, "nan", "inf", "-inf", 0.625, -0.625])
    for (variant, x), bound in itertools.product(inputs.items(), [0.5, 0, -1]):
        objects = {"x": x, "dy": tensor(t, [8]), "y": empty(t), "dx": empty(t)}
        calls = passes(t, "HardShrink", ["x", "y", bound], ["x", "dy", "dx", bound])
        yield case(f"layers/HardShrink/{t}/{variant}{bound}", objects, *calls)


def random_relu(t: str) -> Iterator[Json]:
    shapes = {layout: ([4, 9], layout) for layout in LAYOUTS} | {"long": ([3, 3001], "packed")}
    for (variant, shape), train, inplace in itertools.product(shapes.items(), [0, 1], [0, 1]):
        objects = {"x": tensor(t, *shape), "dy": tensor(t, *shape), "g": generator(7)}
        objects |= {name: empty(t) for name in ["y", "dx", "noise"]}
        rest = ["noise", 0.1, 1 / 3, train, inplace]
        calls = passes(
            t, "RReLU", ["x", "y", *rest, "g" if train else None], ["x", "dy", "dx", *rest]
        )
        exact: Json = {"tolerance": 0} if train else {}
        yield case(f"layers/RReLU/{t}/{variant}{train}{inplace}", objects, *calls, **exact)


def linear(t: str) -> Iterator[Json]:
    for batch, layout, bias in itertools.product([[], [1], [6]], LAYOUTS, ["b", None]):
        objects = operands(t, layout, [*batch, 7], [*batch, 5], [5, 7], 5) | {"ones": empty(t)}
        calls = passes(
            t,
            "Linear",
            ["x", "y", "w", bias, "ones"],
            ["x", "dy", "dx", "w"],
            ["x", "dy", "dx", "w", bias, "dw", "db", "ones", SCALE],
        )
        name = f"Linear/{t}/{sum(batch)}_{bias or 'unbiased'}_{layout}"
        yield from with_parameters(name, objects, calls, scratch=["ones"])
    call = (f"THNN_{t}Linear_updateGradInput", "x", "dy", None, "w")
    yield case(f"layers/Linear/{t}/first_layer", objects, call)
    objects |= {"x": tensor(t, [6, 8])}
    for n, call_of_pass in enumerate(calls[::2]):
        yield case(f"layers/Linear/{t}/bad{n}", objects, call_of_pass, refused=True)


def sparse_linear(t: str) -> Iterator[Json]:
    """A feature is repeated, and one has only the value 0."""
    inputs: Json = {"": [2, 1.5, 5, -1, 9, 0, 2, 3, 6, 0.5, 1, 0], "bad_": [7, 1] * 6}
    for (prefix, pairs), layout in itertools.product(inputs.items(), LAYOUTS):
        sizes = {"w": [4, 6], "dw": [4, 6], "b": [4], "db": [4]}
        objects = {name: tensor(t, size, layout) for name, size in sizes.items()}
        objects["x"] = listed(t, pairs, [2, 3, 2])
        triples = [v for n in range(6) for v in [n // 3 + 1, *pairs[2 * n : 2 * n + 2]]]
        objects["triples"] = listed(t, triples, [6, 3])
        forms: Json = {
            "zeroGradParameters": ["dw", "db", "triples"],
            "updateParameters": ["w", "b", "dw", "db", "triples", 0.25],
            "legacyZeroGradParameters": ["dw", "db", "x"],
            "legacyUpdateParameters": ["w", "b", "dw", "db", "x", 0.25],
        }
        for form, args in forms.items():
            name = f"SparseLinear_{form}"
            call = (f"THNN_{t}{name}", *args)
            yield case(f"layers/{name}/{t}/{prefix}{layout}", objects, call, refused=bool(prefix))


def temporal_subsampling(t: str) -> Iterator[Json]:
    name = "TemporalSubSampling"
    for (k, d), layout in itertools.product([(3, 1), (3, 2), (2, 3), (10, 1)], LAYOUTS):
        objects = operands(t, layout, [10, 4], [(10 - k) // d + 1, 4], [4], 4)
        calls = passes(
            t,
            name,
            ["x", "y", "w", "b", k, d, 4],
            ["x", "dy", "dx", "w", k, d],
            ["x", "dy", "dw", "db", k, d, SCALE],
        )
        yield from with_parameters(f"{name}/{t}/{k}by{d}_{layout}", objects, calls)
    for n, window in enumerate([(11, 1, 4), (0, 1, 4), (2, 0, 4), (2, 1, 5)]):
        calls = passes(t, name, ["x", "y", "w", "b", *window])
        yield case(f"layers/{name}/{t}/bad{n}", objects, *calls, refused=True)


def connection_tables(t: str) -> Iterator[Json]:
    """The kernels cover the larger plane exactly, or the original's gradients go astray."""
    forms = [("SpatialConvolutionMap", []), ("SpatialConvolutionMap", [2])]
    forms += [("SpatialFullConvolutionMap", [])]
    for (name, batch), (dh, dw), layout in itertools.product(forms, [(1, 1), (2, 3)], LAYOUTS):
        small, large = [3, 5], [2 * dh + 2, 4 * dw + 3]
        x, y = (small, large) if "Full" in name else (large, small)
        objects = operands(t, layout, [*batch, 3, *x], [*batch, 4, *y], [6, 2, 3], 4)
        objects["table"] = listed(t, CONNECTIONS, [6, 2])
        rest = ["table", 3, 4, dw, dh]
        calls = passes(
            t,
            name,
            ["x", "y", "w", "b", *rest],
            ["x", "dy", "dx", "w", "b", *rest],
            ["x", "dy", "dw", "db", *rest, SCALE],
        )
        yield from with_parameters(f"{name}/{t}/{sum(batch)}_{dh}_{layout}", objects, calls)
        if (batch, dh, layout) == ([], 1, "packed"):
            for wrong, size in {"x": [2, *x], "w": [5, 2, 3]}.items():
                bad = objects | {wrong: tensor(t, size)}
                yield case(f"layers/{name}/{t}/bad_{wrong}", bad, calls[0], refused=True)


def positions(plane: list[int], *window: list[int]) -> list[int]:
    return [(n + 2 * p - k) // d + 1 for n, k, d, p in zip(plane, *window, strict=True)]


def volumetric(t: str) -> Iterator[Json]:
    name, plane, kernel = "VolumetricConvolutionMM", [4, 5, 7], [2, 3, 4]
    steps = [([1, 1, 1], [0, 0, 0]), ([2, 1, 3], [1, 2, 0])]
    for n, (batch, (stride, pad), layout) in enumerate(
        itertools.product([[], [2]], steps, LAYOUTS)
    ):
        y = [*batch, 3, *positions(plane, kernel, stride, pad)]
        w = [3, 2, *kernel] if n % 3 else [3, 2 * math.prod(kernel)]
        objects = operands(t, layout, [*batch, 2, *plane], y, w, 3)
        objects |= {"finput": empty(t), "fgrad": empty(t)}
        rest = ["finput", "fgrad", *(v[d] for v in [kernel, stride, pad] for d in [0, 2, 1])]
        calls = passes(
            t,
            name,
            ["x", "y", "w", None if n == 5 else "b", *rest],
            ["x", "dy", "dx", "w", *rest],
            ["x", "dy", None if n == 4 else "dw", None if n == 5 else "db", *rest, SCALE],
        )
        scratch = ["finput", "fgrad"]
        yield from with_parameters(f"{name}/{t}/{n}_{layout}", objects, calls, scratch=scratch)
    objects |= {"x": tensor(t, [3, *plane])}
    yield case(f"layers/{name}/{t}/bad", objects, calls[0], refused=True)


def unfolded(t: str) -> Iterator[Json]:
    plane, kernel = [5, 6], [2, 3]
    steps = [([1, 1], [0, 0]), ([1, 1], [1, 2]), ([2, 3], [0, 0]), ([3, 2], [1, 1])]
    for name, (n, (stride, pad)) in itertools.product(["copy", "acc"], enumerate(steps)):
        output = positions(plane, kernel, stride, pad)
        rows = 2 * math.prod(kernel) + (n == 1)  # One buffer is larger than it need be.
        sizes = {"columns": [rows, math.prod(output)], "x": [2, *plane]}
        window = [*kernel[::-1], *stride[::-1], *pad[::-1], 2, *plane[::-1], *output[::-1]]
        call = (f"THNN_{t}unfolded_{name}", "columns", "x", *window)
        objects = {key: tensor(t, size, LAYOUTS[n]) for key, size in sizes.items()}
        packed = list(objects) if n > 1 else []
        yield case(f"layers/unfolded_{name}/{t}/{n}", objects, call, packed=packed)


def cases() -> Iterator[Json]:
    layers = [hard_shrink, random_relu, linear, sparse_linear, temporal_subsampling]
    for t, layer in itertools.product(REALS, [*layers, connection_tables, volumetric, unfolded]):
        yield from layer(t)
