"""What the tests that run LuaJIT share."""

import shutil

import pytest

from support.programs import run


def luajit_flags() -> list[str]:
    """For compiling against LuaJIT's headers. Skips the test if there is no LuaJIT."""
    if not shutil.which("luajit"):
        pytest.skip("needs LuaJIT")
    return run("pkg-config", "--cflags", "luajit").stdout.split()
