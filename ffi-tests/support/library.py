"""Calls a library through its C ABI, with the prototypes in its headers.

`call` and `bind`, and so the tensors, use librekindle.so. For another profile, put this in the
conftest.py of its directory:

    @pytest.fixture(autouse=True)
    def library():
        with using(PROFILE) as loaded:
            yield loaded
"""

from __future__ import annotations

import contextlib
import ctypes as C
import functools
import struct
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from support.profiles import ATEN, Profile, Prototype
from support.programs import build_shared


class Refused(Exception):
    """The library called the error handler."""


class Dim3(C.Structure):
    _fields_ = [("x", C.c_uint32), ("y", C.c_uint32), ("z", C.c_uint32)]


class MatrixDim(C.Structure):
    _fields_ = [("rows", C.c_int32), ("cols", C.c_int32), ("stride", C.c_int32)]


class Description(C.Structure):
    _fields_ = [("text", C.c_char * 64)]


class StorageFields(C.Structure):
    _fields_ = [("data", C.c_void_p), ("size", C.c_int64)]


class TensorFields(C.Structure):
    _fields_ = [
        ("size", C.POINTER(C.c_int64)),
        ("stride", C.POINTER(C.c_int64)),
        ("dims", C.c_int),
        ("storage", C.c_void_p),
        ("offset", C.c_int64),
    ]


HALVES = ("half", "THHalf")
REALS = (*HALVES, "float", "double")
NUMBERS: dict[str, Any] = {
    **{f"int{bits}_t": getattr(C, f"c_int{bits}") for bits in (8, 16, 32, 64)},
    **{f"uint{bits}_t": getattr(C, f"c_uint{bits}") for bits in (8, 16, 32, 64)},
    **dict.fromkeys(HALVES, C.c_uint16),
    **dict.fromkeys(["int", "cudaError_t", "cublasStatus_t", "cusparseStatus_t"], C.c_int),
    "bool": C.c_bool,
    "char": C.c_int8,
    "long": C.c_long,
    "float": C.c_float,
    "double": C.c_double,
    "ptrdiff_t": C.c_ssize_t,
    "size_t": C.c_size_t,
}
# Any other type is passed as a pointer.
CTYPES: dict[str, Any] = {
    **NUMBERS,
    **dict.fromkeys(["THDescBuff", "THCDescBuff"], Description),
    "void": None,
    "dim3": Dim3,
    "MatrixDim": MatrixDim,
}
ErrorHandler = C.CFUNCTYPE(None, C.c_char_p, C.c_void_p)


def family(type_name: str, host: bool = False) -> str:
    """What goes before `Tensor_` or `Storage_`."""
    return f"TH{type_name}" if host else f"THCuda{type_name.replace('Float', '')}"


def thnn(type_name: str, function: str) -> str:
    """`thnn("Half", "Abs_updateOutput")` is THNN_CudaHalfAbs_updateOutput."""
    return f"THNN_{family(type_name).removeprefix('TH')}{function}"


