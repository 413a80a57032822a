from aten.layers import Layer, uniform

AFFINE = {"weight": (3,), "bias": (3,)}
BARE = {"weight": None, "bias": None, "gradWeight": None, "gradBias": None}
RUNNING = {"runningMean": (3,), "runningVar": uniform(0.5, 2, 3), "momentum": 0.1, "eps": 0.01}

LAYERS = [
    *[
        Layer("BatchNormalization", input=x, train=train, **parameters, **RUNNING)
        for x in [(6, 3), (4, 3, 2, 5), (3, 3, 6000)]
        for parameters in (AFFINE, BARE)
        for train in (False, True)
    ],
    *[
        Layer("SpatialCrossMapLRN", input=x, size=size, alpha=0.8, beta=0.75, k=1.5)
        for x, size in [((2, 11, 2, 3), 5), ((6, 2, 3), 4), ((3, 2, 2), 9)]
    ],
]
