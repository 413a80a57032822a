"""Results at the edges: end points, rounded statistics, the bounds of draws, and subnormals."""

import itertools
import struct

import numpy as np
import pytest

from aten.layer_checks import layer
from support.checks import assert_close
from support.library import Refused, call
from support.tensors import DTYPES, FLOATS, device, empty

each_float = pytest.mark.parametrize("type_name", FLOATS)
LINEAR = ["TemporalUpSamplingLinear", "SpatialUpSamplingBilinear", "VolumetricUpSamplingTrilinear"]


@each_float
def test_linspace_and_logspace_reach_their_ends(type_name):
    dtype, result = DTYPES[type_name], empty(type_name)
    top = float(np.finfo(dtype).max)
    for count in 2, 3, 12, 48, 50, 99:
        for ends in (1, 0), (0, 1), (0.1, 0), (-3.3, 7.7), (-top, top):
            first, last = (float(dtype(end)) for end in ends)
            result.linspace(first, last, count)
            along = np.arange(count) / (count - 1)
            assert_close(result, first * (1 - along) + last * along, scale=max(map(abs, ends)))
            assert result.numpy()[[0, -1]].tolist() == [first, last]
        for first, last in (0, 3), (4, 1):
            result.logspace(first, last, count)
            assert result.numpy()[[0, -1]].tolist() == [10**first, 10**last]


@each_float
def test_lerp_reaches_its_ends(type_name):
    top, result = float(np.finfo(DTYPES[type_name]).max), empty(type_name)
    a, b = device([top, 1e4, np.inf, -top], type_name), device([1, 2**-12, 3, top], type_name)
    for start, end in (a, b), (b, a):
        for weight, want in (0, start), (1, end):
            result.lerp(start, end, weight)
            assert (result.numpy() == want.numpy()).all()
    result.lerp(a, b, 0.75)
    assert_close(result, [top / 4, 2500 + 0.75 * 2**-12, np.nan, top / 2], scale=1)


@each_float
@pytest.mark.parametrize("rank", [1, 2, 3])
def test_an_output_on_an_input_is_that_input(type_name, rank):
    """Its neighbours are infinite, so any weight that they had would show."""
    name, y, dx = LINEAR[rank - 1], empty(type_name), empty(type_name)
    for axis, inputs, outputs in itertools.product(range(rank), [2, 4, 8], [22, 42, 48, 50]):
        small, large = ([n if a == axis else 1 for a in range(rank)] for n in (inputs, outputs))
        for i in range(inputs):
            o, rest = divmod(i * (outputs - 1), inputs - 1)
            if rest:
                continue
            x = np.where(np.arange(inputs) == i, 7, np.inf).reshape(1, 1, *small)
            layer(type_name, f"{name}_updateOutput", device(x, type_name), y, *large)
            assert y.numpy().flat[o] == 7
            g = device(np.eye(outputs)[o].reshape(y.shape), type_name)
            layer(type_name, f"{name}_updateGradInput", g, dx, 1, 1, *small, *large)
            assert (dx.numpy().ravel() == np.eye(inputs)[i]).all()


@each_float
@pytest.mark.parametrize("size", [(4, 1), (6, 3, 50), (5, 2, 70, 70), (9000, 20)])
def test_batch_norm_does_not_suffer_from_its_rounded_mean(rng, type_name, size):
    """The inputs are neighbouring values of the type, so no value of it is near their mean."""
    base, others = 1 / float(np.finfo(DTYPES[type_name]).eps), (0, *range(2, len(size)))
    steps = rng.integers(0, 2, size)
    steps[0], steps[1] = 0, 1
    x, g = device(base + steps, type_name), device(rng.integers(0, 3, size), type_name)
    y, dx, mean, invstd = (empty(type_name) for _ in range(4))
    dw, statistics = device(np.zeros(size[1]), type_name), (None, None, mean, invstd, True)
    layer(type_name, "BatchNormalization_updateOutput", x, y, None, None, *statistics, 0.1, 1e-5)
    mean.copy(device(base + steps.mean(others), type_name))
    invstd.copy(device(1 / steps.std(others), type_name))
    layer(type_name, "BatchNormalization_backward", x, g, dx, dw, None, None, *statistics, 1, 1e-5)

    deviation, gs = steps.std(others, keepdims=True), g.numpy().astype(np.float64)
    z = (steps - steps.mean(others, keepdims=True)) / deviation
    centred = gs - gs.mean(others, keepdims=True)
    assert_close(dx, (centred - z * (gs * z).mean(others, keepdims=True)) / deviation, scale=1)
    assert_close(dw, (gs * z).sum(others), scale=(x.nElement() / size[1]) ** 0.5)


