import numpy as np

from kaldi.cases import case

ALPHA, BETA = 0.75, -1.5


def chosen_rows(x, numbers):
    return np.where(numbers[:, None] < 0, 0, x[numbers])


@case("copy_rows", "add_rows")
def _(t):
    m, x, rows = t.matrix(), t.matrix(rows=9), t.indices(-2, 9, t.rows)
    if t.stem == "copy_rows":
        t.run(m, x, rows, m.d, x.stride, {m: chosen_rows(x.x, rows.x)})
    else:
        t.run(ALPHA, m, x, rows, m.d, x.stride, {m: m.x + ALPHA * chosen_rows(x.x, rows.x)})


@case("copy_cols", "add_cols")
def _(t):
    m, x, cols = t.matrix(), t.matrix(cols=9), t.indices(-2, 9, t.cols)
    t.run(
        m,
        x,
        cols,
        m.d,
        x.stride,
        {m: chosen_rows(x.x.T, cols.x).T + (m.x if "add" in t.stem else 0)},
    )


@case("randomize")
def _(t):
    m, x, rows = t.matrix(), t.matrix(rows=t.rows + 9), t.indices(0, t.rows + 9, t.rows)
    t.run(m, x, rows, m.d, (t.rows, t.cols, x.stride), {m: x.x[rows.x]})


@case("copy")
def _(t):
    m, x, cols = t.matrix(), t.matrix(cols=9), t.indices(-2, 11, t.cols)
    t.run(
        m,
        x,
        cols,
        m.d,
        x.d,
        {m: np.where((cols.x >= 0) & (cols.x < 9), x.x[:, cols.x % 9], np.inf)},
    )
    m, cols = t.matrix(), t.indices(0, t.cols, t.cols)
    t.run(m, m, cols, m.d, m.d, {m: m.x[:, cols.x]})


@case("splice")
def _(t):
    shifts = [-2, 0, 3, 2**31 - 1, -(2**31)]
    m, x = t.matrix(cols=t.cols * len(shifts)), t.matrix()
    want = np.hstack([x.x[np.clip(np.arange(t.rows) + shift, 0, t.rows - 1)] for shift in shifts])
    t.run(m, x, t.put(shifts, np.int32), m.d, x.d, {m: want})


@case("copy_rows_direct", "add_rows_direct")
def _(t):
    m, x, rows = t.matrix(), t.matrix(rows=9), t.rng.integers(-2, 9, t.rows)
    table = t.put(x.row_addresses(rows), np.int64)
    if t.stem == "copy_rows_direct":
        t.run(m, table, m.d, {m: chosen_rows(x.x, rows)})
    else:
        t.run(ALPHA, m, table, m.d, {m: m.x + ALPHA * chosen_rows(x.x, rows)})


@case("copy_to_rows_direct")
def _(t):
    m, x, rows = t.matrix(rows=t.rows + 2), t.matrix(), t.rng.permutation(t.rows + 4)[: t.rows] - 2
    want = m.x.copy()
    want[rows[rows >= 0]] = x.x[rows >= 0]
    t.run(t.put(m.row_addresses(rows), np.int64), x, x.d, {m: want})


@case("add_to_rows_direct")
def _(t):
    m, x, rows = t.matrix(rows=9), t.matrix(), t.rng.integers(-2, 9, t.rows)
    want = m.x + ALPHA * (np.arange(9)[:, None] == rows) @ x.x
    t.run(ALPHA, t.put(m.row_addresses(rows), np.int64), x, x.d, {m: want})


@case("sum_column_ranges", "add_row_ranges")
def _(t):
    of_rows = t.stem == "add_row_ranges"
    m, x = t.matrix(), t.matrix(rows=9) if of_rows else t.matrix(cols=9)
    ranges = np.sort(t.rng.integers(0, 10, (t.rows if of_rows else t.cols, 2)))
    ranges[2::5] = -1
    inside = (ranges[:, :1] <= np.arange(9)) & (np.arange(9) < ranges[:, 1:])
    t.run(
        m,
        m.d,
        x,
        x.d,
        t.put(ranges.ravel(), np.int32),
        {m: m.x + inside @ x.x if of_rows else x.x @ inside.T},
    )


