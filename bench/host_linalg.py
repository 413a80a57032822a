"""Times the host's products and factorisations beside NumPy's, on one thread, and checks them.

OPENBLAS_NUM_THREADS=1 REKINDLE_DEVICE=host python3 bench/host_linalg.py
"""

from __future__ import annotations

import time
from collections.abc import Callable

import numpy as np

from support.checks import assert_close
from support.library import call
from support.tensors import DTYPES, Array, Tensor, device, empty

ORDER = 512
REPEATS = 7
# The solution of a random system loses the digits of its condition number.
CONDITIONING = 1e3


def milliseconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return 1e3 * (time.thread_time() - start)


def rows(x: Tensor) -> dict[str, tuple[Callable[[], object], Callable[[], Array]]]:
    """Our call, and NumPy's. Ours leaves in `x` what NumPy's returns."""
    a, b = np.random.default_rng(0).normal(size=(2, ORDER, ORDER)).astype(DTYPES[x.type])
    positive = a @ a.T + ORDER * np.eye(ORDER, dtype=a.dtype)
    ta, tb, tp = device(a), device(b), device(positive)
    y, z = empty(x.type), empty(x.type)
    flipped = ta.newTranspose(0, 1)
    return {
        "addmm": (lambda: x.addmm(0, ta, 1, ta, tb), lambda: a @ b),
        "addmm, transposed": (lambda: x.addmm(0, ta, 1, flipped, tb), lambda: a.T @ b),
        "gesv": (lambda: x.gesv(y, tb, ta), lambda: np.linalg.solve(a, b)),
        "getri": (lambda: x.getri(ta), lambda: np.linalg.inv(a)),
        "potrf": (lambda: x.potrf(tp, "L"), lambda: np.linalg.cholesky(positive)),
        "qr": (lambda: x.qr(y, ta), lambda: np.linalg.qr(a)[0]),
        "syev": (lambda: x.syev(y, tp, "V", "L"), lambda: np.linalg.eigh(positive)[0]),
        "gesvd": (lambda: y.gesvd(x, z, ta, "A"), lambda: np.linalg.svd(a)[1]),
        "geev": (lambda: x.geev(y, ta, "V"), lambda: np.linalg.eig(a)[0]),
    }


def main() -> None:
    call("THSetNumThreads", 1)
    print("| operation | type | Rekindle | NumPy | ratio |\n| --- | --- | ---: | ---: | ---: |")
    for type_name in "Float", "Double":
        result = empty(type_name)
        for name, (ours, theirs) in rows(result).items():
            times = [(milliseconds(ours), milliseconds(theirs)) for _ in range(REPEATS)]
            got, want = result.numpy(), theirs()
            if name == "geev":
                got, want = np.sort(np.hypot(*got.T)), np.sort(np.abs(want))
            assert_close(got, want, factor=CONDITIONING, where=name)
            mine, numpy = np.min(times, axis=0)
            print(f"| {name} | {type_name} | {mine:.1f} | {numpy:.1f} | {mine / numpy:.2f} |")


if __name__ == "__main__":
    main()
