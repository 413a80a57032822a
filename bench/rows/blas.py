"""Products of matrices."""

from __future__ import annotations

import torch

from workload import Bench, Case, close, row


@row("addmm Float 4096^3", speed=1.6)
def addmm(b: Bench) -> Case:
    n = b.large(4096)
    added, left, right = (b.random("Float", n, n) for _ in range(3))
    out, want = b.empty("Float", n, n), b.empty("Float", n, n)
    ours = b.bind("THCudaTensor_addmm", out, 1, added, 1, left, right)

    def check() -> bool:
        return close(out, torch.addmm(added.double(), left.double(), right.double()))

    return Case(ours, lambda: torch.addmm(added, left, right, out=want), None, check)
