"""THVector, THBlas and THLogAdd, which take plain arrays and numbers, against NumPy."""

import ctypes as C
import itertools
import math
import statistics

import numpy as np
import pytest

from support.checks import assert_close
from support.library import Refused, call, current
from support.tensors import DTYPES, FLOATS, INTS, random_values, wide

REALS = ["Float", "Double"]
each_type = pytest.mark.parametrize("type_name", INTS + REALS)


def quotient(a, b):
    if a.dtype.kind == "f":
        return a / b
    return (a - np.fmod(a, b)) // b


def polygamma(order):
    """By steps up to where the first terms of the series are enough."""

    def function(x):
        steps, far = x[:, None] + np.arange(2000), x + 2000
        if order == 0:
            return np.log(far) - 1 / (2 * far) - 1 / (12 * far**2) - (1 / steps).sum(1)
        return 1 / far + 1 / (2 * far**2) + 1 / (6 * far**3) + (1 / steps**2).sum(1)

    return function


# Each function's arguments between the result and the length, and what it computes from them.
ARITHMETIC = {
    "fill": ("c", lambda c: c),
    "copy": ("x", lambda x: x),
    "neg": ("x", np.negative),
    "adds": ("xc", np.add),
    "muls": ("xc", np.multiply),
    "divs": ("xc", quotient),
    "cadd": ("xyc", lambda x, y, c: x + c * y),
    "cmul": ("xy", np.multiply),
    "cdiv": ("xy", quotient),
}
ANY, POSITIVE, UNIT = (-4, 4), (0.01, 9), (-0.99, 0.99)
FUNCTIONS = {
    **{name: (getattr(np, name), ANY) for name in ["exp", "expm1", "sin", "cos", "tan", "sinh"]},
    **{name: (getattr(np, name), ANY) for name in ["cosh", "tanh", "ceil", "floor", "trunc"]},
    **{name: (getattr(np, name), POSITIVE) for name in ["log", "log1p", "sqrt"]},
    "acos": (np.arccos, UNIT),
    "asin": (np.arcsin, UNIT),
    "atan": (np.arctan, ANY),
    "sigmoid": (lambda x: 1 / (1 + np.exp(-x)), ANY),
    "rsqrt": (lambda x: x**-0.5, POSITIVE),
    "cinv": (np.reciprocal, ANY),
    "round": (lambda x: np.trunc(x + np.copysign(0.5, x)), ANY),
    "frac": (lambda x: x - np.trunc(x), ANY),
    "erf": (np.vectorize(math.erf), ANY),
    "erfinv": (np.vectorize(lambda y: statistics.NormalDist().inv_cdf((1 + y) / 2) / 2**0.5), UNIT),
    "lgamma": (np.vectorize(math.lgamma), POSITIVE),
    "digamma": (polygamma(0), POSITIVE),
    "trigamma": (polygamma(1), POSITIVE),
}


def check_vector(type_name, name, arguments, want):
    """Into an unaligned array with a guard at each end, and then in place of the first input."""
    count, symbol = len(want), f"TH{type_name}Vector_{name}"
    guarded = np.full(count + 2, 99, DTYPES[type_name])
    call(symbol, guarded[1:], *arguments, count)
    assert_close(guarded[1:-1], want, where=name)
    assert guarded[0] == guarded[-1] == 99
    if isinstance(first := arguments[0], np.ndarray):
        call(symbol, first, *arguments, count)
        assert_close(first, want, where=f"{name} in place")


@each_type
@pytest.mark.parametrize("count", [0, 1, 37, 150_001])
def test_vector_arithmetic(rng, type_name, count):
    for name, (letters, function) in ARITHMETIC.items():
        x, y = (random_values(rng, type_name, [count]) for _ in range(2))
        y[y == 0] = 1
        arguments = [{"x": x, "y": y, "c": DTYPES[type_name](3)}[letter] for letter in letters]
        want = np.broadcast_to(function(*map(wide, arguments)), count)
        check_vector(type_name, name, arguments, want)


