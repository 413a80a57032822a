"""The generator against Philox written in NumPy, and each distribution against its own law, from
fixed seeds."""

import math

import numpy as np
import pytest

from support.library import Refused, call, family
from support.tensors import DTYPES, FLOATS, LAYOUTS, TYPES, device, empty, laid_out

DRAWS = 40_001
SEED = 0x0123456789ABCDEF
# What the first release saves after SEED and 10 Float uniforms, and the four that come next. Never
# change these.
SAVED = bytes.fromhex("524b52414e444f4d 01000000 efcdab8967452301 0c00000000000000")
AFTER_SAVED = [11284600, 8371848, 542953, 16651142]


@pytest.fixture(autouse=True)
def seeded():
    call("THCRandom_manualSeed", SEED)


def philox(seed, first, count):
    counter = np.uint64(first) + np.arange(count, dtype=np.uint64)
    a, b, c, d = counter & 0xFFFFFFFF, counter >> 32, 0 * counter, 0 * counter
    for turn in range(10):
        p, q = 0xD2511F53 * a, 0xCD9E8D57 * c
        keys = (seed + turn * 0x9E3779B9) % 2**32, ((seed >> 32) + turn * 0xBB67AE85) % 2**32
        a, b, c, d = q >> 32 ^ b ^ keys[0], q & 0xFFFFFFFF, p >> 32 ^ d ^ keys[1], p & 0xFFFFFFFF
    return np.stack([a, b, c, d], 1).ravel()


def units(type_name, first, count):
    words = philox(SEED, first, count)
    if type_name == "Double":
        return ((words[::2] << 32 | words[1::2]) >> 11)[:count] * 2.0**-53
    return np.float32((words[:count] >> 8) * 2.0**-24)


def drawn(type_name, operation, *args, count=DRAWS):
    out = empty(type_name, count)
    getattr(out, operation)(*args)
    return out.numpy()


def restore(saved):
    call("THCRandom_setRNGState", device(np.frombuffer(saved, np.uint8), host=True))


def assert_follows(values, cdf):
    """Kolmogorov and Smirnov's test at the 0.1% level, allowing for the type's own spacing."""
    ordered = np.sort(values[np.isfinite(values)])
    assert len(ordered) > 0.999 * len(values)
    with np.errstate(over="ignore", divide="ignore"):
        low, high = (
            cdf(np.nextafter(ordered, ordered.dtype.type(end)).astype(float))
            for end in (-np.inf, np.inf)
        )
    ranks = np.arange(len(ordered)) / len(ordered)
    assert max((low - ranks).max(), (ranks - high).max()) < 1.95 / math.sqrt(len(ordered))
    scores = np.argsort(np.argsort(values))
    for lag in (1, 2, 4, 128):
        assert abs(np.corrcoef(scores[lag:], scores[:-lag])[0, 1]) < 4.5 / math.sqrt(len(values))


def assert_shares(values, chances):
    """Pearson's test of whole numbers from 0, four and a half deviations wide."""
    counts, expected = (
        np.bincount(values.astype(np.int64), minlength=len(chances)),
        len(values) * np.array(chances),
    )
    assert len(counts) == len(expected) and not counts[expected == 0].any()
    freedom = np.count_nonzero(expected) - 1
    statistic = ((counts - expected)[expected > 0] ** 2 / expected[expected > 0]).sum()
    assert statistic <= freedom + 4.5 * math.sqrt(2 * freedom) + 5


def normal_cdf(z):
    return (1 + np.vectorize(math.erf)(z / math.sqrt(2))) / 2


def test_reference_gives_the_published_vector():
    assert list(philox(0, 0, 1)) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]


@pytest.mark.parametrize("type_name", FLOATS)
def test_one_stream_whatever_the_size(type_name):
    used, dtype = 0, DTYPES[type_name]
    for count in [1, 3, 4, 127, 128, 129, 511, 513, 4097, 300_001]:
        want = np.minimum(
            units(type_name, used, count).astype(dtype), np.nextafter(dtype(1), dtype(0))
        )
        np.testing.assert_array_equal(drawn(type_name, "uniform", 0, 1, count=count), want)
        used += math.ceil(count / (2 if type_name == "Double" else 4))


