"""Tensors past 2^31 and 2^32 elements. They are zero but for a few marks, so a narrowed index shows
as a lost mark."""

import numpy as np
import pytest

from aten.convolution_cases import Case, run
from support.library import call, thnn
from support.tensors import device, empty

pytestmark = pytest.mark.usefixtures("roomy_gpu")
ROWS, COLUMNS = 65_539, 32_771
COUNT = ROWS * COLUMNS
NO_SHAPE = (1, 1, 1)


def marked(type_name, *size, last=3):
    tensor = empty(type_name, *size)
    tensor.zero()
    flat(tensor).set1d(tensor.nElement() - 1, last)
    return tensor


def flat(tensor):
    return tensor.newView([-1])


def end_of(tensor, count=2):
    return [flat(tensor).get1d(tensor.nElement() - back) for back in range(count, 0, -1)]


def test_bytes_past_2_to_the_32():
    x, out, at = marked("Byte", 2**32, last=1), empty("Byte"), empty("Long")
    out.max(at, x, 0, 1)
    assert (out.get1d(0), at.get1d(0)) == (1, 2**32 - 1)
    x = marked("Byte", 2**32 + 5)
    out.add(x, 2)
    assert out.sumall() == 2 * (2**32 + 5) + 3 and end_of(out) == [2, 5] and out.medianall() == 2
    out.cumsum(out, 0)
    assert end_of(out) == [8, 13]
    call("THCudaByteTensor_nonzero", at, x)
    assert at.numpy().tolist() == [[2**32 + 4]]
    out.topk(at, x, 1, 0, 1, 1)
    assert at.numpy().tolist() == [2**32 + 4]