@pytest.mark.parametrize("type_name", INTS[2:] + REALS)
def test_vector_abs(rng, type_name):
    x = random_values(rng, type_name, [37])
    check_vector(type_name, "abs", [x], np.abs(x))


@pytest.mark.parametrize("type_name", REALS)
@pytest.mark.parametrize("name", FUNCTIONS)
def test_vector_functions(rng, type_name, name):
    function, domain = FUNCTIONS[name]
    x = np.append(rng.uniform(*domain, 66), 0.5).astype(DTYPES[type_name])
    check_vector(type_name, name, [x], function(wide(x)))


@pytest.mark.parametrize("type_name", REALS)
@pytest.mark.parametrize("power", [2, -0.5, 1.75])
def test_vector_pow(rng, type_name, power):
    x = rng.uniform(*POSITIVE, 37).astype(DTYPES[type_name])
    check_vector(type_name, "pow", [x, power], wide(x) ** power)


def test_vector_division_by_zero():
    x = np.array([1.0, -1, 0])
    check_vector("Double", "divs", [x, 0], [math.inf, -math.inf, math.nan])
    with pytest.raises(Refused, match="division by zero"):
        call("THIntVector_divs", np.zeros(3, np.int32), np.ones(3, np.int32), 0, 3)


class Strided:
    """A vector of some increment inside a larger array, and what that array should come to hold."""

    def __init__(self, rng, type_name, count, step, from_lowest=False):
        self.whole = random_values(rng, type_name, [count * abs(step) + 2])
        self.want = wide(self.whole)
        self.at = 1 + np.arange(count) * abs(step)
        if step < 0:
            self.at = self.at[::-1]
        start = 1 if from_lowest or not count else self.at[0]
        self.arguments = self.whole[start:], step
        self.values = self.want[self.at]

    def check(self, values=None):
        self.want[self.at] = self.values if values is None else values
        assert_close(self.whole, self.want)


class ColumnMajor:
    """The same for a matrix with a gap after each column. `values` is the operand after `trans`."""

    def __init__(self, rng, type_name, rows, columns, trans="n"):
        height, width = (rows, columns) if trans in "nN" else (columns, rows)
        self.whole = random_values(rng, type_name, [width, height + 2])
        self.want = wide(self.whole)
        self.window = self.want[:, :height].T if trans in "nN" else self.want[:, :height]
        # With one column, callers pass any leading dimension.
        self.arguments = self.whole, height + 2 if width > 1 else 1
        self.values = self.window.copy()

    def check(self, values):
        self.window[...] = values
        assert_close(self.whole, self.want)


@each_type
@pytest.mark.parametrize("count", [0, 1, 23])
def test_blas_on_vectors(rng, type_name, count):
    """A negative increment starts at the address for integers, and ends there for reals."""
    blas, is_real = f"TH{type_name}Blas_", type_name in FLOATS
    for steps in [(1, 1), (3, 2), (-2, 1), (1, -3)]:

        def vectors(steps=steps):
            return [Strided(rng, type_name, count, step, is_real) for step in steps]

        x, y = vectors()
        call(blas + "swap", count, *x.arguments, *y.arguments)
        x.check(y.values), y.check(x.values)
        x, y = vectors()
        call(blas + "copy", count, *x.arguments, *y.arguments)
        x.check(), y.check(x.values)
        x, y = vectors()
        call(blas + "axpy", count, 3, *x.arguments, *y.arguments)
        x.check(), y.check(y.values + 3 * x.values)
        x, y = vectors()
        product = call(blas + "dot", count, *x.arguments, *y.arguments)
        assert_close(DTYPES[type_name](product), x.values @ y.values, scale=count)
        call(blas + "scal", count, 3, *x.arguments)
        is_ignored = is_real and steps[0] < 0 and count > 1
        x.check(x.values * (1 if is_ignored else 3))


