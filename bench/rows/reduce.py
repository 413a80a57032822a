"""Reductions and scans."""

from __future__ import annotations

import torch

from support.library import family
from workload import Bench, Case, close, row, size_of


def label(size: tuple[int, ...]) -> str:
    return "x".join(f"2^{n.bit_length() - 1}" if n >= 2**20 else str(n) for n in size)


def extents(b: Bench, size: tuple[int, ...]) -> list[int]:
    return [b.large(n) if n > 64 else n for n in size]


def whole(operation: str, type_name: str, count: int) -> None:
    @row(f"{operation}all {type_name} {label((count,))}", floor=1.1)
    def _(b: Bench) -> Case:
        x = b.random(type_name, b.large(count), low=0)
        ours, theirs = b.bind(f"{family(type_name)}Tensor_{operation}all", x), getattr(x, operation)
        tolerance = 1e-5 if type_name == "Float" else 0
        return Case(
            ours,
            lambda: theirs().item(),
            size_of(x),
            lambda: abs(ours() / theirs().item() - 1) <= tolerance,
        )


def summed(type_name: str, size: tuple[int, ...], dim: int, floor: float) -> None:
    @row(f"sum {type_name} {label(size)} dim {dim}", floor=floor)
    def _(b: Bench) -> Case:
        x = b.random(type_name, *extents(b, size), low=0)
        out, want = b.empty(type_name, x.shape[1 - dim]), b.empty(type_name, x.shape[1 - dim])
        ours = b.bind(f"{family(type_name)}Tensor_sum", out, x, dim, 0)
        return Case(
            ours,
            lambda: torch.sum(x, dim, dtype=x.dtype, out=want),
            size_of(x, out),
            lambda: close(out, want),
        )


def located(type_name: str, size: tuple[int, ...], dim: int, floor: float) -> None:
    @row(f"max {type_name} {label(size)} dim {dim}", floor=floor)
    def _(b: Bench) -> Case:
        x = b.random(type_name, *extents(b, size))
        out, at = b.empty(type_name, x.shape[1 - dim]), b.empty("Long", x.shape[1 - dim])
        ours = b.bind(f"{family(type_name)}Tensor_max", out, at, x, dim, 0)

        def check() -> bool:
            return close(out, x.amax(dim), 0) and close(
                out, x.gather(dim, at.unsqueeze(dim)).squeeze(dim), 0
            )

        return Case(ours, lambda: torch.max(x, dim), size_of(x), check)


def running(b: Bench, size: tuple[int, ...]) -> Case:
    x = b.random("Float", *extents(b, size), low=0)
    out, want, dim = b.empty("Float", *x.shape), b.empty("Float", *x.shape), len(size) - 1
    ours = b.bind("THCudaTensor_cumsum", out, x, dim)
    return Case(
        ours,
        lambda: torch.cumsum(x, dim, out=want),
        size_of(x, out),
        lambda: close(out, x.double().cumsum(dim)),
    )


whole("sum", "Byte", 2**30)
whole("max", "Byte", 2**30)
whole("sum", "Float", 2**28)
summed("Byte", (32768, 32768), 0, 1.1)
summed("Byte", (32768, 32768), 1, 1.1)
summed("Float", (2**24, 16), 0, 1.1)
summed("Float", (2**24, 16), 1, 1.15)
located("Byte", (32768, 32768), 1, 1.2)
located("Float", (16384, 16384), 0, 1.1)
row("cumsum Float 2^26", speed=1.05)(lambda b: running(b, (2**26,)))
row("cumsum Float 16384x16384 dim 1", floor=1.15)(lambda b: running(b, (16384, 16384)))
