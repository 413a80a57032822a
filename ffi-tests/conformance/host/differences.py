"""Where TH differs from THC on purpose. docs/host.md lists these, and its faults, which are left
out here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from conformance import replay
from conformance.host import INTS, REALS, TYPES, case, empty, listed, tensor
from conformance.replay import Json

# The cases that were recorded from the GPU and show such a difference, or stand beside one.
DIFFERING = (
    "activation/Sqrt/.*/eps"
    "|embedding/SparseLinear/.*(update|zero|decay)"
    "|pointwise/(clamp|c?rshift|addcdiv)/"
    "|pointwise/pow/.*/exponent_-?0.5"
    "|pointwise/div/Float/fails_zero"
    "|pooling/Spatial(Dilated)?MaxPooling/.*/single"
)
REFUSED = "index/maskedFill/.*/any_nonzero_mask|reduce/(min|max)all/.*/empty"
SPECIAL = ["-inf", -8, -0.0, 0, 3, "inf", "nan"]


def twins() -> Iterator[Json]:
    for recorded in replay.read_cases():
        twin = replay.on_host(recorded)
        if twin and "cpu" not in twin["source"] and re.match(f"{DIFFERING}|{REFUSED}", twin["id"]):
            kept = {key: twin[key] for key in twin if key not in ("source", "expect", "why")}
            name = f"host-differences/{twin['id'].split('/', 1)[1]}"
            yield kept | {"id": name, "refused": bool(re.match(REFUSED, twin["id"]))}


def one(t: str, name: str, variant: str, objects: Json, *args: Any, **keys: Any) -> Json:
    """One call of a tensor function or a layer, with an empty `r` at hand for its result."""
    fn = f"THNN_{t}{name}" if name[0].isupper() else f"TH{t}Tensor_{name}"
    return case(f"differences/{name}/{t}/{variant}", {"r": empty(t)} | objects, (fn, *args), **keys)


def floating(t: str) -> Iterator[Json]:
    x = {"x": listed(t, SPECIAL)}
    yield one(t, "div", "by_zero", x, "r", "x", 0)
    yield one(t, "clamp", "special", x, "r", "x", -1, 2)
    yield one(t, "clamp", "special_crossed", x, "r", "x", 2, 0)
    for power in [0.5, -0.5]:
        yield one(t, "pow", f"special{power}", x, "r", "x", power)


def integer(t: str) -> Iterator[Json]:
    x = {"x": listed(t, [-8, -1, 0, 9] if t != "Byte" else [248, 255, 0, 9])}
    yield one(t, "rshift", "negative", x, "r", "x", 1)
    yield one(t, "crshift", "negative", x | {"by": listed(t, [1, 3, 2, 0])}, "r", "x", "by")
    objects = {"x": listed(t, [0, 5]), "a": listed(t, [1, 7]), "b": listed(t, [2, 4])}
    yield one(t, "addcdiv", "multiplies_first", objects, "r", "x", 3, "a", "b")
    large = {"Int": 2**20, "Long": 2**40, "Short": 300}.get(t, 100)
    yield one(t, "dot", "wraps", {"x": listed(t, [large, large + 1])}, "x", "x")


def float_sums() -> Iterator[Json]:
    """Ones that a Float total would lose. With OpenMP, the original keeps `sum` and `prod` in
    Float, so they are not among these."""
    t, values = "Float", [2**24, 1, 1, 1, 1, 1, 1, 1, 1]
    x, square = {"x": listed(t, values)}, {"x": listed(t, [2**24, 0, 0, 0, 1, 0, 0, 0, 1], [3, 3])}
    for name in ["sumall", "meanall"]:
        yield one(t, name, "in_double", x, "x", tolerance=1e-15)
    yield one(t, "trace", "in_double", square, "x", tolerance=0)
    yield one(t, "cumsum", "in_double", x, "r", "x", 0, tolerance=0)
    factors = {"x": listed(t, [2.0**100, 2.0**100, 2.0**-100, 2.0**-99])}
    yield one(t, "prodall", "in_double", factors, "x")
    yield one(t, "cumprod", "in_double", factors, "r", "x", 0)


def every_type(t: str) -> Iterator[Json]:
    yield one(t, "clamp", "crossed", {"x": listed(t, [0, 1, 2, 3])}, "r", "x", 2, 0)
    objects = {"x": tensor(t, [3]), "mask": listed("Byte", [1, 2, 0]), "y": tensor(t, [3])}
    yield one(t, "maskedFill", "mask_of_2", objects, "x", "mask", 1, refused=True)
    yield one(t, "maskedCopy", "mask_of_2", objects, "x", "mask", "y", refused=True)
    yield one(t, "maskedSelect", "mask_of_2", objects, "r", "x", "mask", refused=True)
    for name in ["minall", "maxall"]:
        yield one(t, name, "nothing", {"x": empty(t)}, "x", refused=True)
    # On a line of up to 10, the original's sort is stable.
    objects = {"i": empty("Long"), "x": listed(t, [5, 1, 2, 1, 3, 2, 1, 4, 1, 7] * 2, [2, 10])}
    yield one(t, "mode", "index", objects, "r", "i", "x", 1, 0)


def layers(t: str) -> Iterator[Json]:
    x = {"x": tensor(t, [6], low=0, step=0.25, high=4)}
    yield one(t, "Sqrt_updateOutput", "ignores_eps", x, "x", "r", 0.5)

    objects = {"x": tensor(t, [2, 4]), "buffer": empty(t), "dy": tensor(t, [2, 4])}
    yield one(t, "LogSigmoid_updateOutput", "buffer", objects, "x", "r", "buffer")
    objects |= {"buffer": tensor(t, [2, 4], low=1.125, step=0.125, high=2)}
    yield one(t, "LogSigmoid_updateGradInput", "buffer", objects, "x", "dy", "r", "buffer")

    for value in [-0.5, 1.5, "nan"]:
        for reduce in [0, 1]:
            objects = {"x": listed(t, [0.5, value]), "target": listed(t, [0, 1])}
            args = ["x", "target", "r", 1, None, reduce]
            variant = f"outside{value}_{reduce}"
            yield one(t, "BCECriterion_updateOutput", variant, objects, *args, refused=True)


def cases() -> Iterator[Json]:
    yield from twins()
    yield from float_sums()
    for types, area in [(REALS, floating), (INTS, integer), (TYPES, every_type), (REALS, layers)]:
        for t in types:
            yield from area(t)
