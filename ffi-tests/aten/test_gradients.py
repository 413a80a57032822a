"""Every layer's gradients against central differences in Double. The layers are listed
in layers/."""

import functools
import importlib
import pkgutil
import re

import numpy as np
import pytest

from aten import layers
from support.library import call, thnn
from support.profiles import original_prototypes
from support.tensors import device, empty

PREFIX = thnn("Double", "")
STEP, DIRECTIONS, SCALE = 1e-6, 4, 0.5
TABLES = [
    importlib.import_module(f"aten.layers.{module.name}")
    for module in pkgutil.iter_modules(layers.__path__)
]
LAYERS = [layer for table in TABLES for layer in table.LAYERS]


@functools.cache
def signatures():
    """For each function, its parameters after the state: {name: C type}."""
    return {
        symbol.removeprefix(PREFIX): {name.rstrip("_"): t for name, t in found.parameters.items()}
        for symbol, found in original_prototypes("thcunn").items()
        if symbol.startswith(PREFIX)
    }


def backward_functions(layer):
    if layer.backward:
        return [f"{layer.name}_{suffix}" for suffix in layer.backward]
    usual = [
        f"{layer.name}_{suffix}" for suffix in ("updateGradInput", "accGradParameters", "backward")
    ]
    return [function for function in usual if function in signatures()]


def gradient_names(layer):
    taken = {name for function in backward_functions(layer) for name in signatures()[function]}
    usual = layers.USUAL_GRADIENTS.items()
    return layer.gradients or {
        x: grad for x, grad in usual if grad in taken and layer.arguments.get(x) is not None
    }


class Pass:
    """One run through a layer's functions, on fresh tensors."""

    def __init__(self, layer, values):
        self.layer, self.values, self.objects = layer, dict(values), {}

    def argument(self, name, ctype):
        if name not in self.objects:
            self.objects[name] = self.make(name, ctype)
        return self.objects[name]

    def make(self, name, ctype):
        value = self.values.get(name)
        if isinstance(value, str):
            return self.argument(value, ctype)
        if tensor := re.fullmatch(r"THCuda(\w+)Tensor\*", ctype):
            return (
                empty(tensor[1])
                if name not in self.values
                else None
                if value is None
                else device(value, tensor[1])
            )
        if name == "scale":
            return self.values.get(name, SCALE)
        return bool(value) if ctype == "bool" else value if ctype == "void*" else self.values[name]

    def run(self, function):
        call(
            PREFIX + function,
            *[self.argument(*parameter) for parameter in signatures()[function].items()],
        )

    def forward(self):
        if callable(self.layer.forward):
            return {"output": self.layer.forward(self.values)}
        self.run(f"{self.layer.name}_{self.layer.forward}")
        return {name: self.objects[name].numpy() for name in self.layer.outputs}


def drawn(rng, value):
    return (
        rng.normal(size=value)
        if isinstance(value, tuple)
        else value(rng)
        if callable(value)
        else value
    )


@pytest.mark.parametrize("layer", LAYERS, ids=lambda layer: layer.name)
def test_gradients_match_finite_differences(rng, layer):
    values, gradients = (
        {name: drawn(rng, value) for name, value in layer.arguments.items()},
        gradient_names(layer),
    )
    assert gradients

    analytic = Pass(
        layer, values | {grad: np.zeros(np.shape(values[x])) for x, grad in gradients.items()}
    )
    outputs = analytic.forward()
    for name, grad in layer.outputs.items():
        analytic.values.setdefault(grad, rng.normal(size=outputs[name].shape))
    for function in backward_functions(layer):
        analytic.run(function)

    def objective(x, change):
        outputs = Pass(layer, values | {x: values[x] + change}).forward()
        return sum(
            np.vdot(outputs[name], analytic.values[grad]) for name, grad in layer.outputs.items()
        )

    # An error in any one element shows in the derivative along a random direction.
    for x, grad in gradients.items():
        scale = analytic.objects.get("scale", 1) if grad in ("gradWeight", "gradBias") else 1
        got = analytic.objects[grad].numpy() / scale
        assert got.any(), f"{grad} is all zeros"
        for direction in rng.normal(size=(DIRECTIONS, *np.shape(values[x]))):
            slope = (objective(x, STEP * direction) - objective(x, -STEP * direction)) / (2 * STEP)
            assert np.vdot(got, direction) == pytest.approx(
                slope, abs=1e-6 * np.linalg.norm(got)
            ), grad


def test_every_backward_function_is_checked():
    """Whatever in THCUNN's table is not a forward pass or a step of the optimiser counts as a
    backward function."""
    others = r"([uU]pdateOutput|_updateParameters|_zeroGradParameters|_renorm)$"
    backward = {name for name in signatures() if not re.search(others, name)}
    checked = {function for layer in LAYERS for function in backward_functions(layer)}
    excused = {function for table in TABLES for function in getattr(table, "NOT_GRADIENTS", {})}
    assert backward - checked == excused
