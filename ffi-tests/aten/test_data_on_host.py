"""Kernels on a storage that was given a host block, and reading their results through `data`."""

import ctypes as C

import numpy as np
import pytest

from support.library import Refused, call
from support.tensors import DTYPES, TYPES, borrowing, device


@pytest.fixture(autouse=True)
def data_on_host():
    call("rekindle_set_data_on_host", True)
    yield
    call("rekindle_set_data_on_host", False)
    call("rekindle_fusion_enable", False)


def read(tensor):
    dtype = np.dtype(DTYPES[tensor.type])
    return np.frombuffer(C.string_at(tensor.data(), tensor.nElement() * dtype.itemsize), dtype)


@pytest.mark.parametrize("type_name", TYPES)
def test_kernels_work_on_a_host_block(type_name):
    block = np.arange(60).astype(DTYPES[type_name])
    x = borrowing(type_name, block.ctypes.data, [6, 10], [10, 1], owner=block)
    x.cadd(x, 1, x)
    assert read(x.newSelect(0, 5)).tolist() == list(range(100, 120, 2))


@pytest.mark.parametrize("fuses", [False, True])
def test_data_waits_for_queued_and_held_work(fuses):
    x = device(np.zeros(1000), "Float")
    call("rekindle_fusion_enable", fuses)
    for turn in range(1, 4):
        call("THC_sleep", 20_000_000)
        x.add(x, 1)
        x.add(x, 2)
        assert read(x).tolist() == [3 * turn] * 1000


@pytest.mark.gpu
def test_the_gpu_touches_neither_the_block_nor_the_copy():
    block = np.ones(100, np.float32)
    x = borrowing("Float", block.ctypes.data, [100], [1], owner=block)
    copy = C.c_float.from_address(x.data())
    x.mul(x, 5)
    assert (x.sumall(), block.sum(), copy.value) == (500, 100, 1)
    x.data()
    assert copy.value == 5


@pytest.mark.gpu
@pytest.mark.parametrize("action", ["read", "give"])
def test_neither_can_be_recorded(action):
    block = np.ones(100, np.float32)
    x = device(block)
    call("rekindle_graph_begin")
    with pytest.raises(Refused, match="cannot be recorded"):
        x.data() if action == "read" else borrowing("Float", block.ctypes.data, [100], [1])
    with pytest.raises(Refused):
        call("rekindle_graph_end")
    assert read(x).sum() == 100
