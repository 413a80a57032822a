"""Describes calls of TH and THNN for record.py. Each module's `cases` gives one area."""

from __future__ import annotations

import itertools
import math
import zlib
from collections.abc import Sequence
from typing import Any

from conformance.replay import Json, initial_values

INTS = ["Byte", "Char", "Short", "Int", "Long"]
REALS = ["Float", "Double"]
TYPES = INTS + REALS
LAYOUTS = ["packed", "offset", "gapped", "transposed"]

# A function's name, and then its arguments. A string among those names an object.
Call = Sequence[Any]


def packed_strides(size: Sequence[int]) -> list[int]:
    return [math.prod(size[d + 1 :]) for d in range(len(size))]


def empty(type_name: str) -> Json:
    return {"type": type_name, "host": True}


def listed(type_name: str, values: Sequence[Any], size: Sequence[int] = ()) -> Json:
    """A contiguous tensor, by default a vector. Write NaN and the infinities as strings."""
    size = list(size or [len(values)])
    return empty(type_name) | {"size": size, "stride": packed_strides(size), "values": list(values)}


def tensor(type_name: str, size: Sequence[int], layout: str = "packed", **grid: float) -> Json:
    """Values from a grid of `low`, `step` and `high`. Without a `high`, they are all distinct."""
    stride = {
        "gapped": [2 * step for step in packed_strides([n + 1 for n in size])],
        "transposed": packed_strides(size[::-1])[::-1],
    }.get(layout, packed_strides(size))
    offset = 3 if layout in ("offset", "gapped") else 0
    count = offset + 1 + sum((n - 1) * step for n, step in zip(size, stride, strict=True))
    if not grid and type_name in REALS:
        grid = {"low": -2, "step": 0.125, "high": 2}
    elif not grid:
        grid = {"low": 0 if type_name == "Byte" else -9, "step": 1, "high": 9}
    layout_fields = {"size": list(size), "stride": stride, "offset": offset}
    return empty(type_name) | layout_fields | {"random": grid | {"count": count}}


def generator(seed: int) -> Json:
    return {"kind": "generator", "type": "Long", "seed": seed}


def packed_copy(spec: Json) -> Json:
    stored = initial_values(spec)
    steps = [
        [i * step for i in range(n)] for n, step in zip(spec["size"], spec["stride"], strict=True)
    ]
    values = [stored[spec["offset"] + sum(place)] for place in itertools.product(*steps)]
    return listed(spec["type"], values, spec["size"])


def case(name: str, objects: Json, *calls: Call, packed: Sequence[str] = (), **keys: Any) -> Json:
    """The original gets contiguous copies of the `packed` objects, whose layout it mishandles."""

    def seeded(key: str, spec: Json) -> Json:
        if "random" not in spec:
            return spec
        return spec | {"random": spec["random"] | {"seed": zlib.crc32(f"{name}/{key}".encode())}}

    objects = {key: seeded(key, spec) for key, spec in objects.items()}
    copies = {key: packed_copy(objects[key]) for key in packed if "random" in objects[key]}
    if copies:
        keys |= {"recorded_with": copies, "why": f"recorded with packed {', '.join(copies)}"}
    steps = [{"fn": fn, "args": args} for fn, *args in calls]
    return {"id": f"host-{name}", "objects": objects, "calls": steps} | keys
