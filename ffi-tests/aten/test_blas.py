"""Products, BLAS's raw interface and conv2D*, against NumPy."""

import itertools

import numpy as np
import pytest

from support.checks import assert_close
from support.library import Refused, call
from support.tensors import FLOATS, LAYOUTS, TYPES, device, empty, laid_out, random_values, wide

# Errors count against the greatest element alone, which allows a tighter tolerance.
NORMWISE = {"Float": 0.5, "Double": 0.1}
REALS = FLOATS[1:]
# The subscripts of the added tensor and of the two factors.
PRODUCTS = {
    "addmv": ("m", "mk", "k"),
    "addr": ("mn", "m", "n"),
    "addmm": ("mn", "mk", "kn"),
    "addbmm": ("mn", "bmk", "bkn"),
    "baddbmm": ("bmn", "bmk", "bkn"),
}


def assert_product(got, want, type_name):
    scale = max(1, np.abs(want).max(initial=0))
    assert_close(got, want, type_name, factor=NORMWISE, scale=scale, relative=False)


def any_layout(rng, values):
    """The tensor and the values that it holds, which repeat if it is expanded."""
    tensor = laid_out(rng, values, rng.choice(LAYOUTS))
    if rng.random() < 0.2:
        strides = list(tensor.strides)
        strides[rng.integers(values.ndim)] = 0
        tensor = tensor.view(values.shape, strides, tensor.fields.offset)
    return tensor, wide(tensor.numpy())


@pytest.mark.parametrize("type_name", TYPES)
@pytest.mark.parametrize("operation", PRODUCTS)
def test_product(rng, operation, type_name):
    subscripts = PRODUCTS[operation]
    for _ in range(12):
        extents = {
            "b": rng.choice([1, 3]),
            **{letter: rng.choice([1, 2, 7, 33, 70]) for letter in "mnk"},
        }
        values = [
            random_values(rng, type_name, [extents[letter] for letter in s]) for s in subscripts
        ]
        (t, added), (a, left), (b, right) = (any_layout(rng, x) for x in values)
        beta, alpha = rng.choice([0, 1, 3]), rng.choice([0, 1, 2, 2])
        out = (
            laid_out(rng, values[0], rng.choice(LAYOUTS))
            if rng.random() < 0.7
            else empty(type_name)
        )
        getattr(out, operation)(beta, t, alpha, a, b)
        product = np.einsum("{1},{2}->{0}".format(*subscripts), left, right)
        assert_product(out.numpy(), beta * added + alpha * product, type_name)


@pytest.mark.parametrize("type_name", REALS)
@pytest.mark.parametrize("layouts", list(itertools.product(["padded", "transposed"], repeat=2)))
def test_a_product_of_several_blocks(rng, type_name, layouts):
    """The host copies a transposed factor in blocks of 512 x 1,024."""
    left, right = (random_values(rng, type_name, size) for size in [(1030, 515), (515, 270)])
    a, b, out = laid_out(rng, left, layouts[0]), laid_out(rng, right, layouts[1]), empty(type_name)
    out.addmm(0, empty(type_name, 1030, 270), 1, a, b)
    assert_product(out.numpy(), wide(left) @ wide(right), type_name)


@pytest.mark.parametrize("type_name", TYPES)
def test_dot(rng, type_name):
    for size in [(1,), (37, 5), (300, 211)]:
        (a, left), (b, right) = (
            any_layout(rng, random_values(rng, type_name, s)) for s in (size, size[::-1])
        )
        want = left.ravel() @ right.ravel()
        assert a.dot(b) == (
            pytest.approx(want, rel=1e-5, abs=1e-2) if type_name in FLOATS else want
        )


@pytest.mark.parametrize("type_name", ["Int", "Half", "Double"])
def test_result_may_be_a_factor(rng, type_name):
    x, t = random_values(rng, type_name, [2, 40, 40])
    for added in (None, device(t)):
        a = device(x)
        a.addmm(2, added or a, 1, a, a)
        assert_product(a.numpy(), 2 * wide(t if added else x) + wide(x) @ wide(x), type_name)
    a = device(x)
    row, column = a.newSelect(0, 3), a.newSelect(1, 5)
    a.addr(1, a, 1, row, column)
    assert_product(a.numpy(), wide(x) + np.outer(wide(x[3]), wide(x[:, 5])), type_name)
    a.copy(device(x))
    row.addmv(1, column, 1, a, row)
    assert_product(row.numpy(), wide(x[:, 5]) + wide(x) @ wide(x[3]), type_name)


@pytest.mark.parametrize("operation", PRODUCTS)
def test_bad_sizes_change_nothing(operation):
    out = device(np.arange(5, dtype=np.float32))
    good = [[{"b": 2, "m": 3, "n": 4, "k": 5}[letter] for letter in s] for s in PRODUCTS[operation]]
    for i, size in enumerate(good):
        for bad in ([], [1, *size], [*size[:-1], 9]):
            t, a, b = (empty("Float", *(bad if i == j else good[j])) for j in range(3))
            with pytest.raises(Refused, match="sizes"):
                getattr(out, operation)(1, t, 1, a, b)
    assert list(out.numpy()) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("type_name", ["Byte", "Half", "Float"])
