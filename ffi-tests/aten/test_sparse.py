"""Sparse level 1 against dense NumPy, and the Java class. c/sparse.c has the values of
ND4J's own tests."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from support.library import Refused, call
from support.profiles import LIBRARY, ROOT, TESTS
from support.programs import run
from support.tensors import DTYPES, FLOATS, device

each_type = pytest.mark.parametrize("type_name", FLOATS)


def sparse(type_name, pattern, *args):
    """Tensors stand for their data, and `_` in the pattern for the type's letter."""
    letter = type_name[0].replace("F", "S").lower()
    return call(
        "rekindle_" + pattern.replace("_", letter),
        *[a.data() if hasattr(a, "data") else a for a in args],
    )


def assert_rounded(tensor, want):
    epsilon = np.finfo(DTYPES[tensor.type]).eps
    assert np.abs(tensor.numpy() - want).max() <= 2 * epsilon * np.abs(want).max()


@each_type
@pytest.mark.parametrize("n, shuffled", [(1, 0), (1003, 1003), (100003, 0), (10**7, 10**6)])
def test_against_dense(rng, type_name, n, shuffled):
    length = n + n // 2 + 1
    indices = np.arange(n) * 3 // 2
    rng.shuffle(indices[:shuffled])
    values, other = (
        rng.uniform(-1, 3, count).astype(DTYPES[type_name]).astype(float) for count in (n, length)
    )
    dense, is_stored = np.zeros(length), np.zeros(length, bool)
    dense[indices], is_stored[indices] = values, True
    # Neither starts on a 16-byte boundary.
    x = device(np.append(0, values), type_name).newNarrow(0, 1, n)
    at, y = device(np.append([0] * 3, indices), "Int").newNarrow(0, 3, n), device(other, type_name)
    tolerance = 1e-12 if type_name == "Double" else 1e-5

    assert sparse(type_name, "_doti", n, x, at, y, length) == pytest.approx(
        dense @ other, rel=tolerance
    )
    assert sparse(type_name, "_nrm2", n, x, 1) == pytest.approx(np.linalg.norm(dense), rel=1e-12)
    assert sparse(type_name, "_asum", n, x, 1) == pytest.approx(np.abs(dense).sum(), rel=tolerance)
    assert sparse(type_name, "i_amax", n, x, 1) == np.abs(values).argmax()
    assert sparse(type_name, "i_amin", n, x, 1) == np.abs(values).argmin()
    sparse(type_name, "_axpyi", n, 0.75, x, at, y, length)
    assert_rounded(y, other + 0.75 * dense)
    other = y.numpy().astype(float)
    sparse(type_name, "_roti", n, x, at, y, -1, 0.5, -0.25)
    sparse(type_name, "_scal", n, -2, x, 1)
    assert_rounded(x, -2 * (0.5 * dense - 0.25 * other)[indices])
    assert_rounded(y, np.where(is_stored, 0.5 * other + 0.25 * dense, other))


@each_type
@pytest.mark.parametrize("length, spacing", [(5, 1), (3000, 1), (2**20, 4096)])
def test_repeated_indices_add_up(rng, type_name, length, spacing):
    indices, y = (
        rng.integers(0, length // spacing, 50000) * spacing,
        device(np.zeros(length), type_name),
    )
    sparse(
        type_name,
        "_axpyi",
        50000,
        1,
        device(np.ones(50000), type_name),
        device(indices, "Int"),
        y,
        length,
    )
    np.testing.assert_array_equal(
        y.numpy(), np.bincount(indices, minlength=length).astype(DTYPES[type_name])
    )


@each_type
def test_norm_at_the_ends_of_the_range(type_name):
    limits = np.finfo(DTYPES[type_name])
    ends = [limits.smallest_subnormal, limits.smallest_normal, 2.0 ** (limits.maxexp - 4)]
    for scale in map(float, ends + [2.0**-502, 2.0**478 * 1.25] * (type_name == "Double")):
        x = device([3 * scale, 0, -4 * scale], type_name)
        assert sparse(type_name, "_nrm2", 3, x, 1) == pytest.approx(5 * scale, rel=1e-15, abs=0)
    assert sparse(type_name, "_nrm2", 2, device([1, -np.inf], type_name), 1) == np.inf
    assert np.isnan(sparse(type_name, "_nrm2", 2, device([np.inf, np.nan], type_name), 1))


@each_type
def test_steps_ties_and_nan(type_name):
    x = device([2, 9, -5, 9, 5, np.nan, -1, np.nan, 1], type_name)
    assert [sparse(type_name, name, 5, x, 2) for name in ("i_amax", "i_amin", "_asum")] == [
        1,
        3,
        14,
    ]
    assert [sparse(type_name, name, 9, x, 1) for name in ("i_amax", "i_amin")] == [5, 5]
    for n, step in [(0, 1), (-1, 1), (3, 0), (3, -1)]:
        assert not any(
            sparse(type_name, name, n, x, step) for name in ("i_amax", "i_amin", "_asum", "_nrm2")
        )
        sparse(type_name, "_scal", n, 7, x, step)
    assert sparse(type_name, "_doti", 0, None, None, None, 0) == 0
    sparse(type_name, "_axpyi", 0, 1, None, None, None, 0)
    sparse(type_name, "_scal", 2, 3, x, 3)
    assert list(x.numpy()[:5]) == [6, 9, -5, 27, 5]


@each_type
@pytest.mark.parametrize("index, length", [(3, 3), (-1, 3), (2**31 - 1, 3), (-(2**31), -1)])
def test_a_bad_index_is_reported_and_skipped(type_name, index, length):
    x, at, guarded = (
        device([1, 1], type_name),
        device([index, 2], "Int"),
        device(np.zeros(5), type_name),
    )
    operands = [x, at, guarded.newNarrow(0, 1, 3), length]
    for name, args in [
        ("_doti", operands),
        ("_axpyi", [4, *operands]),
        ("_roti", [*operands, 2, 0]),
    ]:
        with pytest.raises(
            Refused, match=f"index {index} is out of range .* in rekindle_.{name[1:]}"
        ):
            sparse(type_name, name, 2, *args)
            call("rekindle_sparse_synchronize")
    assert (list(x.numpy()), list(guarded.numpy())) == ([1, 2], [0, 0, 0, 8, 0])


def test_java(tmp_path):
    jna = Path(os.environ.get("JNA_JAR", "/usr/share/java/jna.jar"))
    if not (shutil.which("javac") and jna.exists()):
        pytest.skip(
            "needs javac 17 or later, and JNA (Debian's libjna-java, or name its jar in JNA_JAR)"
        )
    sources = [*ROOT.glob("java/rekindle/*.java"), *TESTS.glob("aten/java/*.java")]
    run("javac", "-Xlint:all,-path", "-Werror", "-cp", jna, "-d", tmp_path, *sources)
    run("java", "-Xmx1g", "-cp", f"{jna}:{tmp_path}", "SparseLevel1Test", LIBRARY, cwd=tmp_path)
