"""THLapack, and the factorisations of tensors that only TH has, against NumPy."""

import itertools
import math

import numpy as np
import pytest

from support.checks import assert_close
from support.library import Refused, call, prototypes
from support.tensors import DTYPES, device, empty

pytestmark = pytest.mark.parametrize("type_name", ["Float", "Double"])
GUARD = 77
# 70 is past the first block of every blocked routine.
ORDERS = [1, 6, 70]
SHAPES = [(1, 1), (7, 4), (4, 7), (5, 5), (75, 70), (66, 150)]


class Matrix:
    """Column-major, with a guard after each column. As an argument, it is its address and `lda`."""

    def __init__(self, type_name, values):
        rows, columns = values.shape
        self.stored = np.full((columns, rows + 1), GUARD, DTYPES[type_name])
        self.stored[:, :rows] = values.T

    @property
    def values(self):
        assert (self.stored[:, -1] == GUARD).all()
        return self.stored[:, :-1].T.astype(float)


class Lapack:
    """Calls a routine as a careful caller does, and returns `info`."""

    def __init__(self, type_name):
        self.type, self.dtype = type_name, DTYPES[type_name]

    def matrix(self, values):
        return Matrix(self.type, values)

    def room(self, rows, columns):
        return self.matrix(np.full((rows, columns), math.nan))

    def vector(self, count):
        return np.full(count, math.nan, self.dtype)

    def __call__(self, name, *arguments):
        symbol, info, flat = f"TH{self.type}Lapack_{name}", np.array([GUARD], np.int32), []
        for given in arguments:
            flat += [given.stored, given.stored.shape[1]] if isinstance(given, Matrix) else [given]
        if "lwork" in prototypes()[symbol].names:
            size = self.vector(1)
            call(symbol, *flat, size, -1, info)
            if info[0] != 0:
                return info[0]
            flat += [self.vector(int(size[0])), int(size[0])]
        call(symbol, *flat, info)
        return info[0]

    def check(self, got, want):
        """The matrices here are well conditioned, but sums have up to 150 terms."""
        assert_close(got, want, self.type, factor=10, scale=np.abs(want).max(initial=0))


@pytest.fixture
def lapack(type_name):
    return Lapack(type_name)


def conditioned(rng, rows, columns):
    """Singular values between 1 and 3, and entries that a Float holds."""
    u, _, vt = np.linalg.svd(rng.normal(size=(rows, columns)), full_matrices=False)
    return (u * rng.uniform(1, 3, len(vt)) @ vt).astype(np.float32).astype(float)


def positive_definite(rng, order):
    root = conditioned(rng, order, order)
    return root @ root.T


def triangle(a, uplo, elsewhere=0.0):
    kept = np.tri(*a.shape, dtype=bool)
    return np.where(kept if uplo in "lL" else kept.T, a, elsewhere)


def q_of(packed, tau):
    """The product of LAPACK's reflections, by their definition."""
    q = np.eye(len(packed))
    vectors = np.tril(packed, -1) + np.eye(*packed.shape)
    for v, factor in zip(vectors.T, tau, strict=False):
        q -= factor * np.outer(q @ v, v)
    return q


def product_of_lu(factors, pivots):
    count = len(pivots)
    lower = np.tril(factors, -1)[:, :count] + np.eye(len(factors), count)
    assert np.abs(lower).max() <= 1
    product = lower @ np.triu(factors)[:count]
    for row, other in reversed(list(enumerate(pivots - 1))):
        product[[row, other]] = product[[other, row]]
    return product


@pytest.mark.parametrize("m, n", SHAPES)
@pytest.mark.parametrize("is_singular", [False, True])
def test_getrf(rng, lapack, m, n, is_singular):
    values, zero = conditioned(rng, m, n), min(m, n) // 2
    values[:, zero] *= not is_singular
    a, pivots = lapack.matrix(values), np.zeros(min(m, n), np.int32)
    assert lapack("getrf", m, n, a, pivots) == (zero + 1) * is_singular
    lapack.check(product_of_lu(a.values, pivots), values)


