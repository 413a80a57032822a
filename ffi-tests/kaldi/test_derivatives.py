"""The backward kernels against finite differences of the forward ones."""

import numpy as np
import pytest

from kaldi.cases import Trial
from kaldi.cases.chain import PDFS, Graph, summed_by
from support.checks import assert_close
from support.profiles import KALDI


def finite_differences(objective, x, step):
    gradient = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        nudge = np.zeros(x.shape)
        nudge[index] = step
        gradient[index] = (objective(x + nudge) - objective(x - nudge)) / (2 * step)
    return gradient


def assert_gradient(got, objective, x):
    np.testing.assert_allclose(got, finite_differences(objective, x, 1e-5), 1e-6, 1e-8)


@pytest.mark.parametrize("with_log", [False, True])
@pytest.mark.parametrize("in_place", [False, True])
def test_normalization(rng, with_log, in_place):
    t = Trial(KALDI, "cudaD_normalize_per_row", rng, 3, 5)
    x, grad = t.matrix(), t.matrix(cols=5 + with_log)

    def objective(values):
        x, y = t.put(values), t.matrix(*grad.shape)
        t.call(y, y.stride, x, x.d, 0.75, with_log)
        return (y.read() * grad.x).sum()

    out = grad if in_place else t.put(np.zeros(x.shape))
    backward = t.like("cudaD_diff_normalize_per_row")
    backward.call(out, out.stride, x, x.d, grad, grad.stride, 0.75, with_log)
    assert_gradient(out.read()[:, :5], objective, x.x)


@pytest.mark.parametrize("with_dropout", [0, 1])
def test_lstm(rng, with_dropout):
    rows, cells = 3, 2
    t = Trial(KALDI, "cudaD_lstm_nonlinearity", rng, rows, cells)
    x = t.matrix(cols=5 * cells + 3 * with_dropout, low=-1, high=1)
    weights, grad = t.matrix(rows=3, low=-1, high=1), t.matrix(cols=2 * cells)

    def objective(x, weights):
        x, weights, y = t.put(x), t.put(weights), t.matrix(*grad.shape)
        t.call(x, x.stride, weights, weights.stride, y.stride, cells, with_dropout, rows, y)
        return (y.read() * grad.x).sum()

    d_x, d_weights, sums = t.matrix(*x.shape), t.matrix(rows=3), [t.matrix(rows=5) for _ in "123"]
    inputs = [item for m in (x, weights, grad, sums[1]) for item in (m, m.stride)]
    outputs = [item for m in (d_x, d_weights, *sums) for item in (m, m.stride)]
    no_repair = t.put(np.zeros(10))
    backward = t.like("cudaD_diff_lstm_nonlinearity")
    backward.call(cells, with_dropout, rows, *inputs, no_repair, 1, *outputs)

    blocks, masks = np.hsplit(x.x, [5 * cells])
    d_blocks = d_x.read()[:, : 5 * cells]
    assert_gradient(d_blocks, lambda b: objective(np.hstack([b, masks]), weights.x), blocks)
    assert_gradient(d_weights.read(), lambda w: objective(x.x, w), weights.x)


class Denominator:
    """Forward-backward over some frames, scaled as in Kaldi. Scores: frames x pdfs x sequences."""

    def __init__(self, t, **sizes):
        self.t, self.graph = t, Graph(t, **sizes)

    def launch(self, symbol, lists, probs, *rest):
        t = self.t.like(symbol)
        t.call(*lists, t.cols, t.rows, probs, probs.stride, *rest, grid=(1, t.rows, 1))

    def with_sums(self, alpha):
        return self.t.put(np.vstack([alpha, alpha.sum(0)]).ravel())

    def forward(self, scores):
        """The log-likelihood of all sequences."""
        t = self.t
        self.alphas = [self.with_sums(np.full((t.rows, t.cols), 1 / t.rows))]
        for probs in map(t.put, np.exp(scores)):
            alpha = t.vector()
            self.launch(
                "cuda_chain_hmm_forward", self.graph.by_target, probs, self.alphas[-1], alpha
            )
            self.alphas.append(self.with_sums(alpha.read().reshape(t.rows, t.cols)))
        return sum(np.log(alpha.x[-t.cols :]).sum() for alpha in self.alphas)

    def backward(self, scores):
        t, derivatives = self.t, []
        self.forward(scores)
        following = t.put(np.tile(1 / self.alphas[-1].x[-t.cols :], t.rows))
        for probs, alpha in zip(np.exp(scores[::-1]), self.alphas[-2::-1], strict=True):
            beta, derivative = t.vector(), t.put(np.zeros(probs.shape))
            operands = t.put(probs), alpha, following, beta, derivative, derivative.stride
            self.launch("cuda_chain_hmm_backward", self.graph.by_source, *operands)
            derivatives.insert(0, derivative.read())
            following = beta
        return np.array(derivatives)


@pytest.mark.parametrize("sequences, aligned", [(3, False), (4, True)])
def test_chain(rng, sequences, aligned):
    denominator = Denominator(Trial(KALDI, "cuda_chain_hmm_forward", rng, 6, sequences, aligned))
    scores = rng.normal(size=(3, PDFS, sequences))
    want = finite_differences(denominator.forward, scores, 0.02)
    # The forward kernel has only float, which limits the differences' accuracy.
    np.testing.assert_allclose(denominator.backward(scores), want, atol=1e-4)


def test_the_pruned_chain_derivative_is_repeatable_and_has_the_right_mean(rng):
    states, sequences, pdfs = 4000, 64, 50
    t = Trial(KALDI, "cuda_chain_hmm_forward", rng, states, sequences, aligned=True)
    denominator = Denominator(t, arcs_per_state=20, pdfs=pdfs)
    scores, graph = rng.normal(size=(1, pdfs, sequences)), denominator.graph
    got = denominator.backward(scores)[0]
    assert all(np.array_equal(denominator.backward(scores)[0], got) for _ in range(3))

    weights = graph.probability[:, None] * np.exp(scores[0])[graph.pdf]
    want = summed_by(graph.pdf, weights / weights.sum(0), pdfs)
    # An element is a count of terms of 2^-14, whose variance is at most its mean.
    deviations = (got - want) / np.sqrt(want * 2.0**-14)
    assert 0.5 < deviations.std() < 1.05 and abs(deviations.mean()) < 0.06
    assert_close(got * 2**23, np.rint(got * 2**23), factor=0)


def test_pruning_errors_do_not_add_up_where_all_terms_are_equal(rng):
    """They are in a new model. Kaldi drops a minibatch whose derivative is 3% off in total."""
    states, sequences, degree = 12000, 64, 30
    t = Trial(KALDI, "cuda_chain_hmm_forward", rng, states, sequences, aligned=True)
    denominator = Denominator(t, arcs_per_state=degree, pdfs=6016)
    graph = denominator.graph
    graph.probability[:] = 1 / degree
    graph.by_source = graph.listed(t, graph.source, graph.target)
    graph.by_target = graph.listed(t, graph.target, graph.source)
    totals = denominator.backward(np.zeros((1, 6016, sequences)))[0].sum(0)
    # Each state's total is rounded up or down to a multiple of 2^-14, independently.
    deviation = np.sqrt(states / 4) * 2.0**-14
    assert abs(totals - 1).max() < 4 * deviation
    assert abs(totals.mean() - 1) < 4 * deviation / np.sqrt(sequences)
