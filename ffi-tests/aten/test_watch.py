"""REKINDLE_TRACE, REKINDLE_SYNC and NVTX ranges. Each is read once, so each test has
its own process."""

from support.library import on_gpu
from support.programs import MOCKS, build_shared, run_python

PRELUDE = """
from support.library import Refused
from support.tensors import *
def attempt(name, work):
    try:
        work()
    except Refused as error:
        print(name, error)
x = device(np.ones((2, 3), np.float32))
"""


def run(code, **settings):
    return run_python("-c", PRELUDE + code, env=settings)


def test_trace_shows_shapes_numbers_and_failures():
    code = """
empty("Float").cadd(x, 0.1, x.newTranspose(0, 1))
x.resize([6], None)
attempt("", lambda: x.narrow(None, 5, 0, 1))
call("THCudaStorage_size", x.fields.storage)
attempt("", lambda: call("cudaF_rand", [1, 1, 1], [1, 1, 1], *[None] * 5, [0, 3, 4]))
"""
    lines = run(code, REKINDLE_TRACE="1").stderr.splitlines()
    added = next(line for line in lines if "THCudaTensor_cadd" in line)
    assert (
        "=[], " in added
        and "=[2 x 3], " in added
        and "=0.1, " in added
        and "=[3 x 2] strides [1 x 3])" in added
    )
    assert "rekindle: THCudaTensor_resize(t=[2 x 3], size=[6], stride=null)" in lines
    assert "rekindle: THCudaStorage_size(storage=6 elements)" in lines
    assert "rekindle: cudaF_rand(d=[0 x 3] stride 4)" in lines
    narrowed = lines.index("rekindle: THCudaTensor_narrow(t=[6], src=null, dim=5, first=0, size=1)")
    assert lines[narrowed + 1].startswith("rekindle:   failed: ")


def test_zero_means_off():
    assert "THCudaTensor" not in run("x.zero()", REKINDLE_TRACE="0").stderr


def test_sync_reports_a_bad_index_at_its_own_call():
    code = """
attempt("at once", lambda: x.indexFill(0, device(np.int64([7])), 1))
attempt("later", x.sumall)
"""
    assert run(code, REKINDLE_SYNC="1").stdout.startswith(
        "at once THCudaTensor_indexFill: index 7 is out of range"
    )
    assert run(code, REKINDLE_SYNC="").stdout.startswith("later" if on_gpu() else "at once")


def test_a_profiler_gets_a_closed_range_for_each_call(tmp_path):
    profiler = build_shared(MOCKS / "profiler.c", tmp_path / "profiler.so")
    printed = run(
        "x.sigmoid(x); attempt('', lambda: x.size(9))", NVTX_INJECTION64_PATH=profiler
    ).stderr
    assert "<THCudaTensor_sigmoid></>" in printed and "<THCudaTensor_size></>" in printed
