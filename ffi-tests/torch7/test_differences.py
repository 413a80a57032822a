"""What Torch7's library does differently from that of 2018, other than counting from 1."""

import ctypes as C

import numpy as np
import pytest

from support.checks import assert_close
from support.library import Refused, call, thnn
from support.tensors import FLOATS, device, empty

LAST = -2
MIB = 1 << 20


def nn(function, *arguments, type_name="Double"):
    call(thnn(type_name, function), *arguments)


def test_empty_tensors_have_no_storage_to_share():
    a, b = empty("Float"), empty("Float")
    b.set(a)
    assert (a.fields.storage, b.fields.storage, a.getDevice(), b.isSetTo(a)) == (None, None, -1, 0)
    for value, tensor in enumerate([a, b]):
        tensor.resize1d(2)
        tensor.fill(value)
    assert a.numpy().tolist() == [0, 0]
    a.setStorage(None, 0, None, None)
    assert a.fields.storage is None


@pytest.mark.parametrize(
    "shapes, dim, joined",
    [
        ([(3,), (3,)], 1, (3, 2)),
        ([(3,), (3, 2)], 1, (3, 3)),
        ([(3,), (3, 2)], LAST, (3, 3)),
        ([(2, 3), (2, 3)], 3, (2, 3, 1, 2)),
        ([(2, 1), (4,)], 0, (6, 1)),
    ],
)
def test_cat_takes_missing_dimensions_as_one(rng, shapes, dim, joined):
    parts = [rng.normal(size=shape) for shape in shapes]
    result, inputs = empty("Double"), [empty("Double"), *map(device, parts)]
    result.catArray(inputs, len(inputs), dim)
    padded = [p.reshape(p.shape + (1,) * (len(joined) - p.ndim)) for p in parts]
    assert result.shape == joined
    assert np.array_equal(result.numpy(), np.concatenate(padded, -1 if dim == LAST else dim))


@pytest.mark.parametrize("dim, message", [(-1, "dimension 0 is out"), (0, "outside dimension 1")])
def test_cat_refuses_and_counts_from_one(dim, message):
    with pytest.raises(Refused, match=message):
        empty("Float").cat(empty("Float", 3), empty("Float", 3, 2), dim)


@pytest.mark.parametrize("name", ["Abs", "MSE", "SmoothL1", "SoftMargin", "DistKLDiv"])
def test_criteria_need_only_equal_counts(rng, name):
    x, target = device(rng.normal(size=(5, 1))), rng.uniform(size=5)
    results = []
    for shape in [(5,), (5, 1)]:
        loss, gradient, shaped = empty("Double", 1), empty("Double"), device(target.reshape(shape))
        nn(f"{name}Criterion_updateOutput", x, shaped, loss, True)
        nn(f"{name}Criterion_updateGradInput", x, shaped, gradient, True)
        results.append((loss.numpy().tolist(), gradient.numpy().tolist()))
    assert results[0] == results[1] and gradient.shape == (5, 1)
    with pytest.raises(Refused):
        nn(f"{name}Criterion_updateOutput", x, device(target[:4]), loss, True)


def test_softmax_refuses_five_dimensions():
    with pytest.raises(Refused, match="1 to 4 dimensions"):
        nn("SoftMax_updateOutput", empty("Double", 1, 1, 1, 1, 2), empty("Double"))


def test_elu_overwrites_the_gradient_in_place():
    gradient, result = device([2.0, 2.0]), empty("Double")
    nn("ELU_updateGradInput", None, gradient, result, device([-0.25, 3.0]), 1, True)
    assert gradient.numpy().tolist() == [1.5, 2] and result.isSetTo(gradient)


def float_windows(inputs, outputs):
    edges = np.arange(outputs + 1, dtype=np.float32) / np.float32(outputs) * np.float32(inputs)
    return [slice(int(np.floor(edges[o])), int(np.ceil(edges[o + 1]))) for o in range(outputs)]


@pytest.mark.parametrize("batch", [(), (2,)])
@pytest.mark.parametrize(
    "plane, pooled", [((13, 22), (13, 11)), ((50, 7), (25, 3)), ((3, 4), (7, 1))]
)
def test_adaptive_max_pooling_rounds_its_windows(rng, batch, plane, pooled):
    x, dy = rng.normal(size=(*batch, 2, *plane)), rng.normal(size=(*batch, 2, *pooled))
    y, dx, places = np.zeros_like(dy), np.zeros_like(x), np.zeros((2, *dy.shape), np.int64)
    rows, columns = map(float_windows, plane, pooled)
    for *stack, i, j in np.ndindex(dy.shape):
        region, at = (*stack, rows[i], columns[j]), (*stack, i, j)
        best = np.unravel_index(x[region].argmax(), x[region].shape)
        y[at], places[:, *at] = x[region][best], np.add(best, 1)
        dx[region][best] += dy[at]

    output, indices, gradient = empty("Double"), empty("Long"), empty("Double")
    nn("SpatialAdaptiveMaxPooling_updateOutput", device(x), output, indices, *pooled[::-1])
    nn("SpatialAdaptiveMaxPooling_updateGradInput", device(x), device(dy), gradient, indices)
    assert np.array_equal(output.numpy(), y) and np.array_equal(indices.numpy(), places)
    assert_close(gradient.numpy(), dx)

    indices.fill(0)
    with pytest.raises(Refused, match="index 0 is out of range"):
        nn("SpatialAdaptiveMaxPooling_updateGradInput", device(x), device(dy), gradient, indices)
        call("rekindle_synchronize_device")


