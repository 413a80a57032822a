"""`rekindle torch7 install` and `uninstall`, on prefixes that hold the files of an old Torch7."""

import itertools
import os
import shutil
import subprocess

import pytest

from support.profiles import COMMAND, ROOT
from support.programs import MOCKS, build_shared, run

pytestmark = pytest.mark.skipif(not shutil.which("luajit"), reason="needs luajit")
LIBRARY_NAME = "librekindle-torch7.so"
MODULES = "share/lua/5.1"
OLD_FILES = [
    "lib/libTH.so.0",
    "lib/libTHC.so.0",
    "lib/lua/5.1/libcutorch.so",
    "lib/lua/5.1/libTHCUNN.so",
    "include/TH/TH.h",
    "include/THC/THC.h",
    "include/THC/THCApply.cuh",
    f"{MODULES}/torch/init.lua",
    f"{MODULES}/cutorch/init.lua",
    f"{MODULES}/cunn/test.lua",
]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def contents(prefix):
    return {
        str(path.relative_to(prefix)): path.readlink() if path.is_symlink() else path.read_bytes()
        for path in prefix.rglob("*")
        if path.is_symlink() or path.is_file()
    }


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """The command beside a small library, which these tests copy but never load."""
    directory = tmp_path_factory.mktemp("build")
    write(directory / LIBRARY_NAME, "the new library")
    return shutil.copy(COMMAND, directory)


@pytest.fixture
def prefix(tmp_path):
    prefix = tmp_path / "my torch/install"
    for name in OLD_FILES:
        write(prefix / name, f"the old {name}")
    (prefix / "lib/libTHC.so").symlink_to("libTHC.so.0")
    write(prefix / "bin/th", "")
    (prefix / "bin/th").chmod(0o755)
    (prefix / "bin/luajit").symlink_to(shutil.which("luajit"))
    return prefix


def test_everything_goes_in_and_the_old_files_come_back(command, prefix):
    before = contents(prefix)
    run(command, "torch7", "install", prefix)
    for name in ["lib/libTHC.so.0", "lib/lua/5.1/libTHCUNN.so", f"lib/lua/5.1/{LIBRARY_NAME}"]:
        assert (prefix / name).read_text() == "the new library"
    for name in ["cutorch", "cunn", "cudnn"]:
        assert contents(prefix / MODULES / name) == contents(ROOT / "lua" / name)
    assert "THCudaTensor_add" in (prefix / "include/THC/THCTensorMathPairwise.h").read_text()
    for name in ["lib/libTH.so.0", "include/TH/TH.h"]:
        assert (prefix / name).read_bytes() == before[name]

    installed = contents(prefix)
    run(command, "torch7", "install", prefix)
    assert contents(prefix) == installed
    run(command, "torch7", "uninstall", prefix)
    assert contents(prefix) == before
    assert "not installed" in run(command, "torch7", "uninstall", prefix, status=2).stderr


def test_libraries_only_leaves_or_brings_back_the_old_modules(command, prefix):
    before = contents(prefix)
    run(command, "torch7", "install", prefix)
    run(command, "torch7", "install", "--libraries-only", prefix)
    after = contents(prefix)
    changed = {name for name in before if after[name] != before[name]}
    assert changed == {"lib/libTHC.so", "lib/libTHC.so.0", "lib/lua/5.1/libTHCUNN.so"}
    (prefix / "lib/lua/5.1/libcutorch.so").unlink()
    refusal = run(command, "torch7", "install", prefix, "--libraries-only", status=2)
    assert "no built cutorch" in refusal.stderr


def test_the_prefix_is_found_from_th_or_from_its_checkout(command, prefix, tmp_path):
    (tmp_path / "th").symlink_to(prefix / "bin/th")
    assert str(prefix) in run(command, "torch7", "install", env={"PATH": tmp_path}).stdout
    assert str(prefix) in run(command, "torch7", "uninstall", f"{prefix.parent}/").stdout
    refusal = run(command, "torch7", "install", env={"PATH": prefix}, status=2)
    assert "`th` is not on the PATH" in refusal.stderr
    assert "no Torch7 in" in run(command, "torch7", "install", tmp_path, status=2).stderr


