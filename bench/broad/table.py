"""Times each row of the broad table, and gives each side's error against Double."""

from __future__ import annotations

import re
import statistics
import warnings

import torch

from broad import convolutions, layers, tensors
from broad.case import Case
from support.library import Refused
from timing import (
    gpu_microseconds,
    joined,
    print_header,
    print_row,
    relative_error,
    set_precision,
)

MOST_ERROR = {torch.float16: 2e-3, torch.float32: 1e-5, torch.float64: 1e-12}
"""An error may also be up to twice PyTorch's, short of `WRONG`."""
WRONG = 1e-2
SLOW = 0.8


def measure(case: Case, speeds: list[float]) -> bool:
    """Prints a row, adds its speed to the list, and returns whether its result is right."""
    case.ours()
    exact = joined(case.exact())
    error, their_error = (relative_error(x, exact) for x in (case.results, case.theirs()))
    is_right = error <= max(MOST_ERROR[case.results[0].dtype], min(2 * their_error, WRONG))
    ours, theirs = gpu_microseconds(case.ours), gpu_microseconds(case.theirs)
    speeds.append(theirs / ours)
    verdict = f"{error:.0e}" + ("" if is_right else " WRONG RESULT")
    times = [f"{ours:.1f}", f"{theirs:.1f}", f"{speeds[-1]:.2f}"]
    print_row(case.name, *times, verdict, f"{their_error:.0e}")
    return is_right


def report(pattern: str) -> bool:
    """Prints the rows whose names match, and returns whether their results are right."""
    groups = convolutions.GROUPS + layers.GROUPS + tensors.GROUPS
    groups = [group for group in groups if re.search(pattern, group.name)]
    if not groups:
        return True
    warnings.filterwarnings("ignore", "reduction: 'mean' divides")
    set_precision(tf32=False)
    print_header("workload, in µs", "Rekindle", "PyTorch", "speed", "error", "PyTorch's")
    all_right = True
    speeds: list[float] = []
    for group in groups:
        try:
            for case in group.cases():
                all_right &= measure(case, speeds)
        except (Refused, RuntimeError) as error:
            all_right = False
            print_row(group.name, f"FAILED: {error}")
    if not speeds:
        return False
    print(
        f"\nSpeed over PyTorch's in {len(speeds)} rows: "
        f"{statistics.geometric_mean(speeds):.2f} as a geometric mean, "
        f"{statistics.median(speeds):.2f} at the median, "
        f"and {sum(speed < SLOW for speed in speeds)} rows under {SLOW}"
    )
    return all_right