@each_float
def test_exponential_is_never_zero(type_name):
    x = empty(type_name, 1 << 20)
    # Among this seed's first words is one whose uniform value rounds to 1 in Float.
    call("THCRandom_manualSeed", 72)
    x.exponential(1)
    assert x.minall() > 1e-12
    x.exponential(float(np.finfo(DTYPES[type_name]).max))
    assert x.minall() > 0


@each_float
def test_whole_numbers_stay_within_their_bounds(type_name):
    exact, x = 2 ** (np.finfo(DTYPES[type_name]).nmant + 1), empty(type_name, 100_000)
    for low, high in (0, 2 * exact), (exact, exact + 4), (-exact - 3, -exact + 1):
        x.clampedRandom(low, high)
        assert low <= int(x.minall()) < int(x.maxall()) < high
    x.clampedRandom(exact + 1, exact + 4)
    assert x.minall() == x.maxall() == exact + 2
    with pytest.raises(Refused, match="holds none of the whole numbers"):
        x.clampedRandom(exact + 1, exact + 2)


def test_half_refuses_whole_numbers_beyond_its_range():
    with pytest.raises(Refused, match="do not fit in Half"):
        empty("Half", 4).cappedRandom(100_000)


@pytest.mark.parametrize("offset", [1, 2, 3, 4])
def test_an_offset_inside_a_counter_moves_past_the_words_used(offset):
    def state(words):
        return np.frombuffer(b"RKRANDOM" + struct.pack("<IQQ", 1, 5, words), np.uint8)

    call("THCRandom_manualSeed", 5)
    (stream := empty("Float", 8)).uniform(0, 1)
    call("THCRandom_setRNGState", saved := device(state(offset), host=True))
    (x := empty("Float", 4)).uniform(0, 1)
    assert (x.numpy() == stream.numpy()[4:]).all()
    call("THCRandom_getRNGState", saved)
    assert (saved.numpy() == state(8)).all()


@pytest.mark.parametrize("type_name", ["Float", "Double"])
def test_accumulating_keeps_subnormal_values(type_name):
    least = float(np.finfo(DTYPES[type_name]).smallest_normal)
    before = np.array([0, least / 8, least / 8, 1.5 * least, least / 8], DTYPES[type_name])
    added = np.array([least / 8, 0, least / 4, -least, 2 * least], DTYPES[type_name])
    indices, source = device(np.arange(5), "Long"), device(added)
    for accumulate in (
        lambda x: x.indexAdd(0, indices, source),
        lambda x: x.scatterAdd(0, indices, source),
        lambda x: x.put(indices, source, 1),
    ):
        accumulate(x := device(before))
        assert (x.numpy() == before + added).all()


@each_float
def test_what_the_original_did_with_nan_is_kept(type_name):
    y = empty(type_name)
    layer(type_name, "Threshold_updateOutput", device([np.nan], type_name), y, 0, 0, False)
    assert y.numpy().tolist() == [0]
    negative = device([-1, 2], type_name)
    layer(type_name, "FeatureLPPooling_updateOutput", negative, y, 1.5, 2, 1, False)
    assert np.isnan(y.numpy()).all()


@each_float
def test_an_nll_mean_without_a_positive_total_weight_is_the_sum(type_name):
    x, labels = device([[-1, -2], [-3, -4]], type_name), device([0, 1], "Long")
    loss, total = empty(type_name, 1), empty(type_name, 1)
    for weights, want in ([1, -1], -3), ([1, -3], -11):
        arguments = True, device(weights, type_name), total, -100, True
        layer(type_name, "ClassNLLCriterion_updateOutput", x, labels, loss, *arguments)
        assert loss.numpy().tolist() == [want]
