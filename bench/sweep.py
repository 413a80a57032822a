#!/usr/bin/env python3
"""Times every pointwise operation and reduction in every type, at a large size.

On a GPU it lists those below 80% of the copy rate. Without one it times TH's arithmetic, reductions
and transcendental functions beside NumPy.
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

from support.library import Refused, bind, device_name, on_gpu
from support.profiles import ROOT
from support.tensors import DTYPES, FLOATS, INTS, TYPES, Tensor, device, empty

TOPICS = ["Pairwise", "Pointwise", "Compare", "CompareT", "Reduce"]
# Selection has rows of its own in run.py, and the others are made of several passes.
LEFT_OUT = {"median", "medianall", "cross", "renorm"}
LEAST_SHARE = 0.8
SLOWEST_SHOWN = 12
TURNS = 3
"""The two sides take turns, so that a busy spell of the machine does not count against one."""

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
    "minall": lambda r, a, b, d: a.min(),
    "mean": lambda r, a, b, d: a.mean(d),
    "prodall": lambda r, a, b, d: a.prod(),
    "normall": lambda r, a, b, d: np.linalg.norm(a.reshape(-1)),
    "sqrt": lambda r, a, b, d: np.sqrt(a, out=r),
    "floor": lambda r, a, b, d: np.floor(a, out=r),
}


def unary(name: str) -> Callable[..., Any]:
    return lambda r, a, b, d: getattr(np, name)(a, out=r)


TRANSCENDENTAL: dict[str, Callable[..., Any]] = {
    **{name: unary(name) for name in ("exp", "expm1", "log", "log1p", "sinh", "cosh", "tanh")},
    **{name: unary(name) for name in ("sin", "cos", "tan")},
    **{f"a{name}": unary(f"arc{name}") for name in ("sin", "cos", "tan")},
    "sigmoid": lambda r, a, b, d: np.reciprocal(np.add(np.exp(np.negative(a, r), r), 1, r), r),
    "cpow": lambda r, a, b, d: np.power(a, b, out=r),
    "atan2": lambda r, a, b, d: np.arctan2(a, b, out=r),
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
    host, prefix = inputs[0].host, inputs[0].prefix
    headers = ["TH/THTensorMath"] if host else [f"THC/THCTensorMath{topic}" for topic in TOPICS]
    text = "".join((ROOT / f"include/{header}.h").read_text() for header in headers)
    kinds = {"r": type_name, "mask": "Byte", "indices": "Long"}
    results = {name: empty(kind, host=host) for name, kind in kinds.items()}
    for operation, listed in re.findall(rf" {prefix}(\w+)\((?:THCState \*state, )?(.*)\);", text):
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
            run = bind(prefix + operation, *args)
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


def times_over_numpy(
    operations: dict[str, Callable[..., Any]], types: list[str], only: str
) -> dict[str, float]:
    ratios = {}
    for type_name in types:
        arrays = [tensor.numpy() for tensor in operands(type_name, 2**26)]
        inputs = [device(array, host=True) for array in arrays[1:]]
        for call in calls_of(type_name, inputs, f"^(?=.*{only})({'|'.join(operations)})$"):
            in_numpy = functools.partial(operations[call.operation], *arrays, call.dim)
            turns = [(seconds(call.run), seconds(in_numpy)) for _ in range(TURNS)]
            ours, theirs = np.min(turns, axis=0)
            ratios[f"{call.label} {type_name}"] = ours / theirs
    return ratios


def against_numpy(only: str) -> None:
    reals = ["Float", "Double"]
    groups = {
        "arithmetic and reductions": times_over_numpy(IN_NUMPY, INTS + reals, only),
        "transcendental functions": times_over_numpy(TRANSCENDENTAL, reals, only),
    }
    for title, ratios in groups.items():
        slowest = sorted(ratios.items(), key=lambda item: -item[1])[:SLOWEST_SHOWN]
        if slowest:
            median = np.median(list(ratios.values()))
            print(f"Time over NumPy's in {len(ratios)} {title}: median {median:.2f}. The greatest:")
            print(", ".join(f"{name} {ratio:.2f}" for name, ratio in slowest))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="time the operations whose name matches")
    (against_the_copy_rate if on_gpu() else against_numpy)(parser.parse_args().only)
