"""Tensors to and from NumPy, in any layout.

x = device(np.arange(6, dtype=np.float32).reshape(2, 3))   # a THCudaTensor
out = empty("Float")
out.sigmoid(x)                                             # THCudaTensor_sigmoid(state, out, x)
call("THCudaTensor_sumall", out), out.numpy()
"""

from __future__ import annotations

import ctypes as C
import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from support.library import TensorFields, bind, call, family, prototypes

Array = npt.NDArray[Any]

DTYPES: dict[str, Any] = {
    "Byte": np.uint8,
    "Char": np.int8,
    "Short": np.int16,
    "Int": np.int32,
    "Long": np.int64,
    "Half": np.float16,
    "Float": np.float32,
    "Double": np.float64,
}
TYPES = list(DTYPES)
INTS, FLOATS = TYPES[:5], TYPES[5:]


def type_of(dtype: Any) -> str:
    return next(name for name, known in DTYPES.items() if known == dtype)


class Tensor:
    """Owns one reference. `t.op(a, b)` is `<its family>Tensor_op(state, t, a, b)`."""

    def __init__(self, type_name: str, address: int, host: bool = False, owner: Any = None) -> None:
        self.type, self.address, self.host, self.owner = type_name, address, host, owner
        self.prefix = family(type_name, host) + "Tensor_"
        self._as_parameter_ = C.c_void_p(address)
        self.release = bind(self.prefix + "free", address)

    def __del__(self) -> None:
        self.release()

    def __getattr__(self, operation: str) -> Callable[..., Any]:
        if self.prefix + operation not in prototypes():
            raise AttributeError(operation)
        run = functools.partial(call, self.prefix + operation, self)
        if prototypes()[self.prefix + operation].result.endswith("Tensor*"):
            return lambda *args: Tensor(self.type, run(*args), self.host, self.owner)
        return run

    @property
    def fields(self) -> TensorFields:
        return TensorFields.from_address(self.address)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.fields.size[: self.fields.dims])

    @property
    def strides(self) -> tuple[int, ...]:
        return tuple(self.fields.stride[: self.fields.dims])

    def view(self, size: Sequence[int], stride: Sequence[int], offset: int = 0) -> Tensor:
        """Any layout over the same storage."""
        address = call(
            self.prefix + "newWithStorage", self.fields.storage, offset, list(size), list(stride)
        )
        return Tensor(self.type, address, self.host, self.owner)

    def stored(self) -> Array:
        """The whole storage, copied with no kernel of ours."""
        size = call(family(self.type, self.host) + "Storage_size", self.fields.storage)
        values = np.empty(size, DTYPES[self.type])
        target = borrowing(self.type, values.ctypes.data, [size], [1], host=True)
        (target.copy if self.host else target.copyCuda)(self.view([size], [1]))
        return values

    def numpy(self) -> Array:
        if not self.shape:
            return np.empty(0, DTYPES[self.type])
        stored = self.stored()[self.fields.offset :]
        return np.lib.stride_tricks.as_strided(
            stored, self.shape, [s * stored.itemsize for s in self.strides]
        ).copy()


def empty(type_name: str, *size: int, host: bool = False) -> Tensor:
    return Tensor(type_name, call(family(type_name, host) + "Tensor_newWithSize", size, None), host)


def borrowing(
    type_name: str,
    data: int,
    size: Sequence[int],
    stride: Sequence[int],
    host: bool = False,
    owner: Any = None,
) -> Tensor:
    """A tensor over someone else's memory."""
    prefix = family(type_name, host)
    span = 1 + sum((n - 1) * step for n, step in zip(size, stride, strict=True)) if all(size) else 0
    storage = call(prefix + "Storage_newWithData", data, span)
    call(prefix + "Storage_clearFlag", storage, 2 | 4)
    tensor = Tensor(
        type_name, call(prefix + "Tensor_newWithStorage", storage, 0, size, stride), host, owner
    )
    call(prefix + "Storage_free", storage)
    return tensor


def device(values: Any, type_name: str | None = None, host: bool = False) -> Tensor:
    """A contiguous tensor with these values."""
    array = np.ascontiguousarray(values, DTYPES[type_name] if type_name else None)
    tensor = empty(type_of(array.dtype), *array.shape, host=host)
    source = borrowing(tensor.type, array.ctypes.data, [array.size], [1], host=True)
    (tensor.copy if host else tensor.copyCPU)(source)
    return tensor


def random_values(rng: np.random.Generator, type_name: str, shape: Sequence[int]) -> Array:
    """Integers over their whole range; floating values in [-4, 4)."""
    dtype = DTYPES[type_name]
    if type_name in FLOATS:
        return rng.uniform(-4, 4, shape).astype(dtype)
    return np.asarray(
        rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    )


def wide(values: Array) -> Array:
    """In the type that references are worked out in."""
    return values.astype(np.float64 if values.dtype.kind == "f" else np.int64)


LAYOUTS = ["packed", "offset", "padded", "transposed", "permuted", "gapped"]


def laid_out(rng: np.random.Generator, values: Array, layout: str) -> Tensor:
    """A tensor with these values in one of LAYOUTS, inside a larger storage of random ones."""
    order = list(range(values.ndim))
    if layout in ("transposed", "permuted"):
        order = order[::-1] if layout == "transposed" else list(rng.permutation(order))
    strides, reach = [0] * values.ndim, 2 if layout == "gapped" else 1
    for d in reversed(order):
        strides[d] = reach
        reach = reach * values.shape[d] + (
            int(rng.integers(1, 6)) if layout in ("padded", "permuted") else 0
        )
    offset = 0 if layout in ("packed", "transposed") else int(rng.integers(1, 17))
    stored = random_values(rng, type_of(values.dtype), [offset + reach + 16])
    np.lib.stride_tricks.as_strided(
        stored[offset:], values.shape, [s * values.itemsize for s in strides]
    )[...] = values
    return device(stored).view(values.shape, strides, offset)
