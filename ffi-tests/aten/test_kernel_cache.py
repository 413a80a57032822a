"""Whatever state the kernel cache is in, results are right. Each run is a process that
needs a few kernels."""

import os
import subprocess

import pytest

from support.programs import build_program

pytestmark = pytest.mark.gpu

SOURCE = """
#include <THC/THC.h>
int main(void) {
  THCState *state = THCState_alloc();
  THCudaInit(state);
  THCudaTensor *x = THCudaTensor_newWithSize1d(state, 100);
  THCudaTensor_fill(state, x, 3);
  return THCudaTensor_sumall(state, x) != 300;
}
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    source = tmp_path_factory.mktemp("program") / "sum.c"
    source.write_text(SOURCE)
    program = build_program(source, source.with_suffix(""))

    def run(count=1, before="true", **variables):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("HOME", "XDG_CACHE_HOME")
        }
        environment = inherited | {name: str(value) for name, value in variables.items()}
        command = ["sh", "-c", f'{before}; exec "$0"', program]
        processes = [subprocess.Popen(command, env=environment) for _ in range(count)]
        assert [process.wait(120) for process in processes] == [0] * count

    return run


def entries(home):
    return {path: path.read_bytes() for path in (home / "rekindle").iterdir()}


def test_processes_that_start_at_once_share_private_entries(run, tmp_path):
    run(8, XDG_CACHE_HOME=tmp_path)
    written = {path: path.stat().st_ino for path in entries(tmp_path)}
    assert len(written) == 2 and all(
        path.stat().st_mode & 0o077 == 0 for path in [*written, tmp_path / "rekindle"]
    )
    run(XDG_CACHE_HOME=tmp_path)
    assert {path: path.stat().st_ino for path in entries(tmp_path)} == written


def test_damaged_entries_are_replaced(run, tmp_path):
    run(HOME=tmp_path)
    good = entries(tmp_path / ".cache")
    (first, cut), (second, flipped) = good.items()
    first.write_bytes(cut[: len(cut) // 2])
    second.write_bytes(flipped[:999] + bytes([flipped[999] ^ 1]) + flipped[1000:])
    run(HOME=tmp_path)
    assert entries(tmp_path / ".cache") == good


def test_without_a_usable_directory(run, tmp_path):
    run()
    (tmp_path / "file").touch()
    run(XDG_CACHE_HOME=tmp_path / "file")
    for mode in [0o777, 0o500]:
        (tmp_path / "rekindle").mkdir(exist_ok=True)
        (tmp_path / "rekindle").chmod(mode)
        run(XDG_CACHE_HOME=tmp_path)
        assert not entries(tmp_path) or (mode == 0o500 and os.geteuid() == 0)


def test_a_full_disk_leaves_no_entry(run, tmp_path):
    run(before="trap '' XFSZ; ulimit -f 1", XDG_CACHE_HOME=tmp_path)
    assert not entries(tmp_path)
