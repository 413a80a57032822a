"""The models. On the host they are tiny, which only tries the benchmark out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import nn

from models.modules import LSTM, Loss, Residual, Skip
from models.steps import Step, adam_step, network_step
from support.library import on_gpu

HALF_LOSS_SCALE = 256
"""Keeps Half gradients from underflowing."""


def sized(on_a_gpu: int, on_the_host: int) -> int:
    return on_a_gpu if on_gpu() else on_the_host


def classification(classes: int, count: int, scale: float = 1) -> Loss:
    return Loss("NLL", torch.randint(classes, (count,)), scale)


def normalized(convolution: Any, activation: Any, gain: float = 1) -> list[Any]:
    norm = nn.BatchNorm2d(convolution.out_channels)
    nn.init.constant_(norm.weight, gain)
    return [convolution, norm, activation]


def resnet50(batch: int, dtype: Any, trains: bool) -> Step:
    def unit(inputs: int, outputs: int, kernel: int, stride: int = 1, **options: Any) -> list[Any]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        return normalized(convolution, **{"activation": nn.ReLU(True), **options})

    batch, side, channels = sized(batch, 2), sized(224, 64), 64
    layers = [*unit(3, channels, 7, 2), nn.MaxPool2d(3, 2, 1)]
    for width, blocks in ((64, 3), (128, 4), (256, 6), (512, 3)):
        for block in range(sized(blocks, 2)):
            stride = 2 if block == 0 and width > 64 else 1
            main = [*unit(channels, width, 1), *unit(width, width, 3, stride)]
            main += unit(width, 4 * width, 1, activation=nn.Identity(), gain=0.25)
            shortcut = (
                [] if block else unit(channels, 4 * width, 1, stride, activation=nn.Identity())
            )
            layers += [Residual([nn.Sequential(*main), nn.Sequential(*shortcut)]), nn.ReLU(True)]
            channels = 4 * width
    layers += [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(channels, 1000)]
    loss = classification(1000, batch, HALF_LOSS_SCALE if dtype == torch.float16 else 1)
    return network_step(layers, torch.randn(batch, 3, side, side), loss if trains else None, dtype)


def style_transfer() -> Step:
    """VGG-19 up to conv5_1, with a style loss in each block and a content loss after conv4_2."""
    layers, channels, side = [], 3, sized(512, 32)
    for block, (width, count) in enumerate(((64, 2), (128, 2), (256, 4), (512, 4), (512, 1))):
        if block:
            layers.append(nn.MaxPool2d(2, 2))
        for number in range(count):
            convolution = nn.Conv2d(channels, width, 3, 1, 1)
            nn.init.kaiming_normal_(convolution.weight)
            layers += [convolution, nn.ReLU(True)]
            channels = width
            if number == 0:
                layers.append(Loss("Gram", torch.rand(width, width) / width))
            if (block, number) == (3, 1):
                layers.append(Loss("MSE", torch.rand(1, width, side // 8, side // 8)))
    return network_step(layers, torch.randn(1, 3, side, side), None)


def character_lstm(uses_cudnn: bool, trains: bool) -> Step:
    letters, embedded, hidden = 65, 64, sized(512, 32)
    batch = length = sized(50, 4)
    layers = [nn.Embedding(letters, embedded)]
    layers += [LSTM(embedded, hidden, uses_cudnn), LSTM(hidden, hidden, uses_cudnn)]
    layers += [nn.Flatten(0, 1), nn.Linear(hidden, letters)]
    loss = classification(letters, batch * length) if trains else None
    return network_step(layers, torch.randint(letters, (batch, length)), loss)


def halving(inputs: int, outputs: int, has_norm: bool = True) -> list[Any]:
    layers = nn.Conv2d(inputs, outputs, 4, 2, 1), nn.LeakyReLU(0.2, True)
    return normalized(*layers) if has_norm else list(layers)


def doubling(inputs: int, outputs: int) -> list[Any]:
    return normalized(nn.ConvTranspose2d(inputs, outputs, 4, 2, 1), nn.ReLU(True))


def to_image(inputs: int) -> list[Any]:
    return [nn.ConvTranspose2d(inputs, 3, 4, 2, 1), nn.Tanh()]


def dcgan(trains: bool) -> Step:
    batch, c = sized(64, 2), sized(64, 4)
    layers = normalized(nn.ConvTranspose2d(100, 8 * c, 4), nn.ReLU(True))
    layers += [*doubling(8 * c, 4 * c), *doubling(4 * c, 2 * c), *doubling(2 * c, c), *to_image(c)]
    loss = None
    if trains:
        layers += [*halving(3, c, has_norm=False), *halving(c, 2 * c), *halving(2 * c, 4 * c)]
        layers += [*halving(4 * c, 8 * c), nn.Conv2d(8 * c, 1, 4), nn.Sigmoid(), nn.Flatten()]
        loss = Loss("BCE", torch.rand(batch, 1).round())
    return network_step(layers, torch.randn(batch, 100, 1, 1), loss)


def pix2pix(trains: bool) -> Step:
    c, x = sized(64, 2), torch.randn(1, 3, 256, 256)
    layers, inner = [*halving(8 * c, 8 * c, has_norm=False), *doubling(8 * c, 8 * c)], 8 * c
    for outer in (8 * c, 8 * c, 8 * c, 4 * c, 2 * c, c):
        layers, inner = [*halving(outer, inner), Skip(*layers), *doubling(2 * inner, outer)], outer
    layers = [*halving(3, c, has_norm=False), Skip(*layers), *to_image(2 * c)]
    return network_step(layers, x, Loss("Abs", torch.randn_like(x)) if trains else None)


def mlp(batch: int, width: int, trains: bool) -> Step:
    batch, width, layers = sized(batch, 4), sized(width, 64), []
    for inputs in (784, width, width):
        layers += [nn.Linear(inputs, width), nn.ReLU(True)]
    loss = classification(10, batch) if trains else None
    return network_step([*layers, nn.Linear(width, 10)], torch.randn(batch, 784), loss)


MODELS: dict[str, Callable[[], Step]] = {
    "ResNet-50 Float batch 64 train": partial(resnet50, 64, torch.float32, trains=True),
    "ResNet-50 Half batch 64 train": partial(resnet50, 64, torch.float16, trains=True),
    "ResNet-50 Float batch 64 infer": partial(resnet50, 64, torch.float32, trains=False),
    "ResNet-50 Half batch 64 infer": partial(resnet50, 64, torch.float16, trains=False),
    "ResNet-50 Float batch 1 infer": partial(resnet50, 1, torch.float32, trains=False),
    "VGG-19 style 512x512 input gradient": style_transfer,
    "LSTM 2x512 train, beside elementary ops": partial(character_lstm, False, trains=True),
    "LSTM 2x512 train, beside cuDNN's": partial(character_lstm, True, trains=True),
    "LSTM 2x512 infer, beside cuDNN's": partial(character_lstm, True, trains=False),
    "DCGAN batch 64 train": partial(dcgan, trains=True),
    "DCGAN generator batch 64 infer": partial(dcgan, trains=False),
    "pix2pix U-Net 256x256 train": partial(pix2pix, trains=True),
    "pix2pix U-Net 256x256 infer": partial(pix2pix, trains=False),
    "MLP 3x1024 batch 128 train": partial(mlp, 128, 1024, trains=True),
    "MLP 3x4096 batch 1024 train": partial(mlp, 1024, 4096, trains=True),
    "MLP 3x1024 batch 128 infer": partial(mlp, 128, 1024, trains=False),
    "Adam on 25M": lambda: adam_step([sized(25_000_000, 999)]),
    "Adam on 100 small tensors": lambda: adam_step([64 << i % 10 for i in range(100)]),
}