def places(t, repeats=True):
    count = t.rows * t.cols
    return np.divmod(t.rng.choice(count, count // 2 + 1, replace=repeats), t.cols)


def pairs(t, rows, cols):
    return t.put(np.column_stack([rows, cols]).ravel(), np.int32)


def elements(t, rows, cols, weights):
    """An array of MatrixElement, as numbers that are as wide as its alignment."""
    records = np.rec.fromarrays([rows, cols, weights], formats=[np.int32, np.int32, t.other])
    words = np.frombuffer(records.tobytes(), np.int32 if t.other == np.float32 else np.int64)
    return t.put(words, words.dtype)


def added(x, where, amounts):
    x = x.copy()
    np.add.at(x, where, amounts)
    return x


@case("copy_from_smat", "copy_from_smat_trans")
def _(t):
    m, where = t.matrix(), places(t, repeats=False)
    weights, want = t.values(len(where[0])), m.x.copy()
    want[where] = weights
    t.run(
        m,
        elements(t, *(where[::-1] if "trans" in t.stem else where), weights),
        m.d,
        len(weights),
        {m: want},
    )


@case("trace_mat_smat", "trace_mat_smat_trans")
def _(t):
    m, where = t.matrix(), places(t)
    weights, out = t.values(len(where[0])), t.vector(len(where[0]))
    listed = elements(t, *(where if "trans" in t.stem else where[::-1]), weights)
    t.run(m, listed, m.d, len(weights), out, {out: m.x[where] * weights})


@case("matrix_add_elements", "matrix_add_indexed_values")
def _(t):
    m, where = t.matrix(), places(t)
    weights = t.vector(len(where[0]))
    changes = {m: added(m.x, where, ALPHA * weights.x)}
    if t.stem == "matrix_add_elements":
        t.run(m, m.d, ALPHA, elements(t, *where, weights.x), weights.x.size, changes)
    else:
        t.run(m.d, ALPHA, pairs(t, *where), weights, weights.x.size, m, changes)


@case("matrix_lookup")
def _(t):
    m, where = t.matrix(), places(t)
    out = t.vector(len(where[0]))
    t.run(m, m.d, pairs(t, *where), out.x.size, out, {out: m.x[where]})


@case("comp_obj_deriv")
def _(t):
    p, m, totals, where = t.matrix(low=0.01, high=1), t.matrix(), t.vector(2), places(t)
    weights = t.values(len(where[0]), low=0)
    changes = {
        m: added(m.x, where, weights / p.x[where]),
        totals: [weights @ np.log(p.x[where]), weights.sum()],
    }
    t.run(elements(t, *where, weights), len(weights), p, p.d, m, m.d, totals, changes)


@case("diff_xent")
def _(t):
    m, targets, out = (
        t.matrix(low=0, high=1, special=[0]),
        t.indices(0, t.cols, t.rows),
        t.vector(t.rows),
    )
    where = np.arange(t.rows), targets.x
    t.run(
        targets, m, out, m.d, {m: added(m.x, where, -1), out: np.log(np.maximum(m.x[where], 1e-20))}
    )


def block_diagonal(t):
    """An array of CuBlockMatrixData, each block with its place in the whole, and the whole."""
    blocks = [t.matrix(*size) for size in [(3, 1), (t.rows, t.cols), (2, 5)]]
    corners = np.cumsum([(0, 0)] + [block.shape for block in blocks], 0)
    words, spans, whole = [], {}, np.zeros(corners[-1])
    for block, start, end in zip(blocks, corners, corners[1:], strict=False):
        words += [*np.array([*start, *block.d, 0], np.int32).view(np.int64), block.address]
        spans[block] = slice(start[0], end[0]), slice(start[1], end[1])
        whole[spans[block]] = block.x
    return t.put(words, np.int64), spans, whole


def factor(t, rows, cols, transposed):
    """An operand, its row and column strides, and its values."""
    m = t.matrix(cols, rows) if transposed else t.matrix(rows, cols)
    return (m, (1, m.stride), m.x.T) if transposed else (m, (m.stride, 1), m.x)


@case("add_mat_blockmat")
def _(t):
    for a_transposed, b_transposed in [(0, 0), (0, 1), (1, 0)]:
        blocks, spans, b = block_diagonal(t)
        b = b.T if b_transposed else b
        m, (a, strides, x) = t.matrix(11, b.shape[1]), factor(t, 11, b.shape[0], a_transposed)
        want = BETA * m.x + ALPHA * x @ b
        t.run(
            m, m.d, a, *x.shape, *strides, blocks, len(spans), ALPHA, BETA, b_transposed, {m: want}
        )


@case("block_add_mat_mat")
def _(t):
    for transposed, grid in [(False, (1, 1, 1)), (True, (1, t.rows, t.cols))]:
        blocks, spans, b = block_diagonal(t)
        (c, c_strides, x), (d, d_strides, y) = (
            factor(t, len(b), 11, transposed),
            factor(t, 11, len(b.T), transposed),
        )
        changes = {block: (BETA * b + ALPHA * x @ y)[span] for block, span in spans.items()}
        t.run(
            blocks,
            len(spans),
            c,
            11,
            *c_strides,
            d,
            *d_strides,
            ALPHA,
            BETA,
            changes,
            grid=grid,
            block=(3, 2, 2),
        )


@case("mul_rows")
def _(t):
    m, x, rows = t.matrix(), t.matrix(rows=9), t.indices(-2, 9, t.rows)
    t.run(m, x, rows, m.d, x.stride, {m: m.x * np.where(rows.x[:, None] < 0, 1, x.x[rows.x])})


@case("add_to_rows")
def _(t):
    m, x, rows = t.matrix(rows=9), t.matrix(), t.indices(-2, 9, t.rows)
    want = m.x + ALPHA * (np.arange(9)[:, None] == rows.x) @ x.x
    t.run(ALPHA, m, x, rows, x.d, m.stride, {m: want})


@case("matrix_add_to_elements")
def _(t):
    m, cols = t.matrix(), t.indices(-2, t.cols, t.rows)
    t.run(ALPHA, m, m.d, cols, {m: m.x + ALPHA * (cols.x[:, None] == np.arange(t.cols))})


@case("vector_copy_elements")
def _(t):
    for transposed in (False, True):
        m = t.matrix()
        x = m.x.T if transposed else m.x
        v, chosen = t.vector(len(x)), t.indices(0, x.shape[1], len(x))
        t.run(v, len(x), m, m.stride, transposed, chosen, {v: x[np.arange(len(x)), chosen.x]})


@case("mat_copy_range_clamped")
def _(t):
    for start, low, high in [(-3, 0, 8), (2, 3, 6), (7, 8, 8)]:
        m, x = t.matrix(), t.matrix(rows=9)
        want = x.x[np.clip(start + np.arange(t.rows), low, high)]
        t.run(start, start + t.rows, t.cols, x, x.stride, low, high, m, m.stride, {m: want})


@case("batched_copy_mats")
def _(t):
    # The many take several launches.
    count = 150 if t.rows == 7 else 3
    sizes = [(t.rows, t.cols), *t.rng.integers(1, 9, (count, 2)).tolist()]
    sources, targets = [t.matrix(*size) for size in sizes], [t.matrix(*size) for size in sizes]
    rows, cols = zip(*sizes, (0, 5), strict=True)
    tables = [
        [*(getattr(m, field) for m in side), 0]
        for side in (sources, targets)
        for field in ("address", "stride")
    ]
    t.run(len(rows), rows, cols, *tables, {y: x.x for y, x in zip(targets, sources, strict=True)})
