"""Products, joins, layouts, reductions and indexing at middling sizes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch

from broad.case import Case, Group, bound, doubled, label, random
from support.library import family
from timing import Work
from workload import borrowed, type_name_of

GROUPS: list[Group] = []


def add(name: str, make: Callable[..., Case], *arguments: Any) -> None:
    def cases() -> Iterator[Case]:
        yield make(name, *arguments)

    GROUPS.append(Group(name, cases))


def operation(name: str, result: Any, *arguments: Any) -> Work:
    return bound(f"{family(type_name_of(result))}Tensor_{name}", result, *arguments)


def beside(name: str, ours: Work, result: Any, function: Callable[..., Any], *x: Any) -> Case:
    return Case(name, ours, [result], lambda: [function(*x)], lambda: [function(*map(doubled, x))])


def product(name: str, type_name: str, *size: int) -> Case:
    *batch, m, n, k = size
    a = random(type_name, *batch, m, k)
    b = a.new_empty(*a.shape[:-2], n, k).normal_().mT
    c = a @ b * 0
    ours = operation("baddbmm" if batch else "addmm", c, 0, c, 1, a, b)
    return beside(name, ours, c, torch.matmul, a, b)


def join(name: str, count: int, dim: int, *size: int) -> Case:
    parts = [random("Float", *size) for _ in range(count)]
    result = torch.cat(parts, dim) * 0
    ours = operation("catArray", result, [borrowed(part) for part in parts], count, dim)
    return beside(name, ours, result, lambda *parts: torch.cat(parts, dim), *parts)


def permute(name: str, size: tuple[int, ...], order: tuple[int, ...]) -> Case:
    x = random("Float", *size).permute(order)
    result = x.new_zeros(x.shape)
    return beside(name, operation("copy", result, x), result, torch.Tensor.contiguous, x)


def reduce(name: str, kind: str, dim: int, *size: int) -> Case:
    x = random("Float", *size)
    function = partial(getattr(torch, kind), dim=dim)
    result = function(x) * 0
    options = {"sum": [dim, 0], "mean": [dim, 0], "norm": [2, dim, 0], "cumsum": [dim]}[kind]
    return beside(name, operation(kind, result, x, *options), result, function, x)


def accumulate(name: str, type_name: str, kind: str, rows: int, *size: int) -> Case:
    """Adds the rows of a matrix, or its elements, to a target with so many rows."""
    x = random(type_name, *size)
    index = torch.randint_like(x if kind == "scatterAdd" else x[:, 0], rows, dtype=torch.int64)
    method = torch.Tensor.scatter_add_ if kind == "scatterAdd" else torch.Tensor.index_add_
    result, theirs, exact = (x.new_zeros(rows, size[1]) for _ in range(3))
    return Case(
        name,
        operation(kind, result, 0, index, x),
        [result],
        lambda: [method(theirs, 0, index, x)],
        lambda: [method(exact.double(), 0, index, x.double())],
    )


def select(name: str, count: int, *size: int) -> Case:
    x = random("Float", *size)
    index = torch.randint(len(x), (count,), device=x.device)
    result = x[index] * 0
    ours = operation("indexSelect", result, x, 0, index)
    return beside(name, ours, result, lambda x: x.index_select(0, index), x)


PRODUCTS: list[tuple[int, ...]] = [(50, 2048, 512), (128, 1024, 1024), (1024, 4096, 4096)]
PRODUCTS += [(700, 10000, 650), (64, 512, 512, 64)]
for type_name in ("Float", "Half", "Double"):
    for size in PRODUCTS:
        add(f"product {type_name} {label(*size)}", product, type_name, *size)
add("cat 4 of 64x64x28x28 dim 1", join, 4, 1, 64, 64, 28, 28)
add("cat 100 of 64x512 dim 0", join, 100, 0, 64, 512)
add("cat 30 of 128x101 dim 1", join, 30, 1, 128, 101)
add("copy NCHW to NHWC 64x256x28x28", permute, (64, 256, 28, 28), (0, 2, 3, 1))
add("copy time first 64x100x512", permute, (64, 100, 512), (1, 0, 2))
add("copy pixel shuffle 8x64x2x2x64x64", permute, (8, 64, 2, 2, 64, 64), (0, 1, 4, 2, 5, 3))
add("sum 4096x512x3 dim 1", reduce, "sum", 1, 4096, 512, 3)
add("sum 4096x4096 dim 0", reduce, "sum", 0, 4096, 4096)
add("mean 131072x49 dim 1", reduce, "mean", 1, 131072, 49)
add("norm 100000x300 dim 1", reduce, "norm", 1, 100000, 300)
add("cumsum 4096x1000 dim 1", reduce, "cumsum", 1, 4096, 1000)
add("indexSelect 4096 of 32768x256", select, 4096, 32768, 256)
add("indexAdd 65536 rows to 16x128", accumulate, "Float", "indexAdd", 16, 65536, 128)
add("indexAdd 4096 rows to 32768x256", accumulate, "Float", "indexAdd", 32768, 4096, 256)
for type_name in ("Float", "Half"):
    name = f"scatterAdd {type_name} 4096x1024 dim 0"
    add(name, accumulate, type_name, "scatterAdd", 4096, 4096, 1024)
