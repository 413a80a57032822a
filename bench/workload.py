"""What a row of the benchmark is made of. Each module of rows/ registers its own with `@row`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from support.library import bind, on_gpu
from support.tensors import DTYPES as NUMPY_TYPES
from support.tensors import Tensor, borrowing

DTYPES = {name: getattr(torch, dtype.__name__) for name, dtype in NUMPY_TYPES.items()}


@dataclass
class Case:
    ours: Callable[[], Any]
    theirs: Callable[[], Any] | None
    """The same work in PyTorch."""
    moved: int | None
    """The bytes that must cross memory."""
    check: Callable[[], bool]
    """Whether our result is right. It runs once, after one call of each."""


@dataclass
class Row:
    name: str
    make: Callable[[Bench], Case]
    floor: float | None
    """The target, as the most that our time may be over the floor,"""
    speed: float | None
    """or the least that our speed may be over PyTorch's."""
    in_mean: bool
    """Whether a row with a target counts towards the geometric mean."""


ROWS: list[Row] = []


def row(
    name: str, floor: float | None = None, speed: float | None = None, in_mean: bool = True
) -> Callable[[Callable[[Bench], Case]], None]:
    return lambda make: ROWS.append(Row(name, make, floor, speed, in_mean))


class Bench:
    """Makes a row's operands. They are PyTorch's tensors, which our calls borrow."""

    def __init__(self, odd: bool) -> None:
        self.odd, self.device = odd, "cuda" if on_gpu() else "cpu"

    def large(self, extent: int) -> int:
        """A large extent: a seventh smaller and odd in an odd run, and much smaller on the host."""
        extent = extent if self.device == "cuda" else min(extent, max(32, round(extent**0.75)))
        return extent * 6 // 7 | 1 if self.odd else extent

    def random(self, type_name: str, *size: int, low: float = -4, high: float = 4) -> Any:
        """Floating values between the bounds, or any bytes."""
        values = self.empty(type_name, *size)
        return values.uniform_(low, high) if values.is_floating_point() else values.random_()

    def empty(self, type_name: str, *size: int) -> Any:
        """Filled with a pattern, so that a result which is not written shows."""
        return torch.full(size, 113, dtype=DTYPES[type_name], device=self.device)

    def bind(self, symbol: str, *args: Any) -> Callable[[], Any]:
        """Our function, with PyTorch's tensors among its arguments."""
        return bind(
            symbol, *[borrowed(arg) if isinstance(arg, torch.Tensor) else arg for arg in args]
        )


def type_name_of(tensor: Any) -> str:
    return next(name for name, dtype in DTYPES.items() if dtype == tensor.dtype)


def borrowed(tensor: Any) -> Tensor:
    type_name = type_name_of(tensor)
    return borrowing(
        type_name, tensor.data_ptr(), tuple(tensor.shape), tensor.stride(), owner=tensor
    )


def size_of(*tensors: Any) -> int:
    return sum(tensor.numel() * tensor.element_size() for tensor in tensors)


def close(got: Any, want: Any, tolerance: float = 2e-5) -> bool:
    """Integers must be equal. Other errors count against each value plus the mean magnitude."""
    if not got.is_floating_point():
        return bool(torch.equal(got, want.to(got.dtype)))
    scale = float(want.abs().mean(dtype=torch.float64))
    tolerance = max(tolerance, 4e-3) if got.dtype == torch.float16 else tolerance
    return bool(((got - want).abs() <= tolerance * (want.abs() + scale)).all())
