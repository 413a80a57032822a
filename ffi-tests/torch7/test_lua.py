"""Runs lua/tests under LuaJIT: on the Torch whose prefix is in TORCH, or else on a mock."""

import os
from pathlib import Path

import pytest

from support.lua import luajit_flags
from support.profiles import LIBRARY, ROOT
from support.programs import build_shared, run

LUA = ROOT / "lua"
MOCK = LUA / "tests/mock"


@pytest.fixture(scope="module")
def luajit(tmp_path_factory):
    """Runs a script, with our modules ahead of any that Torch has."""
    if prefix := os.environ.get("TORCH"):
        program = Path(prefix, "bin/luajit")
        modules = Path(prefix, "share/lua/5.1")
        libraries = [Path(prefix, "lib/lua/5.1"), Path(prefix, "lib")]
    else:
        program, modules, libraries = "luajit", MOCK, [tmp_path_factory.mktemp("mock")]
        flags = luajit_flags()
        build_shared(MOCK / "libtorch.c", libraries[0] / "libtorch.so", *flags)
    sources = [LUA, LUA / "tests", modules]
    env = {
        "LUA_PATH": ";".join(f"{path}/?.lua;{path}/?/init.lua" for path in sources),
        "LUA_CPATH": ";".join(f"{path}/?.so" for path in [LIBRARY.parent, *libraries]),
    }
    return lambda script, **settings: run(program, script, env=env | settings)


@pytest.mark.parametrize("script", sorted(LUA.glob("tests/*_test.lua")), ids=lambda path: path.stem)
def test_script(luajit, script):
    assert " passed, 0 failed" in luajit(script).stdout


def test_data_parallel_table_on_two_devices(luajit):
    output = luajit(LUA / "tests/cunn_test.lua", REKINDLE_DEVICE="host", REKINDLE_HOST_DEVICES=2)
    assert " passed, 0 failed" in output.stdout
