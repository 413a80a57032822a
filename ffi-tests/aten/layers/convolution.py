from aten.layers import Layer

# Between them, no two sizes of one dimension and no two dimensions agree.
PLANE = {"kH": 3, "kW": 2, "dH": 1, "dW": 2, "padH": 2, "padW": 1}
SPACE = dict(kT=2, dT=3, padT=0, **PLANE)
DILATED = {"dilationT": 1, "dilationH": 2, "dilationW": 3}
EXTRA = {"adjT": 2, "adjH": 0, "adjW": 1}
COLUMNS = {"kH": 3, "kW": 2, "dH": 2, "dW": 1, "padH": 2, "padW": 1, "sH": 1, "sW": 2}
LOCAL = {"inputHeight": 5, "inputWidth": 6, "outputHeight": 7, "outputWidth": 4}
IMAGE, VOLUME = (2, 3, 5, 6), (2, 3, 5, 4, 6)

LAYERS = [
    Layer(
        "TemporalConvolution",
        input=(2, 9, 3),
        weight=(4, 9),
        bias=(4,),
        kW=3,
        dW=2,
        inputFrameSize=3,
        outputFrameSize=4,
    ),
    *[
        Layer(
            "TemporalRowConvolution",
            input=size,
            weight=(4, 1, 3),
            bias=(4,),
            kW=3,
            dW=2,
            padW=1,
            featFirst=first,
        )
        for size, first in [((2, 4, 9), True), ((2, 9, 4), False)]
    ],
    Layer("SpatialConvolutionMM", input=IMAGE, weight=(4, 18), bias=(4,), **PLANE),
    Layer(
        "SpatialDilatedConvolution", input=IMAGE, weight=(4, 3, 3, 2), bias=(4,), **PLANE, **DILATED
    ),
    Layer("SpatialFullConvolution", input=IMAGE, weight=(3, 4, 3, 2), bias=(4,), **PLANE, **EXTRA),
    Layer(
        "SpatialFullDilatedConvolution",
        input=IMAGE,
        weight=(3, 4, 3, 2),
        bias=(4,),
        **PLANE,
        **DILATED,
        **EXTRA,
    ),
    Layer(
        "SpatialDepthwiseConvolution",
        input=IMAGE,
        weight=(6, 1, 3, 2),
        bias=(6,),
        **PLANE,
        **DILATED,
    ),
    Layer(
        "SpatialConvolutionLocal", input=IMAGE, weight=(28, 2, 18), bias=(2, 7, 4), **PLANE, **LOCAL
    ),
    Layer("VolumetricConvolution", input=VOLUME, weight=(4, 3, 2, 3, 2), bias=(4,), **SPACE),
    Layer(
        "VolumetricDilatedConvolution",
        input=VOLUME,
        weight=(4, 3, 2, 3, 2),
        bias=(4,),
        **SPACE,
        **DILATED,
    ),
    Layer(
        "VolumetricFullConvolution",
        input=VOLUME,
        weight=(3, 4, 2, 3, 2),
        bias=(4,),
        **SPACE,
        **EXTRA,
    ),
    Layer(
        "VolumetricFullDilatedConvolution",
        input=VOLUME,
        weight=(3, 4, 2, 3, 2),
        bias=(4,),
        **SPACE,
        **DILATED,
        **EXTRA,
    ),
    Layer("Im2Col", input=IMAGE, inputHeight=5, inputWidth=6, **COLUMNS),
    Layer("Col2Im", input=(2, 18, 20), outputHeight=5, outputWidth=6, **COLUMNS),
]
