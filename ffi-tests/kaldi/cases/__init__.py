"""A NumPy reference for each of Kaldi's matrix kernels. A case makes its operands, and says what
they must become. Operands are allocated through librekindle.so, whichever library is tested."""

import re

import numpy as np

from support.checks import assert_close
from support.library import load
from support.profiles import KALDI
from support.tensors import device

CASES = {}
# For librekindle-kaldi.so, these replace the cases of the same names.
CHANGED_CASES = {}
REALS = {"f": np.float32, "d": np.float64}


def case(*stems):
    """Registers a function, which takes a Trial, for the symbols that have these names
    less their types."""
    return lambda function: CASES.update(dict.fromkeys(stems, function))


def changed_case(*stems):
    return lambda function: CHANGED_CASES.update(dict.fromkeys(stems, function))


def parse(symbol):
    """A symbol's stem, and the types that its name gives."""
    if symbol.startswith("cuda_int32_"):
        return symbol.removeprefix("cuda_int32_"), [np.int32]
    if found := re.fullmatch(r"cuda([FD]+)_(\w+)", symbol):
        return found[2], [REALS[letter] for letter in found[1].lower()]
    if found := re.fullmatch(r"[a-z]+_(\w+)_([fd]{2})(_trans)?", symbol):
        return found[1] + (found[3] or ""), [REALS[letter] for letter in found[2]]
    return symbol.removeprefix("cuda_"), [np.float32]


class Operand:
    """A matrix or a vector in device memory, with guard values before it, after it and
    between its rows."""

    def __init__(self, rng, values, aligned):
        self.shape, self.x = (
            values.shape,
            values.astype(np.float64) if values.dtype.kind == "f" else values,
        )
        rows, cols = np.atleast_2d(values).shape
        self.stride = cols + (4 + -cols % 4 if aligned else int(rng.integers(1, 6)))
        self.offset = 16 if aligned else int(rng.integers(17, 21))
        self.d = (rows, cols, self.stride)
        self.before = rng.integers(1000, 2000, self.offset + rows * self.stride + 80).astype(
            values.dtype
        )
        self.within(self.before)[...] = values
        self.tensor = device(self.before)
        self.address = self.tensor.data() + self.offset * values.itemsize

    def within(self, stored):
        rows, cols, stride = self.d
        matrix = stored[self.offset : self.offset + rows * stride].reshape(rows, stride)[:, :cols]
        return matrix if len(self.shape) == 2 else matrix[0]

    def row_addresses(self, rows):
        """Null for a negative row."""
        return np.where(
            rows < 0, 0, self.address + rows.astype(np.int64) * self.stride * self.before.itemsize
        )

    def read(self):
        """The elements, once the guards have been checked."""
        stored = self.tensor.stored()
        values = self.within(stored).copy()
        self.within(stored)[...] = self.within(self.before)
        assert stored.tobytes() == self.before.tobytes(), "a guard value changed"
        return values


class Trial:
    """One symbol of one library, at one size."""

    def __init__(self, profile, symbol, rng, rows, cols, aligned=False):
        self.profile, self.factor = profile, 1
        self.symbol, self.rng, self.rows, self.cols, self.aligned = symbol, rng, rows, cols, aligned
        self.stem, types = parse(symbol)
        self.real, self.other, self.operands = types[0], types[-1], []
        self.precision = "Float" if np.float32 in types or symbol.endswith("_fd") else "Double"

    def put(self, values, dtype=None):
        self.operands.append(
            Operand(self.rng, np.asarray(values).astype(dtype or self.real), self.aligned)
        )
        return self.operands[-1]

    def values(self, shape, low=-4.0, high=4.0, special=()):
        """About a third of them come from `special`."""
        values = self.rng.uniform(low, high, shape)
        return (
            np.where(self.rng.random(shape) < 0.3, self.rng.choice(special, shape), values)
            if special
            else values
        )

    def matrix(self, rows=None, cols=None, dtype=None, **spread):
        return self.put(self.values((rows or self.rows, cols or self.cols), **spread), dtype)

    def vector(self, length=None, dtype=None, **spread):
        return self.put(self.values(length or self.rows * self.cols, **spread), dtype)

    def indices(self, low, high, count):
        return self.put(self.rng.integers(low, high, count), np.int32)

    def like(self, symbol):
        """A trial of another symbol, at the same size."""
        return Trial(self.profile, symbol, self.rng, self.rows, self.cols, self.aligned)

    def run_case(self):
        cases = CASES | CHANGED_CASES if self.profile is KALDI else CASES
        with np.errstate(all="ignore"):
            cases[self.stem](self)

    def call(self, *args, grid=(0, 0, 0), block=(0, 0, 0)):
        """Puts in Gr and Bl, if the symbol has them."""
        launch = {"dim3": (grid, block), None: ()}.get(
            self.profile.prototypes[self.symbol].parameters.get("Gr"), (grid[0], block[0])
        )
        addresses = [arg.address if isinstance(arg, Operand) else arg for arg in args]
        load(self.profile).call(self.symbol, *launch, *addresses)

    def compare(self, got, want):
        """By the median magnitude, since some results span many orders of magnitude."""
        finite = np.abs(np.extract(np.isfinite(want), want))
        scale = np.median(finite) if finite.size else 0
        assert_close(got, want, self.precision, factor=self.factor, scale=max(scale, 1))

    def check(self, changes):
        """Every operand is as `changes` says, or else exactly as it was."""
        for operand in self.operands:
            got, want = operand.read(), changes.get(operand)
            if want is None:
                assert got.tobytes() == operand.within(operand.before).tobytes(), "an input changed"
            else:
                self.compare(got, np.broadcast_to(want, got.shape))
        self.operands.clear()

    def run(self, *args, **launch):
        """The last argument is the changes."""
        self.call(*args[:-1], **launch)
        self.check(args[-1])
