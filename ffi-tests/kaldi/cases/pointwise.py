import numpy as np

from kaldi.cases import case, changed_case

ALPHA, BETA = 0.75, -1.5
FUNCTIONS = {
    "exp": np.exp,
    "log": np.log,
    "exp_special": lambda x: np.where(x < 0, np.exp(x), x + 1),
    "heaviside": lambda x: x > 0,
    "invert_elements": lambda x: 1 / x,
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "tanh": np.tanh,
    "soft_hinge": lambda x: np.where(x >= 10, x, np.log1p(np.exp(x))),
}


@case("apply_exp", "apply_log", "apply_heaviside", "invert_elements")
def _(t):
    m = t.matrix(special=[0, np.nan])
    t.run(m, m.d, {m: FUNCTIONS[t.stem.removeprefix("apply_")](m.x)})


@case("sigmoid", "tanh", "soft_hinge", "heaviside", "exp", "log", "exp_special")
def _(t):
    y, x = t.matrix(), t.matrix(special=[0, 10, -200, 200, np.nan])
    t.run(y, x, y.d, x.stride, {y: FUNCTIONS[t.stem](x.x).astype(t.real)})
    x = t.matrix()
    t.run(x, x, x.d, x.stride, {x: FUNCTIONS[t.stem](x.x)})


@case("set_const", "add", "scale", "apply_floor", "apply_ceiling")
def _(t):
    m = t.matrix(special=[] if t.real == np.int32 else [np.nan])
    limits = {"apply_floor": np.maximum(m.x, 2), "apply_ceiling": np.minimum(m.x, 2)}
    t.run(m, 2, m.d, {m: {"set_const": 2, "add": m.x + 2, "scale": m.x * 2, **limits}[t.stem]})


@case("apply_pow")
def _(t):
    for power in (1, 2, 0.5, 3, -1.25):
        m = t.matrix(special=[0])
        t.run(m, power, m.d, {m: np.where((m.x < 0) & (power == 0.5), m.x, m.x**power)})


@case("apply_pow_abs")
def _(t):
    for power, signed in [
        (1, True),
        (2, True),
        (0.5, False),
        (0.5, True),
        (-1.25, True),
        (3, False),
    ]:
        m = t.matrix(special=[0])
        t.run(
            m,
            power,
            signed,
            m.d,
            {m: np.where(m.x == 0, 0, abs(m.x) ** power) * np.sign(m.x) ** int(signed)},
        )


@case("mul_elements", "div_elements", "max")
def _(t):
    m, a = t.matrix(special=[np.nan]), t.matrix(special=[0, np.nan])
    want = {
        "mul_elements": m.x * a.x,
        "div_elements": m.x / a.x,
        "max": np.where(m.x > a.x, m.x, a.x),
    }
    t.run(m, a, m.d, a.stride, {m: want[t.stem]})


@case("add_mat")
def _(t):
    m, a = t.matrix(), t.matrix()
    t.run(ALPHA, a, m, m.d, a.stride, 0, {m: m.x + ALPHA * a.x})
    m, a = t.matrix(), t.matrix(t.cols, t.rows)
    t.run(ALPHA, a, m, m.d, a.stride, 1, {m: m.x + ALPHA * a.x.T})
    m = t.matrix(t.rows, t.rows)
    t.run(ALPHA, m, m, m.d, m.stride, 1, {m: m.x + ALPHA * m.x.T})


@case("add_mat_mat_elements")
def _(t):
    for beta in (BETA, 0):
        m, a, b = t.matrix(special=[np.nan]), t.matrix(), t.matrix()
        t.run(m, a, b, m.d, a.stride, b.stride, ALPHA, beta, {m: beta * m.x + ALPHA * a.x * b.x})


@case("add_mat_mat_div_mat", "set_mat_mat_div_mat")
def _(t):
    m, a, b, c = t.matrix(), t.matrix(), t.matrix(), t.matrix(special=[0])
    t.run(
        a, b, c, m, m.d, a.stride, b.stride, c.stride, {m: np.where(c.x == 0, a.x, a.x * b.x / c.x)}
    )


@case("equal_element_mask")
def _(t):
    mask, a, b = t.matrix(), t.matrix(special=[1, np.nan]), t.matrix(special=[1, np.nan])
    t.run(a, b, mask, a.d, b.stride, mask.stride, {mask: a.x == b.x})