@each_type
def test_blas_repeats_an_input_of_increment_zero(type_name):
    y = np.arange(4, dtype=DTYPES[type_name])
    call(f"TH{type_name}Blas_axpy", 4, 2, np.array([5], y.dtype), 0, y, 1)
    assert y.tolist() == [10, 11, 12, 13]


SIZES = [(5, 7), (1, 4), (4, 1), (70, 33)]


@each_type
@pytest.mark.parametrize("steps", [(1, 1), (2, 3), (-2, -1)])
def test_blas_gemv_and_ger(rng, type_name, steps):
    for (rows, columns), trans in itertools.product(SIZES, "nT"):
        a = ColumnMajor(rng, type_name, rows, columns, trans)
        x, y = Strided(rng, type_name, columns, steps[0]), Strided(rng, type_name, rows, steps[1])
        size = (rows, columns) if trans == "n" else (columns, rows)
        call(
            f"TH{type_name}Blas_gemv", trans, *size, 2, *a.arguments, *x.arguments, 3, *y.arguments
        )
        y.check(2 * a.values @ x.values + 3 * y.values)

        a, y = ColumnMajor(rng, type_name, rows, columns), Strided(rng, type_name, rows, steps[1])
        call(f"TH{type_name}Blas_ger", rows, columns, 2, *y.arguments, *x.arguments, *a.arguments)
        a.check(a.values + 2 * np.outer(y.values, x.values))


@each_type
@pytest.mark.parametrize("trans", ["nn", "nT", "tN", "tt"])
def test_blas_gemm(rng, type_name, trans):
    for (m, n), k, beta in itertools.product(SIZES, [1, 19], [0, 3]):
        a, b = (
            ColumnMajor(rng, type_name, m, k, trans[0]),
            ColumnMajor(rng, type_name, k, n, trans[1]),
        )
        c = ColumnMajor(rng, type_name, m, n)
        if beta == 0 and type_name in FLOATS:
            c.whole[:, :m] = math.nan
        operands = [*a.arguments, *b.arguments, beta, *c.arguments]
        call(f"TH{type_name}Blas_gemm", *trans, m, n, k, 2, *operands)
        c.check(2 * a.values @ b.values + beta * c.values)


def test_blas_refuses_what_would_overlap():
    a = np.zeros(9)
    with pytest.raises(Refused, match="leading dimension"):
        call("THDoubleBlas_gemm", "n", "n", 3, 3, 3, 1, a, 2, a, 3, 0, a, 3)
    with pytest.raises(Refused, match="increment"):
        call("THDoubleBlas_copy", 3, a, 1, a, 0)


def test_logarithms():
    def constant(name):
        return C.c_double.from_address(current().address(name)).value

    zero = constant("THLogZero")
    assert (zero, constant("THLogOne")) == (-np.finfo(float).max, 0)
    assert constant("THLog2Pi") == pytest.approx(math.log(2 * math.pi), 1e-15)
    for a, b in [(0, 0), (1, -3), (-700, -690), (5, -13.4)]:
        assert call("THLogAdd", a, b) == pytest.approx(np.logaddexp(a, b), 1e-15)
    assert call("THLogSub", math.log(5), math.log(3)) == pytest.approx(math.log(2), 1e-14)
    assert call("THLogAdd", -18.43, 0) == call("THLogSub", 0, -18.43) == 0
    assert call("THLogSub", 0, -18.41) < 0 < call("THLogAdd", -18.41, 0)
    assert (call("THLogAdd", zero, 2), call("THLogSub", 2, 2)) == (2, zero)
    with pytest.raises(Refused, match="log_a"):
        call("THLogSub", 1, 2)


def test_exp_minus_approx_is_the_originals():
    recorded = {
        0: 1.0,
        0.3: 0.7408182242320925,
        4: 0.018340877714518145,
        12.99: 2.795962828421847e-06,
        13: 0.0,
    }
    assert {x: call("THExpMinusApprox", x) for x in recorded} == recorded
