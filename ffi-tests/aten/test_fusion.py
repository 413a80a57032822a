"""A program gives the same bits whether its calls run at once, are held back, or are a graph."""

import contextlib
import ctypes as C

import numpy as np
import pytest

from support.library import Refused, StorageFields, call, on_gpu, thnn
from support.tensors import DTYPES, borrowing, device, empty

ROWS, GATES = 6, 4
UNARY = ["sigmoid", "tanh", "abs", "neg", "sin", "floor"]
BINARY = ["cmul", "cmax", "cmin"]


@contextlib.contextmanager
def fusion(on=True):
    call("rekindle_fusion_enable", on)
    try:
        yield
    finally:
        call("rekindle_fusion_enable", False)


@contextlib.contextmanager
def graph():
    """Records the block's calls, and replays them once."""
    call("rekindle_graph_begin")
    try:
        yield
    finally:
        recorded = call("rekindle_graph_end")
    call("rekindle_graph_replay", recorded)
    call("rekindle_graph_free", recorded)


def behind_the_librarys_back(x):
    """The first element, read with no call to Rekindle."""
    address = StorageFields.from_address(x.fields.storage).data
    if not on_gpu():
        return C.c_float.from_address(address).value
    value, driver = C.c_float(), C.CDLL("libcuda.so.1")
    assert driver.cuMemcpyDtoH_v2(C.byref(value), C.c_void_p(address), C.c_size_t(4)) == 0
    return value.value


class Program:
    """Random calls on views of a few matrices. All that it does follows from its seed."""

    def __init__(self, seed):
        self.rng = rng = np.random.default_rng(seed)
        self.type = ["Float", "Half", "Double", "Float"][seed % 4]
        self.width = int(rng.choice([3, 16, 67, 300]))
        shape = (ROWS, GATES * self.width)
        self.matrices = [device(rng.uniform(-2, 2, shape), self.type) for _ in range(3)]
        self.temporaries = [device(rng.uniform(-2, 2, (ROWS, self.width)), self.type)]
        self.seen = []

    def choose(self, options):
        return options[self.rng.integers(len(options))]

    def view(self, gates, written=False):
        """Mostly whole gates, which fuse, and now and then one that overlaps others anyhow."""
        if gates == 1 and self.rng.random() < 0.3:
            return self.choose(self.temporaries)
        matrix, size = self.choose(self.matrices), [ROWS, gates * self.width]
        pitch = GATES * self.width
        first = int(self.rng.integers(GATES - gates + 1)) * self.width
        layouts = [
            ([pitch, 1], int(self.rng.integers(pitch - size[1] + 1))),
            ([size[1], 1], first * ROWS),
            ([1, ROWS], 0),
        ]
        layouts += [] if written else [([0, 1], first), ([pitch, 0], first)]
        stride, offset = self.choose(layouts) if self.rng.random() < 0.12 else ([pitch, 1], first)
        return matrix.view(size, stride, offset)

    def pointwise(self):
        gates = self.choose([1, 1, 1, 1, 1, 2, 3, 4])
        result = self.view(gates, written=True)
        a = result if self.rng.random() < 0.5 else self.view(gates)
        b, scalar = self.view(gates), float(self.rng.uniform(-1, 1))
        self.choose(
            [
                lambda: getattr(result, self.choose(UNARY))(a),
                lambda: getattr(result, self.choose(BINARY))(a, b),
                lambda: getattr(result, self.choose(["add", "mul"]))(a, scalar),
                lambda: result.cadd(a, scalar, b),
                lambda: result.addcmul(a, scalar, b, self.view(gates)),
                lambda: result.clamp(a, -1, 1),
                lambda: result.copy(b),
                lambda: result.fill(scalar),
                lambda: call(thnn(self.type, "Threshold_updateOutput"), a, result, 0, 0, False),
                lambda: call(thnn(self.type, "Tanh_updateGradInput"), b, result, a),
            ]
        )()

    def through_another_type(self):
        mask, other = empty("Byte"), empty("Double", ROWS, self.width)
        call(self.matrices[0].prefix + "gtValue", mask, self.view(1), 0.25)
        other.copyCudaByte(mask)
        self.view(1, written=True).copyCudaDouble(other)

    def replace_a_temporary(self):
        fresh = empty(self.type)
        fresh.tanh(self.view(1))
        self.temporaries = [*self.temporaries[-2:], fresh]

    def move_a_matrix(self):
        matrix = self.choose(self.matrices)
        storage = matrix.prefix.replace("Tensor", "Storage")
        size = StorageFields.from_address(matrix.fields.storage).size
        call(storage + "resize", matrix.fields.storage, size + 1000)

    def other_work(self):
        self.view(1, written=True).cumsum(self.view(1), 1)

    def read(self):
        self.seen.append(self.view(1).numpy())

    def switch_streams(self):
        self.read()
        call("THCState_reserveStreams", 1, False)
        call("THCState_setCurrentStreamIndex", 1 - call("THCState_getCurrentStreamIndex"))

    def run(self, mode):
        rare = [self.through_another_type, self.replace_a_temporary, self.replace_a_temporary]
        rare += [self.move_a_matrix, self.other_work]
        for _ in range(3):
            with mode():
                for _ in range(20):
                    (self.choose(rare) if self.rng.random() < 0.15 else self.pointwise)()
            self.choose([self.read, self.switch_streams])()
        results = [tensor.numpy() for tensor in self.matrices + self.temporaries]
        call("THCState_setCurrentStreamIndex", 0)
        return [values.tobytes() for values in self.seen + results]


