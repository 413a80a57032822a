"""Kaldi's matrix and chain kernels, in both libraries that have them: each against its reference in
cases/, and then what they all share."""

import numpy as np
import pytest

from kaldi.cases import (  # noqa: F401
    Trial,
    chain,
    compression,
    copies,
    csr,
    indexing,
    layers,
    pointwise,
    reductions,
)
from support.library import Refused, load
from support.profiles import ATEN, KALDI, TESTS, abi_table
from support.programs import run, run_python
from support.tensors import empty

PROFILES = {"kaldi": ATEN, "kaldi-current": KALDI}
# aten/test_kaldi_random.py has the random kernels, and test_streams.py the barrier.
SYMBOLS = {
    profile: [
        row["symbol"]
        for row in abi_table(table)
        if row["group"] != "rand" and row["symbol"] != "cuda_legacy_noop"
    ]
    for table, profile in PROFILES.items()
}
# Rows, columns, and whether rows start at multiples of 16 bytes. The large ones pass one tile and
# several.
SIZES = [
    (1, 1, False),
    (1, 37, False),
    (5, 1, False),
    (7, 13, False),
    (67, 131, False),
    (9, 38, True),
    (130, 64, True),
]
NO_GRID = (0, 0, 0)


@pytest.fixture(params=PROFILES)
def profile(request):
    return PROFILES[request.param]


def test_the_library_has_the_tables_symbols_and_no_others():
    check = [TESTS / "abi/check.py", KALDI.library, *KALDI.includes, "--tables", "kaldi-current"]
    assert "290 of 290" in run_python(*check).stdout
    exported = run("nm", "-D", "--defined-only", "-j", KALDI.library).stdout.split()
    extra = set(exported) - {row["symbol"] for row in abi_table("kaldi-current")}
    assert extra == {"rekindle_kaldi_set_error_handler"}


@pytest.mark.parametrize(
    "table, symbol", [(table, s) for table, profile in PROFILES.items() for s in SYMBOLS[profile]]
)
def test_against_the_reference(rng, table, symbol):
    for size in SIZES:
        Trial(PROFILES[table], symbol, rng, *size).run_case()


def call_uniformly(profile, symbol, pointer, number, size, grid=(1, 1, 1)):
    kinds = {"dim3": grid, "MatrixDim": size, "int32_t": number, "size_t": 1, "bool": False}
    types = profile.prototypes[symbol].types
    load(profile).call(symbol, *[pointer if t.endswith("*") else kinds.get(t, 1.0) for t in types])


def test_empty_operands_do_nothing(profile, rng):
    for symbol in SYMBOLS[profile]:
        # These two have a result even then.
        if "comp_obj_deriv" in symbol or profile is KALDI and "trace_mat_mat_trans" in symbol:
            continue
        call_uniformly(profile, symbol, None, 0, (0, 0, 0), NO_GRID)


@pytest.mark.parametrize(
    "size, number, null", [((1, 1, 1), 1, True), ((-1, 1, 1), -1, False), ((2, 2, -2), -1, False)]
)
def test_null_pointers_and_negative_sizes_are_refused(profile, rng, size, number, null):
    t = Trial(profile, "cudaD_one", rng, 8, 8)
    memory = t.put(np.zeros(64))
    for symbol in SYMBOLS[profile]:
        if null and "range_clamped" in symbol:
            continue  # Its range, from 1 to 1, is empty.
        with pytest.raises(Refused, match=f"{symbol}: .*{'null' if null else '-[12]'}"):
            call_uniformly(profile, symbol, None if null else memory.address, number, size)
    t.check({})


def test_the_strides_that_kaldi_makes_up(profile, rng):
    t = Trial(profile, "cudaF_scale", rng, 9, 9)
    v = t.vector()
    t.run(v, 2, (1, 81, 1), {v: v.x * 2})
    t = Trial(profile, "cudaF_add", rng, 9, 9)
    m = t.matrix()
    t.run(m, 2, (9, 1, m.stride + 1), {m: m.x + 2 * np.eye(9)})


