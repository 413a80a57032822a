"""The convolution layers against NumPy, at sizes that reach the direct kernels, the matrix products
and cuDNN."""

import re

import numpy as np
import pytest

from aten.convolution_cases import Case, parameters, run
from support.checks import assert_close
from support.library import Refused, on_gpu, thnn
from support.tensors import FLOATS, LAYOUTS, device, empty, laid_out


def every_layer(samples, channels, filters):
    plane, volume = (samples, channels, 9, 12), (samples, channels, 5, 6, 7)
    grouped = (samples, 2 * channels, 9, 12)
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
        Case("SpatialGroupedConvolution", grouped, 2 * filters, *flat, (3, 2), more={"groups": 2}),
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
def test_large_depthwise(rng, case):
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
        for name in parameters(thnn("Double", function)):
            if name in given:
                bad = [empty("Double"), empty("Double", *[n + 1 for n in given[name].shape])]
            elif re.fullmatch("(k|d|dilation)[THW]|groups|(in|out)put[A-Z].*", name):
                bad = [0, -(2**31), *[2**31 - 1] * (name[0] in "io")]
            else:
                bad = {"pad": [-(2**31)], "adj": [-(2**31), 2**31 - 1]}.get(name[:3], [])
            for value in bad:
                with pytest.raises(Refused, match=r"\[|\b\d"):
                    run("Double", function, case.numbers() | tensors | {name: value})
    assert all(np.array_equal(tensors[name].numpy(), values) for name, values in before.items())
