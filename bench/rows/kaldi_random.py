"""Kaldi's random kernels, checked against the same generator written in PyTorch."""

from __future__ import annotations

import math
from typing import Any

from workload import Bench, Case, close, row, size_of

WORD = 2**32 - 1


def uniform(states: list[Any]) -> tuple[Any, Any]:
    """Steps the states in place. Also says where the draw stands without being made again."""
    for z, (a, b, s, k) in zip(
        states, [(13, 19, 12, 1), (2, 25, 4, 3), (3, 11, 17, 4)], strict=False
    ):
        z.copy_((z >> k << (k + s)) & WORD ^ ((z << a) & WORD ^ z) >> b)
    states[3].copy_((1664525 * states[3] + 1013904223) & WORD)
    u = ((states[0] ^ states[1] ^ states[2] ^ states[3]).double() * 2.3283064365387e-10).float()
    return u, (u > 0) & (u < 1)


def drawing(b: Bench, symbol: str) -> Case:
    n = b.large(8192)
    out, states = (
        b.empty("Float", n, n),
        [b.empty("Int", n, n).random_(128, 2**31 - 1) for _ in range(4)],
    )
    start = [z.long() for z in states]
    ours = b.bind(symbol, (0, 0, 0), (0, 0, 0), *[t.data_ptr() for t in (out, *states)], (n, n, n))

    def check() -> bool:
        want, kept = uniform(start)
        if "gauss" in symbol:
            angle, also_kept = uniform(start)
            want, kept = (-2 * want.log()).sqrt() * (2 * math.pi * angle).sin(), kept & also_kept
        same_states = all(
            close((z.long() & WORD)[kept], after[kept])
            for z, after in zip(states, start, strict=True)
        )
        return same_states and close(out[kept], want[kept], 2e-6 if "gauss" in symbol else 0)

    return Case(ours, None, size_of(out) + 2 * size_of(*states), check)


row("cudaF_rand 8192x8192", floor=1.1)(lambda b: drawing(b, "cudaF_rand"))
row("cudaF_gauss_rand 8192x8192", floor=1.2)(lambda b: drawing(b, "cudaF_gauss_rand"))
