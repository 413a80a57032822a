"""What the tests of pooling and resampling share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from support.checks import assert_close, mean_magnitude
from support.library import call, on_gpu, thnn
from support.tensors import LAYOUTS, Array, Tensor, laid_out, random_values

NAMES = {1: "Temporal", 2: "Spatial", 3: "Volumetric"}
# These layers round to Half once, at the end.
HALF_FACTOR = 0.5
# With 240 or more outputs in each, enough for a thread to take a run of them, which leaves some
# over.
MANY_PLANES = 17_999 if on_gpu() else 4_399


class PlanarLayer:
    """Calls of one layer in one type, on tensors in random layouts."""

    def __init__(self, rng: np.random.Generator, type_name: str, layer: str) -> None:
        self.rng, self.type, self.layer = rng, type_name, layer

    def values(self, *shape: int) -> Array:
        return random_values(self.rng, self.type, shape)

    def tensor(self, values: Array) -> Tensor:
        return laid_out(self.rng, values, self.rng.choice(LAYOUTS))

    def result(self, *shape: int) -> Tensor:
        return self.tensor(self.values(*shape))

    def run(self, function: str, *args: Any) -> None:
        tensors = [self.tensor(arg) if isinstance(arg, np.ndarray) else arg for arg in args]
        call(thnn(self.type, f"{self.layer}_{function}"), *tensors)

    def check(self, got: Tensor, want: Array, slack: float = 1) -> None:
        factor = slack * (HALF_FACTOR if self.type == "Half" else 1)
        assert_close(got, want, self.type, factor=factor, scale=max(mean_magnitude(want), 1))

    def check_separable(
        self,
        stack: Sequence[int],
        matrices: list[Array],
        forward: Sequence[Any],
        backward: Sequence[Any] | None = None,
    ) -> None:
        """For a layer that multiplies each axis of a plane by a matrix. The last two
        are its other arguments."""
        x, g = (
            self.values(*stack, *[matrix.shape[side] for matrix in matrices]) for side in (1, 0)
        )
        y, dx = self.result(*g.shape), self.result(*x.shape)
        self.run("updateOutput", x, y, *forward)
        self.check(y, along_axes(matrices, x))
        inputs = [] if self.layer.endswith("inear") else [x]
        self.run("updateGradInput", *inputs, g, dx, *(forward if backward is None else backward))
        self.check(dx, along_axes([matrix.T for matrix in matrices], g))


def along_axes(matrices: list[Array], x: Array) -> Array:
    for matrix in matrices:
        x = np.tensordot(x.astype(np.float64), matrix, (x.ndim - len(matrices), 1))
    return x
