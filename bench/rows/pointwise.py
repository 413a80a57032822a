"""Pointwise operations and copies."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from support.library import family
from workload import Bench, Case, close, row, size_of


def mapped(
    b: Bench, type_name: str, operation: str, args: list[Any], theirs: Callable[[Any], Any]
) -> Case:
    """`theirs` writes into the tensor that it is given."""
    out, want = b.empty(type_name, *args[0].shape), b.empty(type_name, *args[0].shape)
    read = sum(arg.untyped_storage().nbytes() for arg in args if isinstance(arg, torch.Tensor))
    ours = b.bind(f"{family(type_name)}Tensor_{operation}", out, *args)
    return Case(ours, lambda: theirs(want), read + size_of(out), lambda: close(out, want))


def unary(
    operation: str, type_name: str, log2: int, floor: float, low: float = -4, high: float = 4
) -> None:
    @row(f"{operation} {type_name} 2^{log2}", floor=floor)
    def _(b: Bench) -> Case:
        x = b.random(type_name, b.large(2**log2), low=low, high=high)
        return mapped(
            b, type_name, operation, [x], lambda out: getattr(torch, operation)(x, out=out)
        )


unary("sigmoid", "Float", 28, 1.1)
unary("sigmoid", "Half", 29, 1.1)
unary("lgamma", "Float", 28, 1.1, low=0.01, high=1)
unary("digamma", "Float", 28, 1.4, low=0.01, high=1)
unary("erfinv", "Float", 28, 1.1, low=-0.99, high=0.99)


@row("add Byte 2^30", floor=1.1)
def add(b: Bench) -> Case:
    x = b.random("Byte", b.large(2**30))
    return mapped(b, "Byte", "add", [x, 3], lambda out: torch.add(x, 3, out=out))


def square(b: Bench) -> Any:
    return b.random("Float", b.large(16384), b.large(16384))


def scaled_sum(b: Bench, x: Any, y: Any) -> Case:
    return mapped(b, "Float", "cadd", [x, 1.5, y], lambda out: torch.add(x, y, alpha=1.5, out=out))


@row("cadd Float 16384x16384", floor=1.1)
def cadd(b: Bench) -> Case:
    return scaled_sum(b, square(b), square(b))


@row("cadd Float 16384x16384, one operand transposed", floor=1.15)
def cadd_transposed(b: Bench) -> Case:
    return scaled_sum(b, square(b), square(b).t())


@row("cmul Float 65536x4096 by an expanded row", floor=1.1)
def cmul_expanded(b: Bench) -> Case:
    x = b.random("Float", b.large(65536), b.large(4096))
    y = b.random("Float", x.shape[1]).expand_as(x)
    return mapped(b, "Float", "cmul", [x, y], lambda out: torch.mul(x, y, out=out))


@row("copy Float 16384x16384 transposed", floor=1.15)
def copy_transposed(b: Bench) -> Case:
    x = square(b).t()
    return mapped(b, "Float", "copy", [x], lambda out: out.copy_(x))


@row("copy Float to Half 2^28", floor=1.1)
def convert(b: Bench) -> Case:
    x = b.random("Float", b.large(2**28))
    return mapped(b, "Half", "copyCudaFloat", [x], lambda out: out.copy_(x))
