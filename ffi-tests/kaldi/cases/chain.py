"""The denominator of chain training. A trial's rows are states, and its columns sequences."""

import numpy as np

from kaldi.cases import case

PDFS = 9


class Graph:
    """Random arcs. `by_source` and `by_target` are the two lists of ranges and arcs."""

    def __init__(self, t, arcs_per_state=6, pdfs=PDFS):
        count = arcs_per_state * t.rows
        self.source, self.target = t.rng.integers(0, t.rows, (2, count))
        self.pdf = t.rng.integers(0, pdfs, count)
        self.probability = t.rng.uniform(0, 2 / arcs_per_state, count).astype(np.float32)
        self.by_source = self.listed(t, self.source, self.target)
        self.by_target = self.listed(t, self.target, self.source)

    def listed(self, t, own, other):
        order = np.argsort(own, kind="stable")
        bounds = np.searchsorted(own[order], np.arange(t.rows + 1))
        arcs = np.column_stack([self.probability.view(np.int32), self.pdf, other])[order]
        ranges = np.column_stack([bounds[:-1], bounds[1:]])
        return t.put(ranges.ravel(), np.int32), t.put(arcs.ravel(), np.int32)


def summed_by(index, terms, length):
    sums = np.zeros((length, terms.shape[1]))
    np.add.at(sums, index, terms)
    return sums


def frame(t):
    """Alpha or beta, with its extra row, and the same as a matrix."""
    operand = t.vector((t.rows + 1) * t.cols, low=0.5, high=1.5)
    return operand, operand.x.reshape(-1, t.cols)


def slices(t):
    """Kaldi takes a graph of more than 65,535 states in slices: (first state, count)."""
    return [(0, t.rows // 2), (t.rows // 2, t.rows - t.rows // 2)]


@case("chain_hmm_forward")
def _(t):
    graph, probs = Graph(t), t.matrix(rows=PDFS, low=0)
    (previous, x), (alpha, old), (ranges, arcs) = frame(t), frame(t), graph.by_target
    for first, count in slices(t):
        moved = ranges.address + 8 * first, arcs, t.cols, t.rows, probs, probs.stride
        t.call(*moved, previous, alpha.address + 4 * first * t.cols, grid=(1, count, 1))
    weights = graph.probability[:, None] * x[graph.source] * probs.x[graph.pdf]
    want = summed_by(graph.target, weights, t.rows) / x[-1]
    t.check({alpha: np.vstack([want, old[-1:]]).ravel()})


@case("chain_hmm_backward")
def _(t):
    graph, probs, derivative = Graph(t), t.matrix(rows=PDFS, low=0), t.matrix(rows=PDFS)
    (alpha, a), (following, b), (beta, old) = frame(t), frame(t), frame(t)
    ranges, arcs = graph.by_source
    for first, count in slices(t):
        shift = 4 * first * t.cols
        moved = ranges.address + 8 * first, arcs, t.cols, t.rows - first, probs, probs.stride
        frames = alpha.address + shift, following, beta.address + shift
        t.call(*moved, *frames, derivative, derivative.stride, grid=(1, count, 1))
    weights = graph.probability[:, None] * b[graph.target] * probs.x[graph.pdf] / a[-1]
    changes = {
        beta: np.vstack([summed_by(graph.source, weights, t.rows), old[-1:]]).ravel(),
        derivative: derivative.x + summed_by(graph.pdf, weights * a[graph.source], PDFS),
    }
    t.check(changes)


@case("penalize_out_of_range")
def _(t):
    x, derivative = t.matrix(special=[np.nan]), t.matrix()
    excess = np.nan_to_num(x.x - x.x.clip(-2, 2))
    t.run(
        2, 0.75, x, x.d, derivative.stride, derivative, {derivative: derivative.x - 0.75 * excess}
    )
