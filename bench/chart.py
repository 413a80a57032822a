"""Draws each row's speed over PyTorch's."""

from __future__ import annotations

import statistics
from pathlib import Path

import matplotlib.pyplot as plt


def draw(speeds: dict[str, float], gpu_name: str, path: Path) -> None:
    names = sorted(speeds, key=speeds.__getitem__)
    plt.rcParams.update({"svg.fonttype": "none", "font.size": 9})
    figure, axes = plt.subplots(figsize=(9, 0.9 + 0.21 * len(names)), layout="constrained")
    bars = axes.barh(names, [speeds[name] - 1 for name in names], left=1, color="#d9641e")
    axes.bar_label(bars, [f"{speeds[name]:.2f}" for name in names], padding=3)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log", base=2)
    axes.set_xlim(min(0.75, speeds[names[0]] / 1.3), speeds[names[-1]] * 1.4)
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.margins(y=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    mean = statistics.geometric_mean(speeds.values())
    figure.suptitle(f"Speed over PyTorch's on an {gpu_name}: geometric mean {mean:.2f}×")
    figure.savefig(path)
