"""Per-row normalisation, and the LSTM's nonlinearities."""

import numpy as np

from kaldi.cases import case

FLOOR, TARGET_RMS = 2.0**-66, 0.75


def mean_square(x):
    return (x**2).mean(1, keepdims=True) / TARGET_RMS**2


def rows_with_a_tiny_one(t):
    x = t.values((t.rows, t.cols))
    x[2::5] *= 1e-12
    return x


@case("normalize_per_row")
def _(t):
    for with_log in (False, True):
        for in_place in (False, True):
            x = t.put(np.hstack([rows_with_a_tiny_one(t), np.ones((t.rows, int(with_log)))]))
            y = x if in_place else t.matrix(cols=t.cols + with_log)
            values = x.x[:, : t.cols]
            divisor = np.sqrt(np.maximum(mean_square(values), FLOOR))
            want = np.hstack([values / divisor, np.log(divisor * TARGET_RMS)])
            d = (t.rows, t.cols, x.stride)
            t.run(y, y.stride, x, d, TARGET_RMS, with_log, {y: want[:, : t.cols + with_log]})


@case("diff_normalize_per_row")
def _(t):
    for with_log in (False, True):
        for in_place in (False, True):
            x, g = t.put(rows_with_a_tiny_one(t)), t.matrix(cols=t.cols + with_log)
            out, own = g if in_place else t.matrix(), g.x[:, : t.cols]
            f = np.maximum(mean_square(x.x), FLOOR) ** -0.5
            dot = np.where(mean_square(x.x) > FLOOR, (x.x * own).sum(1, keepdims=True), 0)
            want = f * own - x.x * dot * f**3 / (t.cols * TARGET_RMS**2)
            if with_log:
                squares = np.maximum((x.x**2).sum(1, keepdims=True), t.cols * FLOOR)
                want += x.x * g.x[:, -1:] / squares
            want = np.hstack([want, g.x[:, t.cols :]]) if in_place else want + out.x
            t.call(out, out.stride, x, x.d, g, g.stride, TARGET_RMS, with_log)
            # Each row has its own scale.
            t.compare(out.read() / np.maximum(f, 1), want / np.maximum(f, 1))
            t.check({out: out.read()})


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


class Lstm:
    """Random operands, and the forward pass over them."""

    def __init__(self, t, with_dropout):
        cells = t.cols
        self.input, self.weights = t.matrix(cols=5 * cells + 3 * with_dropout), t.matrix(rows=3)
        a_i, a_f, a_c, a_o, self.p = np.hsplit(self.input.x[:, : 5 * cells], 5)
        self.masks = np.hsplit(self.input.x[:, 5 * cells :], 3) if with_dropout else (1, 1, 1)
        (w_i, w_f, w_o), (m_i, m_f, _) = self.weights.x, self.masks
        i, f, g = sigmoid(a_i + w_i * self.p), sigmoid(a_f + w_f * self.p), np.tanh(a_c)
        self.c = f * m_f * self.p + i * m_i * g
        self.units = np.array([i, f, g, sigmoid(a_o + w_o * self.c), np.tanh(self.c)])
        self.arguments = self.input, self.input.stride, self.weights, self.weights.stride


@case("lstm_nonlinearity")
def _(t):
    for with_dropout in (0, 1):
        lstm, out = Lstm(t, with_dropout), t.matrix(cols=2 * t.cols)
        want = np.hstack([lstm.c, lstm.units[3] * lstm.masks[2] * lstm.units[4]])
        t.run(*lstm.arguments, out.stride, t.cols, with_dropout, t.rows, out, {out: want})


def with_strides(*matrices):
    return [item for m in matrices for item in ((m, m.stride) if m else (None, 0))]


@case("diff_lstm_nonlinearity")
def _(t):
    t.factor = 10  # Gradients are products of several factors of up to 4, and their sums cancel.
    for with_dropout, wants_input, wants_sums in [(0, 1, 1), (1, 1, 1), (0, 0, 1), (1, 1, 0)]:
        lstm, grad, count = Lstm(t, with_dropout), t.matrix(cols=2 * t.cols), 8.0
        config, seen = t.vector(10, low=0, high=0.5), t.matrix(rows=5, dtype=float, low=0)
        repaired = seen.x < config.x[:5, None] * count
        r = repaired * config.x[5:, None]

        (i, f, g, o, h), (m_i, m_f, m_o), (w_i, w_f, w_o) = lstm.units, lstm.masks, lstm.weights.x
        (u, v), p = np.hsplit(grad.x, 2), lstm.p
        slopes = np.array([i * (1 - i), f * (1 - f), 1 - g**2, o * (1 - o), 1 - h**2])
        d_o = slopes[3] * m_o * h * v - (2 * o - 1) * r[3]
        d = slopes[4] * o * m_o * v + u + w_o * d_o - h * r[4]
        d_i = slopes[0] * m_i * g * d - (2 * i - 1) * r[0]
        d_f = slopes[1] * m_f * p * d - (2 * f - 1) * r[1]
        d_g = slopes[2] * i * m_i * d - g * r[2]

        changes, d_input, sums = {}, None, [None] * 4
        if wants_input:
            d_input = t.matrix(*lstm.input.shape)
            blocks = [d_i, d_f, d_g, d_o, w_i * d_i + w_f * d_f + f * m_f * d]
            changes[d_input] = np.hstack([*blocks, d_input.x[:, 5 * t.cols :]])
        if wants_sums:
            # Kaldi passes one buffer for the slopes seen so far and for their new sums.
            slope_sums = t.matrix(rows=5, dtype=float) if with_dropout else seen
            sums = [t.matrix(rows=3), t.matrix(rows=5, dtype=float), slope_sums, t.matrix(rows=5)]
            changes[sums[0]] = np.sum([p * d_i, p * d_f, lstm.c * d_o], 1)
            changes[sums[1]] = sums[1].x + lstm.units.sum(1)
            changes[sums[2]] = sums[2].x + slopes.sum(1)
            changes[sums[3]] = repaired * t.rows
        inputs = [*lstm.arguments, *with_strides(grad, seen), config, count]
        t.run(t.cols, with_dropout, t.rows, *inputs, *with_strides(d_input, *sums), changes)