@case("regularize_l1")
def _(t):
    w, g = t.matrix(special=[0]), t.matrix()
    shrunk = w.x - np.sign(w.x) * 0.25
    cleared = (w.x != 0) & ((shrunk - 0.5 * g.x > 0) != (w.x > 0))
    t.run(w, g, 0.25, 0.5, w.d, g.stride, {w: shrunk * ~cleared, g: g.x * ~cleared})


@case("mul_cols_vec", "mul_rows_vec", "div_rows_vec")
def _(t):
    m, v = t.matrix(), t.vector(t.cols if "cols" in t.stem else t.rows)
    factor = v.x if "cols" in t.stem else v.x[:, None]
    t.run(m, v, m.d, {m: m.x / factor if "div" in t.stem else m.x * factor})


@case("add_vec_to_cols", "add_vec_to_rows")
def _(t):
    m, v = t.matrix(), t.vector(t.rows if "cols" in t.stem else t.cols)
    t.run(
        ALPHA,
        v,
        BETA,
        m,
        m.d,
        {m: BETA * m.x + ALPHA * (v.x[:, None] if "cols" in t.stem else v.x)},
    )


@case("add_diag_vec_mat", "add_mat_diag_vec")
def _(t):
    for transposed in (False, True):
        m, a = t.matrix(), t.matrix(t.cols, t.rows) if transposed else t.matrix()
        strides, x = ((1, a.stride), a.x.T) if transposed else ((a.stride, 1), a.x)
        if t.stem == "add_diag_vec_mat":
            v = t.vector(t.rows)
            t.run(ALPHA, m, m.d, v, a, *strides, BETA, {m: BETA * m.x + ALPHA * np.diag(v.x) @ x})
        else:
            v = t.vector(t.cols)
            t.run(ALPHA, m, m.d, a, *strides, v, BETA, {m: BETA * m.x + ALPHA * x @ np.diag(v.x)})


@case("diff_sigmoid", "diff_tanh")
def _(t):
    m, e, y = t.matrix(), t.matrix(), t.matrix(low=0, high=1)
    t.run(
        m,
        e,
        y,
        m.d,
        e.stride,
        y.stride,
        {m: e.x * (1 - y.x**2 if "tanh" in t.stem else y.x * (1 - y.x))},
    )


@case("parametric_relu")
def _(t):
    y, x, a, b = t.matrix(), t.matrix(), t.vector(t.cols), t.vector(t.cols)
    t.run(y, x, y.d, x.stride, a, b, {y: x.x * np.where(x.x > 0, a.x, b.x)})


@case("diff_parametric_relu")
def _(t):
    m, e, y, a, b = (
        t.matrix(),
        t.matrix(),
        t.matrix(special=[0]),
        t.vector(t.cols),
        t.vector(t.cols),
    )
    t.run(m, e, y, m.d, e.stride, y.stride, a, b, {m: e.x * np.where(y.x > 0, a.x, b.x)})


@case("mul_rows_group_mat")
def _(t):
    for size in (1, 3, 40):
        y, x = t.matrix(cols=t.cols * size), t.matrix()
        t.run(y, x, y.d, x.stride, size, {y: y.x * x.x.repeat(size, 1)})


@case("calc_group_max_deriv")
def _(t):
    m, x = t.matrix(cols=t.cols * 3), t.matrix(cols=t.cols * 3, special=[4])
    y = t.put(x.x.reshape(t.rows, -1, 3).max(2))
    t.run(m, x, y, m.d, x.stride, y.stride, 3, {m: x.x == y.x.repeat(3, 1)})


@case("diff_group_pnorm")
def _(t):
    for p in (1, 2, 2.5, np.inf):
        m, x, e = t.matrix(cols=t.cols * 3), t.matrix(cols=t.cols * 3, special=[0]), t.matrix()
        y = t.put(np.linalg.norm(x.x.reshape(t.rows, -1, 3), p, 2))
        norm = y.x.repeat(3, 1)
        slope = np.where(norm == 0, 0, np.sign(x.x) * (abs(x.x) / norm) ** (p - 1))
        t.run(m, x, y, e, m.d, x.stride, y.stride, e.stride, 3, p, {m: slope * e.x.repeat(3, 1)})


@case("one", "vec_apply_exp")
def _(t):
    v = t.vector()
    t.run(v, v.x.size, {v: 1 if t.stem == "one" else np.exp(v.x)})


