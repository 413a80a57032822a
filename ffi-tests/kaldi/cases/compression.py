import numpy as np

from kaldi.cases import case

TYPES = ["int8", "uint8", "int16", "uint16"]


def integer_type(t):
    return np.dtype(t.stem.split("_")[1])


def as_stored(integers):
    """Tensors have no unsigned type of 16 bits."""
    return integers.view(np.int16) if integers.dtype == np.uint16 else integers


def integer_matrix(t):
    limits = np.iinfo(integer_type(t))
    values = t.rng.integers(limits.min, limits.max, (t.rows, t.cols), limits.dtype, endpoint=True)
    return t.put(as_stored(values), as_stored(values).dtype), values


@case(*[f"compress_{name}" for name in TYPES])
def _(t):
    limits = np.iinfo(integer_type(t))
    special = [0.125, 0.375, -0.625, np.nan, np.inf, -np.inf, 1e12]
    for clamps in (True, False):
        x, (y, _) = (
            t.matrix(low=-limits.max / 2, high=limits.max / 2, special=special),
            integer_matrix(t),
        )
        rounded = np.rint(np.nan_to_num(4 * x.x)).clip(-(2**31), 2**31 - 1).astype(np.int64)
        want = rounded.clip(limits.min, limits.max) if clamps else rounded
        t.call(x, x.d, y, y.stride, 4, clamps)
        assert np.array_equal(y.read(), as_stored(want.astype(limits.dtype)))
        t.check({y: y.read()})


@case("compress_uint8_sign")
def _(t):
    x, (y, _) = t.matrix(special=[0, np.nan]), integer_matrix(t)
    t.run(x, x.d, y, y.stride, {y: x.x > 0})


@case(*[f"uncompress_{name}" for name in TYPES])
def _(t):
    y, (x, values) = t.matrix(), integer_matrix(t)
    t.run(y, y.d, x, x.stride, 0.25, {y: 0.25 * values})
