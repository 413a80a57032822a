"""Which streams librekindle-kaldi.so uses, and that it waits for none, as a mock driver sees it."""

from pathlib import Path

import pytest

from support.profiles import KALDI
from support.programs import build_program, run

SOURCE = Path(__file__).parent / "c/kaldi_on_mock_gpu.c"
BARRIER = "0.0 sets memory"


@pytest.fixture
def play(machine, tmp_path):
    program = build_program(SOURCE, tmp_path / "program", profile=KALDI)

    def play(*words, architecture=90):
        env = machine(CUDA_HOME="13", gpus=[architecture])
        return run(program, *words, env=env, inherit=False).stdout.splitlines()

    return play


def test_the_barrier_is_work_on_the_legacy_stream_and_compiles_nothing(play, tmp_path):
    assert play("barrier") == [BARRIER]
    assert not list(tmp_path.glob("rekindle/*.kernel"))


@pytest.mark.parametrize("architecture, launch", [(75, "a kernel"), (90, "a kernel early")])
def test_kernels_go_to_the_threads_stream_and_a_bad_index_needs_no_wait(play, architecture, launch):
    barrier, *launches, error = play(architecture=architecture)
    assert (barrier, launches) == (BARRIER, [f"0.-1 runs {launch}"] * 2)
    assert "index 7 is out of range for size 3, in cudaF_matrix_add_to_elements" in error
