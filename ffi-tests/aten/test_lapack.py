"""Factorisations and solvers, by what their results must satisfy, on ordinary and on
awkward matrices."""

import itertools

import numpy as np
import pytest

from aten.test_blas import Raw, blas
from support.library import Refused, call, on_gpu
from support.programs import build_shared, run_python
from support.tensors import DTYPES, INTS, LAYOUTS, device, empty, laid_out

EPSILON = {"Half": 1e-3, "Float": 1.2e-7, "Double": 2.2e-16}
each_precision = pytest.mark.parametrize("type_name", ["Float", "Double"])


def orders():
    """From 128 on, faer changes its method. A GPU leaves small eigenproblems to the host, and
    cuSOLVER changes its own method for large matrices."""
    return [1, 2, 3, 7, 24, 150] + [601] * on_gpu()


def given(rng, type_name, values):
    """A tensor in any layout, and what it holds."""
    values = np.asarray(values).astype(DTYPES[type_name])
    return laid_out(rng, values, rng.choice(LAYOUTS)), values.astype(np.float64)


def run(operation, type_name, count, *args):
    results = [empty(type_name) for _ in range(count)]
    getattr(results[0], operation)(*results[1:], *args)
    assert all(result.strides[0] == 1 for result in results if result.shape), (
        "results are column-major"
    )
    return [result.numpy().astype(np.float64) for result in results]


def assert_near(got, want, type_name, scale=None):
    scale = np.abs(want).max() if scale is None else scale
    assert got.shape == want.shape
    np.testing.assert_allclose(
        got, want, rtol=0, atol=30 * max(want.shape) * EPSILON[type_name] * scale
    )


def assert_orthonormal(q, type_name):
    assert_near(q.T @ q, np.eye(q.shape[1]), type_name, len(q) / q.shape[1])


def regular(rng, *size):
    """Well conditioned, and in need of pivoting."""
    n = size[-1]
    return (rng.normal(size=size) / np.sqrt(n) + 4 * np.eye(n))[..., rng.permutation(n), :]


def awkward(rng, m, n, type_name):
    """Matrices on which iterations stall, divide by zero, overflow or underflow."""
    plain, eye, rank = rng.normal(size=(m, n)), np.eye(m, n), min(m, n)
    huge = np.finfo(DTYPES[type_name]).max ** 0.9
    left, right = (np.linalg.qr(rng.normal(size=(side, rank)))[0] for side in (m, n))
    matrices = {
        "plain": plain,
        "low rank": rng.integers(-2, 3, (m, 2)) @ rng.integers(-2, 3, (2, n)),
        "repeated values": left * rng.integers(0, 2, rank) @ right.T,
        "huge": plain * huge,
        "tiny": plain / huge,
        "tiny elements": plain * np.where(rng.random((m, n)) < 2 / n, 1, huge**-0.6),
        "graded": plain * np.logspace(0, -12, m)[:, None] * np.logspace(0, -12, n),
        "ones": np.ones((m, n)),
        "chessboard": np.add.outer(range(m), range(n)) % 2,
        "cycle": np.roll(eye, 1, 0),
        "Jordan block": eye + np.eye(m, n, 1),
        "sparse": rng.integers(-1, 2, (m, n)) * (plain > 1),
        "zeros": 0 * eye,
        "identity": eye,
        "near identity": eye + 1e-9 * plain,
        "triangle": np.triu(plain),
        "shift down": np.eye(m, n, -1),
        "shift up": np.eye(m, n, 1),
    }
    for name, values in list(matrices.items())[: len(matrices) if max(m, n) < 300 else 6]:
        print(f"{name}, {m} x {n}")  # The last line of a failure's output names its matrix.
        yield values


def shapes():
    return (
        [(n, n) for n in orders()]
        + [(5, 1), (1, 4), (3, 2), (19, 6), (6, 19)]
        + [(700, 130), (90, 333)] * on_gpu()
    )


@each_precision
def test_gesv_and_getri(rng, type_name):
    for n in orders():
        (a, matrix), (b, sides) = (
            given(rng, type_name, regular(rng, n, n)),
            given(rng, type_name, rng.random((n, 5))),
        )
        x, lu = run("gesv", type_name, 2, b, a)
        assert_near(x, np.linalg.solve(matrix, sides), type_name)
        product = (np.tril(lu, -1) + np.eye(n)) @ np.triu(lu)
        assert_near(product, matrix[np.abs(matrix).argmax(0)], type_name)
        assert_near(*run("getri", type_name, 1, a), np.linalg.inv(matrix), type_name)