def test_pointwise_and_copies():
    x, out = marked("Half", ROWS, COLUMNS), empty("Half")
    out.cadd(x, 2, x)
    assert out.sumall() == 9 and end_of(out) == [0, 9]
    x.set2d(ROWS - 1, 5, 7)
    turned = empty("Float", COLUMNS, ROWS)
    turned.copyCudaHalf(x.newTranspose(0, 1))
    assert turned.sumall() == 10 and turned.get2d(5, ROWS - 1) == 7
    out.neg(x.newNarrow(1, 1, COLUMNS - 1))
    assert out.sumall() == -10 and end_of(out) == [0, -3]
    out.neg(x.view([COUNT // 2 + 1], [2]))
    assert end_of(out) == [0, -3]


@pytest.mark.parametrize("dim", [0, 1])
def test_reductions_and_scans(dim):
    x, out, at = marked("Half", ROWS, COLUMNS), empty("Half"), empty("Long")
    out.max(at, x, dim, 0)
    assert end_of(out) == [0, 3] and end_of(at) == [0, x.shape[dim] - 1]
    out.sum(x, dim, 0)
    assert end_of(out) == [0, 3]
    x.set2d(*[0 if d == dim else n - 1 for d, n in enumerate(x.shape)], 1)
    out.cumsum(x, dim)
    assert end_of(out, 1) == [4] and out.sumall() == x.shape[dim] + 3


def test_indexing():
    x, out = marked("Half", ROWS, COLUMNS), empty("Half")
    out.indexSelect(x, 0, device(np.arange(ROWS)[::-1]))
    assert out.get2d(0, COLUMNS - 1) == 3 and out.sumall() == 3
    x.indexAdd(0, device(np.arange(ROWS)[::-1]), out)
    x.indexFill(1, device(np.array([COLUMNS - 2])), 1)
    x.put(device(np.array([COUNT - 3])), device([5], "Half"), 0)
    out.take(x, device(np.array([COUNT - 3, -2, COUNT - 1])))
    assert out.numpy().tolist() == [5, 1, 6]
    mask = empty("Byte", ROWS, COLUMNS)
    mask.fill(1)
    out.maskedSelect(x, mask)
    assert out.shape == (COUNT,) and end_of(out, 3) == [5, 1, 6]


@pytest.mark.parametrize("size", [(1, 70_001, 176, 176), (1, 1, 2 * ROWS, COLUMNS // 2 + 1)])
def test_pooling(size):
    x, out, at = marked("Half", *size), empty("Half"), empty("Long")
    call(thnn("Half", "SpatialMaxPooling_updateOutput"), x, out, at, 2, 2, 2, 2, 0, 0, False)
    assert end_of(out) == [0, 3] and end_of(at, 1) == [size[2] * size[3] - 1]
    back = empty("Half")
    call(
        thnn("Half", "SpatialMaxPooling_updateGradInput"), x, out, back, at, 2, 2, 2, 2, 0, 0, False
    )
    assert back.equal(x)


@pytest.mark.parametrize(
    ("size", "dim"), [((2**26 + 1, 33), 1), ((33, 2**26 + 1), 0), ((ROWS, COLUMNS), 1)]
)
def test_softmax(size, dim):
    x, out = marked("Half", *size, last=30), empty("Half")
    call(thnn("Half", "SoftMax_updateOutput"), x, out, dim)
    assert end_of(out, 1) == [1] and out.sumall() == pytest.approx(size[1 - dim], rel=2e-3)


@pytest.mark.parametrize("size", [(1025, 8, 512, 513), (1, 8, 16_385, 16_385)])
def test_convolution(size):
    x, out = marked("Half", *size), empty("Half")
    weight, gradient = device(np.ones((8, 8, 3, 3)), "Half"), marked("Half", 8, 8, 3, 3, last=0)
    bias_gradient = marked("Half", 8, last=0)
    arguments = Case("SpatialConvolutionMM", size, 8, (3, 3), pad=(1, 1)).numbers() | {
        "input": x,
        "output": out,
        "weight": weight,
        "gradOutput": x,
        "gradInput": out,
        "gradWeight": gradient,
        "gradBias": bias_gradient,
        "scale": 1,
    }
    # The mark reaches four positions of each of the eight channels.
    run("Half", "SpatialConvolutionMM_updateOutput", arguments)
    assert out.sumall() == 96 and end_of(out, 3) == [0, 3, 3]
    out.zero()
    run("Half", "SpatialConvolutionMM_updateGradInput", arguments)
    assert out.sumall() == 96 and end_of(out, 3) == [0, 3, 3]
    run("Half", "SpatialConvolutionMM_accGradParameters", arguments)
    assert gradient.sumall() == gradient.get4d(7, 7, 1, 1) == 9
    assert bias_gradient.sumall() == bias_gradient.get1d(7) == 3


def test_losses():
    x, loss, back = marked("Half", ROWS, COLUMNS), empty("Half"), empty("Half")
    target, one = marked("Half", ROWS, COLUMNS, last=1), device([1], "Half")
    call(thnn("Half", "MSECriterion_updateOutput"), x, target, loss, False, True)
    call(thnn("Half", "MSECriterion_updateGradInput"), x, target, one, back, False, True)
    assert loss.get1d(0) == 4 and back.sumall() == 4 and end_of(back) == [0, 4]
    labels = device(np.full(ROWS, COLUMNS - 1))
    options = (False, None, empty("Half", 1), -100, True)
    call(thnn("Half", "ClassNLLCriterion_updateOutput"), x, labels, loss, *options)
    call(thnn("Half", "ClassNLLCriterion_updateGradInput"), x, labels, one, back, *options)
    assert loss.get1d(0) == -3 and back.sumall() == -ROWS and end_of(back) == [0, -1]


def test_embeddings():
    table, out = marked("Half", ROWS, COLUMNS), empty("Half")
    words = device(np.arange(ROWS))
    scratch = [empty("Long") for _ in range(3)]
    gradient = marked("Half", ROWS, COLUMNS, last=2)
    symbol = thnn("Half", "LookupTable_accGradParameters")
    call(symbol, words, gradient, table, *scratch, False, -1, 1)
    assert table.sumall() == 5 and end_of(table) == [0, 5]
    symbol = thnn("Half", "LookupTableBag_updateOutput")
    call(symbol, words, words, table, out, scratch[0], 0, scratch[1])
    assert out.equal(table)


def test_kaldi_matrices():
    rows, columns = 2_000_000, 1280
    x, y, sums = marked("Float", rows, columns), empty("Float", rows, columns), empty("Float", rows)
    shape = (rows, columns, columns)
    call("cudaF_set_const", NO_SHAPE, NO_SHAPE, y.data(), 1, shape)
    call("cudaF_add_mat", NO_SHAPE, NO_SHAPE, 2, x.data(), y.data(), shape, columns, 0)
    call("cudaF_sum_mat_cols", rows, 256, sums.data(), y.data(), shape)
    assert end_of(sums) == [1280, 1286] and sums.minall() == 1280
    call("cudaF_softmax_reduce", rows, 256, y.data(), x.data(), shape, columns)
    assert end_of(y) == pytest.approx(np.array([1, np.exp(3)]) / (1279 + np.exp(3)), rel=1e-5)
    turned = (columns, rows, rows)
    call("cuda_copy_from_mat_ff_trans", NO_SHAPE, NO_SHAPE, y.data(), x.data(), turned, shape)
    assert end_of(y) == [0, 3] and y.sumall() == 3


def test_a_product_with_more_than_2_to_the_31_rows():
    x, out = marked("Half", 2**31 + 8, 2), empty("Half", 2**31 + 8, 1)
    out.addmm(0, out, 1, x, device(np.array([[1], [2]], np.float16)))
    assert out.sumall() == 6 and end_of(out) == [0, 6]
