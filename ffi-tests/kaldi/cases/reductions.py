import numpy as np

from kaldi.cases import case, changed_case

FOLDS = {"sum": np.add, "min": np.fmin, "max": np.fmax}


@case("vec_sum", "vec_min", "vec_max")
def _(t):
    fold = FOLDS[t.stem[4:]]
    for slots, strided in [(1, False), (7, False), (3, True)]:
        # The values have one sign, so that a 0 in a spare slot would show.
        spread = {"low": -4, "high": -1} if fold is np.fmax else {"low": 1, "high": 4}
        x, out = (
            t.matrix(**spread) if strided else t.vector(**spread),
            t.vector(slots, special=[np.nan, -9, 9]),
        )
        values = x.x[:, 0] if strided else x.x
        t.call(x, out, len(values), x.stride if strided else 1, grid=(slots,))
        assert not np.isnan(out.read()).any()
        t.compare(fold.reduce(out.read()), fold.reduce(values))
        t.check({out: out.read()})


@case("trace_mat_mat", "trace_mat_mat_trans")
def _(t):
    a, out = t.matrix(low=0), t.vector(6)
    b = t.matrix(low=0) if "trans" in t.stem else t.matrix(t.cols, t.rows, low=0)
    t.call(a, b, a.d, b.stride, out, grid=(2, 3, 1))
    t.compare(out.read().sum(), np.trace(a.x @ (b.x.T if "trans" in t.stem else b.x)))
    t.check({out: out.read()})


@case("sum_mat_cols", "min_mat_cols", "max_mat_cols")
def _(t):
    fold = FOLDS[t.stem[:3]]
    v, m = t.vector(t.rows), t.matrix(special=[] if fold is np.add else [np.nan])
    t.run(
        v,
        m,
        m.d,
        {v: fold.reduce(m.x, 1, initial={"sum": 0, "min": np.inf, "max": -np.inf}[t.stem[:3]])},
    )


@case("find_row_max_id")
def _(t):
    x = t.values((t.rows, t.cols), special=[np.nan, 3.875])
    x[1::3] = -2e20
    for has_values in (True, False):
        m, values, columns = t.put(x), t.vector(t.rows), t.indices(5, 9, t.rows)
        candidates = np.hstack([np.full((t.rows, 1), -1e20), m.x])
        changes = {columns: np.nanargmax(candidates, 1) - 1}
        if has_values:
            changes[values] = np.nanmax(candidates, 1).astype(t.real)
        t.run(m, values if has_values else None, columns, m.d, changes)


@case("group_max")
def _(t):
    for size in (1, 3, 40):
        y, x = t.matrix(), t.matrix(cols=t.cols * size)
        t.run(y, x, y.d, x.stride, size, {y: x.x.reshape(t.rows, t.cols, size).max(2)})


@case("group_pnorm", "group_spec_pnorm")
def _(t):
    for size, p in [(1, 2), (3, 0), (3, 1), (10, 2), (3, 1.5), (40, np.inf)]:
        y, x = t.matrix(), t.matrix(cols=t.cols * size, special=[0])
        t.run(
            y,
            x,
            y.d,
            x.stride,
            size,
            p,
            {y: np.linalg.norm(x.x.reshape(t.rows, t.cols, size), p, 2)},
        )


@case("add_mat_blocks")
def _(t):
    for transposed in (0, 1):
        m, (rows, cols) = t.matrix(), (t.cols, t.rows) if transposed else (t.rows, t.cols)
        x = t.matrix(2 * rows, 3 * cols)
        sums = x.x.reshape(2, rows, 3, cols).sum((0, 2))
        t.run(
            0.75,
            x,
            2,
            3,
            m,
            m.d,
            x.stride,
            transposed,
            {m: m.x + 0.75 * (sums.T if transposed else sums)},
        )


@case("add_diag_mat_mat_MNT")
def _(t):
    v, m, n = t.vector(t.rows), t.matrix(), t.matrix()
    t.run(0.75, m, m.d, n, n.stride, -1.5, v, {v: 0.75 * np.diag(m.x @ n.x.T) - 1.5 * v.x})


@case("add_diag_mat_mat_MN", "add_diag_mat_mat_MTN")
def _(t):
    v, m, n = (
        t.vector(t.cols),
        t.matrix() if "MTN" in t.stem else t.matrix(t.cols, t.rows),
        t.matrix(),
    )
    product = (m.x.T if "MTN" in t.stem else m.x) @ n.x
    t.run(0.75, m, m.stride, n, n.d, -1.5, v, {v: 0.75 * np.diag(product) - 1.5 * v.x})


def log_softmax(x):
    return x - np.logaddexp.reduce(x, 1, keepdims=True)


@case("softmax_reduce", "log_softmax_reduce")
def _(t):
    for in_place in (False, True):
        x = t.matrix(low=95, high=100)
        y = x if in_place else t.matrix()
        t.call(y, x, y.d, x.stride)
        t.compare(y.read() if "log" in t.stem else np.log(y.read()), log_softmax(x.x))
        t.check({y: y.read()})


@case("diff_softmax")
def _(t):
    m, y, e = t.matrix(), t.put(np.exp(log_softmax(t.values((t.rows, t.cols))))), t.matrix()
    t.run(m, m.d, y, y.stride, e, e.stride, {m: y.x * (e.x - (y.x * e.x).sum(1, keepdims=True))})


@case("diff_log_softmax")
def _(t):
    m, y, e = t.matrix(), t.put(log_softmax(t.values((t.rows, t.cols)))), t.matrix()
    t.run(m.d, y, y.stride, e, e.stride, m, {m: e.x - np.exp(y.x) * e.x.sum(1, keepdims=True)})


@changed_case("trace_mat_mat_trans")
def _(t):
    for same in (False, True):
        a, out = t.matrix(low=0), t.vector(1)
        b = a if same else t.matrix(low=0)
        t.run(a, b, a.d, b.stride, out, {out: out.x + (a.x * b.x).sum()})


@changed_case("add_diag_mat_mat_MTN")
def _(t):
    v, m, n = t.vector(t.cols), t.matrix(), t.matrix()
    want = 0.75 * (m.x * n.x).sum(0) - 1.5 * v.x
    t.run(0.75, m, m.stride, n, n.d, -1.5, v, t.cols, {v: want}, grid=(1, 1, 1))
    # Kaldi adds up as many rows as its grid has.
    parts, m, n = t.matrix(rows=3, special=[np.nan]), t.matrix(), t.matrix()
    t.call(1, m, m.stride, n, n.d, 0, parts, parts.stride, grid=(1, 3, 1))
    t.compare(parts.read().sum(0), (m.x * n.x).sum(0))
    t.check({parts: parts.read()})


@case("add_row_sum_mat", "add_col_sum_mat")
def _(t):
    for beta in (-1.5, 0):
        m = t.matrix()
        sums = m.x.sum(0 if "row" in t.stem else 1)
        v = t.vector(len(sums), special=[] if beta else [np.nan])
        scratch = [None] if "row" in t.stem else []
        t.run(v, m, *scratch, m.d, 0.75, beta, {v: 0.75 * sums + (beta * v.x if beta else 0)})