@each_precision
@pytest.mark.parametrize("uplo", "UL")
def test_cholesky(rng, type_name, uplo):
    for n in orders():
        root, unread = regular(rng, n, n), np.tril(np.full((n, n), np.nan), -1)
        matrix, unread = root @ root.T, unread if uplo == "U" else unread.T
        (factor,) = run("potrf", type_name, 1, given(rng, type_name, matrix + unread)[0], uplo)
        assert_near(factor, np.linalg.cholesky(matrix, upper=uplo == "U"), type_name)
        (f, _), (b, sides) = (
            given(rng, type_name, factor + unread),
            given(rng, type_name, rng.random((n, 3))),
        )
        assert_near(
            *run("potrs", type_name, 1, b, f, uplo), np.linalg.solve(matrix, sides), type_name
        )
        (inverse,) = run("potri", type_name, 1, f, uplo)
        assert_near(inverse, np.linalg.inv(matrix), type_name)
        assert (inverse == inverse.T).all()


@each_precision
def test_qr_and_gels(rng, type_name):
    for m, n in shapes():
        for values in awkward(rng, m, n, type_name):
            a, matrix = given(rng, type_name, values)
            q, r = run("qr", type_name, 2, a)
            assert_orthonormal(q, type_name)
            assert_near(q @ r, matrix, type_name)
            assert not np.tril(r, -1).any()
        a, matrix = given(rng, type_name, rng.normal(size=(m, n)) / np.sqrt(m) + 4 * np.eye(m, n))
        (packed, tau), (want_packed, want_tau) = (
            run("geqrf", type_name, 2, a),
            np.linalg.qr(matrix, "raw"),
        )
        assert_near(packed, want_packed.T, type_name)
        assert_near(tau, want_tau, type_name)
        if m >= n:
            b, sides = given(rng, type_name, rng.normal(size=(m, 2)))
            (x, _), want = run("gels", type_name, 2, b, a), np.linalg.lstsq(matrix, sides)[0]
            assert_near(x[:n], want, type_name, 1)
            assert_near(
                np.linalg.norm(x[n:], axis=0),
                np.linalg.norm(matrix @ want - sides, axis=0),
                type_name,
                m,
            )


@each_precision
@pytest.mark.parametrize("uplo", "UL")
def test_syev(rng, type_name, uplo):
    for n in orders():
        for values in awkward(rng, n, n, type_name):
            a, matrix = given(rng, type_name, values)
            upper = np.triu(matrix if uplo == "U" else matrix.T)
            matrix = upper + np.triu(upper, 1).T
            w, v = run("syev", type_name, 2, a, "V", uplo)
            assert_near(w, np.linalg.eigvalsh(matrix), type_name)
            assert_orthonormal(v, type_name)
            assert_near(v * w @ v.T, matrix, type_name, np.abs(w).max())
        assert_near(run("syev", type_name, 2, a, "N", uplo)[0], w, type_name)


@each_precision
@pytest.mark.parametrize("job", "SA")
def test_gesvd(rng, type_name, job):
    for m, n in shapes():
        for values in awkward(rng, m, n, type_name):
            (a, matrix), rank = given(rng, type_name, values), min(m, n)
            u, s, v = run("gesvd", type_name, 3, a, job)
            assert (u.shape, v.shape) == (
                ((m, m), (n, n)) if job == "A" else ((m, rank), (n, rank))
            )
            assert_near(s, np.linalg.svdvals(matrix), type_name)
            assert_orthonormal(u, type_name), assert_orthonormal(v, type_name)
            assert_near(u[:, :rank] * s @ v[:, :rank].T, matrix, type_name, s[0])
        assert_near(run("gesvd", type_name, 3, a, "N")[1], s, type_name)
        u, _, v, spent = run("gesvd2", type_name, 4, a, "O")
        assert (spent == (u if m >= n else v.T)).all()


