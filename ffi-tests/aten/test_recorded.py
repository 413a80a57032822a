"""Replays the calls recorded from the original library, one area at a time."""

import gzip
import json
import os
import re

import pytest

from conformance.host import differences
from conformance.replay import on_host, read_cases
from support.profiles import LIBRARY, TESTS
from support.programs import run_python

AREAS = sorted(TESTS.glob("conformance/cases/**/*.jsonl.gz"))
REPLAY = TESTS / "conformance/replay.py"
JOBS = str(min(8, len(os.sched_getaffinity(0))))


def area_name(path):
    return str(path.relative_to(TESTS / "conformance/cases")).split(".")[0]


@pytest.mark.parametrize("cases", AREAS, ids=area_name)
def test_area(cases):
    run_python(REPLAY, LIBRARY, "--cases", cases, "--jobs", JOBS)


def test_host_twins():
    run_python(REPLAY, LIBRARY, "--host", "--jobs", JOBS)


def test_host_twins_where_the_cpu_original_is_no_oracle(tmp_path):
    """Unless TH differs on purpose, its functions give the GPU's results, and not its faults.
    RReLU's training cases have no generator."""
    left_out = f"{differences.DIFFERING}|{differences.REFUSED}|activation/RReLU/.*/train"
    twins = [on_host(case) for case in read_cases() if "cpu" not in case["source"]]
    lines = [json.dumps(twin) for twin in twins if twin and not re.match(left_out, twin["id"])]
    cases = tmp_path / "twins.jsonl.gz"
    cases.write_bytes(gzip.compress("\n".join(lines).encode()))
    run_python(REPLAY, LIBRARY, "--cases", cases)
