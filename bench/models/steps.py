"""One step of training, of inference or of an optimiser, on both sides."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

import torch
from torch import nn

from models.lowering import Lowering, Parameter
from models.modules import Loss
from models.tape import Tape, like
from timing import joined

RATE, MOMENTUM, DECAY = 2**-10, 0.875, 2**-13
ADAM_MEAN, ADAM_SQUARE, ADAM_EPSILON = 0.9, 0.999, 1e-8

PyTorchStep = Callable[[], Iterable[Any]]


@dataclass
class Step:
    tape: Tape
    results: list[Any]
    in_pytorch: Callable[[Any], PyTorchStep]
    """Makes the same step in a type, from the same start. It returns its results."""
    choices: list[Any] = field(default_factory=list)

    def first_in_pytorch(self, dtype: Any) -> Any:
        """The first step's results. Each rectifier and pooling takes the side that the tape's first
        run took, since one near tie would swamp the rounding."""
        chosen = iter(self.choices)

        def rectify(module: Any, x: Any) -> Any:
            return torch.where(next(chosen) > 0, x, x * getattr(module, "negative_slope", 0))

        def pool(_: Any, x: Any) -> Any:
            indices = next(chosen)
            return x.flatten(2).gather(2, indices.flatten(2)).view(indices.shape)

        with (
            patch.object(nn.ReLU, "forward", rectify),
            patch.object(nn.LeakyReLU, "forward", rectify),
            patch.object(nn.MaxPool2d, "forward", pool),
        ):
            return joined(self.in_pytorch(dtype)())


def network_step(layers: list[Any], x: Any, loss: Loss | None, dtype: Any = torch.float32) -> Step:
    """With a loss it trains by SGD. With losses among frozen layers it finds the input's gradient.
    Otherwise it infers."""
    trains, is_style = loss is not None, isinstance(layers[-1], Loss)
    rate = RATE / loss.scale if loss else RATE
    net = nn.Sequential(*layers, *[loss] * trains).to(dtype).train(trains).requires_grad_(trains)
    x = x.to(dtype) if x.is_floating_point() else x

    # All parameters lie in one vector, as after `getParameters()`.
    values = nn.utils.parameters_to_vector(net.parameters()).detach()
    gradients, velocity = like(values), like(values)
    sizes = [p.numel() for p in net.parameters()]
    parts = zip(net.parameters(), values.split(sizes), gradients.split(sizes), strict=True)
    tape = Tape()
    lowering = Lowering(tape, {p: Parameter(w.view_as(p), dw.view_as(p)) for p, w, dw in parts})
    if trains:
        tape.op("zero", gradients)
    result, backward = lowering.lower(net, x, needs_gradient=not trains)
    if trains or is_style:
        result = backward(None)
    if trains:
        tape.op("mul", velocity, velocity, MOMENTUM)
        result = tape.add(velocity, tape.add(gradients, values, DECAY))
        tape.add(values, velocity, -rate)

    def in_pytorch(dtype: Any) -> PyTorchStep:
        model = copy.deepcopy(net).to(dtype)
        losses = [module for module in model.modules() if isinstance(module, Loss)]
        for module in model.modules():
            # Its users keep these in Float, which lets cuDNN run them.
            if dtype == torch.float16 and isinstance(module, nn.BatchNorm2d):
                module.float()
        sgd = torch.optim.SGD(model.parameters(), rate, MOMENTUM, weight_decay=DECAY)
        given = x.to(dtype, copy=True).requires_grad_(is_style) if x.is_floating_point() else x

        def step() -> Iterable[Any]:
            if is_style:
                model(given)
                return list(torch.autograd.grad(sum(one.value for one in losses), given))
            if not trains:
                return [model(given)]
            sgd.zero_grad()
            model(given)
            losses[0].value.backward(torch.full_like(losses[0].value, losses[0].scale))
            sgd.step()
            return (sgd.state[p]["momentum_buffer"] for p in model.parameters())

        return step

    return Step(tape, [result], in_pytorch, lowering.choices)


def adam_step(sizes: list[int]) -> Step:
    """optim.adam, call for call."""
    gradients = [torch.randn(size) for size in sizes]
    tape, results = Tape(), []
    for g in gradients:
        x, mean, square, root = (like(g) for _ in range(4))
        tape.add(tape.op("mul", mean, mean, ADAM_MEAN), g, 1 - ADAM_MEAN)
        tape.op("mul", square, square, ADAM_SQUARE)
        tape.op("addcmul", square, square, 1 - ADAM_SQUARE, g, g)
        tape.op("sqrt", tape.op("copy", root, square), root)
        tape.op("add", root, root, ADAM_EPSILON)
        results.append(tape.op("addcdiv", x, x, -RATE, mean, root))

    def in_pytorch(dtype: Any) -> PyTorchStep:
        groups = [(g.to(dtype), *(like(g).to(dtype) for _ in range(4))) for g in gradients]

        def step() -> Iterable[Any]:
            for g, x, mean, square, root in groups:
                mean.mul_(ADAM_MEAN).add_(g, alpha=1 - ADAM_MEAN)
                square.mul_(ADAM_SQUARE).addcmul_(g, g, value=1 - ADAM_SQUARE)
                x.addcdiv_(mean, root.copy_(square).sqrt_().add_(ADAM_EPSILON), value=-RATE)
            return (group[1] for group in groups)

        return step

    return Step(tape, results, in_pytorch)