@pytest.mark.parametrize("n", ORDERS)
def test_gesv_getrs_and_getri(rng, lapack, n):
    values, sides = conditioned(rng, n, n), rng.normal(size=(n, 3))
    a, b, pivots = lapack.matrix(values), lapack.matrix(sides), np.zeros(n, np.int32)
    assert lapack("gesv", n, 3, a, pivots, b) == 0
    lapack.check(b.values, np.linalg.solve(values, sides))
    lapack.check(product_of_lu(a.values, pivots), values)
    for trans in "nTC":
        b = lapack.matrix(sides)
        assert lapack("getrs", trans, n, 3, a, pivots, b) == 0
        lapack.check(b.values, np.linalg.solve(values if trans == "n" else values.T, sides))
    assert lapack("getri", n, a, pivots) == 0
    lapack.check(a.values, np.linalg.inv(values))


def triangular_cases(rng, n):
    """The options, a matrix with NaN where they say that it is not read, and what it stands for."""
    for uplo, trans, diag in itertools.product("Ul", "NT", "Nu"):
        values = rng.uniform(-1, 1, (n, n)) / n + 2 * np.eye(n)
        given, meant = triangle(values, uplo, math.nan), triangle(values, uplo)
        if diag == "u":
            np.fill_diagonal(given, math.nan)
            np.fill_diagonal(meant, 1)
        yield (uplo, trans, diag), given, meant.T if trans == "T" else meant


@pytest.mark.parametrize("n", ORDERS)
def test_trtrs(rng, lapack, n):
    sides = rng.normal(size=(n, 3))
    for options, given, meant in triangular_cases(rng, n):
        b = lapack.matrix(sides)
        assert lapack("trtrs", *options, n, 3, lapack.matrix(given), b) == 0
        lapack.check(b.values, np.linalg.solve(meant, sides))


@pytest.mark.parametrize("n", ORDERS)
@pytest.mark.parametrize("uplo", "Ul")
def test_potrf_potrs_and_potri(rng, lapack, n, uplo):
    values, sides = positive_definite(rng, n), rng.normal(size=(n, 3))
    a, b = lapack.matrix(triangle(values, uplo, math.nan)), lapack.matrix(sides)
    lower = np.linalg.cholesky(values)
    assert lapack("potrf", uplo, n, a) == 0
    lapack.check(triangle(a.values, uplo), lower if uplo == "l" else lower.T)
    assert lapack("potrs", uplo, n, 3, a, b) == 0
    lapack.check(b.values, np.linalg.solve(values, sides))
    assert lapack("potri", uplo, n, a) == 0
    lapack.check(triangle(a.values, uplo), triangle(np.linalg.inv(values), uplo))
    assert np.isnan(a.values).sum() == n * (n - 1) // 2


@pytest.mark.parametrize("n, rank", [(1, 1), (6, 6), (6, 2), (3, 0), (140, 140), (140, 67)])
@pytest.mark.parametrize("uplo", "UL")
def test_pstrf(rng, lapack, n, rank, uplo):
    root = conditioned(rng, n, n)[:, :rank]
    values = root @ root.T
    a = lapack.matrix(triangle(values, uplo, math.nan))
    pivots, found = np.zeros(n, np.int32), np.zeros(1, np.int32)
    info = lapack("pstrf", uplo, n, a, pivots, found, 1e-3, lapack.vector(2 * n))
    assert (info, found[0]) == (rank < n, rank)
    assert np.isnan(a.values).sum() == n * (n - 1) // 2
    lower = np.tril(a.values if uplo == "L" else a.values.T)[:, :rank]
    assert sorted(pivots) == list(range(1, n + 1)) and (np.diff(lower.diagonal()) <= 0).all()
    lapack.check(lower @ lower.T, values[pivots - 1][:, pivots - 1])


