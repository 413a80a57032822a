"""Sparse level 1: 2^26 stored values, about a quarter of a dense vector, with their
indices in order."""

from __future__ import annotations

from typing import Any

from workload import Bench, Case, close, row, size_of


def operands(b: Bench) -> tuple[Any, Any, Any]:
    y = b.random("Float", b.large(2**28), low=0)
    indices = (y < 1).nonzero().flatten().int()
    return b.random("Float", len(indices), low=0), indices, y.uniform_()


# Memory is read in sectors of 32 bytes, and at this density nine in ten of y's are needed.
TOUCHED = 0.9


@row("doti Float 2^26 of 2^28")
def doti(b: Bench) -> Case:
    x, indices, y = operands(b)
    ours = b.bind("rekindle_sdoti", len(x), x.data_ptr(), indices.data_ptr(), y.data_ptr(), len(y))

    def theirs() -> float:
        return float(x.dot(y.index_select(0, indices)))

    moved = size_of(x, indices) + int(TOUCHED * size_of(y))
    return Case(
        ours,
        theirs,
        moved,
        lambda: abs(ours() / float(x.double().dot(y[indices].double())) - 1) < 1e-5,
    )


@row("axpyi Float 2^26 of 2^28")
def axpyi(b: Bench) -> Case:
    x, indices, y = operands(b)
    want = y.clone()
    ours = b.bind(
        "rekindle_saxpyi", len(x), 0.5, x.data_ptr(), indices.data_ptr(), y.data_ptr(), len(y)
    )
    moved = size_of(x, indices) + int(2 * TOUCHED * size_of(y))
    return Case(
        ours, lambda: want.index_add_(0, indices, x, alpha=0.5), moved, lambda: close(y, want)
    )
