"""Softmax and batch normalisation."""

from __future__ import annotations

import torch

from workload import Bench, Case, close, row, size_of


def softmax(b: Bench, name: str, rows: int, length: int) -> Case:
    x = b.random("Float", b.large(rows), b.large(length))
    out, want = b.empty("Float", *x.shape), b.empty("Float", *x.shape)
    theirs = torch.softmax if name == "SoftMax" else torch.log_softmax
    ours = b.bind(f"THNN_Cuda{name}_updateOutput", x, out, 1)
    return Case(ours, lambda: theirs(x, 1, out=want), size_of(x, out), lambda: close(out, want))


row("SoftMax Float 262144x1000", floor=1.1)(lambda b: softmax(b, "SoftMax", 262144, 1000))
row("LogSoftMax Float 4096x50000", floor=1.35)(lambda b: softmax(b, "LogSoftMax", 4096, 50000))


@row("BatchNormalization training 128x64x112x112", floor=1.3)
def _(b: Bench) -> Case:
    x = b.random("Float", b.large(128), 64, b.large(112), b.large(112))
    weight, bias, mean, variance, *saved = (b.random("Float", 64, low=0.5) for _ in range(6))
    out, their_mean, their_variance = b.empty("Float", *x.shape), mean.clone(), variance.clone()
    ours = b.bind(
        "THNN_CudaBatchNormalization_updateOutput",
        x,
        out,
        weight,
        bias,
        mean,
        variance,
        *saved,
        True,
        0.1,
        1e-5,
    )

    def theirs() -> torch.Tensor:
        return torch.nn.functional.batch_norm(
            x, their_mean, their_variance, weight, bias, True, 0.1, 1e-5
        )

    def check() -> bool:
        return close(mean, their_mean) and close(variance, their_variance) and close(out, theirs())

    return Case(ours, theirs, size_of(x, x, out), check)
