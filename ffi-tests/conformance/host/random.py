"""Seeded draws. All but Float's blocks of normal draws must have the original's bits."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from typing import Any

from conformance.host import LAYOUTS, REALS, TYPES, Call, case, empty, generator, listed, tensor
from conformance.replay import Json

# The long one spans several of the generator's refills, and of the library's chunks.
SHAPES = {layout: ([3, 4], layout) for layout in LAYOUTS} | {"long": ([3, 3001], "packed")}
FILLS: dict[str, tuple[list[str], list[list[float]]]] = {
    "random": (TYPES, [[]]),
    "clampedRandom": (TYPES, [[3, 100], [0, 2**32 - 1], [5, 2**32 + 5], [1, 2**62]]),
    "cappedRandom": (TYPES, [[7], [2**40]]),
    "geometric": (TYPES, [[0.5], [0.999]]),
    "bernoulli": (TYPES, [[0.3], [0], [1]]),
    "uniform": (REALS, [[-0.3, 2.1], [0, 1], [4, 4], [2, -1]]),
    "logNormal": (REALS, [[0.5, 0.7]]),
    "exponential": (REALS, [[1.7]]),
    "cauchy": (REALS, [[1.1, 0.3]]),
}
REFUSED: dict[str, list[list[float]]] = {
    "clampedRandom": [[3, 3]],
    "cappedRandom": [[0]],
    "geometric": [[0], [1]],
    "bernoulli": [[-0.1], [1.1]],
    "logNormal": [[0, 0]],
    "normal": [[0, -1]],
}
PROBABILITIES: Json = {"low": 0, "step": 0.0625, "high": 1}
POSITIVE: Json = {"low": 0.125, "step": 0.125, "high": 3}


def drawn(name: str, objects: Json, *calls: Call, **keys: Any) -> Json:
    """A case with a generator `g`, and exact unless it says otherwise."""
    objects = objects | {"g": generator(zlib.crc32(name.encode()))}
    keys.setdefault("tolerance", 0)
    return case(f"random/{name}", objects, *calls, **keys)


def block_tolerance(t: str) -> float:
    return 2e-6 if t == "Float" else 0


def fills() -> Iterator[Json]:
    for name, (types, settings) in FILLS.items():
        for t in types:
            variants = [(key, shape, settings[0]) for key, shape in SHAPES.items()]
            variants += [(f"{n}", SHAPES["packed"], args) for n, args in enumerate(settings) if n]
            for variant, shape, args in variants:
                call = (f"TH{t}Tensor_{name}", "r", "g", *args)
                yield drawn(f"{name}/{t}/{variant}", {"r": tensor(t, *shape)}, call)
            yield drawn(f"{name}/{t}/empty", {"r": empty(t)}, call)
    for name, settings in REFUSED.items():
        for n, args in enumerate(settings):
            call = (f"THFloatTensor_{name}", "r", "g", *args)
            yield drawn(f"{name}/Float/bad{n}", {"r": tensor("Float", [3])}, call, refused=True)
    for t in ["Char", "Short", "Int", "Long"]:
        call = (f"TH{t}Tensor_clampedRandom", "r", "g", -100, 20)
        yield drawn(f"clampedRandom/{t}/negative", {"r": tensor(t, [20])}, call)


def bernoulli_tensors() -> Iterator[Json]:
    forms = [(t, f"bernoulli_{p}Tensor", p) for t in TYPES for p in REALS]
    for t, name, p in forms + [(t, "bernoulli_Tensor", t) for t in REALS]:
        call = (f"TH{t}Tensor_{name}", "r", "g", "p")
        for variant, (size, layout) in SHAPES.items():
            objects = {"r": tensor(t, size[::-1]), "p": tensor(p, size, layout, **PROBABILITIES)}
            yield drawn(f"{name}/{t}/{variant}", objects, call)
        bad: Json = {"range": [0.5, 2], "nan": [0.5, "nan"], "count": [0.5]}
        for variant, values in bad.items():
            objects = {"r": tensor(t, [2]), "p": listed(p, values)}
            yield drawn(f"{name}/{t}/bad_{variant}", objects, call, refused=True)


def normals(t: str) -> Iterator[Json]:
    fn, close = f"TH{t}Tensor_normal", block_tolerance(t)
    call = (fn, "r", "g", 0.3, 1.7)
    for n in [1, 15, 16, 17, 32, 47, 4096, 4101, 9000]:
        objects = {"r": tensor(t, [n])}
        yield drawn(f"normal/{t}/{n}", objects, call, tolerance=close if n >= 16 else 0)
    for layout in ["gapped", "transposed"]:
        yield drawn(f"normal/{t}/{layout}", {"r": tensor(t, [5, 7], layout)}, call)
    objects = {"r": tensor(t, [5, 7], "offset")}
    yield drawn(f"normal/{t}/offset", objects, call, packed=["r"], tolerance=close)
    yield drawn(f"normal/{t}/no_deviation", {"r": tensor(t, [16])}, (fn, "r", "g", 2, 0))
    objects = {"r": tensor(t, [3]), "block": tensor(t, [16]), "later": tensor(t, [2])}
    calls = [(fn, name, "g", 0, 1) for name in objects]
    yield drawn(f"normal/{t}/spare_survives", objects, *calls, tolerance=close)

    forms: Json = {"means": ["m", 0.6], "stddevs": [0.6, "s"], "means_stddevs": ["m", "s"]}
    for name, args in forms.items():
        for size in [[3, 4], [5, 7]]:
            for layout in LAYOUTS:
                r = tensor(t, size, layout) if layout == "transposed" else empty(t)
                m, s = tensor(t, size, layout), tensor(t, size, layout, **POSITIVE)
                yield drawn(
                    f"normal_{name}/{t}/{layout}{size[0]}",
                    {"r": r, "m": m, "s": s},
                    (f"{fn}_{name}", "r", "g", *args),
                    tolerance=close,
                )


def sized(t: str) -> Iterator[Json]:
    for name in ["rand", "randn"]:
        for size in [[3], [2, 3, 5], [70, 71]]:
            call = (f"TH{t}Tensor_{name}", "r", "g", "size")
            objects = {"r": empty(t), "size": empty("Long") | {"kind": "storage", "values": size}}
            close = block_tolerance(t) if name == "randn" else 0
            yield drawn(f"{name}/{t}/{size[0]}", objects, call, tolerance=close)


def gammas(t: str) -> Iterator[Json]:
    call = (f"TH{t}Tensor_standard_gamma", "r", "g", "alpha")
    for variant, shape in SHAPES.items():
        objects = {"r": empty(t), "alpha": tensor(t, *shape, **POSITIVE)}
        yield drawn(f"standard_gamma/{t}/{variant}", objects, call)
    objects = {"r": empty(t), "alpha": listed(t, [0, 1e-5, 0.004, 1, 1e6] * 4)}
    yield drawn(f"standard_gamma/{t}/extreme", objects, call)


def multinomials(t: str) -> Iterator[Json]:
    fn = f"TH{t}Tensor_multinomial"
    for replace in [0, 1]:
        variants = {layout: (tensor(t, [3, 9], layout, **POSITIVE), 5) for layout in LAYOUTS}
        variants["all"] = tensor(t, [40], **POSITIVE), 40
        variants["one"] = listed(t, [2]), 1
        variants["zeros"] = listed(t, [0, 1, 0, 0, 3, 2, 0]), 3
        variants["long"] = tensor(t, [2, 1500], **PROBABILITIES), 700
        for variant, (weights, samples) in variants.items():
            objects = {"r": empty("Long"), "w": weights}
            call = (fn, "r", "g", "w", samples, replace)
            yield drawn(f"multinomial/{t}/{variant}{replace}", objects, call)
    bad = {"negative": ([1, -1], 1), "zero": ([0, 0], 1), "many": ([1, 1], 3), "none": ([1], 0)}
    for variant, (values, samples) in bad.items():
        objects = {"r": empty("Long"), "w": listed(t, values)}
        call = (fn, "r", "g", "w", samples, 0)
        yield drawn(f"multinomial/{t}/bad_{variant}", objects, call, refused=True)

    aliases = [3, 3, 0, 1, 2]
    for layout in ["packed", "gapped"]:
        q = listed(t, [0.25, 1, 0.5, 0.75, 0])
        yield drawn(
            f"multinomialAliasDraw/{t}/{layout}",
            {"r": tensor("Long", [60], layout), "J": listed("Long", aliases), "q": q},
            (f"{fn}AliasDraw", "r", "g", "J", "q"),
            recorded_with={"J": listed("Long", [alias + 1 for alias in aliases])},
            why="recorded with each alias raised by 1, which the original subtracts",
        )


def every_type(t: str) -> Iterator[Json]:
    fn = f"TH{t}Tensor_randperm"
    for n in [1, 2, 100, 5000]:
        yield drawn(f"randperm/{t}/{n}", {"r": empty(t)}, (fn, "r", "g", n))
    yield drawn(f"randperm/{t}/gapped", {"r": tensor(t, [9], "gapped")}, (fn, "r", "g", 9))
    yield drawn(f"randperm/{t}/bad", {"r": empty(t)}, (fn, "r", "g", 0), refused=True)
    fn = f"TH{t}Vector_normal_fill"
    for n in [16, 37]:
        objects = {"r": tensor(t, [40], "offset")}
        call = (fn, "r", n, "g", 5, 2)
        yield drawn(f"normal_fill/{t}/{n}", objects, call, tolerance=block_tolerance(t))
    objects = {"r": tensor(t, [16])}
    yield drawn(f"normal_fill/{t}/bad", objects, (fn, "r", 15, "g", 5, 2), refused=True)


def scalars() -> Iterator[Json]:
    settings: list[Call] = [
        ("random",),
        ("random64",),
        ("standard_uniform",),
        ("uniform", -1, 0.3),
        ("uniformFloat", -1, 0.3),
        ("normal", 0.1, 0.3),
        ("logNormal", 0.1, 0.3),
        ("exponential", 0.3),
        ("cauchy", 0.1, 0.3),
        ("geometric", 0.9),
        ("bernoulli", 0.4),
        *[("standard_gamma", shape) for shape in [0.1, 0.7, 1, 2.3, 50]],
    ]
    for n, (name, *args) in enumerate(settings):
        yield drawn(f"THRandom_{name}/Double/{n}", {}, *[(f"THRandom_{name}", "g", *args)] * 25)


def saved_states() -> Iterator[Json]:
    get, put = "THByteTensor_getRNGState", "THByteTensor_setRNGState"
    objects = {"saved": empty("Byte"), "other": generator(2), "r": tensor("Double", [3])}
    yield drawn("getRNGState/Byte/fresh", objects, (get, "g", "saved"))
    yield drawn(
        "setRNGState/Byte/keeps_the_spare",
        objects,
        ("THRandom_normal", "g", 0, 1),
        (get, "g", "saved"),
        (put, "other", "saved"),
        ("THDoubleTensor_normal", "r", "other", 0, 1),
        ("THRandom_initialSeed", "other"),
    )
    # A long result is only sampled, so the fields at its two ends are read apart.
    objects = {name: empty("Byte") for name in ["saved", "head", "tail"]}
    yield drawn(
        "getRNGState/Byte/fields",
        objects,
        ("THRandom_normal", "g", 0, 1),
        (get, "g", "saved"),
        ("THByteTensor_narrow", "head", "saved", 0, 0, 64),
        ("THByteTensor_narrow", "tail", "saved", 0, 4984, 64),
    )
    for variant, count in {"size": 5047, "content": 5048}.items():
        objects = {"saved": tensor("Byte", [count])}
        yield drawn(f"setRNGState/Byte/bad_{variant}", objects, (put, "g", "saved"), refused=True)


def cases() -> Iterator[Json]:
    for area in [fills, bernoulli_tensors, scalars, saved_states]:
        yield from area()
    for t in TYPES:
        yield from every_type(t)
    for t in REALS:
        for typed in [normals, sized, gammas, multinomials]:
            yield from typed(t)
