"""Convolutions."""

from __future__ import annotations

from typing import Any

import torch
from torch.nn.functional import conv2d

from workload import Bench, Case, close, row

KERNEL = (3, 3, 1, 1, 1, 1)  # Size, stride and padding.


def operands(b: Bench) -> tuple[Any, Any, Any, Any]:
    """An image, features of its size, weights and biases."""
    size = (b.large(64), 64, b.large(56), b.large(56))
    return (
        b.random("Float", *size),
        b.random("Float", *size),
        b.random("Float", 64, 64, 3, 3),
        b.random("Float", 64),
    )


@row("SpatialConvolutionMM 3x3 64x64x56x56 output", speed=0.95)
def _(b: Bench) -> Case:
    x, out, weight, bias = operands(b)
    ours = b.bind(
        "THNN_CudaSpatialConvolutionMM_updateOutput", x, out, weight, bias, None, None, *KERNEL
    )

    def check() -> bool:
        return close(out, conv2d(x.double(), weight.double(), bias.double(), padding=1))

    return Case(ours, lambda: conv2d(x, weight, bias, padding=1), None, check)


@row("SpatialConvolutionMM 3x3 64x64x56x56 parameter gradients", speed=0.95)
def _(b: Bench) -> Case:
    x, dy, weight, bias = operands(b)
    gradients = [torch.zeros_like(weight), torch.zeros_like(bias)]
    ours = b.bind(
        "THNN_CudaSpatialConvolutionMM_accGradParameters", x, dy, *gradients, None, None, *KERNEL, 1
    )

    def theirs(*tensors: Any) -> Any:
        steps, wanted = ([1, 1], [1, 1], [1, 1]), [False, True, True]
        return torch.ops.aten.convolution_backward(
            *tensors, [64], *steps, False, [0, 0], 1, wanted
        )[1:]

    def check() -> bool:
        exact = theirs(dy.double(), x.double(), weight.double())
        return all(close(got, want) for got, want in zip(gradients, exact, strict=True))

    return Case(ours, lambda: theirs(dy, x, weight), None, check)
