"""Indices, masks and embeddings."""

from __future__ import annotations

import torch

from workload import Bench, Case, close, row, size_of


@row("indexSelect Float 2^19x256 rows", floor=1.1)
def _(b: Bench) -> Case:
    x = b.random("Float", b.large(2**19), b.large(256))
    index, out = torch.randperm(len(x), device=b.device), b.empty("Float", *x.shape)
    theirs = torch.empty_like(x)
    ours = b.bind("THCudaTensor_indexSelect", out, x, 0, index)
    return Case(
        ours,
        lambda: torch.index_select(x, 0, index, out=theirs),
        size_of(x, out),
        lambda: close(out, theirs, 0),
    )


@row("maskedSelect Float 2^26, half kept", speed=1.8)
def _(b: Bench) -> Case:
    x = b.random("Float", b.large(2**26))
    kept = torch.rand_like(x) < 0.5
    out = b.empty("Float", int(kept.sum()))
    ours = b.bind("THCudaTensor_maskedSelect", out, x, kept.view(torch.uint8))
    return Case(
        ours, lambda: x.masked_select(kept), size_of(x, kept, out), lambda: close(out, x[kept], 0)
    )


@row("LookupTable gradient of 2^18 skewed words, 32768x256")
def _(b: Bench) -> Case:
    rows, gradient = b.large(32768), b.random("Float", b.large(2**18), b.large(256))
    words = (rows ** torch.rand(len(gradient), device=b.device)).long() - 1
    total = b.empty("Float", rows, gradient.shape[1]).zero_()
    ours = b.bind(
        "THNN_CudaLookupTable_accGradParameters",
        words,
        gradient,
        total,
        None,
        None,
        None,
        False,
        -1,
        1,
    )

    def theirs() -> torch.Tensor:
        result: torch.Tensor = torch.ops.aten.embedding_dense_backward(
            gradient, words, rows, -1, False
        )
        return result

    return Case(ours, theirs, size_of(gradient, total, total), lambda: close(total, theirs(), 1e-3))
