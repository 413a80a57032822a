"""The operations of TH that THC lacks."""

from __future__ import annotations

from collections.abc import Iterator

from conformance.host import LAYOUTS, REALS, TYPES, case, empty, listed, tensor
from conformance.replay import Json

# The original's series stop short of a Double's last digits.
TRIGAMMA_TOLERANCE = {"Float": 2e-5, "Double": 1e-8}
# Its Dirichlet gradient is a fitted approximation.
DIRICHLET_TOLERANCE = 2e-3


def kth_values(t: str) -> Iterator[Json]:
    """The values are distinct where indices are compared, since any of a tie's is right."""
    fn = f"TH{t}Tensor_kthvalue"
    results = {"values": empty(t), "indices": empty("Long")}
    for n, layout in enumerate(LAYOUTS):
        x = tensor(t, [2, 3, 4], layout, low=0, step=1)
        for dim, k in [(0, 1), (1, 2), (2, 4)]:
            call = (fn, "values", "indices", "x", k, dim, (n + dim) % 2)
            yield case(f"operations/kthvalue/{t}/{layout}{dim}", results | {"x": x}, call)
    call = (fn, "values", "indices", "x", 3, 0, 0)
    yield case(
        f"operations/kthvalue/{t}/vector", results | {"x": tensor(t, [9], low=0, step=1)}, call
    )
    given = {"values": tensor(t, [4], "gapped"), "indices": tensor("Long", [4], "gapped")}
    yield case(
        f"operations/kthvalue/{t}/given", given | {"x": tensor(t, [5, 4], low=0, step=1)}, call
    )
    long = results | {"x": tensor(t, [3, 2000])}
    call = (fn, "values", "indices", "x", 777, 1, 0)
    yield case(f"operations/kthvalue/{t}/ties", long, call, scratch=["indices"])
    for k, dim in [(0, 0), (4, 0), (1, 2)]:
        call = (fn, "values", "indices", "x", k, dim, 0)
        yield case(f"operations/kthvalue/{t}/bad{k}", long, call, refused=True)


def matches(t: str) -> Iterator[Json]:
    call = (f"TH{t}Tensor_match", "r", "a", "b", 3)
    for layout in LAYOUTS:
        objects = {"r": empty(t), "a": tensor(t, [3, 19], layout), "b": tensor(t, [4, 19], layout)}
        yield case(f"operations/match/{t}/{layout}", objects, call)
    given = objects | {"r": tensor(t, [3, 4], "gapped")}
    yield case(f"operations/match/{t}/given", given, call, packed=["r"])
    # The original reshapes a contiguous argument.
    for name, (a, b) in {"slices": ([3, 2, 3], [2, 6]), "vectors": ([3], [2])}.items():
        objects = {"r": empty(t), "a": tensor(t, a, "gapped"), "b": tensor(t, b, "gapped")}
        yield case(f"operations/match/{t}/{name}", objects, call)
    objects = {"r": empty(t), "a": tensor(t, [3, 4]), "b": tensor(t, [3, 5])}
    yield case(f"operations/match/{t}/bad", objects, call, refused=True)


def reduced_dimensions(t: str) -> Iterator[Json]:
    name = "preserveReduceDimSemantics"
    x = tensor(t, [2, 3], "transposed")
    variants = {
        "first": (x, 3, 0, 0),
        "last": (x, 3, 2, 0),
        "kept": (x, 3, 1, 1),
        "whole": (x, 2, 1, 0),
        "empty": (empty(t), 1, 0, 0),
    }
    for variant, (r, *args) in variants.items():
        yield case(
            f"operations/{name}/{t}/{variant}", {"r": r}, (f"TH{t}Tensor_{name}", "r", *args)
        )


def histograms(t: str) -> Iterator[Json]:
    for name in ["histc", "bhistc"]:
        odd = listed(t, [0.5, "nan", "inf", "-inf", 1, 0], [2, 3])
        variants = {layout: (tensor(t, [4, 30], layout), 7, -1.5, 1) for layout in LAYOUTS} | {
            "own_range": (tensor(t, [4, 30]), 10, 0, 0),
            "constant": (listed(t, [3] * 4, [2, 2]), 5, 1, 1),
            "one_bin": (tensor(t, [4, 30]), 1, 0, 1),
            "crossed": (tensor(t, [4, 30]), 3, 1, 0),
            "not_finite": (odd, 4, 0, 1),
            "edges": (tensor(t, [2, 4000], low=0, step=0.01, high=3), 30, 0, 3),
        }
        for variant, (x, *args) in variants.items():
            call = (f"TH{t}Tensor_{name}", "r", "x", *args)
            yield case(
                f"operations/{name}/{t}/{variant}", {"r": empty(t), "x": x}, call, tolerance=0
            )
        r = tensor(t, [5] if name == "histc" else [4, 5], "gapped")
        call = (f"TH{t}Tensor_{name}", "r", "x", 5, -1, 1)
        yield case(
            f"operations/{name}/{t}/given", {"r": r, "x": tensor(t, [4, 30])}, call, packed=["r"]
        )
    nothing = {"r": empty(t), "x": empty(t)}
    yield case(f"operations/histc/{t}/empty", nothing, (f"TH{t}Tensor_histc", "r", "x", 3, 0, 1))
    call = (f"TH{t}Tensor_histc", "r", "x", 3, 0, 0)
    yield case(f"operations/histc/{t}/no_range", nothing, call, refused=True)
    for size in [[6], [2, 2, 2]]:
        objects = {"r": empty(t), "x": tensor(t, size)}
        call = (f"TH{t}Tensor_bhistc", "r", "x", 3, 0, 1)
        yield case(f"operations/bhistc/{t}/bad{len(size)}", objects, call, refused=True)


def special_functions(t: str) -> Iterator[Json]:
    for layout in LAYOUTS:
        objects = {
            "r": empty(t),
            "x": tensor(t, [5, 8], layout, low=-3.875, step=0.25, high=20.125),
        }
        call = (f"TH{t}Tensor_trigamma", "r", "x")
        yield case(
            f"operations/trigamma/{t}/{layout}", objects, call, tolerance=TRIGAMMA_TOLERANCE[t]
        )
    gradient = (f"TH{t}Tensor_dirichlet_grad", "r", "x", "alpha", "total")
    for layout, scale in zip(LAYOUTS, [0.25, 1, 3, 20], strict=True):
        objects = {
            "r": empty(t),
            "x": tensor(t, [5, 8], layout, low=0.125, step=0.03125, high=0.875),
            "alpha": tensor(t, [5, 8], layout, low=scale, step=scale / 8, high=2 * scale),
            "total": tensor(t, [5, 8], layout, low=3 * scale, step=scale / 8, high=4 * scale),
        }
        name = f"operations/dirichlet_grad/{t}/{layout}"
        yield case(name, objects, gradient, tolerance=DIRICHLET_TOLERANCE)
    ends = {"x": listed(t, [0, 1]), "alpha": listed(t, [2, 2]), "total": listed(t, [5, 5])}
    yield case(f"operations/dirichlet_grad/{t}/ends", objects | ends, gradient, tolerance=1e-6)
    objects |= {"total": tensor(t, [8, 5])}
    yield case(f"operations/dirichlet_grad/{t}/bad", objects, gradient, refused=True)


def cases() -> Iterator[Json]:
    for t in TYPES:
        for area in [kth_values, matches, reduced_dimensions]:
            yield from area(t)
    for t in REALS:
        yield from histograms(t)
        yield from special_functions(t)
