"""The layers other than convolutions, forward and backward."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from torch.nn import functional as F

from broad.case import Case, Group, Layer, label, random

Size = tuple[int, ...]
Function = Callable[..., Any]
FEATURES, IMAGES, VOLUMES, SEQUENCES = (
    (64, 256, 28, 28),
    (64, 64, 56, 56),
    (8, 64, 16, 28, 28),
    (64, 256, 1000),
)
SCORES = (4096, 1000)
GROUPS: list[Group] = []
size: Size


def layer(
    name: str,
    size: Size,
    function: Function,
    type_name: str = "Float",
    prepare: Function = lambda x: x,
    second: tuple[str, Function] | None = None,
    **options: Any,
) -> None:
    """`prepare` makes the input from normal values, and `second` names and makes another tensor
    from it. An option that is a function is given the input and the output."""
    title = f"{name} {type_name} {label(*size)}"

    def cases() -> Iterator[Case]:
        x = prepare(random(type_name, *size))
        tensors = {"input": x} | ({second[0]: second[1](x)} if second else {})
        both = Layer(name, type_name, function, tensors)
        output = both.output()
        both.options = {k: v(x, output) if callable(v) else v for k, v in options.items()}
        return both.both_ways(title)

    GROUPS.append(Group(title, cases))


def like_input(x: Any, _: Any) -> Any:
    return torch.zeros_like(x)


def indices(_: Any, output: Any) -> Any:
    return output.long()


def positive(x: Any) -> Any:
    return x.abs() + 0.1


for type_name in ("Float", "Half"):
    layer("Threshold", FEATURES, F.relu, type_name)
    layer("Sigmoid", FEATURES, torch.sigmoid, type_name)
    layer("Tanh", FEATURES, torch.tanh, type_name)
layer("Abs", FEATURES, torch.abs, prepare=lambda x: x.where(x != 0, 1))  # The slopes at 0 differ.
layer("Square", FEATURES, torch.square)
layer("Sqrt", FEATURES, torch.sqrt, prepare=positive)
layer("LogSigmoid", FEATURES, F.logsigmoid)
layer("ELU", FEATURES, F.elu, alpha=1, scale=1)
layer("HardTanh", FEATURES, F.hardtanh, low=-1, high=1)
layer("LeakyReLU", FEATURES, F.leaky_relu, slope=0.01)
layer("RReLU", FEATURES, F.rrelu, noise=like_input, lower=1 / 8, upper=1 / 3)
layer("SoftShrink", FEATURES, F.softshrink, lambda_=0.5)
layer("SoftPlus", FEATURES, F.softplus, beta=1, threshold=20)
layer("PReLU", FEATURES, F.prelu, second=("weight", lambda x: x.new_full([x.size(1)], 0.25)))
layer("GatedLinear", SEQUENCES, partial(F.glu, dim=1), dim=1)
for size in (SCORES, (256, 32000), (8, 21, 256, 256)):
    layer("SoftMax", size, partial(F.softmax, dim=1), dim=1)
    layer("LogSoftMax", size, partial(F.log_softmax, dim=1), dim=1)


def criterion(name: str, size: Size, function: Function, target: Function, **options: Any) -> None:
    options |= {"sizeAverage": True, "reduce": True}
    layer(f"{name}Criterion", size, function, second=("target", target), **options)


def labels(x: Any) -> Any:
    return torch.randint_like(x[:, 0], x.size(1), dtype=torch.int64)


def some_labels(x: Any) -> Any:
    """Three for each sample, then the -1 that ends the list."""
    target = torch.full_like(x, -1, dtype=torch.int64)
    target[:, :3] = x.topk(3).indices.flip(0)
    return target


def multilabel_margin_loss(x: Any, target: Any) -> Any:
    """On a GPU, PyTorch's gradient is wrong and varies from run to run. So the reference, which is
    in Double, runs on the CPU."""
    place = "cpu" if x.dtype == torch.float64 else x.device
    return F.multilabel_margin_loss(x.to(place), target.to(place)).to(x.device)


NLL = {"total_weight": lambda x, _: x.new_zeros(1), "ignore_index": -100}
criterion("Abs", IMAGES, F.l1_loss, lambda x: x + torch.randn_like(x).sign())
criterion("MSE", IMAGES, F.mse_loss, torch.randn_like)
criterion("SmoothL1", IMAGES, F.smooth_l1_loss, torch.randn_like)
criterion("SoftMargin", SCORES, F.soft_margin_loss, lambda x: torch.randn_like(x).sign())
criterion("DistKLDiv", SCORES, F.kl_div, torch.rand_like)
criterion("BCE", SCORES, F.binary_cross_entropy, torch.rand_like, prepare=torch.sigmoid)
criterion("ClassNLL", SCORES, F.nll_loss, labels, prepare=positive, **NLL)
criterion("SpatialClassNLL", (8, 21, 256, 256), F.nll_loss, labels, prepare=positive, **NLL)
criterion("MultiMargin", SCORES, F.multi_margin_loss, labels, p=1, margin=1)
criterion("MultiLabelMargin", (512, 200), multilabel_margin_loss, some_labels, istarget=like_input)


def pooling(name: str, size: Size, function: Function, *window: int, **options: Any) -> None:
    """`window` is the kernel size, the stride and the padding."""
    for prefix, value in zip(("k", "d", "pad"), window, strict=True):
        options |= {prefix + axis: value for axis in "thw"}
    options |= {"indices": indices, "count_include_pad": True}
    layer(name, size, lambda x: function(x, *window), **options)


def resizing(name: str, size: Size, function: Function, **options: Any) -> None:
    """Gives the layer every size of its input and its output."""

    def extent(side: int, dim: int) -> Function:
        return lambda *sides: sides[side].size(dim)

    for axis, dim in {"t": -3, "d": -3, "h": -2, "w": -1}.items():
        options |= {f"input_{axis}": extent(0, dim), f"output_{axis}": extent(1, dim)}
    options |= {"batch": extent(0, 0), "channels": extent(0, 1), "indices": indices}
    layer(name, size, function, **options)


def padding(name: str, size: Size, mode: str) -> None:
    sides: dict[str, Any] = dict.fromkeys(["left", "right", "top", "bottom", "front", "back"], 2)
    layer(name, size, lambda x: F.pad(x, [2, 2] * (len(size) - 2), mode), **sides)


pooling("SpatialMaxPooling", (64, 64, 112, 112), F.max_pool2d, 3, 2, 1)
pooling("SpatialMaxPooling", (64, 64, 112, 112), F.max_pool2d, 3, 2, 1, type_name="Half")
pooling("SpatialMaxPooling", (1, 128, 256, 256), F.max_pool2d, 2, 2, 0)
pooling("VolumetricMaxPooling", VOLUMES, F.max_pool3d, 2, 2, 0)
pooling("SpatialAveragePooling", FEATURES, F.avg_pool2d, 3, 1, 1)
pooling("SpatialAveragePooling", (64, 2048, 7, 7), F.avg_pool2d, 7, 1, 0)
pooling("VolumetricAveragePooling", VOLUMES, F.avg_pool3d, 2, 2, 0)
resizing("SpatialAdaptiveMaxPooling", (64, 512, 20, 20), lambda x: F.adaptive_max_pool2d(x, 7))
resizing("SpatialAdaptiveAveragePooling", (64, 512, 20, 20), lambda x: F.adaptive_avg_pool2d(x, 7))
resizing("VolumetricAdaptiveMaxPooling", VOLUMES, lambda x: F.adaptive_max_pool3d(x, 7))
resizing("VolumetricAdaptiveAveragePooling", VOLUMES, lambda x: F.adaptive_avg_pool3d(x, 7))
padding("TemporalReflectionPadding", SEQUENCES, "reflect")
padding("SpatialReflectionPadding", IMAGES, "reflect")
RANKS: list[tuple[str, Size, str]] = [
    ("Temporal", SEQUENCES, "Linear"),
    ("Spatial", FEATURES, "Bilinear"),
    ("Volumetric", VOLUMES, "Trilinear"),
]
for prefix, size, linear in RANKS:
    twice = partial(F.interpolate, scale_factor=2)
    padding(f"{prefix}ReplicationPadding", size, "replicate")
    layer(f"{prefix}UpSamplingNearest", size, twice, scale_factor=2)
    smooth = partial(twice, mode=linear.lower(), align_corners=True)
    resizing(f"{prefix}UpSampling{linear}", size, smooth)

layer(
    "SpatialCrossMapLRN",
    (64, 96, 55, 55),
    partial(F.local_response_norm, size=5),
    scale=like_input,
    size_=5,
    alpha=1e-4,
    beta=0.75,
    k=1,
)


def batch_norm(title: str, size: Size, type_name: str) -> Iterator[Case]:
    x = random(type_name, *size)
    weight, bias, *statistics = x.new_ones(6, size[1])
    names = ["runningMean", "runningVar", "saveMean", "saveStd"]
    options = {"train": True, "momentum": 0.1, "eps": 1e-5, "scale": 1}
    options |= dict(zip(names, statistics, strict=True))
    both = Layer(
        "BatchNormalization",
        type_name,
        lambda x, weight, bias: F.batch_norm(x, None, None, weight, bias, training=True),
        {"input": x, "weight": weight, "bias": bias},
        options,
    )
    yield both.forward(title)
    yield both.backward(f"{title} backward", "backward", ["input", "weight", "bias"])


def grid_sampler(title: str) -> Iterator[Case]:
    x = random("Float", *IMAGES)
    grid = x.new_empty(len(x), *IMAGES[2:], 2).uniform_(-1, 1)
    sample = partial(F.grid_sample, align_corners=True)
    both = Layer("SpatialGridSamplerBilinear", "Float", sample, {"input": x, "grid": grid})
    yield both.forward(title)
    yield both.backward(f"{title} backward", "updateGradInput", ["input", "grid"])


for type_name in ("Float", "Half"):
    for size in (IMAGES, (64, 512, 28, 28), (64, 1024, 14, 14), (64, 2048, 7, 7), (256, 4096)):
        name = f"BatchNormalization {type_name} {label(*size)}"
        GROUPS.append(Group(name, partial(batch_norm, name, size, type_name)))
name = f"SpatialGridSamplerBilinear Float {label(*IMAGES)}"
GROUPS.append(Group(name, partial(grid_sampler, name)))
