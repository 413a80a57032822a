"""What a row of the broad table is made of."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from support.library import bind, on_gpu, prototypes, thnn
from timing import Work, device
from workload import DTYPES, borrowed

LARGEST_ON_HOST = 1 << 14


@dataclass
class Case:
    name: str
    ours: Work
    results: list[Any]
    """What `ours` writes."""
    theirs: Callable[[], Sequence[Any]]
    exact: Callable[[], Sequence[Any]]
    """The same results in Double."""


Cases = Callable[[], Iterator[Case]]


@dataclass
class Group:
    """Rows that share their operands. Their names start with the group's."""

    name: str
    cases: Cases


def label(*size: int) -> str:
    return "x".join(map(str, size))


def random(type_name: str, *size: int) -> Any:
    """Normal values. The host gets a smaller batch, which only tries the benchmark out."""
    if not on_gpu():
        size = (min(size[0], max(2, LARGEST_ON_HOST // math.prod(size[1:]))), *size[1:])
    return torch.randn(size, device=device()).to(DTYPES[type_name])


def bound(symbol: str, *arguments: Any) -> Work:
    return bind(symbol, *[borrowed(x) if torch.is_tensor(x) else x for x in arguments])


def doubled(x: Any) -> Any:
    return x.detach().double() if x.is_floating_point() else x


def plain(name: str) -> str:
    """The headers have both gradOutput and grad_output."""
    return name.replace("_", "").lower()


@dataclass
class Layer:
    """A THCUNN layer beside a PyTorch function of the same tensors."""

    name: str
    type_name: str
    function: Callable[..., Any]
    tensors: dict[str, Any]
    """The function's arguments, under the names of our parameters."""
    options: dict[str, Any] = field(default_factory=dict)
    """Our other arguments. Any that is left out is 0 or null."""

    def ours(self, function: str, **more: Any) -> Work:
        symbol = thnn(self.type_name, f"{self.name}_{function}")
        given = {plain(k): v for k, v in (self.tensors | self.options | more).items()}
        parameters = prototypes()[symbol].parameters.items()
        arguments = [given.get(plain(name), None if "*" in t else 0) for name, t in parameters]
        return bound(symbol, *arguments)

    def output(self) -> Any:
        """Zeros of the output's size."""
        return torch.zeros_like(torch.atleast_1d(self.function(*self.tensors.values())))

    def forward(self, title: str) -> Case:
        self.options["output"] = output = self.output()
        self.options["gradOutput"] = torch.randn_like(output)
        tensors = self.tensors.values()
        return Case(
            f"{title} forward",
            self.ours("updateOutput"),
            [output],
            lambda: [self.function(*tensors)],
            lambda: [self.function(*map(doubled, tensors))],
        )

    def backward(self, name: str, function: str, wanted: Sequence[str] = ("input",)) -> Case:
        """The gradients of some of the tensors, once the forward case has run."""

        def in_pytorch(convert: Callable[[Any], Any]) -> Callable[[], Sequence[Any]]:
            leaves = {k: convert(x).requires_grad_(k in wanted) for k, x in self.tensors.items()}
            output = self.function(*leaves.values())
            gradient = convert(self.options["gradOutput"]).view_as(output)
            sources = [leaves[k] for k in wanted]
            return lambda: torch.autograd.grad(output, sources, gradient, retain_graph=True)

        gradients = {f"grad_{k}": torch.zeros_like(self.tensors[k]) for k in wanted}
        return Case(
            name,
            self.ours(function, **gradients),
            list(gradients.values()),
            in_pytorch(torch.detach),
            lambda: in_pytorch(doubled)(),
        )

    def both_ways(self, title: str) -> Iterator[Case]:
        yield self.forward(title)
        yield self.backward(f"{title} backward", "updateGradInput")
