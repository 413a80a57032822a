#!/usr/bin/env python3
"""Times each workload through the C ABI, beside PyTorch and the memory floor, and
checks its result."""

from __future__ import annotations

import argparse
import importlib
import importlib.util
import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

if not (importlib.util.find_spec("torch") and importlib.util.find_spec("numpy")):
    sys.exit(
        "The benchmark compares with PyTorch: `pip install torch numpy`, "
        "or name a Python that has them in PYTHON."
    )

import torch

import small_calls
from support.library import Refused, device_name, on_gpu
from workload import ROWS, Bench, Row, size_of

HERE = Path(__file__).resolve().parent
TIMINGS, CALLS = 9, 3
LEAST_SPEED = 0.95


def microseconds(work: Callable[[], Any]) -> float:
    """The median of several timings of a few calls: by CUDA events on a GPU, else by the clock."""

    def timing() -> float:
        if not on_gpu():
            began = time.perf_counter()
            for _ in range(CALLS):
                work()
            return (time.perf_counter() - began) * 1e6
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        work()  # Keeps the GPU busy while the first timed call is queued.
        start.record()
        for _ in range(CALLS):
            work()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) * 1e3

    return statistics.median(timing() for _ in range(TIMINGS)) / CALLS


def copy_rate() -> float:
    """Bytes read and written in a microsecond."""
    bench = Bench(odd=False)
    source = bench.random("Float", bench.large(2**28))
    target = torch.empty_like(source)
    return size_of(source, target) / microseconds(lambda: target.copy_(source))


def shown(value: float | None, digits: int = 0) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def measure(row: Row, bench: Bench, rate: float) -> tuple[bool, float | None]:
    """Prints a row, and returns whether its result is right and its speed over PyTorch's."""
    case = row.make(bench)
    case.ours()
    if case.theirs:
        case.theirs()
    right = case.check()
    ours, theirs = microseconds(case.ours), microseconds(case.theirs) if case.theirs else None
    floor = case.moved / rate if case.moved else None
    speed, over_floor = theirs / ours if theirs else None, ours / floor if floor else None
    too_slow = speed is not None and speed < max(row.speed or 0, LEAST_SPEED)
    missed = too_slow or (
        row.floor is not None and over_floor is not None and over_floor > row.floor
    )
    target = (
        f"≤ {row.floor} × floor" if row.floor else f"≥ {row.speed} × PyTorch" if row.speed else "-"
    )
    verdict = (
        "WRONG RESULT"
        if not right
        else "-"
        if bench.device == "cpu"
        else "missed"
        if missed
        else "met"
    )
    cells = [
        row.name,
        shown(ours),
        shown(theirs),
        shown(floor),
        shown(speed, 2),
        shown(over_floor, 2),
        target,
        verdict,
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return right, speed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", default="", help="run the rows whose name matches; the small calls are 'small'"
    )
    parser.add_argument("--shapes", nargs="+", choices=["listed", "odd"], default=["listed", "odd"])
    parser.add_argument(
        "--chart", type=Path, help="draw the listed shapes' speeds in this file; needs matplotlib"
    )
    options = parser.parse_args()
    for module in sorted(HERE.glob("rows/*.py")):
        importlib.import_module(f"rows.{module.stem}")
    if on_gpu() and not torch.cuda.is_available():
        sys.exit("This PyTorch has no CUDA; install one that has, or set REKINDLE_DEVICE=host.")
    torch.manual_seed(0)
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    rate, all_right = copy_rate(), True
    print(
        f"{device_name()}, PyTorch {torch.__version__}, "
        f"copy rate {rate / 1e6:.2f} TB/s; times in µs"
    )
    rows = [row for row in ROWS if re.search(options.only, row.name)]
    for shapes in options.shapes if rows else []:
        print(
            f"\n| workload, {shapes} shapes | Rekindle | PyTorch | floor "
            "| speed | over floor | target | |"
        )
        print("| --- " * 8 + "|")
        speeds: dict[str, float] = {}
        for row in rows:
            try:
                right, speed = measure(row, Bench(odd=shapes == "odd"), rate)
            except (Refused, RuntimeError) as error:
                right, speed = False, None
                print(f"| {row.name} | FAILED: {error} |")
            all_right &= right
            speeds |= (
                {row.name: speed} if speed and row.in_mean and (row.floor or row.speed) else {}
            )
        if speeds:
            mean = statistics.geometric_mean(speeds.values())
            print(f"\nGeometric mean of {len(speeds)} rows: {mean:.2f} × PyTorch's speed")
            if options.chart and shapes == "listed":
                importlib.import_module("chart").draw(speeds, device_name(), options.chart)
    if re.search(options.only, "small") and on_gpu():
        small_calls.report()
    return 0 if all_right else 1


if __name__ == "__main__":
    sys.exit(main())
