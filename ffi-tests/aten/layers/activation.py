from aten.layers import Layer, uniform

X = (3, 4, 5)

LAYERS = [
    *[Layer(name, input=X) for name in ("Abs", "Square", "Sigmoid", "Tanh", "LogSigmoid")],
    Layer("Sqrt", input=uniform(0.1, 4, *X), eps=0.25),
    *[Layer("ELU", input=X, alpha=0.7, scale=1.3, inplace=inplace) for inplace in (False, True)],
    *[
        Layer("HardTanh", input=X, min_val=-0.5, max_val=0.8, inplace=inplace)
        for inplace in (False, True)
    ],
    *[
        Layer("Threshold", input=X, threshold=0.2, val=-1, inplace=inplace)
        for inplace in (False, True)
    ],
    *[Layer("LeakyReLU", input=X, negval=0.1, inplace=inplace) for inplace in (False, True)],
    Layer("SoftShrink", input=X, **{"lambda": 0.4}),
    Layer("SoftPlus", input=X, beta=2, threshold=20),
    *[Layer("PReLU", input=x, weight=(n,)) for x, n in [(X, 1), (X, 4), ((3, 4), 4), ((6,), 6)]],
    Layer("GatedLinear", input=X, dim=1),
    *[
        Layer("RReLU", input=X, lower=0.1, upper=0.4, inplace=inplace, generator=None)
        for inplace in (False, True)
    ],
    *[Layer(name, input=X, dim=dim) for name in ("SoftMax", "LogSoftMax") for dim in range(3)],
]
