"""Random operations, types, shapes and layouts against plain NumPy, and on a GPU against the host
back end as well."""

import pickle
import sys
from pathlib import Path

import numpy as np
import pytest

from support.checks import assert_close, mean_magnitude
from support.library import call, family
from support.programs import run_python
from support.tensors import LAYOUTS, TYPES, empty, laid_out, random_values, wide

TRIALS = 60
# A pack, a warp, a tile, a block, and the lengths at which reductions, scans and sorts change their
# ways.
THRESHOLDS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 32768, 65536]


class Operands:
    def __init__(self, operation, number):
        self.rng = np.random.default_rng([list(OPERATIONS).index(operation), number])
        self.type, self.shape = TYPES[number % len(TYPES)], []
        for _ in range(self.rng.integers(1, 5)):
            fitting = [n for n in THRESHOLDS if n * np.prod(self.shape) <= 2**18] or [1]
            self.shape.append(max(1, int(self.rng.choice(fitting) + self.rng.integers(-1, 2))))
        self.rng.shuffle(self.shape)
        self.dim = int(self.rng.integers(len(self.shape)))
        self.a, self.b = (random_values(self.rng, self.type, self.shape) for _ in range(2))
        self.exact = wide(self.a)

    def placed(self, values):
        return laid_out(self.rng, values, self.rng.choice(LAYOUTS))

    def result(self, operation, *args, like=None):
        """Calls an operation on a result that is laid out at random, and gives that
        result's values."""
        out = self.placed(self.b if like is None else like)
        placed = [self.placed(arg) if isinstance(arg, np.ndarray) else arg for arg in args]
        call(f"{family(self.type)}Tensor_{operation}", out, *placed)
        return out.numpy()

    def located(self, operation, *args):
        at = empty("Long")
        return self.result(operation, at, self.a, *args), at.numpy()

    def at(self, places):
        return np.take_along_axis(self.a, places, self.dim), places


def arithmetic(t):
    return [t.result("addcmul", t.a, 3, t.a, t.b)], [t.exact + 3 * t.exact * t.b]


def comparison(t):
    return [t.result("geTensor", t.a, t.b, like=np.zeros(t.shape, np.uint8))], [t.a >= t.b]


def total(t):
    return [t.result("sum", t.a, t.dim, 1)], [t.exact.sum(t.dim, keepdims=True)]


def extreme(t):
    return t.located("min", t.dim, 1), t.at(t.a.argmin(t.dim, keepdims=True))


def running(t):
    return [t.result("cumsum", t.a, t.dim)], [t.exact.cumsum(t.dim)]


def ordered(t):
    return t.located("sort", t.dim, 0), t.at(t.a.argsort(t.dim, kind="stable"))


def middle(t):
    return t.located("median", t.dim, 1), t.at(
        t.a.argsort(t.dim, kind="stable").take([(t.shape[t.dim] - 1) // 2], t.dim)
    )


def selected(t):
    places = t.rng.integers(0, t.shape[t.dim], t.shape[t.dim] // 2 + 1)
    return [t.result("indexSelect", t.a, t.dim, places)], [t.a.take(places, t.dim)]


def gathered(t):
    places = t.rng.integers(0, t.shape[t.dim], t.shape)
    return [t.result("gather", t.a, t.dim, places)], t.at(places)[:1]


def masked(t):
    mask = t.rng.random(t.shape) < t.rng.random()
    return [t.result("maskedSelect", t.a, mask.astype(np.uint8))], [t.a[mask]]


def joined(t):
    return [t.result("cat", t.a, t.b, t.dim)], [np.concatenate([t.a, t.b], t.dim)]


OPERATIONS = {
    f.__name__: f
    for f in [
        arithmetic,
        comparison,
        total,
        extreme,
        running,
        ordered,
        middle,
        selected,
        gathered,
        masked,
        joined,
    ]
}


def outcomes(operation):
    for number in range(TRIALS):
        trial = Operands(operation, number)
        yield trial, *OPERATIONS[operation](trial)


def assert_same(trial, got, want):
    for ours, theirs in zip(got, want, strict=True):
        where = f"{trial.type} {trial.shape}, dimension {trial.dim}"
        # A sum's rounding grows with its terms, however small the sum itself turns out.
        scale = max(mean_magnitude(theirs), trial.shape[trial.dim] ** 0.5)
        assert_close(ours, theirs, scale=scale, where=where)


@pytest.mark.parametrize("operation", OPERATIONS)
def test_against_numpy(operation):
    for trial, got, want in outcomes(operation):
        assert_same(trial, got, want)


@pytest.mark.parametrize("operation", OPERATIONS)
@pytest.mark.gpu
def test_the_gpu_against_the_host(operation, tmp_path):
    run_python(__file__, operation, tmp_path / "results", env={"REKINDLE_DEVICE": "host"})
    on_host = pickle.loads((tmp_path / "results").read_bytes())
    for (trial, got, _), want in zip(outcomes(operation), on_host, strict=True):
        assert_same(trial, got, want)


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(pickle.dumps([got for _, got, _ in outcomes(sys.argv[1])]))
