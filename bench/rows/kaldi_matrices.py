"""Five of Kaldi's common matrix kernels."""

from __future__ import annotations

import torch

from workload import Bench, Case, close, row, size_of

GRID = (1, 1, 1)


@row("cuda_copy_from_mat_ff_trans 16384x16384", floor=1.25, in_mean=False)
def _(b: Bench) -> Case:
    n = b.large(16384)
    x, out, want = b.random("Float", n, n), b.empty("Float", n, n), b.empty("Float", n, n)
    ours = b.bind(
        "cuda_copy_from_mat_ff_trans",
        GRID,
        GRID,
        out.data_ptr(),
        x.data_ptr(),
        (n, n, n),
        (n, n, n),
    )
    return Case(ours, lambda: want.copy_(x.T), size_of(x, out), lambda: close(out, want, 0))


@row("cudaF_add_mat 16384x16384", floor=1.25, in_mean=False)
def _(b: Bench) -> Case:
    n = b.large(16384)
    x, out = b.random("Float", n, n), b.random("Float", n, n)
    want = out.clone()
    ours = b.bind("cudaF_add_mat", GRID, GRID, 0.5, x.data_ptr(), out.data_ptr(), (n, n, n), n, 0)
    return Case(
        ours, lambda: want.add_(x, alpha=0.5), size_of(x, out, out), lambda: close(out, want)
    )


@row("cudaF_softmax_reduce 65536x4096", floor=1.25, in_mean=False)
def _(b: Bench) -> Case:
    rows, cols = b.large(65536), b.large(4096)
    x, out, want = (
        b.random("Float", rows, cols),
        b.empty("Float", rows, cols),
        b.empty("Float", rows, cols),
    )
    ours = b.bind(
        "cudaF_softmax_reduce", rows, 256, out.data_ptr(), x.data_ptr(), (rows, cols, cols), cols
    )
    return Case(
        ours, lambda: torch.softmax(x, 1, out=want), size_of(x, out), lambda: close(out, want)
    )


@row("cudaF_sum_mat_cols 65536x4096", floor=1.25, in_mean=False)
def _(b: Bench) -> Case:
    rows, cols = b.large(65536), b.large(4096)
    x, out, want = (
        b.random("Float", rows, cols, low=0),
        b.empty("Float", rows),
        b.empty("Float", rows),
    )
    ours = b.bind("cudaF_sum_mat_cols", rows, 256, out.data_ptr(), x.data_ptr(), (rows, cols, cols))
    return Case(ours, lambda: torch.sum(x, 1, out=want), size_of(x, out), lambda: close(out, want))


@row("cudaF_trace_mat_mat 16384x16384", floor=1.25, in_mean=False)
def _(b: Bench) -> Case:
    n = b.large(16384)
    x, y, parts = (
        b.random("Float", n, n, low=0),
        b.random("Float", n, n, low=0),
        b.empty("Float", 256),
    )
    # Kaldi asks for up to 256 partial sums.
    ours = b.bind(
        "cudaF_trace_mat_mat",
        (256, 1, 1),
        GRID,
        x.data_ptr(),
        y.data_ptr(),
        (n, n, n),
        n,
        parts.data_ptr(),
    )
    return Case(
        ours, lambda: (x * y.T).sum(), size_of(x, y), lambda: close(parts.sum(), (x * y.T).sum())
    )
