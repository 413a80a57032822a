"""`rekindle check` and `rekindle run`, on small files that have Torch's and Kaldi's symbols."""

import re
import shutil

import pytest

from support.profiles import COMMAND, KALDI, LIBRARY, ROOT, abi_table
from support.programs import build_shared, run

pytestmark = pytest.mark.skipif(
    not COMMAND.exists(), reason="needs the rekindle command beside the library"
)
TABLES = {"librekindle.so": "kaldi", "librekindle-kaldi.so": "kaldi-current"}


def rekindle(*arguments, status=0, **options):
    return run(COMMAND, *arguments, status=status, **options).both


def cc(*arguments, source=""):
    run("cc", "-w", "-std=gnu89", "-xc", "-", "-xnone", *arguments, input=source)


def calling(symbols):
    return f"void all() {{ {''.join(f'{symbol}();' for symbol in symbols)} }}"


def importer(path, *symbols):
    return build_shared(calling(symbols), path, "-w", "-std=gnu89", "-fno-builtin", "-s")


def kernels_of(library, *more):
    """Kaldi's kernels as functions that do nothing."""
    symbols = [row["symbol"] for row in abi_table(TABLES[library])] + list(more)
    return "".join(f"void {symbol}() {{}}" for symbol in symbols)


# Says which library has the kernel, and then its own arguments.
PROGRAM = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
int main(int count, char **words) {
  Dl_info info;
  dladdr(dlsym(RTLD_DEFAULT, "cudaF_add"), &info);
  printf("%s", info.dli_fname);
  while (*++words) printf(" [%s]", *words);
  return 7;
}
"""


def built_kaldi(directory, kernels):
    """A program that, like Kaldi's, reaches the kernels through a shared library."""
    build_shared(kernels, directory / "libkaldi-cudamatrix.so")
    link = ["-Wl,--no-as-needed,-rpath,$ORIGIN", f"-L{directory}", "-lkaldi-cudamatrix", "-ldl"]
    cc(*link, "-o", directory / "train", source=PROGRAM)
    return directory / "train"


def test_check_names_what_is_missing(tmp_path):
    had = ["THCudaTensor_add", "THCharTensor_add", "_THError", "cudaF_rand"]
    lacking = [
        "THCudaTensor_novel",
        "THNN_CudaNovel_updateOutput",
        "THSCharTensor_add",
        "cudaF_novel",
        "_ZN2at4TypeD2Ev",
    ]
    others = ["cudaMalloc", "THREAD_COUNT", "puts"]
    good = importer(tmp_path / "good", *had, *others)
    bad = importer(tmp_path / "bad", *had, *lacking, *others)
    assert "needs 4 symbols of Torch or Kaldi, and 0 are missing" in rekindle("check", good)
    printed = rekindle("check", bad, good, status=1)
    assert sorted(re.findall(r"^    (\S+)$", printed, re.MULTILINE)) == sorted(lacking)
    assert re.search(r"CPU_TH.*\n    THSCharTensor_add\n", printed)


def test_check_reads_archives_and_refuses_other_files(tmp_path):
    sources = {"a.o": "void f() { THCudaMine(); THCudaNovel(); }", "b.o": "void THCudaMine() {}"}
    for name, source in sources.items():
        cc("-c", "-o", tmp_path / name, source=source)
    run("ar", "rc", "both.a", *sources, cwd=tmp_path)
    assert rekindle("check", tmp_path / "both.a", status=1).endswith("2018's\n    THCudaNovel\n")
    (tmp_path / "cut").write_bytes(LIBRARY.open("rb").read(1000))
    assert "not an ELF file" in rekindle("check", tmp_path / "cut", status=2)
    assert "No such file" in rekindle("check", tmp_path / "absent", status=2)


def test_check_says_when_it_cannot_see_the_symbols(tmp_path):
    cc("-flto", "-c", "-o", tmp_path / "lto.o", source=calling(["THCudaTensor_novel"]))
    assert "-flto" in rekindle("check", tmp_path / "lto.o", status=2)
    # As sstrip leaves a library: it has no section headers, and still loads.
    library = importer(tmp_path / "stripped.so", "THCudaTensor_novel")
    image = bytearray(library.read_bytes())
    image[40:48], image[60:64] = bytes(8), bytes(4)
    library.write_bytes(image)
    assert "no symbol table" in rekindle("check", library, status=2)


