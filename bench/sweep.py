#!/usr/bin/env python3
"""Times every pointwise operation and reduction in every type, at a large size.

On a GPU it lists those below 80% of the copy rate. On the host it compares arithmetic and
reductions with NumPy.
"""

from __future__ import annotations

import argparse
import functools
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from support.library import Refused, bind, device_name, family, on_gpu
from support.profiles import ROOT
from support.tensors import DTYPES, FLOATS, TYPES, Tensor, empty

TOPICS = ["Pairwise", "Pointwise", "Compare", "CompareT", "Reduce"]
# Selection has rows of its own in run.py, and the others are made of several passes.
LEFT_OUT = {"median", "medianall", "cross", "renorm"}
LEAST_SHARE, MOST_OVER_NUMPY = 0.8, 2

# Each takes the result, two inputs and the dimension.
IN_NUMPY: dict[str, Callable[..., Any]] = {
    "add": lambda r, a, b, d: np.add(a, 3, out=r),
    "mul": lambda r, a, b, d: np.multiply(a, 3, out=r),
    "div": lambda r, a, b, d: (np.divide if a.dtype.kind == "f" else np.floor_divide)(a, 3, out=r),
    "neg": lambda r, a, b, d: np.negative(a, out=r),
    "abs": lambda r, a, b, d: np.abs(a, out=r),
    "clamp": lambda r, a, b, d: np.clip(a, 3, 3, out=r),
    "cadd": lambda r, a, b, d: np.add(a, b, out=r),
    "cmul": lambda r, a, b, d: np.multiply(a, b, out=r),
    "cdiv": lambda r, a, b, d: (np.divide if a.dtype.kind == "f" else np.floor_divide)(a, b, out=r),
    "cmax": lambda r, a, b, d: np.maximum(a, b, out=r),
    "cbitand": lambda r, a, b, d: np.bitwise_and(a, b, out=r),
    "ltTensor": lambda r, a, b, d: np.less(
        a, b, out=r.view(bool).reshape(-1)[: a.size].reshape(a.shape)
    ),
    "sum": lambda r, a, b, d: a.sum(d, a.dtype),
    "max": lambda r, a, b, d: a.argmax(d),
    "sumall": lambda r, a, b, d: a.sum(),
    "maxall": lambda r, a, b, d: a.max(),
    "varall": lambda r, a, b, d: a.var(),
}


@dataclass
class Call:
    operation: str
    dim: int | None
    run: Callable[[], Any]
    moved: int

    @property
    def label(self) -> str:
        return self.operation if self.dim is None else f"{self.operation} dim {self.dim}"


def seconds(work: Callable[[], Any], wait: Callable[[], Any] = lambda: None) -> float:
    """The least of a few timings."""
    calls = 8 if on_gpu() else 1

    def timing() -> float:
        began = time.perf_counter()
        for _ in range(calls):
            work()
        wait()
        return (time.perf_counter() - began) / calls

    return min(timing() for _ in range(3))


def size_of(tensors: list[Any]) -> int:
    return sum(
        int(t.nElement()) * np.dtype(DTYPES[t.type]).itemsize
        for t in tensors
        if isinstance(t, Tensor)
    )


def calls_of(type_name: str, inputs: list[Tensor], only: str) -> Iterator[Call]:
    """Every function of the type that the headers declare, with its arguments chosen by their names
    and types."""
    text = "".join((ROOT / f"include/THC/THCTensorMath{topic}.h").read_text() for topic in TOPICS)
    results = {"r": empty(type_name), "mask": empty("Byte"), "indices": empty("Long")}
    for operation, listed in re.findall(
        rf" {family(type_name)}Tensor_(\w+)\(THCState \*state, (.*)\);", text
    ):
        if operation in LEFT_OUT or not re.search(only, operation):
            continue
        for dim in (0, 1) if " dim," in listed else (None,):
            args: list[Any] = []
            unused = iter(inputs)
            for ctype, name in re.findall(r"(\w+ \*?)(\w+)", listed):
                if name in ("r", "values", "indices"):
                    args.append(
                        results["mask" if "Byte" in ctype else name if name == "indices" else "r"]
                    )
                else:
                    args.append(
                        next(unused) if "*" in ctype else {"dim": dim, "p": 2, "n": 1}.get(name, 3)
                    )
            run = bind(f"{family(type_name)}Tensor_{operation}", *args)
            try:
                run()
            except Refused:
                continue  # Bitwise operations are declared for floating types only to refuse them.
            yield Call(operation, dim, run, size_of(args))


def operands(type_name: str, total_bytes: int) -> list[Tensor]:
    rows = total_bytes // np.dtype(DTYPES[type_name]).itemsize // 16384
    tensors = [empty(type_name, rows, 16384) for _ in range(3)]
    for tensor in tensors:
        tensor.uniform(0.05, 0.95) if type_name in FLOATS else tensor.clampedRandom(1, 100)
    return tensors


def against_the_copy_rate(only: str) -> None:
    source, target, _ = operands("Float", 2**30)
    wait = bind("THCudaTensor_get2d", target, 0, 0)
    rate = size_of([source, target]) / seconds(lambda: target.copy(source), wait)
    slow: dict[str, list[str]] = defaultdict(list)
    count = 0
    for type_name in TYPES:
        for call in calls_of(type_name, operands(type_name, 2**29), only):
            share = call.moved / seconds(call.run, wait) / rate
            count += 1
            if share < LEAST_SHARE:
                slow[type_name].append(f"{call.label} {share:.0%}")
    below = sum(map(len, slow.values()))
    print(
        f"{device_name()}, copy rate {rate / 1e12:.2f} TB/s: "
        f"{below} of {count} are below {LEAST_SHARE:.0%}"
    )
    print("\n| type | operations, with their share of the copy rate |\n| --- | --- |")
    for type_name, listed in slow.items():
        print(f"| {type_name} | {', '.join(listed)} |")


def against_numpy(only: str) -> None:
    ratios = {}
    for type_name in (name for name in TYPES if name != "Half"):
        inputs = operands(type_name, 2**26)
        arrays = [tensor.numpy() for tensor in (inputs[2], *inputs[:2])]
        for call in calls_of(type_name, inputs, f"^(?=.*{only})({'|'.join(IN_NUMPY)})$"):
            theirs = seconds(functools.partial(IN_NUMPY[call.operation], *arrays, call.dim))
            ratios[f"{call.label} {type_name}"] = seconds(call.run) / theirs
    slow = [f"{name} {ratio:.1f}" for name, ratio in ratios.items() if ratio > MOST_OVER_NUMPY]
    print(
        f"Time over NumPy's in {len(ratios)} operations: "
        f"median {np.median(list(ratios.values())):.2f}, ",
        end="",
    )
    print(
        f"greatest {max(ratios.values()):.2f}. Above {MOST_OVER_NUMPY}: {', '.join(slow) or 'none'}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="time the operations whose name matches")
    (against_the_copy_rate if on_gpu() else against_numpy)(parser.parse_args().only)
