import numpy as np

from aten.layers import Layer, integers, uniform

X = (3, 4, 5)
REDUCTIONS = [{}, {"reduce": True}, {"reduce": True, "sizeAverage": True, "sizeaverage": True}]
LABEL_LISTS = np.array([[3, 0, -1, 2, 1], [4, 1, 4, 2, -1], [-1, 0, 0, 0, 0], [0, 1, 2, 3, 4]])
NOT_SCALED = {"gradOutput": np.ones(1), "output": np.zeros(1)}


def criteria(reduction):
    yield from (
        Layer(f"{name}Criterion", input=X, target=X, **reduction)
        for name in ("Abs", "MSE", "SmoothL1")
    )
    yield from (
        Layer(f"{name}Criterion", input=X, target=X, **reduction)
        for name in ("SoftMargin", "DistKLDiv")
    )
    for weights in (None, X):
        yield Layer(
            "BCECriterion",
            input=uniform(0.1, 0.9, *X),
            target=uniform(0, 1, *X),
            weights=weights,
            **reduction,
        )
    for weights in (None, uniform(0.5, 2, 4)):
        classes = {"weights": weights, "ignore_index": 1, **reduction}
        yield Layer("ClassNLLCriterion", input=(9, 4), target=integers(0, 4, 9), **classes)
        yield Layer("ClassNLLCriterion", input=(4,), target=np.array([2]), **classes)
        yield Layer(
            "SpatialClassNLLCriterion",
            input=(2, 4, 3, 5),
            target=integers(0, 4, 2, 3, 5),
            **classes,
        )
        for p in (1, 2):
            yield Layer(
                "MultiMarginCriterion",
                input=(9, 4),
                target=integers(0, 4, 9),
                p=p,
                margin=0.8,
                **classes,
            )
    yield Layer(
        "MultiLabelMarginCriterion", input=LABEL_LISTS.shape, target=LABEL_LISTS, **reduction
    )


LAYERS = [
    *[layer for reduction in REDUCTIONS for layer in criteria(reduction)],
    *[
        Layer("MarginCriterion", input=X, target=X, margin=0.7, sizeAverage=mean, **NOT_SCALED)
        for mean in (0, 1)
    ],
    Layer(
        "L1Cost",
        input=X,
        outputs={"output": "one"},
        one=np.ones(1),
        output=np.zeros(1),
        gradOutput=None,
    ),
]
