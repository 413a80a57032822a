import numpy as np

from aten.layers import Layer, integers

TRIPLES = np.array([[1, 2, 0.5], [3, 5, -1.5], [1, 5, 2], [3, 1, 0.25]])
PAIRS = np.array([[[2, 0.5], [5, 2]], [[5, -1.5], [0, 0]]])
LINEAR = {"weight": (4, 5), "bias": (4,), "weightDecay": 0}
SIZES = np.array([2, 0, 4])

LAYERS = [
    Layer(
        "LookupTable",
        forward=lambda given: given["weight"][given["input"]],
        input=integers(0, 5, 3, 4),
        weight=(5, 3),
        paddingValue=-1,
    ),
    *[
        Layer(
            "LookupTableBag",
            input=integers(0, 5, 9),
            offsets=np.array([0, 2, 2, 3]),
            weight=(5, 3),
            mode=mode,
        )
        for mode in (0, 1)
    ],
    Layer("SparseLinear", input=TRIPLES, output=(3, 4), **LINEAR),
    Layer(
        "SparseLinear",
        forward="legacyUpdateOutput",
        backward=["legacyAccGradParameters"],
        input=PAIRS,
        **LINEAR,
    ),
    # With every key once and in order, the rows of `gradWeight` are those of `weight`.
    Layer(
        "IndexLinear",
        keys=np.arange(1, 7),
        keysOffset=-1,
        values=(6,),
        sizes=SIZES,
        cumSumSizes=SIZES.cumsum(),
        weight=(6, 3),
        bias=(3,),
        train=1,
        weightDecay=0,
    ),
]

NOT_GRADIENTS = {
    "IndexLinear_accUpdateGradParameters": "It changes the parameters: see test_embedding.py."
}
