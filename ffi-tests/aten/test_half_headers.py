"""Builds c/half_numerics.cu with each kind of `half`: ours, and CUDA's with and without
its operators."""

import shutil
from pathlib import Path

import pytest

from support.profiles import TESTS
from support.programs import build_program, cuda_flags, run

BARE = ["-D__CUDA_NO_HALF_OPERATORS__"]
CUDA_HALVES = {
    "operators": [],
    "bare": BARE,
    "no conversions": [*BARE, "-D__CUDA_NO_HALF_CONVERSIONS__"],
}


def build_and_run(directory, suffix, *flags):
    source = directory / f"wrapper{suffix}"
    source.write_text(f'#include "{TESTS}/aten/c/half_numerics.cu"\n')
    run(build_program(source, directory / "program", *flags))


@pytest.mark.parametrize("standard", ["c++11", "c++20"])
def test_without_cuda_headers(tmp_path, standard):
    build_and_run(tmp_path, ".cpp", f"-std={standard}")


@pytest.mark.skipif(not cuda_flags(), reason="needs CUDA's headers")
@pytest.mark.parametrize("kind", CUDA_HALVES)
def test_host_compiler(tmp_path, kind):
    build_and_run(tmp_path, ".cpp", *cuda_flags(), *CUDA_HALVES[kind])


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
@pytest.mark.parametrize("kind", CUDA_HALVES)
def test_nvcc(tmp_path, kind):
    # The nvcc that pip installs does not find its own libraries.
    libraries = Path(shutil.which("nvcc")).parent.parent / "lib"
    build_and_run(tmp_path, ".cu", f"-L{libraries}", *CUDA_HALVES[kind])
