"""The demo, on files of our own."""

import functools
import re

import numpy as np
import pytest

from support.library import device_name
from support.profiles import ROOT
from support.programs import build_program, run


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    program = build_program(ROOT / "examples/demo.c", tmp_path_factory.mktemp("demo") / "demo")
    return functools.partial(run, program)


def test_it_reports_the_files_statistics(demo, rng, tmp_path):
    data = rng.integers(7, 200, 3_000_001, np.uint8)
    (tmp_path / "some bytes").write_bytes(data.tobytes())
    printed = demo(tmp_path / "some bytes").stdout
    assert device_name() in printed
    assert f"sum {data.sum()}, least 7, median {int(np.median(data))}, greatest 199" in printed
    mean, share = map(float, re.findall(r" is (0\.\d+)", printed))
    assert mean == pytest.approx(
        (1 / (1 + np.exp((128 - data.astype(float)) / 32))).mean(), abs=2e-6
    )
    assert share == pytest.approx(mean, abs=2e-3)


@pytest.mark.parametrize(
    ("name", "reason"), [("missing", "No such file"), ("empty", "is empty"), ("", "directory")]
)
def test_it_says_why_it_cannot_read(demo, tmp_path, name, reason):
    (tmp_path / "empty").touch()
    assert reason in demo(tmp_path / name, status=1).stderr