def test_float_windows_are_not_the_exact_ones():
    assert any(window.stop - window.start > 1 for window in float_windows(13, 13))


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("batch, flat", [((2,), False), ((), True)])
def test_depth_wise_convolution(rng, type_name, batch, flat):
    def draw(*shape):
        return rng.integers(-2, 3, shape).astype(float)

    # Three planes with two 3x2 filters each, a stride of 2 down and padding of 1 across.
    x, weight, bias, dy = draw(*batch, 3, 5, 4), draw(2, 3, 3, 2), draw(2, 3), draw(*batch, 6, 2, 5)
    window = (None, None, 2, 3, 1, 2, 1, 0)
    padded = np.pad(x, [(0, 0)] * (x.ndim - 1) + [(1, 1)])
    y, dx, dw, db = np.zeros_like(dy), np.zeros_like(padded), weight.copy(), bias.copy()
    for *n, c, m, i, j in np.ndindex(*batch, 3, 2, 2, 5):
        region, at = (*n, c, slice(2 * i, 2 * i + 3), slice(j, j + 2)), (*n, 2 * c + m, i, j)
        y[at] = (padded[region] * weight[m, c]).sum() + bias[m, c]
        dx[region] += dy[at] * weight[m, c]
        dw[m, c] += 0.5 * dy[at] * padded[region]
        db[m, c] += 0.5 * dy[at]

    def layer(step, *arguments):
        nn(f"SpatialDepthWiseConvolution_{step}", *arguments, type_name=type_name)

    stored = weight.reshape(2, -1) if flat else weight
    x, w, b, dy = (device(values, type_name) for values in (x, stored, bias, dy))
    output, gradient = empty(type_name), empty(type_name)
    layer("updateOutput", x, output, w, b, *window)
    layer("updateGradInput", x, dy, gradient, w, *window)
    layer("accGradParameters", x, dy, w, b, *window, 0.5)
    for got, want in [(output, y), (gradient, dx[..., 1:-1]), (w, dw.reshape(w.shape)), (b, db)]:
        assert np.array_equal(got.numpy(), want)
    with pytest.raises(Refused, match="needs 2x3"):
        layer("updateOutput", x, output, w, empty(type_name, 3, 2), *window)


@pytest.fixture
def state():
    fresh = call("THCState_alloc")
    yield fresh
    call("THCState_free", fresh)


def test_a_built_cutorch_may_store_its_host_allocator_in_the_state(library, state):
    allocator = library.address("THCCachingHostAllocator")
    C.c_void_p.from_address(state + 40).value = allocator
    call("THCudaInit", state)
    assert call("THCState_getCudaHostAllocator", state) == allocator
    call("THCudaTensor_free", state, call("THCudaTensor_newWithSize1d", state, 4))


def test_the_gc_handler_runs_past_a_limit_that_grows(state):
    taken, collections = [], []

    def take(size):
        taken.append(size)
        call("THCHeapUpdate", state, size)

    handler = C.CFUNCTYPE(None, C.c_void_p)(lambda _: collections.append(sum(taken) // 10**6))
    call("THCSetGCHandler", state, handler, None)
    for _ in range(100):
        take(10**7)
    call("THCHeapUpdate", state, -sum(taken))
    # Other tests' live tensors count too, so these are within a step.
    assert np.allclose(collections, [300, 420, 588, 823], atol=11)


def test_storages_count_until_they_are_freed(state):
    collections = []
    handler = C.CFUNCTYPE(None, C.c_void_p)(collections.append)
    call("THCSetGCHandler", state, handler, None)
    for _ in range(10):
        storage = call("THCudaByteStorage_newWithSize", state, 100 * MIB)
        call("THCudaByteStorage_free", state, storage)
    assert not collections
    storage = call("THCudaByteStorage_newWithSize", state, 1)
    call("THCudaByteStorage_resize", state, storage, 400 * MIB)
    call("THCudaByteStorage_free", state, storage)
    assert len(collections) == 1
