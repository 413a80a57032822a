"""Sparse matrices in CSR form, which replaced the lists of elements of 2016."""

import numpy as np

from kaldi.cases import case, changed_case


class Csr:
    """A random sparse matrix, with an empty row if it has several, and at least one element."""

    def __init__(self, t, rows, cols):
        self.stored = t.rng.random((rows, cols)) < 0.6
        self.stored[rows // 2] = False
        self.stored[0, 0] = True
        self.dense = np.where(self.stored, t.values((rows, cols)), 0).astype(t.other).astype(float)
        self.arrays = (
            t.put(row_starts(self.stored), np.int32),
            t.put(self.stored.nonzero()[1], np.int32),
            t.put(self.dense[self.stored], t.other),
        )


def row_starts(stored):
    return np.cumsum([0, *stored.sum(1)])


@changed_case("copy_from_smat", "copy_from_smat_trans", "add_smat", "add_smat_trans")
def _(t):
    m, turn = t.matrix(), np.transpose if "trans" in t.stem else np.asarray
    sparse = Csr(t, *turn(m.x).shape)
    if "add" in t.stem:
        t.run(m, m.d, 0.75, *sparse.arrays, {m: m.x + 0.75 * turn(sparse.dense)})
    else:
        t.run(m, m.d, *sparse.arrays, {m: np.where(turn(sparse.stored), turn(sparse.dense), m.x)})


@changed_case("trace_mat_smat", "trace_mat_smat_trans")
def _(t):
    m = t.matrix()
    x = m.x if "trans" in t.stem else m.x.T
    sparse = Csr(t, *x.shape)
    out = t.vector(sparse.stored.sum())
    t.run(m, m.d, *sparse.arrays, out, {out: (x * sparse.dense)[sparse.stored]})


@case("select_rows")
def _(t):
    sparse, rows = Csr(t, t.rows, t.cols), t.put([0, *t.rng.integers(0, t.rows, 10)], np.int32)
    stored = sparse.stored[rows.x]
    starts = t.put(row_starts(stored), np.int32)
    cols, values = t.indices(-9, -1, stored.sum()), t.vector(stored.sum())
    changes = {cols: stored.nonzero()[1], values: sparse.dense[rows.x][stored]}
    t.run(starts, cols, values, rows, len(rows.x), *sparse.arrays, changes)