def test_pstrf_has_a_default_tolerance(lapack):
    epsilon = np.finfo(lapack.dtype).eps
    a = lapack.matrix(np.diag([epsilon, 1, 2 * epsilon]))
    pivots, rank = np.zeros(3, np.int32), np.zeros(1, np.int32)
    assert lapack("pstrf", "L", 3, a, pivots, rank, -1, lapack.vector(6)) == 1
    assert (pivots.tolist(), rank[0]) == ([2, 3, 1], 2)


@pytest.mark.parametrize("m, n", SHAPES)
def test_geqrf_orgqr_and_ormqr(rng, lapack, m, n):
    values, k = conditioned(rng, m, n), min(m, n)
    a, tau = lapack.matrix(values), lapack.vector(k)
    assert lapack("geqrf", m, n, a, tau) == 0
    packed, factors = np.linalg.qr(values, "raw")
    lapack.check(a.values, packed.T)
    lapack.check(tau, factors)
    for columns, reflections in [(k, k), (m, k), (k, k // 2), (m, 0)]:
        basis = lapack.room(m, columns)
        basis.stored[:reflections] = a.stored[:reflections]
        assert lapack("orgqr", m, columns, reflections, basis, tau) == 0
        lapack.check(basis.values, q_of(a.values, tau[:reflections])[:, :columns])
    q = q_of(a.values, tau)
    for side, trans in itertools.product("Lr", "nT"):
        other, factor = (
            rng.normal(size=(m, 3) if side == "L" else (3, m)),
            q.T if trans == "T" else q,
        )
        c = lapack.matrix(other)
        assert lapack("ormqr", side, trans, *other.shape, k, a, tau, c) == 0
        lapack.check(c.values, factor @ other if side == "L" else other @ factor)


@pytest.mark.parametrize("m, n", SHAPES)
@pytest.mark.parametrize("trans", "NT")
def test_gels(rng, lapack, m, n, trans):
    values = conditioned(rng, m, n)
    system = values.T if trans == "T" else values
    equations, unknowns = system.shape
    sides, a, b = rng.normal(size=(equations, 2)), lapack.matrix(values), lapack.room(max(m, n), 2)
    b.stored[:, :equations] = sides.T
    assert lapack("gels", trans, m, n, 2, a, b) == 0
    solution, residuals, *_ = np.linalg.lstsq(system, sides, rcond=None)
    lapack.check(b.values[:unknowns], solution)
    if equations > unknowns:
        lapack.check((b.values[unknowns:] ** 2).sum(0), residuals)
    packed, _ = np.linalg.qr(values if m >= n else values.T, "raw")
    lapack.check(a.values, packed.T if m >= n else packed)


@pytest.mark.parametrize("n", ORDERS)
@pytest.mark.parametrize("job, uplo", ["VU", "vl", "NL"])
def test_syev(rng, lapack, n, job, uplo):
    values = positive_definite(rng, n) - 4 * np.eye(n)
    a, w = lapack.matrix(triangle(values, uplo, math.nan)), lapack.vector(n)
    assert lapack("syev", job, uplo, n, a, w) == 0
    lapack.check(w, np.linalg.eigvalsh(values))
    if job != "N":
        lapack.check(a.values * w @ a.values.T, values)
        lapack.check(a.values.T @ a.values, np.eye(n))


def complex_vectors(packed, imaginary):
    vectors = packed.astype(complex)
    for j in np.flatnonzero(imaginary > 0):
        vectors[:, j] += 1j * packed[:, j + 1]
        vectors[:, j + 1] = vectors[:, j].conj()
    return vectors


@pytest.mark.parametrize("kind", ["one", "random", "large", "unbalanced", "defective"])
@pytest.mark.parametrize("jobs", ["VV", "VN", "NV", "NN"])
def test_geev(rng, lapack, kind, jobs):
    n = {"one": 1, "large": 70, "defective": 30}.get(kind, 9)
    values = np.eye(n) + np.eye(n, k=1) if kind == "defective" else conditioned(rng, n, n)
    if kind == "unbalanced":
        values *= np.outer(2.0 ** np.arange(n), 0.5 ** np.arange(n))
    re, im = lapack.vector(n), lapack.vector(n)
    left, right = [lapack.room(n if job == "V" else 0, n) for job in jobs]
    assert lapack("geev", *jobs, n, lapack.matrix(values), re, im, left, right) == 0
    want = np.linalg.eigvals(values)
    lapack.check(np.sort(re), np.sort(want.real))
    lapack.check(np.sort(im), np.sort(want.imag))
    # A left vector is a right one of the transpose, for the conjugate value.
    for job, packed, a, sign in zip(jobs, (left, right), (values.T, values), (-1, 1), strict=True):
        if job == "V":
            vectors = complex_vectors(packed.values, im)
            lapack.check(np.linalg.norm(vectors, axis=0), np.ones(n))
            residuals = np.abs(a @ vectors - vectors * (re + sign * 1j * im))
            assert_close(residuals, np.zeros((n, n)), lapack.type, scale=np.linalg.norm(a))


@pytest.mark.parametrize("m, n", SHAPES)
def test_gesvd(rng, lapack, m, n):
    values, k = conditioned(rng, m, n), min(m, n)
    for jobu, jobvt in ["AA", "SS", "AS", "SA", "OA", "SO", "NA", "SN", "ON", "NO", "NN"]:
        a, s = lapack.matrix(values), lapack.vector(k)
        u = lapack.room(*{"A": (m, m), "S": (m, k)}.get(jobu, (0, 1)))
        vt = lapack.room({"A": n, "S": k}.get(jobvt, 0), n)
        assert lapack("gesvd", jobu, jobvt, m, n, a, s, u, vt) == 0
        lapack.check(s, np.linalg.svd(values, compute_uv=False))
        left = a.values[:, :k] if jobu == "O" else u.values
        right = (a.values[:k] if jobvt == "O" else vt.values).T
        for job, vectors, matrix in [(jobu, left, values), (jobvt, right, values.T)]:
            if job != "N":
                lapack.check(vectors.T @ vectors, np.eye(vectors.shape[1]))
                lapack.check(vectors[:, :k] * s**2 @ vectors[:, :k].T, matrix @ matrix.T)
        if "N" not in (jobu, jobvt):
            lapack.check(left[:, :k] * s @ right[:, :k].T, values)


def test_failures_are_reported_in_info(lapack):
    def singular():
        return lapack.matrix(np.diag([1.0, 0, 2]))

    b, pivots = lapack.matrix(np.ones((3, 1))), np.zeros(3, np.int32)
    assert lapack("gesv", 3, 1, singular(), pivots, b) == 2
    assert lapack("getri", 3, singular(), pivots) == 2
    assert lapack("trtrs", "U", "N", "N", 3, 1, singular(), b) == 2
    assert lapack("potrf", "L", 3, singular()) == lapack("potri", "U", 3, singular()) == 2
    assert lapack("gels", "N", 3, 3, 1, singular(), b) == 2
    assert (b.values == 1).all()
    assert lapack("gels", "N", 3, 3, 1, lapack.matrix(np.zeros((3, 3))), b) == 0
    assert (b.values == 0).all()


def test_a_matrix_that_is_not_finite_does_not_converge(lapack):
    a, none = lapack.matrix(np.array([[1, math.inf], [math.nan, 1]])), lapack.room(0, 1)
    w = np.zeros((4, 2), lapack.dtype)
    assert lapack("syev", "N", "U", 2, a, w[0]) > 0
    assert lapack("geev", "N", "N", 2, a, w[1], w[2], none, none) > 0
    assert lapack("gesvd", "N", "N", 2, 2, a, w[3], none, none) > 0
    assert np.isnan(w).all()


ROUTINES = "gesv getrf getrs getri trtrs potrf potri potrs pstrf geqrf orgqr ormqr gels syev geev"
ROUTINES = [*ROUTINES.split(), "gesvd"]
OPTIONS = {"uplo": "U", "side": "L", "jobu": "A", "jobvt": "A", "jobvl": "V", "jobvr": "V"}


def info_of(type_name, name, **changes):
    """Of a call on identities of order 2, with some arguments changed. Also returns `work[0]`."""
    symbol, arguments = f"TH{type_name}Lapack_{name}", {}
    for parameter, ctype in prototypes()[symbol].parameters.items():
        arguments[parameter] = {
            "char": OPTIONS.get(parameter, "N"),
            "int32_t": 500 if parameter == "lwork" else 2,
            "int32_t*": np.array([1, 2], np.int32),
        }.get(ctype, np.resize([1, 0, 0], 500).astype(DTYPES[type_name]) if "*" in ctype else -1)
    arguments |= {key: value for key, value in changes.items() if key in arguments}
    call(symbol, *arguments.values())
    return arguments["info"][0], arguments.get("work", [None])[0]


@pytest.mark.parametrize("name", ROUTINES)
def test_a_bad_argument_gives_its_number(type_name, name):
    assert info_of(type_name, name)[0] == 0
    parameters = prototypes()[f"TH{type_name}Lapack_{name}"].parameters
    for number, (parameter, ctype) in enumerate(parameters.items(), 1):
        if ctype in ("char", "int32_t"):
            bad = "?" if ctype == "char" else 1 if parameter.startswith("l") else -1
            assert info_of(type_name, name, **{parameter: bad})[0] == -number, parameter


@pytest.mark.parametrize("name", ROUTINES)
def test_empty_matrices_and_queries_read_no_array(type_name, name):
    arrays = dict.fromkeys(
        ["a", "b", "c", "s", "u", "w", "vt", "vl", "vr", "wr", "wi", "tau", "ipiv", "piv"]
    )
    assert info_of(type_name, name, m=0, n=0, k=0, **arrays)[0] == 0
    if "lwork" in prototypes()[f"TH{type_name}Lapack_{name}"].names:
        info, size = info_of(type_name, name, lwork=-1, **arrays)
        assert info == 0 and size >= 2


def test_a_pivot_out_of_range_is_a_bad_argument(type_name):
    pivots = np.array([1, 3], np.int32)
    assert info_of(type_name, "getrs", ipiv=pivots)[0] == -6
    assert info_of(type_name, "getri", ipiv=pivots)[0] == -4


@pytest.fixture
def tensor(type_name):
    return lambda values=(): device(values, type_name, host=True)


def test_tensor_trtrs(rng, lapack, tensor):
    sides = rng.normal(size=(5, 3))
    for options, given, meant in triangular_cases(rng, 5):
        x, copy = tensor(), tensor()
        x.trtrs(copy, tensor(sides), tensor(given), *options)
        lapack.check(x, np.linalg.solve(meant, sides))
        np.testing.assert_array_equal(copy.numpy(), tensor(given).numpy())
        x.trtrs(copy, tensor(sides[:, 0]), tensor(given), *options)
        lapack.check(x, np.linalg.solve(meant, sides[:, :1]))
        x = tensor(sides)
        x.trtrs(tensor(given), None, None, *options)
        lapack.check(x, np.linalg.solve(meant, sides))
    with pytest.raises(Refused, match="singular"):
        x.trtrs(copy, tensor(sides), tensor(np.zeros((5, 5))), "U", "N", "N")


@pytest.mark.parametrize("m, n", SHAPES)
def test_tensor_orgqr_and_ormqr_take_what_geqrf_gives(rng, lapack, tensor, m, n):
    values, k = conditioned(rng, m, n), min(m, n)
    packed, tau, result = tensor(), tensor(), tensor()
    packed.geqrf(tau, tensor(values))
    q = np.linalg.qr(values, "complete")[0]
    result.orgqr(packed, tau)
    lapack.check(result, np.hstack([q[:, :k], packed.numpy()[:, k:]]))
    for side, trans in itertools.product("LR", "NT"):
        other, factor = (
            rng.normal(size=(m, 3) if side == "L" else (3, m)),
            q.T if trans == "T" else q,
        )
        result.ormqr(packed, tau, tensor(other), side, trans)
        lapack.check(result, factor @ other if side == "L" else other @ factor)
    packed.orgqr(None, tau)
    lapack.check(packed.numpy()[:, :k], q[:, :k])


def test_tensor_ormqr_takes_any_layout_and_checks_sizes(rng, lapack, tensor):
    values, result = conditioned(rng, 5, 3), tensor()
    packed, tau = np.linalg.qr(values, "raw")
    result.ormqr(tensor(packed.T), tensor(tau), tensor(values), "L", "T")
    lapack.check(result, np.triu(packed.T))
    with pytest.raises(Refused, match="sizes do not match"):
        result.ormqr(tensor(packed.T), tensor(tau), tensor(values), "R", "T")
    with pytest.raises(Refused, match="tau"):
        result.orgqr(tensor(packed.T), tensor(np.ones(4)))


@pytest.mark.parametrize("uplo", "UL")
def test_tensor_pstrf(rng, lapack, tensor, uplo):
    values, factor, pivots = positive_definite(rng, 6), tensor(), empty("Int", host=True)
    factor.pstrf(pivots, tensor(values), uplo, -1)
    order = pivots.numpy() - 1
    lower = np.linalg.cholesky(values[order][:, order])
    lapack.check(factor, lower if uplo == "L" else lower.T)
    assert (np.diff(lower.diagonal()) <= 0).all()
    with pytest.raises(Refused, match="rank deficient"):
        factor.pstrf(pivots, tensor(np.ones((3, 3))), uplo, -1)


def test_tensor_gels_takes_a_wide_matrix(rng, lapack, tensor):
    values, sides = conditioned(rng, 3, 7), rng.normal(size=(3, 2))
    x, factors = tensor(), tensor()
    x.gels(factors, tensor(sides), tensor(values))
    lapack.check(x, np.linalg.pinv(values) @ sides)
    lapack.check(factors, np.linalg.qr(values.T, "raw")[0])


def test_a_null_input_is_the_result_and_a_vector_is_a_column(rng, lapack, tensor):
    values, side = positive_definite(rng, 4), rng.normal(size=4)
    solution, upper = np.linalg.solve(values, side[:, None]), np.linalg.cholesky(values).T
    for name, given, rest, want in [
        ("gesv", side, [tensor(values), None, None], solution),
        ("gels", side, [tensor(values), None, None], solution),
        ("potrs", side, [None, tensor(upper), "U"], solution),
        ("getri", values, [None], np.linalg.inv(values)),
        ("potrf", values, [None, "U"], upper),
        ("potri", upper, [None, "U"], np.linalg.inv(values)),
    ]:
        result = tensor(given)
        getattr(result, name)(*rest)
        lapack.check(result, want)
    result.syev(tensor(values), None, "V", "U")
    lapack.check(result, np.linalg.eigvalsh(values))
    tensor().gesvd2(result, tensor(), tensor(values), None, "S")
    lapack.check(result, np.linalg.eigvalsh(values)[::-1])


def test_results_have_the_originals_layouts(rng, type_name, tensor):
    def strides(name, results, *inputs):
        tensors = [tensor() for _ in range(results)]
        call(f"TH{type_name}Tensor_{name}", *tensors, *inputs)
        return [result.strides for result in tensors]

    tall, square = tensor(conditioned(rng, 5, 3)), tensor(conditioned(rng, 4, 4))
    assert strides("qr", 2, tall) == [(1, 5), (3, 1)]
    assert strides("gesvd", 3, tall, "S") == [(1, 5), (1,), (3, 1)]
    assert strides("geev", 2, square, "V") == [(2, 1), (1, 4)]
    assert strides("gesv", 2, square, square) == [(1, 4), (1, 4)]
    batch = tensor(rng.normal(size=(2, 3, 3)))
    assert strides("btrifact", 1, empty("Int", host=True), None, 1, batch) == [(9, 3, 1)]