@case("vec_apply_log")
def _(t):
    for low in (0, -4):
        v, flag = t.vector(low=low), t.put([7])
        t.run(
            v,
            flag,
            v.x.size,
            {v: np.where(v.x < 0, v.x, np.log(v.x)), flag: 1 if v.x.min() < 0 else 7},
        )


@case("vec_apply_floor", "vec_apply_ceiling")
def _(t):
    v, marks = t.vector(special=[0.5, np.nan]), t.vector(dtype=np.float32)
    beyond = v.x < 0.5 if "floor" in t.stem else v.x > 0.5
    t.run(v, 0.5, marks, v.x.size, {v: np.where(beyond, 0.5, v.x), marks: beyond})


@case("replace_value")
def _(t):
    v = t.vector(special=[0.5, np.nan])
    t.run(v, v.x.size, 0.5, 9, {v: np.where(v.x == 0.5, 9, v.x)})


@case("vec_mul_elements")
def _(t):
    v, a = t.vector(), t.vector()
    t.run(v, a, v.x.size, {v: v.x * a.x})


@case("add_vec_vec")
def _(t):
    v, x, y = t.vector(), t.vector(), t.vector()
    t.run(ALPHA, v, x, y, BETA, v.x.size, {v: BETA * v.x + ALPHA * x.x * y.x})


@case("set_bias_params")
def _(t):
    for special in ([0, 2], [-1, 9]):
        v, a, flag = t.vector(), t.vector(low=0, high=8, special=special), t.put([7], np.int32)
        bad = (a.x < 0) | (a.x > 8)
        want = np.where(bad, v.x, v.x * np.clip(a.x / 8 / 0.25, 1 / 3, 3))
        t.run(v, a, 0.25, 3, 8, flag, v.x.size, {v: want, flag: 1 if bad.any() else 7})


@changed_case("max", "min")
def _(t):
    m, a = t.matrix(special=[np.nan]), t.matrix(special=[np.nan])
    t.run(m, a, m.d, a.stride, {m: (np.fmax if t.stem == "max" else np.fmin)(m.x, a.x)})


@case("floor", "ceiling")
def _(t):
    y, x = t.matrix(), t.matrix(special=[np.nan, 2])
    t.run(y, x, 2, y.d, x.stride, {y: (np.fmax if t.stem == "floor" else np.fmin)(x.x, 2)})


@case("pow")
def _(t):
    for power in (1, 2, 0.5, 3, -1.25, 0):
        y, x = t.matrix(), t.matrix(special=[0])
        t.run(y, x, power, y.d, x.stride, {y: np.power(x.x, power)})


@case("pow_abs")
def _(t):
    for power, signed in [(1, True), (2, True), (0.5, False), (0.5, True), (-1.25, True)]:
        y, x = t.matrix(), t.matrix(special=[0])
        sign = np.where(signed & (x.x < 0), -1, 1)
        t.run(y, x, power, signed, y.d, x.stride, {y: sign * abs(x.x) ** power})


@case("exp_limited")
def _(t):
    y, x = t.matrix(), t.matrix(special=[np.nan, np.inf])
    t.run(y, x, -1, 2, y.d, x.stride, {y: np.exp(np.fmin(np.fmax(x.x, -1), 2))})


@case("ensure_nonzero")
def _(t):
    y, x = t.matrix(), t.matrix(special=[0.0, -0.0, np.nan, 0.5, -0.5])
    want = np.where(abs(x.x) >= 0.5, x.x, np.where(x.x >= 0, 0.5, -0.5))
    t.run(x, x.d, 0.5, y.stride, y, {y: want})


@case("add_mat_repeated")
def _(t):
    for times in [(1, 1), (2, 3), (5, 1)]:
        m, x = t.matrix(t.rows * times[0], t.cols * times[1]), t.matrix()
        t.run(ALPHA, x, x.d, m, m.d, {m: m.x + ALPHA * np.tile(x.x, times)})


@case("copy_cols_from_vec")
def _(t):
    m, v = t.matrix(), t.vector(t.rows)
    t.run(m, m.d, v, {m: v.x[:, None]})


@case("sequence")
def _(t):
    v = t.vector()
    t.run(v, v.x.size, -3, {v: np.arange(v.x.size) - 3})
