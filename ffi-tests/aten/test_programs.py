"""Builds and runs every program in c/. Each exits with 0 when its checks hold."""

import shutil

import pytest

from support.library import on_gpu
from support.profiles import TESTS
from support.programs import build_program, run

SOURCES = sorted(
    path for path in (TESTS / "aten/c").iterdir() if path.suffix in (".c", ".cpp", ".cu")
)


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.name)
def test_program(source, tmp_path):
    if source.suffix == ".cu" and not (on_gpu() and shutil.which("nvcc")):
        pytest.skip("needs a GPU and nvcc")
    program = build_program(source, tmp_path / source.stem)
    run(program, cwd=tmp_path, timeout=600)


@pytest.mark.parametrize("language", ["c", "c++"])
def test_apply_macros_with_openmp(language, tmp_path):
    source = tmp_path / ("apply.c" if language == "c" else "apply.cpp")
    source.write_text(f'#include "{TESTS / "aten/c/apply.c"}"\n')
    run(build_program(source, tmp_path / "apply", "-fopenmp"), env={"OMP_NUM_THREADS": 3})


@pytest.mark.parametrize(
    "source", [path for path in SOURCES if path.suffix != ".cu"], ids=lambda path: path.name
)
def test_program_under_valgrind(source, tmp_path):
    """On the host, with every allocation its own, so that stray accesses and leaks show."""
    if not shutil.which("valgrind"):
        pytest.skip("needs valgrind")
    program = build_program(source, tmp_path / source.stem, "-g")
    environment = {"REKINDLE_DEVICE": "host", "REKINDLE_CACHING": "0", "FEW_REPEATS": "1"}
    leaks = ["--leak-check=full", "--show-leak-kinds=definite", "--errors-for-leak-kinds=definite"]
    command = ["valgrind", "-q", "--error-exitcode=9", "--fair-sched=yes", *leaks, program]
    run(*command, cwd=tmp_path, env=environment, timeout=1200)
