"""A training step of the digit network: examples/network.c beside the same network in
eager PyTorch."""

from __future__ import annotations

import ctypes as C
import functools
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import nn

from support.library import bind, call, current
from support.profiles import ROOT
from support.programs import build_program
from workload import Bench, Case, borrowed, close, row

BATCH, RATE = 64, 0.05


@functools.cache
def network_library() -> C.CDLL:
    with tempfile.TemporaryDirectory() as directory:
        source = ROOT / "examples/network.c"
        library = C.CDLL(
            str(build_program(source, Path(directory, "network.so"), "-shared", "-fPIC"))
        )
    library.network_new.restype = library.network_parameters.restype = C.c_void_p
    return library


def their_network() -> Any:
    def stage(inputs: int, outputs: int) -> list[Any]:
        return [
            nn.Conv2d(inputs, outputs, 3, padding=1),
            nn.BatchNorm2d(outputs),
            nn.ReLU(True),
            nn.MaxPool2d(2),
        ]

    return nn.Sequential(
        *stage(1, 16), *stage(16, 32), nn.Flatten(), nn.Linear(128, 10), nn.LogSoftmax(1)
    )


def training(b: Bench, as_graph: bool) -> Case:
    images = b.random("Float", b.large(BATCH), 1, 8, 8, low=0, high=1)
    labels = torch.randint(10, images.shape[:1], device=b.device)
    model, library = their_network().to(b.device), network_library()
    optimizer = torch.optim.SGD(model.parameters(), RATE, momentum=0.9)
    network = C.c_void_p(library.network_new(C.c_void_p(current().state)))
    parameters, start = (
        library.network_parameters(network),
        nn.utils.parameters_to_vector(model.parameters()).detach(),
    )
    b.bind("THCudaTensor_copy", parameters, start)()
    ours: Callable[[], Any] = functools.partial(
        library.network_step, network, borrowed(images), borrowed(labels), C.c_float(RATE)
    )

    def theirs() -> None:
        optimizer.zero_grad()
        nn.functional.nll_loss(model(images), labels).backward()
        optimizer.step()

    if as_graph:
        call("rekindle_graph_begin")
        ours()
        ours = bind("rekindle_graph_replay", call("rekindle_graph_end"))

    def check() -> bool:
        ours()  # A second step, to take in the momentum.
        theirs()
        got, want = (
            torch.empty_like(start),
            nn.utils.parameters_to_vector(model.parameters()).detach(),
        )
        b.bind("THCudaTensor_copy", got, parameters)()
        return close(got - start, want - start, 1e-2)

    return Case(ours, theirs, None, check)


row(f"digit network training step, batch of {BATCH}", speed=2, in_mean=False)(
    lambda b: training(b, False)
)
row("digit network training step, replayed as a graph", speed=4, in_mean=False)(
    lambda b: training(b, True)
)
