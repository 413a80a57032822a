"""A convolution layer with its sizes, and what NumPy says that its three functions give."""

import re
from contextlib import nullcontext
from dataclasses import dataclass, field

import numpy as np

from support.checks import assert_close
from support.library import call, prototypes, thnn
from support.profiles import original_prototypes
from support.tensors import DTYPES, laid_out


def parameters(symbol):
    """By the original's names, if it has the function."""
    return (original_prototypes("thcunn").get(symbol) or prototypes()[symbol]).parameters


def run(type_name, function, arguments):
    """Calls a function with those of the arguments that it names. The others, such as scratch
    tensors, are null."""
    symbol = thnn(type_name, function)
    call(symbol, *[arguments.get(name) for name in parameters(symbol)])


@dataclass
class Case:
    """An image of samples x channels x pixels is convolved with `filters`. A full layer goes the
    other way."""

    layer: str
    image: tuple
    filters: int
    kernel: tuple
    stride: tuple = (1, 1, 1)
    pad: tuple = (0, 0, 0)
    dilation: tuple = (1, 1, 1)
    more: dict = field(default_factory=dict)
    spare: int = 0  # Windows that a full layer leaves out at the far ends, though they would fit.

    def __post_init__(self):
        self.axes = list(
            zip(self.image[2:], self.kernel, self.stride, self.pad, self.dilation, strict=False)
        )
        self.windows = tuple(
            (n + 2 * p - d * (k - 1) - 1) // s + 1 - self.spare for n, k, s, p, d in self.axes
        )
        self.full, self.local = "Full" in self.layer, "Local" in self.layer
        self.depthwise = bool(re.search("Depthwise|Row", self.layer))
        self.groups = self.image[1] if self.depthwise else self.more.get("groups", 1)
        self.channels_last = self.layer.startswith("Temporal") and not self.more.get("featFirst")

    def __str__(self):
        return f"{self.layer}-{'x'.join(map(str, self.image))}"

    def numbers(self):
        found = {
            "scale": 0.5,
            "inputFrameSize": self.image[1],
            "outputFrameSize": self.filters,
            **self.more,
        }
        for letter, (n, k, s, p, d), w in zip(
            "THW"[-len(self.axes) :], self.axes, self.windows, strict=True
        ):
            extra = n + 2 * p - d * (k - 1) - 1 - (w - 1) * s
            found |= {
                name + letter: v
                for name, v in {"k": k, "d": s, "pad": p, "dilation": d, "adj": extra}.items()
            }
            word = {"T": "Time", "H": "Height", "W": "Width"}[letter]
            found |= {"input" + word: n, "output" + word: w}
        return found

    def weight_size(self):
        if self.layer == "TemporalConvolution":
            return (self.filters, self.kernel[0] * self.image[1])
        return (
            *self.windows * self.local,
            self.filters,
            self.image[1] // self.groups,
            *self.kernel,
        )

    def weights_of(self, tap):
        if self.layer == "TemporalConvolution":
            return np.s_[:, tap[0] * self.image[1] : (tap[0] + 1) * self.image[1]]
        return (..., *tap)

    def reference(self, image, weight, features):
        """Each of the three arrays as the other two give it, one tap at a time."""
        samples, channels = image.shape[:2]
        groups = self.groups
        margin = [max(p, 0) for _, _, _, p, _ in self.axes]
        padded = np.pad(image, [(0, 0), (0, 0), *[(m, m) for m in margin]])
        spread, convolved, correlated = np.zeros_like(padded), 0, np.zeros_like(weight)
        y = features.reshape(samples, groups, self.filters // groups, -1)
        for tap in np.ndindex(self.kernel):
            steps = zip(tap, margin, self.windows, self.axes, strict=True)
            under = (
                ...,
                *[
                    slice(m - p + t * d, m - p + t * d + (w - 1) * s + 1, s)
                    for t, m, w, (_, _, s, p, d) in steps
                ],
            )
            at = self.weights_of(tap)
            x = padded[under].reshape(samples, groups, channels // groups, -1)
            own = "pgfc" if self.local else "gfc"
            w = weight[at].reshape(
                *[-1] * self.local, groups, self.filters // groups, channels // groups
            )
            convolved += np.einsum(f"{own},ngcp->ngfp", w, x, optimize=True)
            spread[under] += np.einsum(f"{own},ngfp->ngcp", w, y, optimize=True).reshape(
                spread[under].shape
            )
            correlated[at] += np.einsum(f"ngcp,ngfp->{own}", x, y, optimize=True).reshape(
                weight[at].shape
            )
        inside = (..., *[slice(m, m + n) for m, n in zip(margin, image.shape[2:], strict=True)])
        return spread[inside], correlated, convolved.reshape(features.shape)

    def tensors(self, rng, type_name, biased=True):
        """The arguments' values, and what the layer's three functions should leave."""

        def draw(*size):
            return rng.uniform(-1, 1, size).astype(DTYPES[type_name]).astype(float)

        image, weight = draw(*self.image), draw(*self.weight_size())
        features = draw(self.image[0], self.filters, *self.windows)
        spread, correlated, convolved = self.reference(image, weight, features)
        x, dy, y, dx = (
            (features, image, spread, convolved)
            if self.full
            else (image, features, convolved, spread)
        )
        given = {"input": x, "gradOutput": dy, "weight": weight, "gradWeight": draw(*weight.shape)}
        wanted = {
            "output": y,
            "gradInput": dx,
            "gradWeight": given["gradWeight"] + 0.5 * correlated,
        }
        if biased:
            sums = dy.sum(0 if self.local else (0, *range(2, dy.ndim)), keepdims=True)
            size = dy.shape[1:] if self.local else dy.shape[1:2]
            given |= {"bias": draw(*size), "gradBias": draw(*size)}
            wanted["output"] = y + given["bias"].reshape(sums.shape)
            wanted["gradBias"] = given["gradBias"] + 0.5 * sums.reshape(size)
        if "Depthwise" in self.layer:
            wanted["gradWeight"] = correlated
            wanted.pop("gradBias", None)
        if self.channels_last:
            given |= {name: given[name].swapaxes(1, 2) for name in ("input", "gradOutput")}
            wanted |= {name: wanted[name].swapaxes(1, 2) for name in ("output", "gradInput")}
        return given, wanted

    def run(self, type_name, tensors):
        for function in ("updateOutput", "updateGradInput", "accGradParameters"):
            run(type_name, f"{self.layer}_{function}", self.numbers() | tensors)

    def check(self, rng, type_name, layout="packed", biased=True, during=nullcontext):
        """The layer runs inside the context manager `during()`."""
        given, wanted = self.tensors(rng, type_name, biased)
        given |= {name: np.full(wanted[name].shape, np.nan) for name in ("output", "gradInput")}
        tensors = {
            name: laid_out(rng, values.astype(DTYPES[type_name]), layout)
            for name, values in given.items()
        }
        with during():
            self.run(type_name, tensors)
        for name, want in wanted.items():
            assert_close(tensors[name], want, where=name)
