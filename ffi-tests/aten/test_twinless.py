"""The functions that only the host has, where the original is wrong or is no oracle. The rest of
their behaviour is in the recorded cases of conformance/cases/host."""

import contextlib
import ctypes as C
import math
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from support.checks import assert_close
from support.library import Refused, call
from support.tensors import DTYPES, INTS, device, empty

REALS = ["Float", "Double"]


def host(values, type_name="Double"):
    return device(values, type_name, host=True)


def blank(type_name="Double", *size):
    return empty(type_name, *size, host=True)


@contextlib.contextmanager
def seeded(seed):
    generator = call("THGenerator_new")
    call("THRandom_manualSeed", generator, seed)
    yield generator
    call("THGenerator_free", generator)


@pytest.fixture
def g():
    with seeded(1) as generator:
        yield generator


def test_words_are_those_of_mt19937(g):
    words = blank("Long", 10000)
    words.cappedRandom(g, 2**32 - 1)
    reference = np.random.RandomState(1).randint(0, 2**32, 10000, np.uint32)
    assert_close(words, reference % (2**32 - 1))


@pytest.mark.parametrize("type_name", REALS)
def test_normal_stays_inside_its_view(g, type_name):
    whole = host(np.full(60, 100), type_name)
    whole.view([20], [1], 30).normal(g, 0, 1)
    assert list(np.flatnonzero(whole.numpy() != 100)) == list(range(30, 50))


@pytest.mark.parametrize("type_name", REALS)
def test_clamped_random_takes_a_negative_minimum(type_name):
    reals, integers = blank(type_name, 100), blank("Long", 100)
    for result in reals, integers:
        with seeded(5) as generator:
            result.clampedRandom(generator, -50, 3)
    assert_close(reals, integers.numpy())
    assert reals.numpy().min() < 0


def test_threads_that_share_a_generator_take_turns():
    """Each fill is a whole run of the sequence."""
    parts, whole = [blank("Float", 50000) for _ in range(8)], blank("Float", 8, 50000)
    with seeded(2) as generator, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda part: part.uniform(generator, 0, 1), parts))
    with seeded(2) as generator:
        whole.uniform(generator, 0, 1)
    runs = {row.tobytes() for row in whole.numpy()}
    assert {part.numpy().tobytes() for part in parts} == runs


def test_a_refusal_releases_the_generator_and_takes_no_draw(g):
    x = host([7, 7])
    with pytest.raises(Refused, match="probability 2"):
        x.bernoulli_Tensor(g, host([0.5, 2]))
    assert_close(x, [7, 7])
    x.uniform(g, 0, 1)
    with seeded(1) as fresh:
        assert x.numpy()[0] == call("THRandom_standard_uniform", fresh)


