"""Records calls of the library on PyTorch's tensors, and makes them again from a C loop."""

from __future__ import annotations

import ctypes as C
import functools
import os
import struct
import tempfile
from pathlib import Path
from typing import Any

import torch

from support.library import bind, call, current, family, prototypes, thnn
from support.programs import build_shared
from support.tensors import Tensor, empty
from workload import borrowed, type_name_of

IS_FUSED = os.environ.get("REKINDLE_FUSE") == "1"
WORD, INTEGERS, REALS = 8, 24, 8
"""The layout of a `Call` in player.c."""


@functools.cache
def player() -> C.CDLL:
    with tempfile.TemporaryDirectory() as directory:
        source = Path(__file__).with_name("player.c")
        return C.CDLL(str(build_shared(source, Path(directory, "player.so"), "-O1", "-std=gnu11")))


def like(x: Any, *size: int) -> Any:
    """Zeros of the same type, and by default the same size."""
    return x.new_zeros(size or x.shape)


class Tape:
    def __init__(self) -> None:
        self.calls: list[bytes] = []
        self._code = b""
        self._flush = bind("rekindle_flush") if IS_FUSED else lambda: None
        self._operands: list[Tensor] = []

    def _word(self, ctype: str, value: Any) -> bytes:
        if torch.is_tensor(value):
            value = borrowed(value)
        if isinstance(value, Tensor):
            self._operands.append(value)
            value = value.address
        code = {"half": "e", "float": "f", "double": "d"}.get(ctype, "q")
        return struct.pack(code, value or 0).ljust(WORD, b"\0")

    def record(self, symbol: str, *arguments: Any) -> None:
        integers, reals = b"", b""
        typed = zip(prototypes()[symbol].types, (current().state, *arguments), strict=True)
        for ctype, value in typed:
            if ctype in ("float", "double"):
                reals += self._word(ctype, value)
            else:
                integers += self._word(ctype, value)
        function = struct.pack("Q", current().address(symbol))
        self.calls.append(
            function + integers.ljust(INTEGERS * WORD, b"\0") + reals.ljust(REALS * WORD, b"\0")
        )

    def play(self) -> None:
        self._code = self._code or b"".join(self.calls)
        player().play(self._code, C.c_long(len(self.calls)))
        self._flush()

    def play_checked(self) -> None:
        self.play()
        call("rekindle_get_tuning")  # Any call from Python raises the errors that the loop met.

    def op(self, name: str, result: Any, *arguments: Any) -> Any:
        self.record(f"{family(type_name_of(result))}Tensor_{name}", result, *arguments)
        return result

    def nn(self, name: str, *arguments: Any) -> None:
        typed = next(x for x in arguments if torch.is_floating_point(x))
        self.record(thnn(type_name_of(typed), name), *arguments)

    def unsized(self, x: Any) -> Tensor:
        """A tensor of the library's own, which a call may resize."""
        return empty(type_name_of(x))

    def add(self, y: Any, x: Any, scale: float = 1) -> Any:
        return self.op("cadd", y, y, scale, x)

    def multiply(self, y: Any, *factors: Any) -> Any:
        for x in factors:
            self.op("cmul", y, y, x)
        return y

    def addmm(self, y: Any, beta: float, a: Any, b: Any) -> Any:
        return self.op("addmm", y, beta, y, 1, a, b)

    def clone(self, x: Any) -> Any:
        return self.op("copy", like(x), x)