class Library:
    """A loaded library. If its ABI has them, it has error handlers and one initialised THCState.

    The handlers return, or with `longjmp` they jump out of the library. Either way the call then
    raises `Refused`.
    """

    # Shared, since libraries that have the same TH have the same error handler.
    _errors: ClassVar[list[str]] = []

    def __init__(self, profile: Profile, longjmp: bool = False, with_state: bool = True) -> None:
        self.prototypes = profile.prototypes
        beside = [C.CDLL(str(path), C.RTLD_GLOBAL) for path in profile.beside]
        # Profiles share symbol names, so each stays out of the global scope.
        self._dlls = [C.CDLL(str(profile.library), C.RTLD_LOCAL), *beside]
        self._functions: dict[str, Callable[..., Any]] = {}
        self._report = ErrorHandler(
            lambda text, _: self._errors.append(text.decode(errors="replace"))
        )
        self._guard: C.CDLL | None = None
        self.state: int | None = None
        if longjmp:
            self._install_longjmp_handlers()
        elif "THSetDefaultErrorHandler" in self.prototypes:
            self.call("THSetDefaultErrorHandler", self._report, None)
        elif "rekindle_kaldi_set_error_handler" in self.prototypes:
            self.call("rekindle_kaldi_set_error_handler", self._report, None)
        if with_state and "THCState_alloc" in self.prototypes:
            self.state = self.call("THCState_alloc")
            self.call("THCudaInit")

    def _install_longjmp_handlers(self) -> None:
        with tempfile.TemporaryDirectory() as directory:
            source = Path(__file__).with_name("longjmp.c")
            guard = C.CDLL(str(build_shared(source, Path(directory, "longjmp.so"))))
        guard.report_to(self._report)
        self.call("THSetDefaultErrorHandler", guard.on_error, None)
        self.call("THSetDefaultArgErrorHandler", guard.on_argument_error, None)
        self._guard = guard

    def address(self, symbol: str) -> int:
        for dll in self._dlls:
            if hasattr(dll, symbol):
                return C.cast(dll[symbol], C.c_void_p).value or 0
        raise AttributeError(f"{symbol} is not exported")

    def _function(self, symbol: str) -> Callable[..., Any]:
        prototype, address = self.prototypes[symbol], self.address(symbol)
        typed = C.CFUNCTYPE(
            *[CTYPES.get(t, C.c_void_p) for t in (prototype.result, *prototype.types)]
        )
        if self._guard is None:
            return typed(address)
        guarded, target = typed(("guarded", self._guard)), C.c_void_p.in_dll(self._guard, "target")

        def through_guard(*args: Any) -> Any:
            target.value = address
            return guarded(*args)

        return through_guard

    def _argument(self, ctype: str, value: Any) -> Any:
        if ctype in HALVES:
            return struct.unpack("H", struct.pack("e", value))[0]
        if isinstance(value, str | bytes):
            text = value.encode() if isinstance(value, str) else value
            return ord(text) if ctype == "char" else text
        if isinstance(value, list | tuple):
            if ctype == "THLongStorage*":
                return Sizes(self, value)
            if ctype in CTYPES:
                return CTYPES[ctype](*value)
            pointee = ctype.removesuffix("*")
            items = [self._argument(pointee, getattr(item, "address", item)) or 0 for item in value]
            return (NUMBERS.get(pointee, C.c_uint64) * len(items))(*items)
        if hasattr(type(value), "dtype"):  # NumPy's arrays and scalars
            return value.ctypes.data if hasattr(value, "ctypes") else value.item()
        return value

    def bind(self, symbol: str, *args: Any) -> Callable[[], Any]:
        """A call with its arguments converted, and the state put in unless it is given.

        A list becomes a struct, a THLongStorage or an array, as the prototype asks.
        """
        if symbol not in self._functions:
            self._functions[symbol] = self._function(symbol)
        function, prototype = self._functions[symbol], self.prototypes[symbol]
        lacks_state = prototype.takes_state and len(args) < len(prototype.types)
        given = [self.state, *args] if lacks_state else args
        converted = [self._argument(*pair) for pair in zip(prototype.types, given, strict=True)]

        def run(_kept_alive: Any = args) -> Any:
            value = function(*converted)
            if self._errors:
                message = "; ".join(self._errors)
                self._errors.clear()
                raise Refused(message)
            if prototype.result in HALVES:
                return struct.unpack("e", struct.pack("H", value))[0]
            return value

        return run

    def call(self, symbol: str, *args: Any) -> Any:
        return self.bind(symbol, *args)()


class Sizes:
    """A THLongStorage that lasts as long as this object."""

    def __init__(self, library: Library, values: Sequence[int]) -> None:
        self._as_parameter_ = C.c_void_p(library.call("THLongStorage_newWithSize", len(values)))
        self.release = library.bind("THLongStorage_free", self._as_parameter_)
        library.call("THLongStorage_rawCopy", self, values)

    def __del__(self) -> None:
        self.release()


load = functools.cache(Library)
_profiles = [ATEN]


def current() -> Library:
    """The library that `call` and `bind` use."""
    return load(_profiles[-1])


@contextlib.contextmanager
def using(profile: Profile) -> Iterator[Library]:
    _profiles.append(profile)
    try:
        yield current()
    finally:
        _profiles.pop()


def prototypes() -> dict[str, Prototype]:
    return _profiles[-1].prototypes


def bind(symbol: str, *args: Any) -> Callable[[], Any]:
    return current().bind(symbol, *args)


def call(symbol: str, *args: Any) -> Any:
    return current().call(symbol, *args)


@functools.cache
def device_name() -> str:
    """Every profile picks its back end in the same way, so this asks librekindle.so."""
    return C.string_at(load(ATEN).call("rekindle_device_name")).decode()


def on_gpu() -> bool:
    return device_name() != "host CPU"