@pytest.mark.parametrize("version", ["5.1", "5.2"])
def test_another_lua_is_named_and_nothing_changes(command, prefix, version):
    (prefix / "bin/luajit").unlink()
    write(prefix / "bin/lua", '#!/bin/sh\nexec luajit -e "jit = nil" "$@"\n')
    (prefix / "bin/lua").chmod(0o755)
    (prefix / MODULES).rename(prefix / "share/lua" / version)
    before = contents(prefix)
    message = f"runs on Lua {version}, and Rekindle's modules need LuaJIT"
    assert message in run(command, "torch7", "install", prefix, status=2).stderr
    assert message in run(COMMAND, "doctor", prefix, status=1).stdout
    assert contents(prefix) == before


@pytest.mark.parametrize("again", ["install", "uninstall"])
def test_what_the_user_changed_since_is_kept(command, prefix, again):
    before = contents(prefix)
    run(command, "torch7", "install", prefix)
    write(prefix / MODULES / "cunn/init.lua", "edited")
    write(prefix / MODULES / "cudnn/Mine.lua", "added")
    shutil.rmtree(prefix / "include/THC")
    assert "is not as Rekindle installed it" in run(COMMAND, "doctor", prefix, status=1).stdout
    assert run(command, "torch7", again, prefix).stdout.count("is kept as") == 2
    kept = prefix / "share/rekindle-torch7-kept/1" / MODULES
    assert (kept / "cunn/init.lua").read_text() == "edited"
    assert (kept / "cudnn/Mine.lua").read_text() == "added"
    if again == "install":
        run(command, "torch7", "uninstall", prefix)
    shutil.rmtree(prefix / "share/rekindle-torch7-kept")
    assert contents(prefix) == before


@pytest.mark.parametrize("fault", [{}, {"CRASH": "1"}], ids=["error", "crash"])
def test_a_fault_at_any_rename_loses_nothing(command, prefix, tmp_path, fault):
    """A repeated install makes every rename of an uninstall, and then those of an install."""
    preload = build_shared(MOCKS / "failing_rename.c", tmp_path / "failing_rename.so")
    before = contents(prefix)
    for number in itertools.count(1):
        run(command, "torch7", "install", prefix)
        faulty = os.environ | fault | {"LD_PRELOAD": str(preload), "FAILING_RENAME": str(number)}
        attempt = subprocess.run(
            [command, "torch7", "install", prefix], env=faulty, capture_output=True, text=True
        )
        assert attempt.returncode in (0, 9) or "Input/output error" in attempt.stderr
        if "has its own files back" not in attempt.stderr:
            subprocess.run([command, "torch7", "uninstall", prefix], capture_output=True)
        assert contents(prefix) == before, f"after a fault at rename {number}"
        if attempt.returncode == 0:
            break
    assert number > 30


@pytest.mark.skipif(not shutil.which("luarocks"), reason="needs luarocks")
def test_luarocks_sees_the_three_as_installed(command, prefix, tmp_path):
    def luarocks(*arguments, status=0):
        return run("luarocks", f"--tree={prefix}", *arguments, cwd=tmp_path, status=status).stdout

    def make_rock(name, needs):
        write(
            tmp_path / f"{name}-scm-1.rockspec",
            f"package = '{name}' version = 'scm-1' source = {{ url = 'file://.' }}\n"
            f"dependencies = {{ {needs} }} build = {{ type = 'none' }}",
        )
        luarocks("make", "--only-server", tmp_path, f"{name}-scm-1.rockspec")

    def installed():
        return {line.split()[0] for line in luarocks("list", "--porcelain").splitlines()}

    for name in ["torch", "nn", "cutorch"]:
        make_rock(name, "")
    assert run(command, "torch7", "install", prefix).stderr == ""
    make_rock("mine", "'cutorch >= 1.0', 'cunn', 'cudnn'")
    assert installed() == {"torch", "nn", "cutorch", "cunn", "cudnn", "mine"}
    run(command, "torch7", "uninstall", prefix)
    assert installed() == {"torch", "nn", "cutorch", "mine"}