@pytest.mark.parametrize("needed", TABLES)
def test_check_tells_the_revisions_of_kaldi_apart(tmp_path, needed):
    program = built_kaldi(tmp_path, kernels_of(needed))
    own = "cudaF_rand" if needed == "librekindle.so" else "cudaF_floor"
    caller = importer(tmp_path / "caller.so", own, "cudaF_trace_mat_mat_trans")
    (other,) = TABLES.keys() - {needed}
    for file in (program, tmp_path / "libkaldi-cudamatrix.so", caller):
        assert f"0 are missing from {needed}" in rekindle("check", "--library", needed, file)
        printed = rekindle("check", "--library", other, file, status=1)
        assert f"It needs {needed}, not {other}" in printed
    rekindle("check", program, status=int(needed != "librekindle.so"))
    (tmp_path / "libkaldi-cudamatrix.so").unlink()
    assert "libkaldi-cudamatrix.so is not found" in rekindle("check", program, status=2)


def test_check_takes_the_library_that_a_file_is_linked_with(tmp_path):
    source = calling(["cudaF_trace_mat_mat_trans"])
    cc("-shared", "-fPIC", KALDI.library, "-o", tmp_path / "caller.so", source=source)
    assert "It needs librekindle-kaldi.so" in rekindle("check", tmp_path / "caller.so", status=1)
    assert "say rekindle, torch7 or kaldi" in rekindle("check", "--library", "x", ROOT, status=2)


def test_check_knows_a_module_of_torch7(tmp_path):
    module = importer(
        tmp_path / "rock.so", "luaT_checkudata", "THCudaTensor_add", "THFloatTensor_add"
    )
    assert "It needs librekindle-torch7.so" in rekindle("check", module, status=1)
    assert "and 0 are missing" in rekindle("check", "--library", "torch7", module)


@pytest.mark.parametrize("needed", TABLES)
def test_run_preloads_the_library_of_the_right_revision(tmp_path, needed):
    program = built_kaldi(tmp_path, kernels_of(needed))
    path = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    printed = rekindle("run", "--", "train", "a b", "--help", status=7, env=path)
    assert re.fullmatch(rf"/.*/{needed}(\.0)? \[a b\] \[--help\]", printed)
    (other,) = TABLES.keys() - {needed}
    printed = rekindle("run", "--library", other, "--", program, status=2)
    assert f"needs {needed}, not {other}" in printed


def test_run_needs_the_library_named_for_a_script(tmp_path):
    program, script = built_kaldi(tmp_path, kernels_of(KALDI.library.name)), tmp_path / "run.sh"
    script.write_text(f'#!/bin/sh\necho "$LD_PRELOAD"\n{program}')
    script.chmod(0o755)
    assert "--library kaldi" in rekindle("run", "--", script, status=2)
    preload = {"LD_PRELOAD": "libm.so.6"}
    printed = rekindle("run", "--library", "kaldi", "--", script, status=7, env=preload)
    assert printed == f"{KALDI.library}:libm.so.6\n{KALDI.library}"


def test_run_refuses_what_it_cannot_serve(tmp_path):
    between = built_kaldi(tmp_path, kernels_of(KALDI.library.name, "cudaF_apply_exp_special"))
    assert "another revision" in rekindle("run", "--", between, status=2)
    cc("-ldl", "-o", tmp_path / "static", source=PROGRAM + kernels_of(KALDI.library.name))
    assert "configure --shared" in rekindle("run", "--", tmp_path / "static", status=2)
    assert "not found" in rekindle("run", "--", tmp_path / "absent", status=2)

    moved = tmp_path / "with space"
    moved.mkdir()
    shutil.copy(COMMAND, moved)
    (moved / "librekindle.so.0").symlink_to(LIBRARY)
    command = [moved / "rekindle", "run", "--library", "kaldi", "--", "true"]
    assert "librekindle-kaldi.so is not installed" in run(*command, status=2).stderr
    (moved / KALDI.library.name).symlink_to(KALDI.library)
    assert "has a space" in run(*command, status=2).stderr
