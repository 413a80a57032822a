"""Kaldi's matrix kernels: each against its reference in kaldi_cases/, and then what
they all share."""

import numpy as np
import pytest

from aten.kaldi_cases import CASES, Trial, copies, indexing, parse, pointwise, reductions  # noqa: F401
from support.library import Refused, call, prototypes
from support.profiles import LIBRARY, abi_table
from support.programs import run_python
from support.tensors import empty

SYMBOLS = [row["symbol"] for row in abi_table("kaldi") if row["group"] == "matrix"]
# Rows, columns, and whether rows start at multiples of 16 bytes. The large ones pass one tile and
# several.
SIZES = [
    (1, 1, False),
    (1, 37, False),
    (5, 1, False),
    (7, 13, False),
    (67, 131, False),
    (130, 64, True),
]
NO_GRID = (0, 0, 0)


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_against_the_reference(rng, symbol):
    for size in SIZES:
        with np.errstate(all="ignore"):
            CASES[parse(symbol)[0]](Trial(symbol, rng, *size))


def uniform_arguments(symbol, pointer, number, size):
    kinds = {"dim3": (1, 1, 1), "MatrixDim": size, "int32_t": number, "size_t": 1, "bool": False}
    return [
        pointer if kind.endswith("*") else kinds.get(kind, 1.0)
        for kind in prototypes()[symbol].types
    ]


def test_empty_operands_do_nothing():
    for symbol in SYMBOLS:
        arguments = uniform_arguments(symbol, None, 0, (0, 0, 0))
        if prototypes()[symbol].types[0] == "dim3":
            arguments[0] = NO_GRID
        if "comp_obj_deriv" not in symbol:
            call(symbol, *arguments)


@pytest.mark.parametrize(
    "size, number, null", [((1, 1, 1), 1, True), ((-1, 1, 1), -1, False), ((2, 2, -2), -1, False)]
)
def test_null_pointers_and_negative_sizes_are_refused(rng, size, number, null):
    t = Trial("cudaD_one", rng, 8, 8)
    memory = t.put(np.zeros(64))
    for symbol in SYMBOLS:
        with pytest.raises(Refused, match=f"{symbol}: .*{'null' if null else '-[12]'}"):
            call(symbol, *uniform_arguments(symbol, None if null else memory.address, number, size))
    t.check({})


def test_the_strides_that_kaldi_makes_up(rng):
    t = Trial("cudaF_apply_pow", rng, 9, 9)
    v = t.vector()
    t.run(v, 2, (1, 81, 1), {v: v.x**2})
    t = Trial("cudaF_add", rng, 9, 9)
    m = t.matrix()
    t.run(m, 2, (9, 1, m.stride + 1), {m: m.x + 2 * np.eye(9)})


def test_results_of_nothing_are_written(rng):
    for fold, neutral in [("sum", 0), ("min", np.inf), ("max", -np.inf)]:
        t = Trial(f"cudaF_vec_{fold}", rng, 1, 2)
        out = t.vector()
        t.run(None, out, 0, 1, {out: neutral}, grid=(2,))
    t = Trial("cudaF_comp_obj_deriv", rng, 1, 2)
    m, totals = t.matrix(), t.vector()
    t.run(None, 0, m, m.d, m, m.d, totals, {totals: 0})


def test_a_bad_index_is_skipped_and_reported_by_its_own_call(rng):
    t = Trial("cudaF_matrix_add_indexed_values", rng, 3, 4)
    m = t.matrix()
    with pytest.raises(Refused, match="index 4 is out of range for size 4"):
        t.call(m.d, 1, indexing.pairs(t, [0, 1], [4, 2]), t.put([5, 6]), 2, m)
    t.check({m: indexing.added(m.x, (1, 2), 6)})

    t = Trial("cudaD_add_row_ranges", rng, 1, 4)
    m, x = t.matrix(), t.matrix(rows=3)
    with pytest.raises(Refused, match="index 3 is out of range for size 3"):
        t.call(m, m.d, x, x.d, t.put([1, 4], np.int32))
    t.check({})

    t = Trial("cudaF_diff_xent", rng, 1, 4)
    m, out = t.matrix(), t.vector(1)
    with pytest.raises(Refused, match="index -1 is out of range for size 4"):
        t.call(t.put([-1], np.int32), m, out, m.d)
    t.check({out: 0})


def run_alone(script, status=0):
    """Runs in a process that has no THCState and no handler, as Kaldi has none."""
    start = "import ctypes as C; from support.library import Dim3, MatrixDim\n"
    start += f"ours = C.CDLL({str(LIBRARY)!r})\n"
    return run_python("-c", start + script, status=status)


def test_a_failure_ends_a_program_that_has_no_handler():
    result = run_alone(
        "ours.cudaF_apply_exp(Dim3(), Dim3(), None, MatrixDim(2, 3, 3)); print('went on')",
        status=255,
    )
    assert result.stdout == ""
    assert "cudaF_apply_exp" in result.stderr


RESETTING = """
cuda, count = C.CDLL("libcuda.so.1"), 1 << 20
context, data, total = C.c_void_p(), C.c_void_p(), C.c_float()
for _ in range(3):
    assert not (cuda.cuInit(0) or cuda.cuDevicePrimaryCtxRetain(C.byref(context), 0))
    assert not cuda.cuCtxSetCurrent(context)
    assert not cuda.cuMemAlloc_v2(C.byref(data), C.c_size_t(4 * count + 4))
    result = C.c_void_p(data.value + 4 * count)
    ours.cudaF_one(1, 1, data, count)
    ours.cudaF_vec_sum(1, 1, data, result, count, 1)
    assert not cuda.cuMemcpyDtoH_v2(C.byref(total), result, C.c_size_t(4))
    print(int(total.value))
    assert not cuda.cuDevicePrimaryCtxReset_v2(0)
"""


@pytest.mark.gpu
def test_the_device_may_be_reset():
    result = run_alone(RESETTING)
    assert result.stdout.split() == [str(1 << 20)] * 3


def test_offsets_past_2_to_the_31(roomy_gpu, rng):
    rows, cols = 2_000_000, 1280
    d, huge, sums = (rows, cols, cols), empty("Float", rows, cols), empty("Float", rows)
    call("cudaF_set_const", NO_GRID, NO_GRID, huge.data(), 1, d)
    t = Trial("cudaF_matrix_add_elements", rng, 1, cols)
    t.run(huge.data(), d, 1, indexing.elements(t, [rows - 1], [cols - 1], [2]), 1, {})
    call("cudaF_scale", NO_GRID, NO_GRID, huge.data(), 2, d)
    call("cudaF_sum_mat_cols", 0, 0, sums.data(), huge.data(), d)
    assert np.array_equal(sums.numpy(), [2 * cols] * (rows - 1) + [2 * cols + 4])
    t = Trial("cudaF_copy_rows", rng, 1, cols)
    last = t.matrix()
    t.run(
        last, huge.data(), t.put([rows - 1], np.int32), last.d, cols, {last: [2] * (cols - 1) + [6]}
    )
