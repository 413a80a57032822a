import numpy as np

from kaldi.cases import REALS, case


def lower(square):
    return square[np.tril_indices(len(square))]


def symmetric(square):
    return np.tril(square) + np.tril(square, -1).T


@case("copy_from_mat")
def _(t):
    m, x = t.matrix(), t.matrix(dtype=t.other)
    t.run(m, x, m.d, x.d, {m: x.x})


@case("copy_from_mat_trans")
def _(t):
    m, x = t.matrix(), t.matrix(t.cols, t.rows, t.other)
    t.run(m, x, m.d, x.d, {m: x.x.T})


@case("copy_kaldi")
def _(t):
    x, y = t.matrix(), t.matrix(dtype=t.other)
    t.run(t.rows, x, x.stride, y, y.stride, {y: np.hstack([x.x[:, :1], y.x[:, 1:]])})
    x, y = t.vector(), t.vector(dtype=t.other)
    t.run(x.x.size, x, 1, y, 1, {y: x.x})


@case("copy_rows_from_vec")
def _(t):
    m, v = t.matrix(), t.vector(t.cols)
    t.run(m, m.d, v, {m: v.x})
    m, on_host = t.matrix(), t.values(t.cols).astype(t.real)
    t.run(m, m.d, on_host, {m: on_host})


@case("copy_col_from_mat_df", "copy_col_from_mat_fd")
def _(t):
    v, m = t.vector(t.rows, REALS[t.stem[-2]]), t.matrix()
    t.run(v, t.cols // 2, m, m.d, t.rows, {v: m.x[:, t.cols // 2]})


@case("set_diag")
def _(t):
    m = t.matrix()
    t.run(m, 9, m.d, {m: np.where(np.eye(*m.shape), 9, m.x)})


@case("set_zero_above_diag")
def _(t):
    m = t.matrix(special=[np.nan])
    t.run(m, m.d, {m: np.tril(m.x)})


@case("copy_low_upp", "copy_upp_low")
def _(t):
    m = t.matrix(t.cols, t.cols)
    t.run(m, m.d, {m: symmetric(m.x if t.stem == "copy_low_upp" else m.x.T)})


@case("sy_add_tr2")
def _(t):
    s, x = t.matrix(t.rows, t.rows), t.matrix(t.rows, t.rows)
    t.run(0.75, -1.5, x, x.d, s, s.d, {s: 0.75 * np.tril(x.x).T @ np.tril(x.x) - 1.5 * s.x})


@case("copy_from_tp", "copy_from_tp_trans")
def _(t):
    m, full = t.matrix(t.cols, t.cols), np.tril(t.values((t.cols, t.cols)))
    t.run(m, t.put(lower(full), t.other), m.d, {m: full.T if "trans" in t.stem else full})


@case("copy_from_sp")
def _(t):
    m, full = t.matrix(t.cols, t.cols), t.values((t.cols, t.cols))
    t.run(t.put(lower(full)), m, m.d, {m: symmetric(full)})


@case("take_lower", "take_upper", "take_mean")
def _(t):
    m, packed = t.matrix(t.cols, t.cols), t.vector(t.cols * (t.cols + 1) // 2)
    t.run(
        m,
        packed,
        m.d,
        {packed: lower({"lower": m.x, "upper": m.x.T, "mean": (m.x + m.x.T) / 2}[t.stem[5:]])},
    )


@case("vec_copy_diag_from_packed")
def _(t):
    v, full = t.vector(t.cols), t.values((t.cols, t.cols))
    t.run(v, t.put(lower(full)), t.cols, {v: np.diag(full)})


@case("set_diag_packed", "add_diag_packed", "scale_diag_packed")
def _(t):
    p = t.vector(t.cols * (t.cols + 1) // 2, special=[np.nan])
    changed = {"set": 3, "add": p.x + 3, "scale": p.x * 3}[t.stem.split("_")[0]]
    t.run(p, 3, t.cols, {p: np.where(lower(np.eye(t.cols)), changed, p.x)})
