#!/usr/bin/env python3
"""Times Rekindle through its C ABI beside PyTorch, and fails if a result is wrong."""

from __future__ import annotations

import argparse
import importlib.util
import sys
from pathlib import Path

if not (importlib.util.find_spec("torch") and importlib.util.find_spec("numpy")):
    sys.exit(
        "The benchmark compares with PyTorch: `pip install torch numpy`, "
        "or name a Python that has them in PYTHON."
    )

import torch

import broad.table
import models.table
import operations
from support.library import device_name, on_gpu

TABLES = ["models", "broad", "operations"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument(
        "--only", default="", help="run the rows whose name matches; the small calls are 'small'"
    )
    parser.add_argument(
        "--shapes",
        nargs="+",
        choices=["listed", "odd"],
        default=["listed", "odd"],
        help="of the operations",
    )
    parser.add_argument(
        "--chart", type=Path, help="draw the operations' speeds in this file; needs matplotlib"
    )
    parser.add_argument(
        "--untuned", action="store_true", help="leave PyTorch's slow cudnn.benchmark off for models"
    )
    options = parser.parse_args()
    if on_gpu() and not torch.cuda.is_available():
        sys.exit("This PyTorch has no CUDA; install one that has, or set REKINDLE_DEVICE=host.")
    torch.manual_seed(0)
    print(f"{device_name()}, PyTorch {torch.__version__}")
    reports = {
        "models": lambda: models.table.report(options.only, not options.untuned),
        "broad": lambda: broad.table.report(options.only),
        "operations": lambda: operations.report(options.only, options.shapes, options.chart),
    }
    are_right = [reports[table]() for table in options.tables]
    return 0 if all(are_right) else 1


if __name__ == "__main__":
    sys.exit(main())