@pytest.mark.parametrize("seed", range(24 if on_gpu() else 120))
def test_random_programs(seed):
    with fusion(False):
        expected = Program(seed).run(contextlib.nullcontext)
    assert Program(seed).run(graph) == expected
    # On a GPU, the graph has compiled the kernels that the held calls now use.
    with fusion():
        assert Program(seed).run(contextlib.nullcontext) == expected


@pytest.mark.parametrize("type_name", ["Half", "Float", "Double"])
def test_each_step_rounds_as_its_own_call_would(rng, type_name):
    a, b, c = (rng.uniform(1, 2, 100_003).astype(DTYPES[type_name]) for _ in range(3))
    x, y, z = device(a), device(b), device(c)
    with graph():
        x.cmul(x, y)
        x.add(x, 1)
        x.cmul(x, y)
        x.cadd(x, 1, z)
    np.testing.assert_array_equal(x.numpy(), (a * b + 1) * b + c)


def test_a_chain_that_recurs_keeps_its_results_once_it_is_compiled():
    x, total = device(np.zeros(1000, np.int32)), device(np.zeros(1000, np.int32))
    repeats = 30_000 if on_gpu() else 10
    with fusion():
        for _ in range(repeats):
            x.add(x, 1)
            total.cadd(total, 1, x)
            call("rekindle_flush")
    assert np.all(total.numpy() == repeats * (repeats + 1) // 2)


def test_a_bad_argument_is_refused_by_its_own_call():
    x = device(np.ones(5, np.float32))
    with fusion():
        x.add(x, 1)
        with pytest.raises(Refused, match="cmul: sizes do not match"):
            x.cmul(x, empty("Float", 4))
        x.mul(x, 3)
    assert x.numpy().tolist() == [6] * 5


def test_freeing_a_storage_over_the_callers_memory_sends_its_calls():
    owner = device(np.ones(4, np.float32))
    borrowed = borrowing("Float", owner.data(), [4], [1])
    with fusion():
        borrowed.add(borrowed, 1)
        assert behind_the_librarys_back(owner) == 1
        del borrowed
        assert behind_the_librarys_back(owner) == 2


def test_a_thread_that_ends_sends_what_it_holds():
    x = device(np.ones(5, np.float32))
    libc, thread = C.CDLL(None), C.c_ulong()
    # Unlike `threading`'s join, this one waits for the thread's destructors.
    work = C.CFUNCTYPE(None, C.c_void_p)(lambda _: x.add(x, 1))
    with fusion():
        assert libc.pthread_create(C.byref(thread), None, work, None) == 0
        libc.pthread_join(thread, None)
        assert x.sumall() == 10


WAYS_OF_LOOKING = {
    "flush": lambda x: call("rekindle_flush"),
    "off": lambda x: call("rekindle_fusion_enable", False),
    "value": lambda x: x.get1d(0),
    "reduction": lambda x: x.sumall(),
    "address": lambda x: x.data(),
    "storage": lambda x: x.storage(),
    "storage's address": lambda x: call("THCudaStorage_data", x.fields.storage),
    "stream": lambda x: call("THCState_getCurrentStream"),
    "statistics": lambda x: call("THCCachingAllocator_currentMemoryAllocated", 0),
    "generator": lambda x: call("THCRandom_initialSeed"),
    "sleep": lambda x: call("THC_sleep", 1),
}


@pytest.mark.parametrize("way", WAYS_OF_LOOKING)
def test_work_is_held_until_it_could_be_seen(way):
    x = device(np.ones(4, np.float32))

    with fusion():
        x.add(x, 1)
        x.newNarrow(0, 1, 2).size(0)
        assert behind_the_librarys_back(x) == 1
        WAYS_OF_LOOKING[way](x)
        assert behind_the_librarys_back(x) == 2
