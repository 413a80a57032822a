"""TH and THNN run on the CPU, whatever THC runs on."""

from support.profiles import LIBRARY, TESTS
from support.programs import run_python

NO_DEVICE = 100

BESIDE_A_GPU = """
import numpy as np
from support.library import on_gpu
from support.tensors import device

assert on_gpu()
x = device(np.arange(6.0).reshape(2, 3), host=True)
square = device(np.zeros((2, 2)), host=True)
square.addmm(0, square, 1, x, x.newTranspose(0, 1))
print(square.sumall())
"""


def test_they_never_start_cuda(machine):
    """Here CUDA is asked for and cannot start, so a call that tried would fail."""
    env = machine(start=NO_DEVICE, CUDA_HOME="13") | {"REKINDLE_DEVICE": "cuda"}
    replay = [TESTS / "conformance/replay.py", LIBRARY, "--only", "/Float/"]
    run_python(*replay, "--host", env=env)
    run_python(*replay, "--cases", *TESTS.glob("conformance/cases/host/*"), env=env)


def test_they_compute_while_thc_is_on_a_gpu(machine):
    """The mock GPU runs no kernel, so a right result came from the CPU."""
    env = machine(CUDA_HOME="13") | {"REKINDLE_DEVICE": "cuda"}
    assert run_python("-c", BESIDE_A_GPU, env=env).stdout.split()[-1] == "83.0"
