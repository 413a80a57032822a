"""Compares results with references."""

from __future__ import annotations

from typing import Any

import numpy as np

from support.tensors import DTYPES, FLOATS, Tensor, type_of
from support.tolerance import Factor, tolerance


def mean_magnitude(values: Any) -> float:
    """Of the finite values."""
    finite = np.extract(np.isfinite(values), values).astype(np.float64)
    return float(np.abs(finite).mean()) if finite.size else 0


def assert_close(
    got: Any,
    want: Any,
    type_name: str | None = None,
    *,
    factor: Factor = 1,
    scale: float | None = None,
    relative: bool = True,
    floor: float = 0,
    where: str = "",
) -> None:
    """Shapes and integers must be equal, and other values within

        tolerance(type_name, factor) * (|want| + scale) + floor.

    `got` is a tensor or an array, and gives the type by default. `scale` is by default the mean
    magnitude of `want`, since a sum may cancel. Without `relative`, the |want| is left out.
    """
    got, want = got.numpy() if isinstance(got, Tensor) else np.asarray(got), np.asarray(want)
    type_name = type_name or type_of(got.dtype)
    assert got.shape == want.shape, f"the shape is {got.shape}, not {want.shape} {where}"
    if type_name not in FLOATS:
        np.testing.assert_array_equal(got, want.astype(DTYPES[type_name]), where)
        return
    allowed = tolerance(type_name, factor)
    absolute = allowed * (mean_magnitude(want) if scale is None else scale) + floor
    np.testing.assert_allclose(
        got.astype(np.float64), want.astype(np.float64), allowed * relative, absolute, err_msg=where
    )
