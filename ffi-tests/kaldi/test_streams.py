"""librekindle-kaldi.so on the threads' own streams."""

import contextlib
import ctypes as C
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from kaldi.cases import Trial
from kaldi.cases.indexing import added, pairs
from support.library import Refused, load
from support.profiles import KALDI
from support.programs import run_python

PER_THREAD = C.c_void_p(2)
NOT_READY = 600
PATIENCE = 10


def cuda():
    return C.CDLL("libcuda.so.1")


def barrier():
    load(KALDI).call("cuda_legacy_noop")


@contextlib.contextmanager
def stream_held_up():
    """Nothing that this thread queues inside runs until the end. Fails if a call waited for it."""
    release, in_time = threading.Event(), []
    hold = C.CFUNCTYPE(None, C.c_void_p)(lambda _: in_time.append(release.wait(PATIENCE)))
    assert cuda().cuLaunchHostFunc(PER_THREAD, hold, None) == 0
    try:
        yield
    finally:
        release.set()
        assert cuda().cuStreamSynchronize(PER_THREAD) == 0
    assert in_time == [True], "a call waited for the GPU"


def test_threads_have_their_own_scratch_memory(rng):
    trials = [Trial(KALDI, "cudaF_add_row_sum_mat", rng, 6000, 64) for _ in range(4)]
    operands = [(t.put(np.zeros(64)), t.put(np.full((6000, 64), n))) for n, t in enumerate(trials)]

    def work(n):
        sums, m = operands[n]
        for _ in range(50):
            trials[n].call(sums, m, None, m.d, 1, 1)
            if n == 0:
                barrier()

    # The second round's threads are new, and start while the first round's work may be queued.
    operands[-1][0].read()
    for _ in range(2):
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(work, range(4)))
            barrier()
    for n, (sums, _) in enumerate(operands):
        assert (sums.read() == 100 * 6000 * n).all()


@pytest.mark.gpu
def test_only_the_barrier_makes_one_thread_wait_for_another(rng):
    t = Trial(KALDI, "cudaF_add", rng, 3, 4)
    m = t.matrix()

    def add_and_look():
        t.call(m, 1, m.d)
        time.sleep(0.3)
        return cuda().cuStreamQuery(PER_THREAD)

    with ThreadPoolExecutor(1) as other:
        other.submit(add_and_look).result()
        barrier()
        m.read()
        with stream_held_up():
            assert other.submit(add_and_look).result() == 0
            barrier()
            assert other.submit(add_and_look).result() == NOT_READY
        t.check({m: m.x + 3})


@pytest.mark.gpu
def test_a_bad_index_is_reported_later_and_no_call_waits(rng):
    t = Trial(KALDI, "cudaF_matrix_add_indexed_values", rng, 3, 4)
    m, good, bad, weight = t.matrix(), pairs(t, [1], [2]), pairs(t, [1], [4]), t.put([5])
    t.call(m.d, 1, good, weight, 1, m)
    with stream_held_up():
        t.call(m.d, 1, bad, weight, 1, m)
    with pytest.raises(Refused, match=f"index 4 is out of range for size 4, in {t.symbol}"):
        barrier()
    barrier()
    t.check({m: added(m.x, (1, 2), 5)})


LAST_CALL = """
import ctypes as C, threading
from support.library import Dim3, MatrixDim
cuda, ours, data = C.CDLL("libcuda.so.1"), C.CDLL({library!r}), C.c_void_p()
def add_at(index):
    assert not cuda.cuMemsetD32_v2(data, index, C.c_size_t(2))
    usleep = C.cast(C.CDLL(None).usleep, C.c_void_p)
    assert not cuda.cuLaunchHostFunc(C.c_void_p(2), usleep, C.c_void_p(300000))
    matrix = C.c_void_p(data.value + 4), MatrixDim(1, 1, 1)
    ours.cudaF_matrix_add_to_elements(Dim3(), Dim3(), C.c_float(0), *matrix, data)
def work():
    ours.cuda_legacy_noop()
    assert not cuda.cuMemAlloc_v2(C.byref(data), C.c_size_t(8))
    add_at(0)
    add_at({index})
thread = threading.Thread(target=work)
thread.start()
thread.join()
print("returned")
"""


@pytest.mark.gpu
@pytest.mark.parametrize("index, status", [(0, 0), (7, 255)])
def test_a_bad_index_of_the_last_call_is_reported_at_exit(index, status):
    script = LAST_CALL.format(library=str(KALDI.library), index=index)
    result = run_python("-c", script, status=status)
    assert result.stdout == "returned\n"
    assert ("at exit: index 7 is out of range for size 1" in result.stderr) == bool(status)
