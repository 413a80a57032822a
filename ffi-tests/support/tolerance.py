"""The one table of tolerances. A check that needs another figure names a factor, and says why."""

from __future__ import annotations

from collections.abc import Mapping

TOLERANCE = {"Half": 2e-3, "Float": 2e-5, "Double": 1e-12}
# For every type, or for those that it lists.
Factor = float | Mapping[str, float]


def tolerance(type_name: str, factor: Factor = 1) -> float:
    """The relative error that a type is allowed. Integers are allowed none."""
    times = factor.get(type_name, 1) if isinstance(factor, Mapping) else factor
    return TOLERANCE.get(type_name, 0) * times
