"""The example that trains the digits on several ranks."""

import ctypes.util
import os
import re
import shutil

import pytest

from support.profiles import ROOT
from support.programs import build_program, cuda_flags, run

EXAMPLES = ROOT / "examples"

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["mpicc", "mpiexec", "pkg-config"])), reason="needs MPI"
)


def train(directory, ranks, *flags, env=None):
    mpi = run("pkg-config", "--cflags", "--libs", "mpi").stdout.split()
    sources = [EXAMPLES / name for name in ("training.c", "network.c")]
    program = build_program(
        EXAMPLES / "data_parallel.c", directory / "train", *sources, *mpi, *flags
    )
    if ranks > 1 and os.geteuid() == 0 and shutil.which("ompi_info"):
        pytest.skip("needs a user other than root, whom Open MPI refuses")
    launcher = ["mpiexec", "-n", ranks] if ranks > 1 else []
    command = [*launcher, program, EXAMPLES / "data/digits.csv"]
    printed = run(*command, env=env, timeout=600).stdout
    assert int(re.search(r"(\d+) of 359 held-out", printed)[1]) >= 0.97 * 359, printed
    return printed


def test_two_ranks_reach_97_percent_with_identical_weights(tmp_path):
    printed = train(tmp_path, 2, env={"REKINDLE_DEVICE": "host", "REKINDLE_HOST_DEVICES": 2})
    assert "Ranks: 2, averaged by MPI. Their weights are identical" in printed


@pytest.mark.gpu
def test_nccl_averages_on_our_memory_and_stream(tmp_path):
    if not ctypes.util.find_library("nccl"):
        pytest.skip("needs NCCL")
    printed = train(tmp_path, 1, "-DWITH_NCCL", *cuda_flags(), "-lnccl")
    assert "Ranks: 1, averaged by NCCL" in printed