@each_precision
def test_geev(rng, type_name):
    for n in orders():
        turns = np.kron(np.eye(n), [[0, -1], [1, 0]])[:n, :n]
        pairs = [turns, turns + np.eye(n, k=2), rng.normal(size=(n, n))]
        for values in itertools.chain(awkward(rng, n, n, type_name), pairs):
            a, matrix = given(rng, type_name, values)
            norm = np.hypot.reduce(matrix.ravel(), initial=0)
            w, v = run("geev", type_name, 2, a, "V")
            roots, vectors, first = w @ [1, 1j], v.astype(complex), np.flatnonzero(w[:, 1] > 0)
            vectors[:, first] += 1j * v[:, first + 1]
            vectors[:, first + 1] = vectors[:, first].conj()
            assert_near(matrix @ vectors, vectors * roots, type_name, norm)
            assert_near(np.linalg.norm(vectors, axis=0), np.ones(n), type_name)
            assert_near(roots.sum(keepdims=True), np.trace(matrix)[None], type_name, n * norm)
        alone = run("geev", type_name, 2, a, "N")[0]
        assert_near(
            np.sort(alone, 0),
            np.sort(np.linalg.eigvals(matrix).astype(complex)[:, None].view(float), 0),
            type_name,
            10 * n,
        )


@each_precision
@pytest.mark.parametrize("exponent", [-1.005, -0.9, 0.9])
def test_systems_of_huge_and_tiny_elements(rng, type_name, exponent):
    if exponent < -1 and on_gpu():
        exponent = -0.99  # NVIDIA's solvers multiply by reciprocals, which subnormals lack.
    scale, root = float(np.finfo(DTYPES[type_name]).max) ** exponent, regular(rng, 40, 40)
    x = rng.normal(size=(40, 2))
    (a, _), (b, _) = (given(rng, type_name, m * scale) for m in (root @ root.T, root @ root.T @ x))
    factor = device(*run("potrf", type_name, 1, a, "U"), type_name)
    assert_near(run("gesv", type_name, 2, b, a)[0], x, type_name)
    assert_near(run("gels", type_name, 2, b, a)[0], x, type_name)
    assert_near(*run("potrs", type_name, 1, b, factor, "U"), x, type_name)


def test_a_tall_matrix_keeps_its_small_singular_value(rng):
    q = np.linalg.qr(rng.normal(size=(50_000, 2)))[0]
    a = device(q @ [[1, 1], [0, 1e-11]])
    assert abs(run("qr", "Double", 2, a)[1][1, 1]) == pytest.approx(1e-11, 1e-3, 0)
    assert run("gesvd", "Double", 3, a, "N")[1][1] == pytest.approx(1e-11 / 2**0.5, 1e-3, 0)


@each_precision
@pytest.mark.parametrize("n", [4, 40])
def test_a_singular_matrix_gets_its_factors(rng, type_name, n):
    values = regular(rng, n, n)
    values[:, 1] = 0
    (a, matrix), lu = given(rng, type_name, values[None]), empty(type_name)
    lu.btrifact(pivots := empty("Int"), info := empty("Int"), 1, a)
    assert info.numpy().tolist() == [2]
    if on_gpu():
        return  # What cuBLAS leaves after a zero pivot is not a factorisation.
    swapped, factors = matrix[0], lu.numpy()[0].astype(np.float64)
    for row, other in enumerate(pivots.numpy()[0] - 1):
        swapped[[row, other]] = swapped[[other, row]]
    assert_near((np.tril(factors, -1) + np.eye(n)) @ np.triu(factors), swapped, type_name)


@pytest.mark.parametrize("threads", [1, 3])
def test_any_number_of_threads(rng, threads):
    matrix, before = regular(rng, 260, 260), call("THGetNumThreads")
    a, symmetric = device(matrix), device(matrix @ matrix.T)
    call("THSetNumThreads", threads)
    try:
        (inverse,), (q, r) = run("getri", "Double", 1, a), run("qr", "Double", 2, a)
        (root,) = run("potrf", "Double", 1, symmetric, "L")
        u, s, v = run("gesvd", "Double", 3, a, "S")
        w, z = run("syev", "Double", 2, symmetric, "V", "U")
    finally:
        call("THSetNumThreads", before)
    assert_near(inverse @ matrix, np.eye(260), "Double")
    for product in q @ r, u * s @ v.T:
        assert_near(product, matrix, "Double")
    for product in root @ root.T, z * w @ z.T:
        assert_near(product, matrix @ matrix.T, "Double")


