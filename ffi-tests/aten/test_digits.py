"""The example that trains a network on handwritten digits."""

import functools
import re

import pytest

from support.profiles import ROOT
from support.programs import build_program, run

EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="module")
def digits(tmp_path_factory):
    program = tmp_path_factory.mktemp("digits") / "digits"
    build_program(EXAMPLES / "digits.c", program, EXAMPLES / "training.c", EXAMPLES / "network.c")
    return functools.partial(run, program, timeout=600)


def test_it_reads_97_percent_of_held_out_digits_and_does_so_repeatably(digits):
    first, second = digits(EXAMPLES / "data/digits.csv"), digits(EXAMPLES / "data/digits.csv")
    right = re.search(r"(\d+) of 359 held-out", first.stdout)
    assert int(right[1]) >= 0.97 * 359, first.stdout
    assert first.stdout == second.stdout


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (None, "No such file"),
        ("", "too few"),
        ("1,2,3\n", "not 64 pixels"),
        ("0," * 64 + "10\n", "not 64 pixels"),
    ],
    ids=["missing", "empty", "short", "label"],
)
def test_it_says_why_it_cannot_read(digits, tmp_path, text, reason):
    if text is not None:
        (tmp_path / "digits.csv").write_text(text)
    assert reason in digits(tmp_path / "digits.csv", status=1).stderr