@pytest.mark.parametrize("rows, cols", [(0, 1), (1, 0), (1, 2), (0, 6), (3, 0)])
def test_operands_may_be_parts_of_one_matrix(profile, rng, rows, cols):
    t = Trial(profile, "cudaF_add_mat", rng, 6, 12)
    m = t.matrix()
    want = m.x.copy()
    want[rows : rows + 3, cols : cols + 6] += 2 * m.x[:3, :6]
    shifted = m.address + 4 * (rows * m.stride + cols)
    t.run(2, m, shifted, (3, 6, m.stride), m.stride, 0, {m: want})


def test_a_sum_may_update_a_row_of_its_own_matrix(rng):
    t = Trial(KALDI, "cudaF_add_row_sum_mat", rng, 6, 12)
    m = t.matrix()
    t.run(m, m, None, m.d, 2, 3, {m: np.vstack([2 * m.x.sum(0) + 3 * m.x[0], m.x[1:]])})


@pytest.mark.parametrize("rows, cols", [(12000, 64), (3000, 701), (3, 200_000), (700, 33)])
@pytest.mark.parametrize("letter, aligned", [("F", True), ("D", True), ("D", False)])
@pytest.mark.parametrize(
    "stem", ["add_row_sum_mat", "add_col_sum_mat", "add_diag_mat_mat_MTN", "trace_mat_mat_trans"]
)
def test_sums_that_several_blocks_share(rng, stem, letter, aligned, rows, cols):
    Trial(KALDI, f"cuda{letter}_{stem}", rng, rows, cols, aligned).run_case()


@pytest.mark.parametrize("letter", "FD")
@pytest.mark.parametrize("byte", [0x00, 0xFF])
def test_blocks_hand_on_sums_whose_bits_are_all_alike(rng, letter, byte):
    """Zero, and a NaN: neither may be taken for a sum that has not arrived."""
    t = Trial(KALDI, f"cuda{letter}_add_row_sum_mat", rng, 3000, 64, aligned=True)
    value = np.frombuffer(bytes([byte]) * 8, t.real)[0]
    m, sums, total = t.put(np.full((t.rows, t.cols), value)), t.vector(t.cols), t.put([0])
    t.call(sums, m, None, m.d, 1, 0)
    t.like(f"cuda{letter}_trace_mat_mat_trans").call(m, m, m.d, m.stride, total)
    t.check({sums: value, total: value})


@pytest.mark.parametrize("rows, cols", [(700, 333), (1, 100_001)])
def test_each_of_a_run_of_calls_sees_the_last_ones_result(rng, rows, cols):
    """On a GPU these overlap in time, and the maps change direction."""
    t = Trial(KALDI, "cudaF_add", rng, rows, cols, aligned=True)
    m, sums, rounds = t.put(np.zeros((rows, cols))), t.put(np.zeros(cols)), 100
    for _ in range(rounds):
        t.call(m, 1, m.d)
        t.like("cudaF_add_row_sum_mat").call(sums, m, None, m.d, 1, 1)
    assert (m.read() == rounds).all()
    assert (sums.read() == rows * sum(range(rounds + 1))).all()


def test_results_of_nothing_are_written(profile, rng):
    for fold, neutral in [("sum", 0), ("min", np.inf), ("max", -np.inf)]:
        t = Trial(profile, f"cudaF_vec_{fold}", rng, 1, 2)
        out = t.vector()
        t.run(None, out, 0, 1, {out: neutral}, grid=(2,))
    t = Trial(profile, "cudaF_comp_obj_deriv", rng, 1, 2)
    m, totals = t.matrix(), t.vector()
    t.run(None, 0, m, m.d, m, m.d, totals, {totals: 0})


