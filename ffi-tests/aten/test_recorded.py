"""Replays the calls recorded from the original library, one area at a time."""

import os

import pytest

from support.profiles import LIBRARY, TESTS
from support.programs import run_python

AREAS = sorted(TESTS.glob("conformance/cases/**/*.jsonl.gz"))


def area_name(path):
    return str(path.relative_to(TESTS / "conformance/cases")).split(".")[0]


@pytest.mark.parametrize("cases", AREAS, ids=area_name)
def test_area(cases):
    jobs = str(min(8, len(os.sched_getaffinity(0))))
    run_python(TESTS / "conformance/replay.py", LIBRARY, "--cases", cases, "--jobs", jobs)
