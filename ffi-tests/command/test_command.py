"""The `rekindle` command. `ffi-tests/machines/` has what it says on machines that lack a piece."""

import re

import pytest

from support.library import device_name, on_gpu
from support.profiles import COMMAND, ROOT
from support.programs import run

pytestmark = pytest.mark.skipif(
    not COMMAND.exists(), reason="needs the rekindle command beside the library"
)


def rekindle(*arguments, status=0, env=None):
    """`env` is the whole environment."""
    printed = run(COMMAND, *arguments, status=status, env=env, inherit=env is None)
    assert "panic" not in printed.stderr, printed.both
    return printed.both


def cc(*arguments, source=""):
    run("cc", "-w", *arguments, input=source)


def test_doctor_passes_here():
    printed = rekindle("doctor")
    assert f"self-test  passed on {device_name()}" in printed and "FIX" not in printed
    assert not on_gpu() or re.search(r"ok +cuBLAS +1\d\.\d+\.\d+, /.*libcublas", printed)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["mend"],
        ["check"],
        ["check", "--library", "kaldi"],
        ["run"],
        ["run", "--"],
        ["cache", "all"],
        ["warm", "--arch"],
        ["warm", "-j"],
    ],
)
def test_nonsense_gets_the_usage(arguments):
    assert rekindle(*arguments, status=2).startswith("usage: ")


def test_version():
    assert f'version = "{rekindle("--version").split()[1]}"' in (ROOT / "Cargo.toml").read_text()
