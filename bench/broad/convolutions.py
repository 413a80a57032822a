"""The three passes of convolutions from ResNet, VGG, DCGAN, MobileNet, ResNeXt, DeepLab and C3D."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn import functional

from broad.case import Case, Group, Layer, label, random


@dataclass
class Convolution:
    size: tuple[int, ...]
    outputs: int
    kernel: int
    stride: int = 1
    dilation: int = 1
    groups: int = 1
    is_full: bool = False

    def title(self, type_name: str) -> str:
        kind = "full convolution" if self.is_full else "convolution"
        extras = [f"/{self.stride}"] * (self.stride > 1)
        extras += [f" dilated by {self.dilation}"] * (self.dilation > 1)
        extras += [f" in {self.groups} groups"] * (self.groups > 1)
        kernel = label(*[self.kernel] * (len(self.size) - 2)) + "".join(extras)
        return f"{kind} {kernel} {type_name} {label(*self.size)} to {self.outputs}"

    def layer_name(self) -> str:
        if self.is_full:
            return "SpatialFullConvolution"
        if len(self.size) == 5:
            return "VolumetricDilatedConvolution"
        return "SpatialGroupedConvolution" if self.groups > 1 else "SpatialDilatedConvolution"

    def cases(self, type_name: str) -> Iterator[Case]:
        rank, pad = len(self.size) - 2, self.dilation * (self.kernel - 1) // 2
        channels = [self.outputs, self.size[1] // self.groups]
        x = random(type_name, *self.size)
        weight = x.new_empty(*channels[:: -1 if self.is_full else 1], *[self.kernel] * rank)
        weight.normal_(std=weight[0].numel() ** -0.5)

        def function(x: Any, weight: Any) -> Any:
            if self.is_full:
                return functional.conv_transpose2d(x, weight, None, self.stride, pad)
            convolve = torch.conv3d if rank == 3 else torch.conv2d
            return convolve(x, weight, None, self.stride, pad, self.dilation, self.groups)

        steps = {"k": self.kernel, "d": self.stride, "pad": pad, "dilation": self.dilation}
        options = {name + axis: value for name, value in steps.items() for axis in "THW"}
        options |= {"groups": self.groups, "scale": 1}
        tensors = {"input": x, "weight": weight}
        layer = Layer(self.layer_name(), type_name, function, tensors, options)
        title = self.title(type_name)
        yield layer.forward(title)
        yield layer.backward(f"{title} input gradient", "updateGradInput")
        yield layer.backward(f"{title} weight gradient", "accGradParameters", ["weight"])

    def group(self, type_name: str) -> Group:
        return Group(self.title(type_name), lambda: self.cases(type_name))


IN_EVERY_TYPE = [
    Convolution((64, 64, 56, 56), 256, 1),
    Convolution((64, 256, 14, 14), 256, 3),
    Convolution((64, 128, 56, 56), 128, 3, stride=2),
]
IN_FLOAT_AND_HALF = [
    Convolution((64, 3, 224, 224), 64, 7, stride=2),
    Convolution((64, 64, 56, 56), 64, 3),
    Convolution((64, 512, 28, 28), 128, 1),
    Convolution((64, 512, 28, 28), 1024, 1, stride=2),
    Convolution((64, 1024, 14, 14), 256, 1),
    Convolution((64, 512, 7, 7), 512, 3),
    Convolution((64, 144, 56, 56), 144, 3, groups=144),
    Convolution((64, 256, 8, 8), 128, 4, stride=2, is_full=True),
]
IN_FLOAT = [
    Convolution((128, 1, 28, 28), 20, 5),
    Convolution((128, 96, 27, 27), 256, 5, groups=2),
    Convolution((1, 128, 256, 256), 128, 3),
    Convolution((1, 256, 14, 14), 256, 3),
    Convolution((1, 512, 4, 4), 512, 4, stride=2),
    Convolution((4, 512, 64, 64), 256, 3, dilation=2),
    Convolution((32, 256, 28, 28), 256, 3, groups=32),
    Convolution((64, 576, 14, 14), 576, 3, stride=2, groups=576),
    Convolution((64, 64, 32, 32), 3, 4, stride=2, is_full=True),
    Convolution((8, 64, 16, 56, 56), 128, 3),
]

GROUPS = [
    *[convolution.group("Float") for convolution in IN_EVERY_TYPE + IN_FLOAT_AND_HALF + IN_FLOAT],
    *[convolution.group("Half") for convolution in IN_EVERY_TYPE + IN_FLOAT_AND_HALF],
    *[convolution.group("Double") for convolution in IN_EVERY_TYPE],
]
