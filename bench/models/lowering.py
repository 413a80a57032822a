"""Turns PyTorch's modules into the calls that Torch7's `nn` makes for the same network."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from torch import nn

from models.modules import LSTM, STYLE_WEIGHT, Loss, Residual, Skip
from models.recurrent import Unrolled, Weights
from models.tape import Tape, like

Backward = Callable[[Any], Any]
"""Records a module's backward calls for the gradient of its output, and gives its input's."""
Lowered = tuple[Any, Backward]

MOMENTUM, EPSILON, IGNORED_LABEL = 0.1, 1e-5, -100


@dataclass
class Parameter:
    value: Any = None
    gradient: Any = None


class Lowering:
    def __init__(self, tape: Tape, parameters: dict[Any, Parameter]) -> None:
        self.tape, self.parameters = tape, parameters
        self.choices: list[Any] = []
        """The output of each rectifier and the indices of each max pooling, in order."""

    def lower(self, module: Any, x: Any, needs_gradient: bool = True) -> Lowered:
        """Records the forward calls. The first layer of a network skips its input's gradient."""
        match module:
            case Skip():
                return self.skip(module, x)
            case nn.Sequential():
                return self.sequence(module, x, needs_gradient)
            case Residual():
                return self.residual(module, x)
            case nn.Conv2d() | nn.ConvTranspose2d():
                return self.convolution(module, x, needs_gradient)
            case nn.Linear():
                return self.linear(module, x, needs_gradient)
            case nn.BatchNorm2d():
                return self.batch_norm(module, x)
            case nn.Embedding():
                return self.embedding(module, x)
            case LSTM():
                return self.lstm(module, x)
            case nn.MaxPool2d():
                return self.max_pooling(module, x)
            case nn.AdaptiveAvgPool2d():
                window = (x.size(3), x.size(2), 1, 1, 0, 0, False, True)
                return self.layer("SpatialAveragePooling", x, like(x, *x.shape[:2], 1, 1), *window)
            case nn.Tanh() | nn.Sigmoid():
                return self.squashing(type(module).__name__, x)
            case nn.ReLU():
                return self.rectifier("Threshold", x, 0, 0)
            case nn.LeakyReLU():
                return self.rectifier("LeakyReLU", x, module.negative_slope)
            case nn.Flatten() | nn.Identity():
                return module(x), lambda gradient: gradient.view_as(x)
            case Loss(kind="NLL"):
                return self.cross_entropy(module, x)
            case Loss(kind="Gram"):
                return self.style_loss(module, x)
            case Loss():
                return self.criterion(module, x)
        raise TypeError(f"there is no lowering for {module}")

    def weight_and_bias(self, module: Any) -> list[Parameter]:
        return [self.parameters.get(p, Parameter()) for p in (module.weight, module.bias)]

    def sequence(self, modules: Any, x: Any, needs_gradient: bool = True) -> Lowered:
        backwards: list[Backward] = []
        for module in modules:
            x, one = self.lower(module, x, needs_gradient or bool(backwards))
            backwards.append(one)

        def backward(gradient: Any) -> Any:
            for one in reversed(backwards):
                gradient = one(gradient)
            return gradient

        return x, backward

    def skip(self, module: Any, x: Any) -> Lowered:
        """ConcatTable, then JoinTable."""
        tape, n = self.tape, x.size(1)
        y, inner = self.sequence(module, x)
        both = like(x, len(x), n + y.size(1), *x.shape[2:])
        tape.op("copy", both[:, :n], x)
        tape.op("copy", both[:, n:], y)
        return both, lambda g: tape.add(tape.clone(g[:, :n]), inner(tape.clone(g[:, n:])))

    def residual(self, module: Any, x: Any) -> Lowered:
        """ConcatTable, then CAddTable."""
        add, clone = self.tape.add, self.tape.clone
        y, main = self.lower(module[0], x)
        z, shortcut = self.lower(module[1], x)
        return add(clone(y), z), lambda g: add(clone(main(clone(g))), shortcut(clone(g)))

    def convolution(self, module: Any, x: Any, needs_gradient: bool) -> Lowered:
        weight, bias = self.weight_and_bias(module)
        k, stride, pad = module.kernel_size[0], module.stride[0], module.padding[0]
        window = [k, k, stride, stride, pad, pad]
        if module.transposed:
            name, window, scratch = "SpatialFullConvolution", [*window, 0, 0], [None]
            size = [(n - 1) * stride - 2 * pad + k for n in x.shape[2:]]
        else:
            name, scratch = "SpatialConvolutionMM", [None, None]
            size = [(n + 2 * pad - k) // stride + 1 for n in x.shape[2:]]
        y = like(x, len(x), module.out_channels, *size)
        self.tape.nn(f"{name}_updateOutput", x, y, weight.value, bias.value, None, None, *window)

        def backward(g: Any) -> Any:
            dx = like(x) if needs_gradient else None
            if needs_gradient:
                self.tape.nn(f"{name}_updateGradInput", x, g, dx, weight.value, *scratch, *window)
            if module.weight.requires_grad:
                gradients = (weight.gradient, bias.gradient)
                self.tape.nn(f"{name}_accGradParameters", x, g, *gradients, None, None, *window, 1)
            return dx

        return y, backward

    def linear(self, module: Any, x: Any, needs_gradient: bool) -> Lowered:
        tape, ones = self.tape, x.new_ones(len(x))
        weight, bias = self.weight_and_bias(module)
        y = tape.addmm(like(x, len(x), module.out_features), 0, x, weight.value.t())
        tape.op("addr", y, 1, y, 1, ones, bias.value)

        def backward(g: Any) -> Any:
            dx = tape.addmm(like(x), 0, g, weight.value) if needs_gradient else None
            tape.addmm(weight.gradient, 1, g.t(), x)
            tape.op("addmv", bias.gradient, 1, bias.gradient, 1, g.t(), ones)
            return dx

        return y, backward

    def batch_norm(self, module: Any, x: Any) -> Lowered:
        weight, bias = self.weight_and_bias(module)
        y, w = like(x), weight.value
        statistics = (like(w), like(w) + 1, like(w), like(w))
        options = (module.training, MOMENTUM, EPSILON)
        self.tape.nn("BatchNormalization_updateOutput", x, y, w, bias.value, *statistics, *options)

        def backward(g: Any) -> Any:
            dx = like(x)
            results = (dx, weight.gradient, bias.gradient)
            options = (True, 1, EPSILON)
            self.tape.nn("BatchNormalization_backward", x, g, *results, w, *statistics, *options)
            return dx

        return y, backward

    def embedding(self, module: Any, x: Any) -> Lowered:
        table, words = self.parameters[module.weight], x.view(-1)
        y = like(table.value, len(words), module.embedding_dim)
        self.tape.op("indexSelect", y, table.value, 0, words)

        def backward(g: Any) -> None:
            scratch = [self.tape.unsized(words) for _ in range(3)]
            operands = (words, g.view_as(y), table.gradient, *scratch)
            self.tape.nn("LookupTable_accGradParameters", *operands, False, -1, 1)

        return y.view(*x.shape, -1), backward

    def lstm(self, module: Any, x: Any) -> Lowered:
        own = [self.parameters[p] for p in (module.wx, module.wh, module.bias)]
        unrolled = Unrolled(self.tape, Weights(*[p.value for p in own]), x)
        return unrolled.h, lambda g: unrolled.backward(g, Weights(*[p.gradient for p in own]))

    def layer(self, name: str, x: Any, y: Any, *options: Any) -> Lowered:
        """A layer whose two functions take the same options."""
        self.tape.nn(f"{name}_updateOutput", x, y, *options)

        def backward(g: Any) -> Any:
            dx = like(x)
            self.tape.nn(f"{name}_updateGradInput", x, g, dx, *options)
            return dx

        return y, backward

    def max_pooling(self, module: Any, x: Any) -> Lowered:
        k, stride, pad = module.kernel_size, module.stride, module.padding
        y = like(x, *x.shape[:2], *[(n + 2 * pad - k) // stride + 1 for n in x.shape[2:]])
        indices = y.long()
        self.choices.append(indices)
        return self.layer("SpatialMaxPooling", x, y, indices, k, k, stride, stride, pad, pad, False)

    def squashing(self, name: str, x: Any) -> Lowered:
        y = like(x)
        self.tape.nn(f"{name}_updateOutput", x, y)

        def backward(g: Any) -> Any:
            dx = like(x)
            self.tape.nn(f"{name}_updateGradInput", g, dx, y)
            return dx

        return y, backward

    def rectifier(self, name: str, x: Any, *options: float) -> Lowered:
        """In place."""
        self.tape.nn(f"{name}_updateOutput", x, self.tape.unsized(x), *options, True)
        self.choices.append(x)

        def backward(g: Any) -> Any:
            self.tape.nn(f"{name}_updateGradInput", x, g, self.tape.unsized(x), *options, True)
            return g

        return x, backward

    def cross_entropy(self, module: Any, x: Any) -> Lowered:
        y, options = like(x), (True, None, like(x, 1), IGNORED_LABEL, True)
        self.tape.nn("LogSoftMax_updateOutput", x, y, 1)
        self.tape.nn("ClassNLLCriterion_updateOutput", y, module.target, like(x, 1), *options)

        def backward(_: Any) -> Any:
            dy, dx, scale = like(x), like(x), like(x, 1) + module.scale
            self.tape.nn("ClassNLLCriterion_updateGradInput", y, module.target, scale, dy, *options)
            self.tape.nn("LogSoftMax_updateGradInput", x, dy, dx, y, 1)
            return dx

        return x, backward

    def criterion(self, module: Any, x: Any) -> Lowered:
        name, target = f"{module.kind}Criterion", module.target
        options = (True, None, True) if module.kind == "BCE" else (True, True)
        self.tape.nn(f"{name}_updateOutput", x, target, like(x, 1), *options)

        def backward(g: Any) -> Any:
            dx = like(x)
            self.tape.nn(f"{name}_updateGradInput", x, target, x.new_ones(1), dx, *options)
            return dx if g is None else self.tape.add(dx, g)

        return x, backward

    def style_loss(self, module: Any, x: Any) -> Lowered:
        tape, rows = self.tape, x[0].flatten(1)
        gram = tape.addmm(like(x, len(rows), len(rows)), 0, rows, rows.t())
        tape.op("div", gram, gram, x.numel())
        _, of_gram = self.criterion(Loss("MSE", module.target), gram)

        def backward(g: Any) -> Any:
            d_gram = of_gram(None)
            tape.op("div", d_gram, d_gram, x.numel())
            dx = tape.addmm(tape.addmm(like(rows), 0, d_gram, rows), 1, d_gram.t(), rows).view_as(x)
            tape.op("mul", dx, dx, STYLE_WEIGHT)
            return dx if g is None else tape.add(dx, g)

        return x, backward