OUT_OF_MEMORY = """
import resource
from support.library import Refused, call
from support.tensors import empty

call("THSetNumThreads", 1)
a, x, y, z = (empty("Float") for _ in range(4))
a.resize2d(3000, 3000), a.fill(1)
pages = int(open("/proc/self/statm").read().split()[0])
# Room for the operation's own copies, in Float, but not for faer's in Double.
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + (200 << 20),) * 2)
for attempt in lambda: x.geev(y, a, "V"), lambda: x.gesvd(y, z, a, "A"):
    try:
        attempt()
    except Refused as refusal:
        print(refusal)
"""


def test_a_workspace_that_does_not_fit_is_an_error():
    output = run_python("-c", OUT_OF_MEMORY, env={"REKINDLE_DEVICE": "host"})
    assert output.stdout.count("out of memory for the workspace") == 2


def test_geev_of_badly_scaled_matrices(rng):
    if on_gpu():
        pytest.skip("how to balance a matrix is cuSOLVER's choice")
    symmetric, scales = np.corrcoef(rng.normal(size=(6, 9))), np.logspace(0, 40, 6)
    w, _ = run("geev", "Double", 2, device(symmetric * scales / scales[:, None]), "V")
    assert_near(np.sort(w[:, 0]), np.linalg.eigvalsh(symmetric), "Double")
    matrix = np.array([[-1e59, -7e68, 4e-68], [1e-31, -1e32, -5e-15], [-2e76, 1e-89, -1e-98]])
    w, v = run("geev", "Double", 2, device(matrix), "V")
    assert_near(matrix @ v, v * w[:, 0], "Double", 1e76)


@pytest.mark.parametrize("type_name", EPSILON)
def test_btrifact_and_btrisolve(rng, type_name):
    for count, n, width in [(1, 1, 1), (70001, 2, 1), (5, 33, 4)] + [(3, 300, 7)] * on_gpu():
        (a, matrices), lu, pivots = (
            given(rng, type_name, regular(rng, count, n, n)),
            empty(type_name),
            empty("Int"),
        )
        lu.btrifact(pivots, None, 1, a)
        b, sides = given(rng, type_name, rng.normal(size=(count, n, width)))
        b.btrisolve(b, lu, laid_out(rng, pivots.numpy(), "gapped"))
        np.testing.assert_allclose(
            b.numpy(), np.linalg.solve(matrices, sides), atol=50 * EPSILON[type_name]
        )


@pytest.mark.parametrize("type_name", INTS)
def test_integer_factors(type_name):
    lower, upper = (
        np.array([[1, 0, 0], [2, 1, 0], [1, 3, 1]]),
        np.array([[3, 1, 2], [0, 7, 1], [0, 0, 5]]),
    )
    lu, pivots, x = empty(type_name), empty("Int"), empty(type_name)
    lu.btrifact(pivots, None, 0, device([lower @ upper], type_name))
    assert (lu.numpy() == lower + upper - np.eye(3)).all()
    x.btrisolve(device([lower @ upper @ [3, 1, 2]], type_name), lu, pivots)
    assert x.numpy().tolist() == [[3, 1, 2]]


@each_precision
@pytest.mark.parametrize("n", [1, 6, 40])
@pytest.mark.parametrize("swap_rows", [True, False])
def test_raw_lu(rng, type_name, n, swap_rows):
    a, pivots, info = Raw(rng, type_name, 3, n, n), empty("Int", 3, n), empty("Int", 3)
    a.part(a.before)[...] = regular(rng, 3, n, n) if swap_rows else a.values + 5 * n * np.eye(n)
    a.tensor.copy(device(a.before))
    inverses = np.linalg.inv(a.part(a.before).astype(np.float64))
    factors = [a.table.data(), a.leading, pivots.data() if swap_rows else None]
    blas(type_name, "getrf", n, *factors, info.data(), 3)
    assert not info.numpy().any()
    for trans, inverse in ((b"n", inverses), (b"t", inverses.swapaxes(1, 2))):
        b, status = Raw(rng, type_name, 3, n, 4), np.ones(1, np.int32)
        blas(type_name, "getrs", trans, n, 4, *factors, b.table.data(), b.leading, status, 3)
        b.assert_holds(inverse @ b.values)
        assert status == 0
    c = Raw(rng, type_name, 3, n, n)
    blas(type_name, "getri", n, *factors, c.table.data(), c.leading, info.data(), 3)
    c.assert_holds(inverses)
    a.tensor.set3d(1, n - 1, n - 1, 0)
    blas(type_name, "getri", n, *factors, c.table.data(), c.leading, info.data(), 3)
    assert list(info.numpy()) == [0, n, 0]