def assert_reported(t, message, *arguments):
    """librekindle.so reports it from the same call, and librekindle-kaldi.so may leave it."""
    with pytest.raises(Refused, match=message):
        t.call(*arguments)
        if t.profile is KALDI:
            t.operands[0].read()
            load(KALDI).call("cuda_legacy_noop")


def test_a_bad_index_is_skipped_and_reported(profile, rng):
    t = Trial(profile, "cudaF_matrix_add_indexed_values", rng, 3, 4)
    m = t.matrix()
    assert_reported(
        t,
        "index 4 is out of range for size 4",
        m.d,
        1,
        indexing.pairs(t, [0, 1], [4, 2]),
        t.put([5, 6]),
        2,
        m,
    )
    t.check({m: indexing.added(m.x, (1, 2), 6)})

    t = Trial(profile, "cudaD_add_row_ranges", rng, 1, 4)
    m, x = t.matrix(), t.matrix(rows=3)
    assert_reported(
        t, "index 3 is out of range for size 3", m, m.d, x, x.d, t.put([1, 4], np.int32)
    )
    t.check({})

    t = Trial(profile, "cudaF_diff_xent", rng, 1, 4)
    m, out = t.matrix(), t.vector(1)
    assert_reported(t, "index -1 is out of range for size 4", t.put([-1], np.int32), m, out, m.d)
    t.check({out: 0})


def test_a_bad_index_of_a_csr_matrix_is_skipped_and_reported(rng):
    t = Trial(KALDI, "cudaF_add_smat", rng, 1, 4)
    m, starts = t.matrix(), t.put([0, 2], np.int32)
    sparse = starts, t.put([4, 1], np.int32), t.put([5, 6])
    assert_reported(t, "index 4 is out of range for size 4", m, m.d, 1, *sparse)
    assert_reported(t, "out of range for size 0", m, m.d, 1, starts, None, None)
    t.check({m: indexing.added(m.x, (0, 1), 6)})


def run_alone(profile, script, status=0):
    """Runs in a process that has no THCState and no handler, as Kaldi has none."""
    start = "import ctypes as C; from support.library import Dim3, MatrixDim\n"
    start += f"ours = C.CDLL({str(profile.library)!r})\n"
    return run_python("-c", start + script, status=status)


def test_a_failure_ends_a_program_that_has_no_handler(profile):
    result = run_alone(
        profile,
        "ours.cudaF_invert_elements(Dim3(), Dim3(), None, MatrixDim(2, 3, 3)); print('went on')",
        status=255,
    )
    assert result.stdout == ""
    assert "cudaF_invert_elements" in result.stderr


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
def test_the_device_may_be_reset(profile):
    result = run_alone(profile, RESETTING)
    assert result.stdout.split() == [str(1 << 20)] * 3


def test_offsets_past_2_to_the_31(profile, roomy_gpu, rng):
    rows, cols = 2_000_000, 1280
    d, huge, sums = (rows, cols, cols), empty("Float", rows, cols), empty("Float", rows)
    load(profile).call("cudaF_set_const", NO_GRID, NO_GRID, huge.data(), 1, d)
    t = Trial(profile, "cudaF_matrix_add_elements", rng, 1, cols)
    t.run(huge.data(), d, 1, indexing.elements(t, [rows - 1], [cols - 1], [2]), 1, {})
    load(profile).call("cudaF_scale", NO_GRID, NO_GRID, huge.data(), 2, d)
    load(profile).call("cudaF_sum_mat_cols", 0, 0, sums.data(), huge.data(), d)
    assert np.array_equal(sums.numpy(), [2 * cols] * (rows - 1) + [2 * cols + 4])
    t = Trial(profile, "cudaF_copy_rows", rng, 1, cols)
    last = t.matrix()
    t.run(
        last, huge.data(), t.put([rows - 1], np.int32), last.d, cols, {last: [2] * (cols - 1) + [6]}
    )
