"""Times each model, and checks its first step against PyTorch in Double."""

from __future__ import annotations

import re
import statistics
import warnings
from dataclasses import dataclass
from time import sleep

import torch

from models.networks import MODELS
from models.steps import Step
from models.tape import IS_FUSED
from support.library import bind, call
from timing import (
    device,
    milliseconds,
    print_header,
    print_row,
    relative_error,
    set_precision,
)

MOST_ERROR = {torch.float32: 1e-4, torch.float16: 2e-2}
FUSION_WARM_UPS, FUSION_PAUSE = 10, 0.15
"""Chains are compiled in the background, so steps are run for a while before they are timed."""


@dataclass
class Times:
    """In milliseconds."""

    ours: float
    theirs: float
    as_graph: float
    ours_tf32: float
    theirs_tf32: float


def as_graph(step: Step) -> float:
    call("rekindle_graph_begin")
    step.tape.play()
    graph = call("rekindle_graph_end")
    time = milliseconds(bind("rekindle_graph_replay", graph))
    call("rekindle_graph_free", graph)
    return time


def measure(step: Step) -> Times:
    for _ in range(FUSION_WARM_UPS * IS_FUSED):
        step.tape.play()
        sleep(FUSION_PAUSE)
    dtype = step.results[0].dtype
    in_pytorch = step.in_pytorch(dtype)
    ours, theirs = milliseconds(step.tape.play), milliseconds(in_pytorch)
    times = Times(ours, theirs, as_graph(step), ours, theirs)
    if dtype == torch.float32:
        set_precision(tf32=True)
        times.ours_tf32, times.theirs_tf32 = milliseconds(step.tape.play), milliseconds(in_pytorch)
    return times


def report(pattern: str, tunes_pytorch: bool = True) -> bool:
    """Prints the models whose names match, and returns whether their results are right."""
    names = [name for name in MODELS if re.search(pattern, name)]
    if not names:
        return True
    warnings.filterwarnings("ignore", "RNN module weights are not part")
    titles = ["calls", "Rekindle", "PyTorch", "speed", "as a graph"]
    errors = ["error", "PyTorch's error"]
    print_header("model, in ms", *titles, "`tf32`", "PyTorch's default", "speed", *errors)
    all_right, rows = True, []
    for name in names:
        set_precision(tf32=False)
        torch.backends.cudnn.benchmark = False
        with torch.device(device()):
            step = MODELS[name]()
        step.tape.play_checked()
        dtype, exact = step.results[0].dtype, step.first_in_pytorch(torch.float64)
        error = relative_error(step.results, exact)
        # PyTorch keeps the plan of a shape's first call, so tuning must be on before that.
        torch.backends.cudnn.benchmark = tunes_pytorch
        their_error = relative_error([step.first_in_pytorch(dtype)], exact)
        is_right = error <= MOST_ERROR[dtype]
        all_right &= is_right
        t = measure(step)
        rows.append(t)
        equal = [f"{t.ours:.3g}", f"{t.theirs:.3g}", f"{t.theirs / t.ours:.2f}"]
        coarse = [
            f"{t.ours_tf32:.3g}",
            f"{t.theirs_tf32:.3g}",
            f"{t.theirs_tf32 / t.ours_tf32:.2f}",
        ]
        errors = [f"{error:.0e}" + ("" if is_right else " WRONG RESULT"), f"{their_error:.0e}"]
        print_row(name, len(step.tape.calls), *equal, f"{t.as_graph:.3g}", *coarse, *errors)
    set_precision(tf32=False)
    torch.backends.cudnn.benchmark = False
    mean = statistics.geometric_mean
    print(
        f"\nGeometric mean of {len(rows)} models' speed over PyTorch's: "
        f"{mean(t.theirs / t.ours for t in rows):.2f} at equal precision, "
        f"{mean(t.theirs / t.as_graph for t in rows):.2f} as graphs, and "
        f"{mean(t.theirs_tf32 / t.ours_tf32 for t in rows):.2f} with `tf32` beside its default"
    )
    return all_right
