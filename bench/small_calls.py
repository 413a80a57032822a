"""Calls so small that only their overhead counts: ours from C, PyTorch's from Python."""

from __future__ import annotations

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from support.programs import build_program

MOST_FOR_A_CONVOLUTION = 15


def in_a_loop(work: Callable[[], Any], calls: int = 2000) -> float:
    def timing() -> float:
        began = time.perf_counter()
        for _ in range(calls):
            work()
        torch.cuda.synchronize()
        return (time.perf_counter() - began) * 1e6 / calls

    return statistics.median(timing() for _ in range(9))


def report() -> None:
    with tempfile.TemporaryDirectory() as directory:
        program = build_program(Path(__file__).with_suffix(".c"), Path(directory, "small_calls"))

        def run(*args: str) -> list[float]:
            # NVRTC has a cache of its own, which would make an empty one of ours look better than
            # it is.
            environment = {**os.environ, "XDG_CACHE_HOME": directory, "CUDA_CACHE_DISABLE": "1"}
            return [
                float(word)
                for word in subprocess.check_output([program, *args], env=environment).split()
            ]

        cold, warm = run("start")[0], statistics.median(run("start")[0] for _ in range(3))
        bare, sigmoid, total, fill, *convolutions = run()
    x = torch.rand(1024, device="cuda")
    out = torch.empty_like(x)
    their_sigmoid = in_a_loop(lambda: torch.sigmoid(x, out=out))
    their_total = in_a_loop(lambda: x.sum().item())
    their_fill = in_a_loop(lambda: torch.empty(2**20, device="cuda").fill_(1))
    print("\n| small call | Rekindle | PyTorch | target | |\n" + "| --- " * 5 + "|")
    for name, ours, theirs, target, most in [
        (
            "sigmoid of 1,024 values",
            sigmoid,
            their_sigmoid,
            f"≤ 1.15 × a bare launch ({bare:.2f} µs)",
            1.15 * bare,
        ),
        ("sumall of 1,024 values", total, their_total, "≥ 1.5 × PyTorch", their_total / 1.5),
        ("new tensor of 2^20, fill, free", fill, their_fill, "≥ 2 × PyTorch", their_fill / 2),
    ]:
        verdict = "met" if ours <= most else "missed"
        print(f"| {name} | {ours:.2f} µs | {theirs:.2f} µs | {target} | {verdict} |")
    for type_name, ours in zip(["Float", "Half"], convolutions, strict=True):
        name = f"a planned 3x3 convolution in {type_name}, CPU time"
        verdict = "met" if ours <= MOST_FOR_A_CONVOLUTION else "missed"
        print(f"| {name} | {ours:.1f} µs | - | ≤ {MOST_FOR_A_CONVOLUTION} µs | {verdict} |")
    for cache, ours, most in [("warm", warm, 272), ("empty", cold, 1500)]:
        verdict = "met" if ours <= most else "missed"
        print(
            f"| `THCudaInit` to the first result, {cache} kernel cache "
            f"| {ours:.0f} ms | - | ≤ {most} ms | {verdict} |"
        )
