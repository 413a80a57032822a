"""The convolution layers against NumPy, at sizes that reach the direct kernels, the matrix products
and cuDNN."""

import ctypes
import os
import re
from dataclasses import dataclass, field

import numpy as np
import pytest

from support.checks import assert_close
from support.library import Refused, call, on_gpu, thnn
from support.profiles import original_prototypes
from support.programs import run_python
from support.tensors import DTYPES, FLOATS, LAYOUTS, device, empty, laid_out

ORIGINAL = original_prototypes("thcunn")


def run(type_name, function, arguments):
    """Calls a function with those of the arguments that it names. The others, such as scratch
    tensors, are null."""
    symbol = thnn(type_name, function)
    call(symbol, *[arguments.get(name) for name in ORIGINAL[symbol].parameters])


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
            1 if self.depthwise else self.image[1],
            *self.kernel,
        )

    def weights_of(self, tap):
        if self.layer == "TemporalConvolution":
            return np.s_[:, tap[0] * self.image[1] : (tap[0] + 1) * self.image[1]]
        return (..., *tap)

    def reference(self, image, weight, features):
        """Each of the three arrays as the other two give it, one tap at a time."""
        samples, channels = image.shape[:2]
        groups = channels if self.depthwise else 1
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

    def check(self, rng, type_name, layout="packed", biased=True):
        given, wanted = self.tensors(rng, type_name, biased)
        given |= {name: np.full(wanted[name].shape, np.nan) for name in ("output", "gradInput")}
        tensors = {
            name: laid_out(rng, values.astype(DTYPES[type_name]), layout)
            for name, values in given.items()
        }
        self.run(type_name, tensors)
        for name, want in wanted.items():
            assert_close(tensors[name], want, where=name)


def every_layer(samples, channels, filters):
    plane, volume = (samples, channels, 9, 12), (samples, channels, 5, 6, 7)
    flat, deep = [(3, 4), (1, 2), (2, 1)], [(2, 3, 2), (1, 2, 3), (1, 0, 2)]
    return [
        Case("TemporalConvolution", (samples, channels, 31), filters, (10,), (2,)),
        *[
            Case(
                "TemporalRowConvolution",
                (samples, channels, 31),
                channels,
                (5,),
                (2,),
                (3,),
                more={"featFirst": first},
            )
            for first in (False, True)
        ],
        *[
            Case(f"Spatial{name}", plane, filters, *flat)
            for name in ("ConvolutionMM", "FullConvolution", "ConvolutionLocal")
        ],
        *[
            Case(f"Spatial{name}DilatedConvolution", plane, filters, *flat, (3, 2))
            for name in ("", "Full")
        ],
        Case("SpatialDepthwiseConvolution", plane, 2 * channels, *flat, (3, 2)),
        *[Case(f"Volumetric{name}Convolution", volume, filters, *deep) for name in ("", "Full")],
        *[
            Case(f"Volumetric{name}DilatedConvolution", volume, filters, *deep, (3, 1, 2))
            for name in ("", "Full")
        ],
    ]


SMALL, LARGE = every_layer(5, 1, 2), every_layer(3, 57, 70)
MM = Case("SpatialConvolutionMM", (7, 64, 14, 14), 64, (3, 3), pad=(1, 1))


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("case", SMALL + every_layer(6, 3, 5) + LARGE, ids=str)
def test_layer(rng, case, type_name):
    case.check(rng, type_name)
    case.check(rng, type_name, rng.choice(LAYOUTS[1:]), biased=rng.random() < 0.7)


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize(
    "case",
    [
        MM,
        Case("SpatialConvolutionMM", (33, 130, 7, 7), 136, (1, 1)),
        Case("SpatialConvolutionMM", (5, 3, 65, 64), 32, (7, 7), (2, 2), (3, 3)),
        Case("SpatialConvolutionMM", (2, 64, 11, 12), 65, (3, 3), pad=(-1, 5)),
        Case("SpatialConvolutionMM", (2, 140, 13, 13), 150, (2, 2), (5, 4)),
        Case(
            "SpatialFullDilatedConvolution", (2, 64, 15, 16), 60, (3, 3), dilation=(3, 2), spare=1
        ),
        Case("SpatialConvolutionMM", (1, 30, 3, 33), 520, (3, 28), pad=(0, 1)),
        Case("SpatialConvolutionMM", (3, 20, 4, 90), 40, (3, 29), pad=(1, 2)),
        Case("SpatialDepthwiseConvolution", (9, 2, 70, 71), 2, (3, 3), pad=(1, 1)),
        Case("TemporalRowConvolution", (70001, 2, 3), 2, (2,), more={"featFirst": True}),
    ],
    ids=str,
)
def test_shape(rng, case, type_name):
    case.check(rng, type_name, "offset")


@pytest.mark.parametrize(
    "case",
    [
        Case("SpatialConvolutionMM", (5, 8, 150, 150), 2, (4, 4)),
        Case("SpatialFullConvolution", (2, 3, 250, 250), 2, (8, 8)),
    ],
    ids=str,
)
def test_columns_that_outgrow_a_piece_of_the_workspace(rng, case):
    case.check(rng, "Double")


@pytest.mark.parametrize(
    "case",
    [
        Case("SpatialDepthwiseConvolution", (9, 24, 71, 70), 24, (3, 3), pad=(1, 1)),
        Case("SpatialDepthwiseConvolution", (5, 16, 90, 91), 32, (5, 3), pad=(2, 0)),
    ],
    ids=str,
)
def test_depthwise_that_is_large_enough_for_cudnn(rng, case):
    case.check(rng, "Half", "offset")


