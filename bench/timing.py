"""Clocks and error measures that the tables share."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Callable, Iterable
from typing import Any

import torch

from support.library import call, on_gpu

Work = Callable[[], Any]

TIMINGS = 5
LEAST_MILLISECONDS = 30
"""A timing by the clock repeats the work until it has taken this long."""
CALLS = 4
CYCLES_PER_SECOND = 2e9


def device() -> str:
    return "cuda" if on_gpu() else "cpu"


def clocked(work: Work, repeats: int = 1) -> float:
    """The milliseconds until the work is done, with its CPU time."""
    wait = torch.cuda.synchronize if on_gpu() else lambda: None
    wait()
    start = time.perf_counter()
    for _ in range(repeats):
        work()
    wait()
    return (time.perf_counter() - start) * 1e3 / repeats


def milliseconds(work: Work) -> float:
    """The median of several timings by the clock, after a warm-up."""
    if not on_gpu():
        return clocked(work)
    work()
    repeats = math.ceil(LEAST_MILLISECONDS / clocked(work))
    return statistics.median(clocked(work, repeats) for _ in range(TIMINGS))


def gpu_microseconds(work: Work) -> float:
    """The GPU's time alone: it sleeps while the calls are queued."""
    if not on_gpu():
        return clocked(work) * 1e3
    work()
    torch.cuda.synchronize()
    began = time.perf_counter()
    work()
    queueing = (time.perf_counter() - began) * 2 * (CALLS + 2)

    def timing() -> float:
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        torch.cuda._sleep(int(queueing * CYCLES_PER_SECOND))
        start.record()
        for _ in range(CALLS):
            work()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) * 1e3 / CALLS

    return statistics.median(timing() for _ in range(TIMINGS))


def joined(tensors: Iterable[Any]) -> Any:
    return torch.cat([tensor.detach().double().flatten() for tensor in tensors])


def relative_error(got: Iterable[Any], exact: Any) -> float:
    """‖got − exact‖ / ‖exact‖, over all the tensors."""
    return float((joined(got) - exact).norm() / exact.norm())


def set_precision(tf32: bool) -> None:
    """Float's accuracy on both sides, or PyTorch's default beside our `tf32`."""
    call("rekindle_set_float_math", "tf32" if tf32 else "auto")
    torch.backends.cudnn.allow_tf32 = tf32
    torch.backends.cuda.matmul.allow_tf32 = False
    torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))