def test_generator_states_are_checked_and_copied(g):
    saved, copy = blank("Byte"), np.zeros(5048 // 8, np.uint64)
    call("THByteTensor_getRNGState", g, saved)
    state = saved.numpy().view(np.uint64)
    assert (call("THGeneratorState_isValid", state), call("THGeneratorState_isValid", copy)) == (
        1,
        0,
    )
    assert call("THGeneratorState_copy", copy, state) == copy.ctypes.data
    assert copy.tobytes() == state.tobytes()
    left, seeded_flag, next_word = 8, 12, 16
    for offset, value in [(left, 0), (left, 625), (seeded_flag, 0), (next_word, 625)]:
        broken = state.copy()
        C.c_int32.from_address(broken.ctypes.data + offset).value = value
        assert not call("THGeneratorState_isValid", broken)
        with pytest.raises(Refused, match="not the saved state"):
            call("THByteTensor_setRNGState", g, host(broken.view(np.uint8), "Byte"))


@pytest.mark.parametrize("type_name", REALS)
def test_alias_draws_follow_the_weights(g, type_name):
    weights = np.array([0.5, 0.1, 0, 0.15, 0.25])
    aliases, probabilities, drawn = blank("Long"), blank(type_name), blank("Long", 40000)
    host(weights, type_name).multinomialAliasSetup(aliases, probabilities)
    call(f"TH{type_name}Tensor_multinomialAliasDraw", drawn, g, aliases, probabilities)
    shares = np.bincount(drawn.numpy(), minlength=5) / 40000
    assert shares[2] == 0
    np.testing.assert_allclose(shares, weights, atol=0.01)


def test_multinomial_without_replacement_reaches_tiny_weights(g):
    drawn, weights = blank("Long"), host(np.tile([0, 1e-30, 1, 3e-30, 0], (4000, 1)))
    call("THDoubleTensor_multinomial", drawn, g, weights, 3, 0)
    assert (np.sort(drawn.numpy()) == [1, 2, 3]).all()
    assert np.mean(drawn.numpy()[:, 1] == 3) == pytest.approx(0.75, abs=0.03)
    with pytest.raises(Refused, match="only 3 weights are above 0"):
        call("THDoubleTensor_multinomial", drawn, g, weights, 4, 0)


def test_kthvalue_is_stable_and_ranks_nan_highest():
    x = np.random.default_rng(0).integers(0, 9, (3, 3000)).astype(float)
    x[:, ::7] = np.nan
    values, indices = blank(), blank("Long")
    for k in [1, 1234, 2600, 3000]:
        values.kthvalue(indices, host(x), k, 1, 0)
        assert_close(indices, np.argsort(x, kind="stable")[:, k - 1])
        assert_close(values, np.sort(x)[:, k - 1])


def test_match_leaves_its_arguments_shapes():
    a, result = host(np.arange(12).reshape(2, 3, 2)), blank()
    result.match(a, a, 0.5)
    assert a.shape == (2, 3, 2)
    assert_close(result, [[0, 108], [108, 0]])


def test_a_float_histogram_counts_past_2_to_the_24():
    result = blank("Float")
    result.histc(host([1], "Float").view([2**24 + 2], [0]), 2, 0, 1)
    assert list(result.numpy()) == [0, 2**24 + 2]


@pytest.mark.parametrize("extreme", [np.inf, np.nan])
def test_a_histogram_needs_a_finite_range(extreme):
    with pytest.raises(Refused, match="not finite"):
        blank().histc(host([0, extreme]), 2, 0, 0)


def dirichlet_gradient(x, a, b):
    """From its definition, as an integral over s = a log(x / t), by Gauss-Legendre's rule."""
    nodes, weights = np.polynomial.legendre.leggauss(200)
    step = 1e-3 * a

    def log_beta_difference(h):
        ends = [math.lgamma(p) - math.lgamma(p + b) for p in (a + h, a - h)]
        return (ends[0] - ends[1]) / (2 * h)

    mean_log = (4 * log_beta_difference(step) - log_beta_difference(2 * step)) / 3
    edges = np.concatenate([[0], np.geomspace(1e-3, 400, 12)])
    half = np.diff(edges)[:, None] / 2
    s = edges[:-1, None] + half * (nodes + 1)
    log_t = math.log(x) - s / a
    density = np.exp(-s + (b - 1) * (np.log1p(-np.exp(log_t)) - math.log1p(-x)))
    return -x / a * np.sum(half * weights * density * (log_t - mean_log)) / (1 - x)


@pytest.mark.parametrize("type_name", REALS)
def test_dirichlet_grad_is_the_exact_gradient(type_name):
    sizes = [0.0625, 0.5, 1, 3, 40, 500]
    points = [
        (float(np.float32(mean**power)), a, b)
        for a in sizes
        for b in sizes
        for mean in [a / (a + b)]
        for power in [0.97, 1.1]
    ]
    x, a, b = np.array(points).T
    result = blank(type_name)
    result.dirichlet_grad(*[host(values, type_name) for values in (x, a, a + b)])
    expected = [dirichlet_gradient(*point) for point in points]
    np.testing.assert_allclose(result.numpy(), expected, 1e-6)


@pytest.mark.parametrize("layer", ["SpatialConvolutionMap", "SpatialFullConvolutionMap"])
def test_table_gradients_are_adjoint_when_the_strides_leave_a_margin(layer):
    """The layer is linear in its input and in its weights, so <y, dy> = <x, dx> = <w, dw>."""
    rng = np.random.default_rng(0)
    x, w = host(rng.normal(size=(2, 3, 9, 11))), host(rng.normal(size=(4, 2, 3)))
    rest = [host([[0, 1], [2, 1], [1, 0], [2, 0]]), 3, 2, 3, 2]
    y, dx, dw = blank(), blank(), host(np.zeros((4, 2, 3)))
    call(f"THNN_Double{layer}_updateOutput", x, y, w, None, *rest)
    dy = host(rng.normal(size=y.shape))
    call(f"THNN_Double{layer}_updateGradInput", x, dy, dx, w, None, *rest)
    call(f"THNN_Double{layer}_accGradParameters", x, dy, dw, None, *rest, 1)
    assert [x.dot(dx), w.dot(dw)] == pytest.approx([y.dot(dy)] * 2, rel=1e-12)
    with pytest.raises(Refused, match="from plane 3 to 1"):
        call(f"THNN_Double{layer}_updateOutput", x, y, w, None, host([[3, 1]] * 4), *rest[1:])


@pytest.mark.parametrize("type_name", INTS)
@pytest.mark.parametrize(
    ("function", "subscripts"),
    [
        ("addmv", "ij,j->i"),
        ("addmm", "ij,jk->ik"),
        ("addr", "i,k->ik"),
        ("addbmm", "bij,bjk->ik"),
        ("baddbmm", "bij,bjk->bik"),
    ],
)
def test_integer_products_wrap(function, subscripts, type_name, rng):
    sizes, limits = {"b": 3, "i": 5, "j": 7, "k": 4}, np.iinfo(DTYPES[type_name])
    a, b, added = (
        rng.integers(limits.min, limits.max, [sizes[axis] for axis in axes], limits.dtype)
        for axes in re.split(",|->", subscripts)
    )
    result, operands = blank(type_name), [host(x, type_name) for x in (a, b)]
    call(f"TH{type_name}Tensor_{function}", result, 2, host(added, type_name), 3, *operands)
    np.testing.assert_array_equal(result.numpy(), 2 * added + 3 * np.einsum(subscripts, a, b))


@pytest.mark.parametrize("type_name", REALS)
def test_the_legacy_sparse_layer_is_a_dense_one(type_name, rng):
    samples, inputs, outputs, scale = 3, 9, 4, 0.5
    features = np.array([rng.permutation(inputs)[:2] for _ in range(samples)])
    values, dense = rng.normal(size=features.shape), np.zeros((samples, inputs))
    np.put_along_axis(dense, features, values, 1)
    w, b, dy = (rng.normal(size=size) for size in [(outputs, inputs), outputs, (samples, outputs)])
    pairs = host(np.stack([features + 1, values], -1), type_name)
    y, dw, db = blank(type_name), host(0 * w, type_name), host(0 * b, type_name)
    layer, parameters = f"THNN_{type_name}SparseLinear_legacy", [host(p, type_name) for p in (w, b)]
    call(f"{layer}UpdateOutput", pairs, y, *parameters)
    call(f"{layer}AccGradParameters", pairs, host(dy, type_name), dw, db, *parameters, 0, scale)
    assert_close(y, dense @ w.T + b)
    assert_close(dw, scale * dy.T @ dense)
    assert_close(db, scale * dy.sum(0))