def test_batch_that_outgrows_the_workspace(rng):
    """Copies of one sample give copies of its results."""
    if not on_gpu():
        pytest.skip("needs a GPU: too slow on the host")
    case, copies = Case("SpatialConvolutionMM", (1, 64, 56, 56), 64, (3, 3), pad=(1, 1)), 401
    for type_name in ("Half", "Float"):
        given, wanted = case.tensors(rng, type_name)
        tensors = {name: device(values, type_name) for name, values in given.items()}
        for name in ("input", "gradOutput"):
            tensors[name] = tensors[name].view(
                (copies, *given[name].shape[1:]), (0, *tensors[name].strides[1:])
            )
        tensors |= {
            "output": empty(type_name),
            "gradInput": empty(type_name),
            "scale": 0.5 / copies,
        }
        case.run(type_name, tensors)
        for name in ("gradWeight", "gradBias"):
            assert_close(tensors[name], wanted[name], where=name)
        for name in ("output", "gradInput"):
            for sample in (0, copies // 2, copies - 1):
                assert_close(
                    tensors[name].newNarrow(0, sample, 1).newClone(), wanted[name], where=name
                )


def test_same_bits_every_time(rng):
    given, wanted = MM.tensors(rng, "Float")

    def results():
        tensors = {name: device(values, "Float") for name, values in (wanted | given).items()}
        MM.run("Float", tensors)
        return [tensors[name].numpy().tobytes() for name in wanted]

    assert results() == results() == results()


@pytest.mark.parametrize("case", [SMALL[0], SMALL[3], SMALL[4], LARGE[3], LARGE[8]], ids=str)
def test_result_may_be_an_input(rng, case):
    given, wanted = case.tensors(rng, "Double")
    for function, result, sources in [
        ("updateOutput", "output", ["input", "weight", "bias"]),
        ("updateGradInput", "gradInput", ["input", "gradOutput", "weight"]),
    ]:
        for source in sources:
            tensors = {name: device(values) for name, values in given.items()}
            run(
                "Double",
                f"{case.layer}_{function}",
                case.numbers() | tensors | {result: tensors[source]},
            )
            assert_close(tensors[source], wanted[result], where=source)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_im2col_and_col2im(rng, layout):
    numbers = {
        "kH": 3,
        "kW": 2,
        "dH": 2,
        "dW": 1,
        "padH": 2,
        "padW": 1,
        "sH": 1,
        "sW": 2,
        "outputHeight": 5,
        "outputWidth": 6,
    }
    numbered = np.arange(1, 181).reshape(2, 3, 5, 6)
    windows = np.lib.stride_tricks.sliding_window_view(
        np.pad(numbered, [(0,), (0,), (2,), (1,)]), (5, 2), (2, 3)
    )
    source = windows[:, :, :, ::2, ::2].transpose(0, 1, 4, 5, 2, 3).reshape(2, 18, 20)
    image, columns = (
        laid_out(rng, numbered.astype(float), layout),
        laid_out(rng, np.ones(source.shape), layout),
    )
    run("Double", "Im2Col_updateOutput", numbers | {"input": image, "output": columns})
    assert np.array_equal(columns.numpy(), source)
    run("Double", "Col2Im_updateOutput", numbers | {"input": columns, "output": image})
    assert np.array_equal(image.numpy().ravel(), np.bincount(source.ravel(), source.ravel())[1:])
    with pytest.raises(Refused, match=r"\[2 x 18 x 20\].*\[5 x 9\]"):
        run(
            "Double",
            "Col2Im_updateOutput",
            numbers | {"input": columns, "output": image, "outputWidth": 9},
        )


@pytest.mark.parametrize("case", every_layer(2, 3, 5), ids=str)
def test_bad_arguments_change_nothing(rng, case):
    given, wanted = case.tensors(rng, "Double")
    before = wanted | given
    tensors = {name: device(values) for name, values in before.items()}
    for function in (
        f"{case.layer}_{suffix}"
        for suffix in ("updateOutput", "updateGradInput", "accGradParameters")
    ):
        for name in ORIGINAL[thnn("Double", function)].parameters:
            if name in given:
                bad = [empty("Double"), empty("Double", *[n + 1 for n in given[name].shape])]
            elif re.fullmatch("(k|d|dilation)[THW]|(in|out)put[A-Z].*", name):
                bad = [0, -(2**31), *[2**31 - 1] * (name[0] in "io")]
            else:
                bad = {"pad": [-(2**31)], "adj": [-(2**31), 2**31 - 1]}.get(name[:3], [])
            for value in bad:
                with pytest.raises(Refused, match=r"\[|\b\d"):
                    run("Double", function, case.numbers() | tensors | {name: value})
    assert all(np.array_equal(tensors[name].numpy(), values) for name, values in before.items())


@pytest.mark.gpu
def test_cudnn_is_used_unless_turned_off(rng):
    MM.check(rng, "Float")
    with open("/proc/self/maps") as maps:
        loaded = "libcudnn" in maps.read()
    if os.environ.get("REKINDLE_CUDNN") == "0":
        assert not loaded
    elif not loaded:
        with pytest.raises(OSError):
            ctypes.CDLL("libcudnn.so.9")
        pytest.skip("cuDNN is not installed")


@pytest.mark.gpu
def test_without_cudnn():
    if os.environ.get("REKINDLE_CUDNN") == "0":
        pytest.skip("this run is already without it")
    run_python("-m", "pytest", "-x", __file__, env={"REKINDLE_CUDNN": 0})