def test_a_part_of_a_tensor_keeps_its_place(rng):
    whole, matrix = device(np.zeros((4, 6))), regular(rng, 4, 4)
    whole.newNarrow(1, 1, 4).getri(device(matrix))
    assert_near(whole.numpy(), np.pad(np.linalg.inv(matrix), [(0, 0), (1, 1)]), "Double")


def test_refusals_change_nothing():
    values = np.diag([1.0, 2, 0, 4])
    a, b, out, pivots = device(values), device(np.ones((4, 2))), empty("Double"), empty("Int")
    broken, batch = device(np.diag([1, np.nan, 1])), device([np.eye(4), values])
    for message, attempt in [
        (r"singular: pivot \(3,3\)", lambda: b.gesv(a, b, a)),
        (r"singular: pivot \(3,3\)", lambda: a.getri(a)),
        (r"singular: pivot \(3,3\)", lambda: b.gels(a, b, a)),
        (r"singular: pivot \(3,3\)", lambda: a.potri(a, "U")),
        (r"singular: pivot \(3,3\)", lambda: b.potrs(b, a, "L")),
        (
            r"matrix 1 of the batch is singular: pivot \(3,3\)",
            lambda: out.btrifact(pivots, None, 1, batch),
        ),
        (r"definite: pivot \(3,3\)", lambda: a.potrf(a, "U")),
        (r"definite: pivot \(2,2\)", lambda: a.potrf(broken, "L")),
        ("NaN", lambda: out.syev(a, broken, "V", "U")),
        ("NaN", lambda: out.geev(a, broken, "V")),
        ("NaN", lambda: out.gesvd(a, b, broken, "S")),
        ("letters UL", lambda: a.potrf(a, "")),
        ("letters ASON", lambda: out.gesvd(a, b, a, "V")),
        ("square", lambda: out.syev(a, b, "V", "U")),
        ("a matrix is needed", lambda: a.qr(b, out)),
        ("as many rows", lambda: out.gels(a, empty("Double", 2, 1), b.newTranspose(0, 1))),
        ("sizes do not match", lambda: out.btrisolve(empty("Double", 2, 4), batch, pivots)),
        ("leading dimension", lambda: blas("Double", "getrf", 4, a.data(), 3, None, a.data(), 1)),
        ("null", lambda: blas("Double", "getrf", 4, None, 4, None, a.data(), 1)),
    ]:
        with pytest.raises(Refused, match=message):
            attempt()
    assert (
        (a.numpy() == values).all() and (b.numpy() == 1).all() and out.shape == pivots.shape == ()
    )


def test_a_bad_pivot_is_reported():
    b = device(np.ones((1, 2)))
    with pytest.raises(Refused, match="out of range for size 2, in THCudaDoubleTensor_btrisolve"):
        b.btrisolve(b, device([np.eye(2)]), device([[1, 2**30]], "Int"))
        b.numpy()


HIDER = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
void *dlopen(const char *name, int flags) {
  void *(*real)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
  return real(name && strstr(name, HIDDEN) ? "/nonexistent" : name, flags);
}
"""


@pytest.mark.parametrize(
    "library, attempt", [("cuBLAS", "a.addmm(1, a, 1, a, a)"), ("cuSOLVER", "a.getri(a)")]
)
@pytest.mark.gpu
def test_a_missing_library_is_named_with_its_fix(tmp_path, library, attempt):
    hider = build_shared(HIDER, tmp_path / "hider.so", f'-DHIDDEN="lib{library.lower()}"')
    script = f"from support.tensors import *; a = device(np.eye(3)); {attempt}"
    said = run_python("-c", script, env={"LD_PRELOAD": hider}, status=1).stderr
    assert library in said and "pip install" in said and "panic" not in said, said
