"""Runs the sweeps over all functions. Each is a command of its own, with options for a
closer look."""

import os

import pytest

from support.library import on_gpu
from support.programs import run_python


@pytest.mark.parametrize("name", ["bad_arguments", "aliasing", "null_pointers"])
def test_sweep(name):
    # A GPU shares its checks with the host, and takes far longer over each small call, so it gets a
    # sample of Float.
    sample = ["--only", "THCudaTensor_|THNN_Cuda(?!Half|Float|Double)", "--share", "0.1"]
    options = sample if on_gpu() else ["--jobs", str(min(8, len(os.sched_getaffinity(0))))]
    run_python("-m", f"aten.sweeps.{name}", *options)
