"""The modules that torch.nn lacks."""

# mypy: disable-error-code="misc"

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn import functional

STYLE_WEIGHT = 1000
CRITERIA = {
    "NLL": functional.cross_entropy,
    "BCE": functional.binary_cross_entropy,
    "Abs": functional.l1_loss,
    "MSE": functional.mse_loss,
}


class Residual(nn.ModuleList):
    """The sum of two branches."""

    def forward(self, x: Any) -> Any:
        return self[0](x) + self[1](x)


class Skip(nn.Sequential):
    """Its input, joined with what its modules make of it."""

    def forward(self, x: Any) -> Any:
        return torch.cat([x, super().forward(x)], 1)


class Loss(nn.Module):
    """Passes its input on, and keeps a loss as `value`. `Gram` is neural-style's style loss."""

    def __init__(self, kind: str, target: Any, scale: float = 1) -> None:
        super().__init__()
        self.kind, self.scale = kind, scale
        self.register_buffer("target", target)

    def forward(self, x: Any) -> Any:
        if self.kind == "Gram":
            rows = x[0].flatten(1)
            gram = rows @ rows.t() / x.numel()
            self.value = functional.mse_loss(gram, self.target) * STYLE_WEIGHT
        else:
            self.value = CRITERIA[self.kind](x, self.target)
        return x


class LSTM(nn.Module):
    """torch-rnn's layer, whose gates are in the order i, f, o, g."""

    def __init__(self, inputs: int, hidden: int, uses_cudnn: bool) -> None:
        super().__init__()
        self.uses_cudnn = uses_cudnn
        self.wx, self.wh, self.bias = (
            nn.Parameter(torch.randn(*size, 4 * hidden) / (inputs + hidden) ** 0.5)
            for size in ([inputs], [hidden], [])
        )
        cudnn_order = torch.arange(4 * hidden).view(4, hidden)[[0, 1, 3, 2]].flatten()
        self.register_buffer("order", cudnn_order)

    def forward(self, x: Any) -> Any:
        hidden = len(self.wh)
        h = c = x.new_zeros(len(x), hidden)
        if self.uses_cudnn:
            weights = [w.t().index_select(0, self.order) for w in (self.wx, self.wh, self.bias)]
            weights.append(torch.zeros_like(self.bias))
            start = (h[None], c[None])
            return torch.lstm(x, start, weights, True, 1, 0.0, self.training, False, True)[0]
        outputs = []
        for step in x.unbind(1):
            gates = torch.addmm(torch.addmm(self.bias, step, self.wx), h, self.wh)
            ifo, g = gates.split(3 * hidden, 1)
            i, f, o = ifo.sigmoid().chunk(3, 1)
            c = f * c + i * g.tanh()
            h = o * c.tanh()
            outputs.append(h)
        return torch.stack(outputs, 1)
