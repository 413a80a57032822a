"""What the tests of layers against NumPy share. Their references work in float64."""

import numpy as np

from support.checks import assert_close
from support.library import call, thnn
from support.tensors import DTYPES, laid_out

# These layers sum few terms or sum in a wider type, so Float has less room than usual.
FLOAT_FACTOR = 0.5


def layer(type_name, function, *args):
    call(thnn(type_name, function), *args)


def operand(rng, type_name, values, layout="packed"):
    """A tensor of these values, and what they became in its type."""
    rounded = np.asarray(values).astype(DTYPES[type_name])
    return laid_out(rng, rounded, layout), rounded.astype(np.float64)


def assert_result(tensor, want, slack=1):
    factor = slack * (FLOAT_FACTOR if tensor.type == "Float" else 1)
    underflow = float(np.finfo(DTYPES[tensor.type]).smallest_subnormal)
    assert_close(tensor, want, factor=factor, floor=underflow)