@pytest.mark.parametrize(
    "rows, columns", [(46349, 46351), (2**31 + 11, 1), (1, 2**31 + 11), (2, 2**30 + 3)]
)
def test_addmv_past_2_to_the_31_elements(roomy_gpu, type_name, rows, columns):
    stored, x, y = (
        empty(type_name, rows * columns),
        empty(type_name, columns),
        empty(type_name, rows),
    )
    stored.zero(), x.fill(1)
    stored.set1d(0, 2), stored.set1d(rows * columns - 1, 5), x.set1d(columns - 1, 3)
    for strides in ([columns, 1], [1, rows]):
        y.fill(0), y.set1d(rows - 1, 1)
        y.addmv(1, y, 1, stored.view([rows, columns], strides), x)
        assert y.get1d(rows - 1) == (18 if rows == 1 else 16)
        assert y.sumall() == (22 if columns == 1 else 18)


class Raw:
    """Column-major matrices with padding, each of which the library sees as `op(matrix)`."""

    def __init__(self, rng, type_name, count, rows, columns, trans=b"n"):
        height, width = (rows, columns) if trans in b"nN" else (columns, rows)
        self.leading, self.step = height + 2, (height + 2) * (width + 1)
        self.before = random_values(rng, type_name, [count, width + 1, height + 2])
        self.part = lambda stored: np.swapaxes(
            stored[:, :width, :height], 1, 2 if trans in b"nN" else 1
        )
        self.tensor, self.values = device(self.before), wide(self.part(self.before))
        self.data = self.tensor.data()
        self.table = device(self.data + np.arange(count) * self.step * self.before.itemsize)

    def assert_holds(self, want):
        """And the padding is as it was."""
        after = self.tensor.numpy()
        assert_product(self.part(after), want, self.tensor.type)
        self.part(after)[...] = self.part(self.before)
        np.testing.assert_array_equal(after, self.before)


def blas(type_name, routine, *args):
    return call(f"THCudaBlas_{type_name[0].replace('F', 'S')}{routine}", *args)


@pytest.mark.parametrize("type_name", FLOATS)
@pytest.mark.parametrize("transa, transb", [(b"n", b"n"), (b"t", b"N"), (b"n", b"c"), (b"T", b"t")])
@pytest.mark.parametrize(
    "m, n, k", [(5, 7, 3), (1, 6, 9), (6, 1, 1), (65, 33, 40), (4, 3, 0), (0, 3, 2)]
)
def test_raw_gemm(rng, type_name, transa, transb, m, n, k):
    for routine in ["gemm", "gemmStridedBatched"] + ["gemmBatched"] * (type_name != "Half"):
        count = 1 if routine == "gemm" else 3
        a, b = Raw(rng, type_name, count, m, k, transa), Raw(rng, type_name, count, k, n, transb)
        c = Raw(rng, type_name, count, m, n)
        forms = {
            "gemm": lambda x: [x.data, x.leading],
            "gemmStridedBatched": lambda x: [x.data, x.leading, x.step],
            "gemmBatched": lambda x: [x.table.data(), x.leading],
        }
        form, last = forms[routine], [count] * (count > 1)
        blas(
            type_name,
            routine,
            transa,
            transb,
            m,
            n,
            k,
            0.5,
            *form(a),
            *form(b),
            -2,
            *form(c),
            *last,
        )
        c.assert_holds(0.5 * a.values @ b.values - 2 * c.values)


@pytest.mark.parametrize("type_name", REALS)
@pytest.mark.parametrize("incx, incy", [(1, 1), (3, 2), (-2, 1), (1, -3), (0, 2)])
def test_raw_vectors(rng, type_name, incx, incy):
    def vector(length, step):
        stored = random_values(rng, type_name, [1 + (length - 1) * abs(step)])
        at = np.arange(length) * step
        return device(stored), wide(stored), at - at.min()

    (x, xs, at_x), (y, ys, at_y) = vector(19, incx), vector(23, incy)
    got = blas(type_name, "dot", 19, x.data(), incx, x.data(), -incx)
    assert got == pytest.approx(xs[at_x] @ xs[at_x][::-1], abs=1e-3)
    a = Raw(rng, type_name, 1, 19, 23)
    blas(type_name, "ger", 19, 23, 2, x.data(), incx, y.data(), incy, a.data, a.leading)
    a.assert_holds(a.values + 2 * np.outer(xs[at_x], ys[at_y]))
    for trans, size in ((b"n", (23, 19)), (b"t", (19, 23))):
        a = Raw(rng, type_name, 1, 23, 19, trans)
        blas(
            type_name,
            "gemv",
            trans,
            *size,
            2,
            a.data,
            a.leading,
            x.data(),
            incx,
            0.5,
            y.data(),
            incy,
        )
        ys[at_y] = 0.5 * ys[at_y] + 2 * a.values[0] @ xs[at_x]
        assert_product(y.numpy(), ys, type_name)


