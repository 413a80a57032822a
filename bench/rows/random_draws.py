"""Random fills, checked by their moments and their support."""

from __future__ import annotations

import math

from support.library import call
from workload import Bench, Case, row, size_of


def drawing(b: Bench, operation: str, mean: float, deviation: float, bound: float) -> Case:
    out, theirs = b.empty("Float", b.large(2**28)), b.empty("Float", b.large(2**28))
    call("THCRandom_manualSeed", 1)

    def check() -> bool:
        errors = [float(out.mean()) - mean, float(out.std()) - deviation]
        return (
            max(map(abs, errors)) < 5 / math.sqrt(out.numel())
            and float((out - mean).abs().max()) <= bound
        )

    return Case(
        b.bind(f"THCudaTensor_{operation}", out, 0, 1),
        getattr(theirs, f"{operation}_"),
        size_of(out),
        check,
    )


row("uniform Float 2^28", floor=1.1)(lambda b: drawing(b, "uniform", 0.5, 12**-0.5, 0.5))
row("normal Float 2^28", speed=1.2)(lambda b: drawing(b, "normal", 0, 1, 7))
