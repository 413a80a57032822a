"""THTensorConv."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from conformance.host import LAYOUTS, TYPES, case, empty, tensor
from conformance.replay import Json

# The sizes in front of the planes: of the input, the kernels and the result.
PRODUCTS: dict[str, tuple[list[int], list[int], list[int]]] = {
    "mul": ([], [], []),
    "cmul": ([2], [2], [2]),
    "ger": ([2], [3], [3, 2]),
    "mv": ([2], [3, 2], [3]),
    "mm": ([2, 3], [2, 3], [2, 2]),
    "Revger": ([2], [3], [3, 2]),
    "Revgerm": ([2, 3], [2, 2], [2, 3]),
}
ONLY_2D = ["mm", "Revgerm"]
# Input, kernel and strides. Two dimensions take the last two of each.
GEOMETRIES = [
    ([3, 4, 11], [2, 3, 4], [1, 1, 1]),
    ([4, 6, 8], [2, 2, 3], [2, 3, 2]),
    ([2, 3, 7], [2, 3, 7], [1, 1, 1]),
    ([5, 4, 5], [2, 1, 2], [3, 2, 1]),
]
KINDS = ["VX", "VC", "FX", "FC"]


def output_size(kind: str, geometry: Sequence[Sequence[int]]) -> list[int]:
    return [
        {"V": (n - k) // s + 1, "F": (n - 1) * s + k, "R": n - (k - 1) * s}[kind[0]]
        for n, k, s in zip(*geometry, strict=True)
    ]


def pointers(t: str, rank: int) -> Iterator[Json]:
    names = ["validXCorr{}Dptr", "validConv{}Dptr", "fullXCorr{}Dptr", "fullConv{}Dptr"]
    for pattern, kind in zip([*names, "validXCorr{}DRevptr"], [*KINDS, "Rev"], strict=True):
        name = pattern.format(rank)
        for n, whole in enumerate(GEOMETRIES):
            plane, kernel, strides = geometry = [sizes[-rank:] for sizes in whole]
            sizes = {"r": output_size(kind, geometry), "x": plane, "k": kernel}
            objects = {key: tensor(t, size, "offset") for key, size in sizes.items()}
            call = (f"TH{t}Tensor_{name}", "r", 3, "x", *plane, "k", *kernel, *strides)
            yield case(f"convolution/{name}/{t}/{n}", objects, call)


def products(t: str, rank: int, product: str) -> Iterator[Json]:
    """Layouts, results and factors take turns, out of step with the kinds and geometries."""
    name = f"conv{rank}D{product}"
    inputs, kernels, outputs = PRODUCTS[product]
    is_reversed = product.startswith("Rev")
    kinds = ["Rev"] * 2 if is_reversed else KINDS
    # Every pairing in Float, and one geometry for each kind in the other types.
    pairings = list(itertools.product(kinds, GEOMETRIES))
    for n, (kind, whole) in enumerate(pairings):
        if t != "Float" and (n + n // 4 + TYPES.index(t)) % 4:
            continue
        plane, kernel, strides = geometry = [sizes[-rank:] for sizes in whole]
        size = outputs + output_size(kind, geometry)
        r = [empty(t), tensor(t, size), tensor(t, size, "gapped"), tensor(t, [5]), tensor(t, size)]
        objects = {
            "r": r[n % 5],
            "x": tensor(t, inputs + plane, LAYOUTS[n // 2 % 4]),
            "k": tensor(t, kernels + kernel, LAYOUTS[n // 3 % 4]),
        }
        letters = [] if is_reversed else list(kind)
        call = (f"TH{t}Tensor_{name}", "r", [2, 1, 0][n % 3], 3, "x", "k", *strides, *letters)
        packed = ["r"] if n % 5 == 2 else []
        yield case(f"convolution/{name}/{t}/{n}", objects, call, packed=packed)


def refusals(rank: int, product: str) -> Iterator[Json]:
    name, t = f"conv{rank}D{product}", "Double"
    inputs, kernels, _ = PRODUCTS[product]
    letters = [] if product.startswith("Rev") else ["V", "X"]
    plane, kernel, ones = [4] * rank, [2] * rank, [1] * rank
    variants = {
        "dimensions": ([1, *inputs, *plane], kernels + kernel, [*ones, *letters]),
        "large_kernel": (inputs + kernel, kernels + plane, [*ones, *letters]),
        "stride": (inputs + plane, kernels + kernel, [*ones[1:], 0, *letters]),
    }
    if letters:
        variants["extent"] = inputs + plane, kernels + kernel, [*ones, "v", "X"]
        variants["order"] = inputs + plane, kernels + kernel, [*ones, "V", "Y"]
    if product in ["cmul", "mv", "mm", "Revgerm"]:
        variants["planes"] = [n + 1 for n in inputs] + plane, kernels + kernel, [*ones, *letters]
    for variant, (x, k, args) in variants.items():
        objects = {"r": empty(t), "x": tensor(t, x), "k": tensor(t, k)}
        call = (f"TH{t}Tensor_{name}", "r", 0, 1, "x", "k", *args)
        yield case(f"convolution/{name}/{t}/bad_{variant}", objects, call, refused=True)


def large(t: str) -> Iterator[Json]:
    """Enough work for several threads."""
    for kind in KINDS:
        objects = {"r": empty(t), "x": tensor(t, [3, 4, 30, 41]), "k": tensor(t, [6, 4, 5, 5])}
        call = (f"TH{t}Tensor_conv2Dmm", "r", 0, 1, "x", "k", 1, 1, *kind)
        yield case(f"convolution/conv2Dmm/{t}/large_{kind}", objects, call)


def cases() -> Iterator[Json]:
    forms = [(2, product) for product in PRODUCTS]
    forms += [(3, product) for product in PRODUCTS if product not in ONLY_2D]
    for t in TYPES:
        yield from pointers(t, 2)
        yield from pointers(t, 3)
        for form in forms:
            yield from products(t, *form)
    for form in forms:
        yield from refusals(*form)
    yield from large("Float")
    yield from large("Short")
