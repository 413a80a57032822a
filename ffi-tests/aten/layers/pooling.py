import numpy as np

from aten.layers import Layer, uniform

IMAGES, VOLUMES = (2, 3, 7, 8), (2, 2, 5, 6, 7)
WINDOWS_2D = {"input": IMAGES, "kH": 3, "kW": 2, "dH": 2, "dW": 1, "padH": 1, "padW": 0}
WINDOWS_3D = {
    "input": VOLUMES,
    "kT": 2,
    "kH": 3,
    "kW": 3,
    "dT": 1,
    "dH": 2,
    "dW": 3,
    "padT": 1,
    "padH": 0,
    "padW": 1,
}
DILATION = {"dilationH": 2, "dilationW": 2}
# A different place in each 2 x 2 x 2 window.
PACKED_PLACES = np.resize([0, 1, 1 << 8, 1 << 16, 0x10101], (3, 2, 3, 2))

LAYERS = [
    Layer("TemporalMaxPooling", input=(2, 9, 4), kW=3, dW=2),
    Layer("SpatialMaxPooling", **WINDOWS_2D, ceil_mode=True),
    Layer("SpatialDilatedMaxPooling", **WINDOWS_2D, **DILATION),
    Layer("VolumetricMaxPooling", **WINDOWS_3D, ceilMode=True),
    Layer("VolumetricDilatedMaxPooling", **WINDOWS_3D, **DILATION, dilationT=3),
    *[
        Layer("SpatialAveragePooling", **WINDOWS_2D, ceil_mode=True, count_include_pad=c)
        for c in (False, True)
    ],
    *[
        Layer("VolumetricAveragePooling", **WINDOWS_3D, ceil_mode=True, count_include_pad=c)
        for c in (False, True)
    ],
    *[
        Layer(f"SpatialAdaptive{kind}Pooling", input=IMAGES, osizeH=3, osizeW=11)
        for kind in ("Max", "Average")
    ],
    *[
        Layer(f"VolumetricAdaptive{kind}Pooling", input=VOLUMES, osizeT=2, osizeH=4, osizeW=3)
        for kind in ("Max", "Average")
    ],
    Layer(
        "SpatialFractionalMaxPooling",
        input=IMAGES,
        outputH=4,
        outputW=5,
        poolSizeH=2,
        poolSizeW=3,
        randomSamples=uniform(0, 1, 2, 3, 2),
    ),
    Layer(
        "VolumetricFractionalMaxPooling",
        input=VOLUMES,
        outputH=3,
        outputW=2,
        outputT=4,
        poolSizeH=2,
        poolSizeW=3,
        poolSizeT=2,
        randomSamples=uniform(0, 1, 2, 2, 3),
    ),
    *[
        Layer(
            "FeatureLPPooling",
            inputTH=uniform(0.5, 2, *IMAGES),
            power=power,
            width=2,
            stride=1,
            batchMode=True,
            outputs={"outputTH": "gradOutputTH"},
            gradients={"inputTH": "gradInputTH"},
        )
        for power in (1, 2, 2.5)
    ],
    Layer("SpatialSubSampling", input=IMAGES, weight=(3,), bias=(3,), kH=3, kW=2, dH=2, dW=3),
    Layer(
        "SpatialMaxUnpooling",
        input=(2, 2, 3),
        indices=np.arange(12).reshape(2, 2, 3) * 5 % 24,
        oheight=4,
        owidth=6,
    ),
    Layer(
        "VolumetricMaxUnpooling",
        input=PACKED_PLACES.shape,
        indices=PACKED_PLACES,
        outputTime=4,
        outputHeight=6,
        outputWidth=5,
        dT=2,
        dH=2,
        dW=2,
        padT=0,
        padH=0,
        padW=0,
    ),
]
