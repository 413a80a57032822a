"""Sorting and selection."""

from __future__ import annotations

import torch

from support.library import family
from workload import Bench, Case, close, row, size_of


def median_of_all(b: Bench, type_name: str) -> Case:
    x = b.random(type_name, b.large(2**26))
    ours = b.bind(f"{family(type_name)}Tensor_medianall", x)
    return Case(ours, lambda: x.median().item(), size_of(x), lambda: ours() == x.median().item())


row("medianall Byte 2^26", speed=10)(lambda b: median_of_all(b, "Byte"))
row("medianall Float 2^26", speed=8)(lambda b: median_of_all(b, "Float"))


@row("median Byte 16384x4096 dim 1", speed=4)
def _(b: Bench) -> Case:
    x = b.random("Byte", b.large(16384), b.large(4096))
    out, at = b.empty("Byte", len(x), 1), b.empty("Long", len(x), 1)
    ours = b.bind("THCudaByteTensor_median", out, at, x, 1, 1)

    def check() -> bool:
        return close(out, x.median(1, keepdim=True).values) and close(out, x.gather(1, at))

    return Case(ours, lambda: torch.median(x, 1), size_of(x), check)


def sorting(b: Bench, *size: int) -> Case:
    x = b.random("Float", *map(b.large, size))
    out, at = b.empty("Float", *x.shape), b.empty("Long", *x.shape)
    ours = b.bind("THCudaTensor_sort", out, at, x, len(size) - 1, 0)

    def check() -> bool:
        want = torch.sort(x, stable=True)
        return close(out, want.values, 0) and close(at, want.indices)

    return Case(ours, lambda: torch.sort(x), size_of(x, out, at), check)


row("sort Float 2^26", speed=1.2)(lambda b: sorting(b, 2**26))
row("sort Float 65536x1024 dim 1", speed=1.2)(lambda b: sorting(b, 65536, 1024))


@row("topk 50 of Float 4096x32768", speed=3)
def _(b: Bench) -> Case:
    x = b.random("Float", b.large(4096), b.large(32768))
    out, at = b.empty("Float", len(x), 50), b.empty("Long", len(x), 50)
    ours = b.bind("THCudaTensor_topk", out, at, x, 50, 1, 1, 1)

    def check() -> bool:
        return close(out, x.topk(50).values, 0) and close(out, x.gather(1, at), 0)

    return Case(ours, lambda: x.topk(50), size_of(x), check)