def test_raw_refusals():
    x = device(np.ones(16, np.float32))
    at = x.data()
    for message, routine, args in [
        ("negative", "gemm", [b"n", b"n", 2, -2, 2, 1, at, 2, at, 2, 0, at, 2]),
        ("leading dimension 1", "gemm", [b"n", b"n", 2, 2, 2, 1, at, 1, at, 2, 0, at, 2]),
        ("null", "gemm", [b"n", b"n", 2, 2, 2, 1, at, 2, None, 2, 0, at, 2]),
        ("null", "gemmBatched", [b"n", b"n", 2, 2, 2, 1, None, 2, None, 2, 0, None, 2, 1]),
        ("too large", "dot", [2**62, at, 4, at, 1]),
        ("increment", "gemv", [b"n", 2, 2, 1, at, 2, at, 1, 0, at, 0]),
    ]:
        with pytest.raises(Refused, match=message):
            blas("Float", routine, *args)
    assert (x.numpy() == 1).all()


def convolved(images, kernels, down, across, kind):
    kernels = kernels[:, :, ::-1, ::-1] if kind in ("vc", "fx") else kernels
    if kind[0] == "v":
        windows = np.lib.stride_tricks.sliding_window_view(images, kernels.shape[2:], (2, 3))
        return np.einsum("biyxhw,oihw->boyx", windows[:, :, ::down, ::across], kernels)
    height, width = (images.shape[2] - 1) * down + 1, (images.shape[3] - 1) * across + 1
    out = np.zeros(
        [len(images), len(kernels), height + kernels.shape[2] - 1, width + kernels.shape[3] - 1]
    )
    for h, w in np.ndindex(kernels.shape[2:]):
        spread = np.einsum("biyx,oi->boyx", images, kernels[:, :, h, w])
        out[:, :, h : h + height : down, w : w + width : across] += spread
    return out


@pytest.mark.parametrize("kind", ["vx", "vc", "fx", "fc"])
@pytest.mark.parametrize("down, across", [(1, 1), (2, 3), (5, 2)])
def test_conv2d(rng, kind, down, across):
    x, images = any_layout(rng, random_values(rng, "Float", [2, 3, 9, 14]))
    w, kernels = any_layout(rng, random_values(rng, "Float", [4, 3, 3, 5]))
    want = convolved(images, kernels, down, across, kind)
    out = laid_out(rng, np.ones(want.shape, np.float32), "permuted")
    out.conv2Dmm(2, x, w, down, across, kind)
    assert_product(out.numpy(), want + 2, "Float")
    out.conv2Dmv(2, x.newSelect(0, 1), w, down, across, kind)
    assert_product(out.numpy(), want[1], "Float")


@pytest.mark.parametrize("down, across", [(1, 1), (2, 3)])
def test_conv2d_kernel_gradient(rng, down, across):
    x, images = any_layout(rng, random_values(rng, "Float", [7, 3, 19, 14]))
    w, taps = any_layout(rng, random_values(rng, "Float", [7, 2, 6, 4]))
    windows = np.lib.stride_tricks.sliding_window_view(
        images, [5 * down + 1, 3 * across + 1], (2, 3)
    )
    want = np.einsum("biyxhw,bohw->boiyx", windows[..., ::down, ::across], taps)
    out = empty("Float")
    out.conv2DRevgerm(3, 2, x, w, down, across)
    out.conv2DRevger(0.5, 1, x.newSelect(0, 4), w.newSelect(0, 4), down, across)
    assert_product(out.numpy(), want.sum(0) + want[4], "Float")


def test_conv2d_refusals():
    out, x, w = (
        empty("Float"),
        device(np.ones([2, 4, 4], np.float32)),
        device(np.ones([2, 2, 2], np.float32)),
    )
    for message, attempt in [
        ("not both positive", lambda: out.conv2Dmv(0, x, empty("Float", 1, 2, 2, 2), 0, 1, "vx")),
        ("may be vx", lambda: out.conv2Dmv(0, x, empty("Float", 1, 2, 2, 2), 1, 1, "v")),
        ("too large", lambda: out.conv2Dmv(0, x, empty("Float", 1, 2, 2, 2), 2**62, 1, "fx")),
        ("do not fit", lambda: out.conv2DRevger(0, 1, x, w, 4, 1)),
        ("fan-in 0", lambda: out.conv2Dmap(x, w, 1, 1, x, 0)),
        ("2 pairs", lambda: out.conv2Dmap(x, w, 1, 1, empty("Float", 3), 1)),
    ]:
        with pytest.raises(Refused, match=message):
            attempt()
    assert out.shape == ()
    with pytest.raises(Refused, match="index 2 is out of range for size 2"):
        out.conv2Dmap(x, w, 1, 1, device([1, 1, 3, 2], "Float"), 1)
        out.numpy()
