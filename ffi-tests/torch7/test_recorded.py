"""Replays the recorded calls with Torch7's signatures and index values, one area at a time."""

import sys

import pytest

from conformance.replay import AREAS, read_cases, replay
from support.profiles import TORCH7
from support.programs import run_python
from torch7.translate import translate


@pytest.mark.parametrize("area", AREAS, ids=lambda path: path.name.split(".")[0])
def test_area(area):
    # In a process of its own, since a forked child cannot use its parent's GPU.
    run_python("-m", "torch7.test_recorded", area)


if __name__ == "__main__":
    recorded = read_cases(sys.argv[1:])
    cases = [case for case in map(translate, recorded) if case]
    print(f"Torch7 can express {len(cases)} of {len(recorded)} cases")
    assert len(cases) > len(recorded) / 3
    sys.exit(1 if replay(TORCH7, cases) else 0)
