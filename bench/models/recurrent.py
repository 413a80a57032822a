"""The calls that torch-rnn makes for an LSTM layer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from models.tape import Tape, like


@dataclass
class Weights:
    wx: Any
    wh: Any
    bias: Any


class Unrolled:
    """Records the forward pass. Sequences are batch x time x features."""

    def __init__(self, tape: Tape, weights: Weights, x: Any) -> None:
        self.tape, self.weights, self.x = tape, weights, x
        batch, self.steps, _ = x.shape
        hidden = len(weights.wh)
        self.h, self.c, self.gates = (
            tape.op("zero", like(x, batch, self.steps, n * hidden)) for n in (1, 1, 4)
        )
        self.start = tape.op("zero", like(x, batch, hidden))
        for t in range(self.steps):
            gates, h, c = self.gates[:, t], self.h[:, t], self.c[:, t]
            tape.op("addmm", gates, 1, weights.bias.expand(batch, -1), 1, x[:, t], weights.wx)
            tape.addmm(gates, 1, self.before(self.h, t), weights.wh)
            i, f, o, g = gates.chunk(4, 1)
            ifo = gates[:, : 3 * hidden]
            tape.op("sigmoid", ifo, ifo)
            tape.op("tanh", g, g)
            tape.op("cmul", h, i, g)
            tape.add(tape.op("cmul", c, f, self.before(self.c, t)), h)
            tape.multiply(tape.op("tanh", h, c), o)

    def before(self, sequence: Any, t: int) -> Any:
        return sequence[:, t - 1] if t else self.start

    def backward(self, gradient: Any, gradients: Weights) -> Any:
        tape, x = self.tape, self.x
        dx, dh, dc = (tape.op("zero", like(value)) for value in (x, self.start, self.start))
        d_gates, bias_sums = like(self.gates[:, 0]), like(self.weights.bias)
        for t in reversed(range(self.steps)):
            tape.add(dh, gradient[:, t])
            self.cell_backward(t, dh, dc, d_gates)
            tape.addmm(dx[:, t], 0, d_gates, self.weights.wx.t())
            tape.addmm(gradients.wx, 1, x[:, t].t(), d_gates)
            tape.addmm(gradients.wh, 1, self.before(self.h, t).t(), d_gates)
            tape.add(gradients.bias, tape.op("sum", bias_sums, d_gates, 0, 0))
            tape.addmm(dh, 0, d_gates, self.weights.wh.t())
        return dx

    def cell_backward(self, t: int, dh: Any, dc: Any, d_gates: Any) -> None:
        """The gates' gradients also serve as scratch space."""
        tape = self.tape
        i, f, o, g = self.gates[:, t].chunk(4, 1)
        di, df, do, dg = d_gates.chunk(4, 1)

        def one_minus(result: Any, x: Any, *factors: Any) -> Any:
            return tape.multiply(tape.add(tape.op("fill", result, 1), x, -1), *factors)

        tape.op("zero", d_gates)
        tanh_c = tape.op("tanh", di, self.c[:, t])
        tape.add(dc, one_minus(do, tape.op("cmul", df, tanh_c, tanh_c), o, dh))
        one_minus(do, o, o, tanh_c, dh)
        one_minus(dg, tape.op("cmul", di, g, g), i, dc)
        one_minus(di, i, i, g, dc)
        one_minus(df, f, f, self.before(self.c, t), dc)
        tape.multiply(dc, f)
