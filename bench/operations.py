"""Times large operations beside PyTorch and the memory floor, and checks their results."""

from __future__ import annotations

import importlib
import re
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

import small_calls
from support.library import Refused, device_name, on_gpu
from timing import set_precision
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


def report(pattern: str, all_shapes: list[str], chart: Path | None) -> bool:
    """Prints the rows whose names match, and returns whether their results are right."""
    for module in sorted(HERE.glob("rows/*.py")):
        importlib.import_module(f"rows.{module.stem}")
    set_precision(tf32=False)
    rate, all_right = copy_rate(), True
    print(f"\nThe copy rate is {rate / 1e6:.2f} TB/s. Times are in µs.")
    rows = [row for row in ROWS if re.search(pattern, row.name)]
    for shapes in all_shapes if rows else []:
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
            if chart and shapes == "listed":
                importlib.import_module("chart").draw(speeds, device_name(), chart)
    if re.search(pattern, "small") and on_gpu():
        small_calls.report()
    return all_right