@pytest.mark.parametrize("type_name", ["Float", "Double"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_stream_whatever_the_layout(rng, type_name, layout):
    dtype = DTYPES[type_name]
    out = laid_out(rng, np.full((7, 9, 11), 100, dtype), layout)
    before = out.stored()
    out.uniform(0.375, 3.3)
    want = units(type_name, 0, 693) * dtype(3.3 - 0.375) + dtype(0.375)
    np.testing.assert_array_equal(out.numpy().ravel(), want)
    np.testing.assert_array_equal(out.stored()[before != 100], before[before != 100])


def test_counter_passes_32_bits():
    restore(SAVED[:20] + (4 * (2**32 - 5)).to_bytes(8, "little"))
    np.testing.assert_array_equal(
        drawn("Float", "uniform", 0, 1, count=99), units("Float", 2**32 - 5, 99)
    )


@pytest.mark.parametrize("type_name", FLOATS)
def test_uniform_stays_inside_its_bounds(type_name):
    dtype = DTYPES[type_name]
    step = float(np.finfo(dtype).eps)
    for low, high in [
        (0, 1),
        (1, 1 + 2 * step),
        (-1 - 3 * step, -1),
        (-1e-7, 0),
        (0.1, 0.7),
        (1000.1, 1003.9),
    ]:
        values = drawn(type_name, "uniform", low, high)
        assert low <= float(values.min()) and float(values.max()) < min(high, float(dtype(high)))


def test_saved_state_keeps_its_format():
    drawn("Float", "uniform", 0, 1, count=10)
    saved = empty("Byte", host=True)
    call("THCRandom_getRNGState", saved)
    assert saved.numpy().tobytes() == SAVED


def test_state_saved_by_the_first_release_resumes():
    call("THCRandom_seed")
    restore(SAVED)
    assert call("THCRandom_initialSeed") == SEED
    assert (
        list(drawn("Float", "uniform", 0, 2**24, count=4))
        == AFTER_SAVED
        == list(units("Float", 3, 4) * 2**24)
    )


def test_other_bytes_are_refused():
    for saved in [SAVED[:-1], SAVED + b"\0", SAVED[:9], b"X" + SAVED[1:], bytes(263_696)]:
        with pytest.raises(Refused, match="not a random number state"):
            restore(saved)
    with pytest.raises(Refused, match="format 2"):
        restore(SAVED[:8] + b"\2" + SAVED[9:])
    np.testing.assert_array_equal(drawn("Float", "uniform", 0, 1, count=9), units("Float", 0, 9))


@pytest.mark.parametrize("symbol", ["THCRandom_seed", "THCRandom_seedAll"])
def test_fresh_seeds_fit_a_double(symbol):
    first, second = call(symbol), call(symbol)
    assert first != second and second == call("THCRandom_initialSeed") and second < 2**53


CONTINUOUS = {
    "uniform": ((-3, 5), lambda x: (x + 3) / 8),
    "normal": ((1, 2), lambda x: normal_cdf((x - 1) / 2)),
    "logNormal": ((0.5, 0.75), lambda x: normal_cdf((np.log(x) - 0.5) / 0.75)),
    "exponential": ((2.5,), lambda x: 1 - np.exp(-2.5 * x)),
    "cauchy": ((-1, 0.5), lambda x: 0.5 + np.arctan((x + 1) / 0.5) / math.pi),
}


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("operation", CONTINUOUS)
def test_continuous(type_name, operation):
    args, cdf = CONTINUOUS[operation]
    assert_follows(drawn(type_name, operation, *args), cdf)


def test_normal_is_box_muller_on_the_stream():
    words = philox(SEED, 0, 50_000)
    radius = np.sqrt(
        -2 * np.log(np.float32(words[::2]) * np.float32(2**-32) + np.float32(2**-33), dtype=float)
    )
    want = radius * np.exp(2j * math.pi * (words[1::2].astype(np.int32) + 0.5) / 2**32)
    np.testing.assert_allclose(
        drawn("Float", "normal", 0, 1, count=200_000), want.view(float), rtol=0, atol=1e-5
    )


@pytest.mark.parametrize("type_name", FLOATS)
def test_normal_with_tensors(rng, type_name):
    means, deviations = rng.uniform(1, 2, (2, 37, 29)).astype(DTYPES[type_name])
    z = drawn(type_name, "normal", 0, 1, count=means.size).reshape(means.shape).astype(float)
    for operation, mean, deviation in [
        ("means", means, 3),
        ("stddevs", 2, deviations),
        ("means_stddevs", means, deviations),
    ]:
        for layout in ["packed", "permuted"]:
            call("THCRandom_manualSeed", SEED)
            args = [laid_out(rng, p, layout) if np.ndim(p) else p for p in (mean, deviation)]
            out = args[operation == "stddevs"]
            getattr(out, f"normal_{operation}")(*args)
            np.testing.assert_allclose(
                out.numpy(), z * deviation + mean, atol=2e-2 if type_name == "Half" else 1e-5
            )


@pytest.mark.parametrize("type_name", TYPES)
def test_discrete(type_name):
    assert_shares(drawn(type_name, "bernoulli", 0.3), [0.7, 0.3])
    assert_shares(drawn(type_name, "cappedRandom", 7), [1 / 7] * 7)
    assert_shares(drawn(type_name, "clampedRandom", 20, 120) - 20, [0.01] * 100)
    tries = np.minimum(drawn(type_name, "geometric", 0.25), 20)
    assert_shares(tries, [0, *(0.25 * 0.75 ** np.arange(19)), 0.75**19])
    for chance_type in ["Float", "Double"]:
        chances = device(np.tile([0, 0.1, 0.8, 1], 5000), chance_type)
        values = drawn(type_name, f"bernoulli_{chance_type}Tensor", chances, count=20_000)
        for i, p in enumerate([0, 0.1, 0.8, 1]):
            assert_shares(values[i::4], [1 - p, p])


@pytest.mark.parametrize("type_name", TYPES)
def test_random_covers_the_type(type_name):
    dtype, values = DTYPES[type_name], drawn(type_name, "random")
    greatest = 2 ** (np.finfo(dtype).nmant + 1) if type_name in FLOATS else np.iinfo(dtype).max
    assert 0 <= values.min() and values.max() <= greatest and (values == np.floor(values)).all()
    assert_shares(np.minimum(values.astype(float) * 8 / (greatest + 1.0), 7), [1 / 8] * 8)
    assert_shares(values % 2, [0.5, 0.5])


@pytest.mark.parametrize("span", [255 * 2**24, 3 * 2**30, 3 * 2**62])
def test_wide_ranges_favour_no_value(span):
    values = drawn("Long", "clampedRandom", -span // 2, span // 2, count=400_000)
    assert -span // 2 <= values.min() and values.max() < span // 2
    assert_shares(values % 255, [1 / 255] * 255)


def test_geometric_saturates():
    assert (drawn("Byte", "geometric", 1e-30, count=99) == 255).all()
    assert (drawn("Long", "geometric", 1e-300, count=99) == 2**63 - 1).all()


def test_bad_parameters():
    out = device([7, 7], "Half")
    bad = [
        ("bernoulli", 1.5),
        ("bernoulli", math.nan),
        ("geometric", 0),
        ("exponential", -1),
        ("uniform", 0, 1e6),
    ]
    for operation, *args in [
        *bad,
        ("uniform", math.nan, 1),
        ("normal_means_stddevs", device([1], "Half"), out),
    ]:
        with pytest.raises(Refused):
            getattr(out, operation)(*args)
    assert list(out.numpy()) == [7, 7]
    with pytest.raises(Refused, match="Philox"):
        call("THCRandom_generatorStates")


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("layout", ["packed", "transposed", "gapped"])
def test_multinomial_with_replacement(rng, type_name, layout):
    weights = (rng.uniform(0.1, 900, (3, 37)) * (rng.random((3, 37)) < 0.7)).astype(
        DTYPES[type_name]
    )
    weights[0, [0, -1]] = 0
    out = empty("Long")
    call(f"{family(type_name)}Tensor_multinomial", out, laid_out(rng, weights, layout), DRAWS, 1)
    for values, row in zip(out.numpy(), weights.astype(float), strict=True):
        assert_shares(values, row / row.sum())


def test_multinomial_inverts_the_stream(rng):
    """So the host and any GPU agree. The row is long enough for many blocks to share
    its running totals."""
    weights, out = rng.random(300_001, np.float32), empty("Long")
    call("THCudaTensor_multinomial", out, device(weights), 999, 1)
    totals = np.cumsum(weights, dtype=float)
    np.testing.assert_array_equal(
        out.numpy(), np.searchsorted(totals, units("Double", 0, 999) * totals[-1])
    )


@pytest.mark.parametrize("type_name", FLOATS)
def test_multinomial_without_replacement(type_name):
    p, out = np.array([4, 0, 1, 2, 3]) / 10, empty("Long")
    call(
        f"{family(type_name)}Tensor_multinomial",
        out,
        device(10 * p, type_name).view([DRAWS, 5], [0, 1]),
        4,
        0,
    )
    values = out.numpy()
    assert (np.sort(values) == [0, 2, 3, 4]).all()
    assert_shares(
        5 * values[:, 0] + values[:, 1], (np.outer(p / (1 - p), p) * (1 - np.eye(5))).ravel()
    )


@pytest.mark.parametrize("replacement", [0, 1])
def test_multinomial_takes_extreme_weights(replacement):
    out = empty("Long")
    for scale in [5e-324, 5e307]:
        weights = device(np.array([3, 0, 2, 3]) * scale).view([DRAWS, 4], [0, 1])
        call("THCudaDoubleTensor_multinomial", out, weights, 2, replacement)
        assert_shares(out.numpy()[:, 0], [3 / 8, 0, 2 / 8, 3 / 8])


@pytest.mark.parametrize("type_name", FLOATS)
def test_alias_sampling(rng, type_name):
    weights = (rng.exponential(1, 301) * (rng.random(301) < 0.7)).astype(DTYPES[type_name])
    aliases, chances, out = (
        empty("Long"),
        empty(type_name),
        laid_out(rng, np.zeros((401, 499), np.int64), "padded"),
    )
    laid_out(rng, weights, "gapped").multinomialAliasSetup(aliases, chances)
    wanted, kept = weights / weights.sum(dtype=float), chances.numpy().astype(float)
    implied = (kept + np.bincount(aliases.numpy(), 1 - kept, 301)) / 301
    np.testing.assert_allclose(implied, wanted, atol=np.finfo(weights.dtype).eps)
    call(f"{family(type_name)}Tensor_multinomialAliasDraw", out, aliases, chances)
    assert_shares(out.numpy().ravel(), wanted)


def test_bad_weights():
    out = empty("Long")

    def sample(weights, samples, replacement):
        call("THCudaTensor_multinomial", out, device(weights, "Float"), samples, replacement)
        device([0]).numpy()  # A GPU reports what its kernels refuse at the next wait.

    for bad in [[1, -1, 1], [1, math.nan, 1], [math.inf, 1, 1], [0, 0, 0]]:
        for replacement in [0, 1]:
            with pytest.raises(Refused, match="row 1 has a weight"):
                sample([[1, 1, 1], bad], 2, replacement)
        with pytest.raises(Refused, match="weight"):
            device(bad, "Float").multinomialAliasSetup(out, empty("Float"))
    for weights, samples, message in [
        ([1, 0, 1], 3, "too few"),
        ([1], 2, "no 2"),
        ([1], 0, "0"),
        ([[[1]]], 1, "size"),
    ]:
        with pytest.raises(Refused, match=message):
            sample(weights, samples, 0)
    with pytest.raises(Refused, match="index 7 is out of range"):
        call(
            "THCudaTensor_multinomialAliasDraw", empty("Long", 9), device([7]), device([0], "Float")
        )
        device([0]).numpy()
