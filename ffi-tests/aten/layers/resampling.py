from aten.layers import Layer, uniform

SIGNALS, IMAGES, VOLUMES = (2, 3, 5), (2, 3, 4, 5), (2, 2, 3, 4, 5)
BATCH = {
    "nbatch": 2,
    "inputDepth": 3,
    "inputHeight": 4,
    "inputWidth": 5,
    "outputDepth": 4,
    "outputHeight": 3,
    "outputWidth": 12,
}

LAYERS = [
    *[
        Layer(f"{name}{kind}Padding", input=x, padL=4, padR=3, padT=-1, padB=2)
        for name, x in [("Temporal", SIGNALS), ("Spatial", IMAGES)]
        for kind in ("Reflection", "Replication")
    ],
    Layer(
        "VolumetricReplicationPadding",
        input=VOLUMES,
        pleft=1,
        pright=2,
        ptop=0,
        pbottom=-1,
        pfront=4,
        pback=1,
    ),
    *[
        Layer(f"{name}UpSamplingNearest", input=x, scale_factor=3)
        for name, x in [("Temporal", SIGNALS), ("Spatial", IMAGES), ("Volumetric", VOLUMES)]
    ],
    Layer("TemporalUpSamplingLinear", input=SIGNALS, nchannels=3, **BATCH),
    Layer("SpatialUpSamplingBilinear", input=IMAGES, nchannels=3, **BATCH),
    Layer("VolumetricUpSamplingTrilinear", input=VOLUMES, nchannels=2, **BATCH),
    *[
        Layer(
            f"{name}GridSamplerBilinear", input=x, grid=uniform(-1.4, 1.4, *grid), padding_mode=mode
        )
        for name, x, grid in [
            ("Spatial", IMAGES, (2, 3, 6, 2)),
            ("Volumetric", VOLUMES, (2, 2, 3, 4, 3)),
        ]
        for mode in (0, 1)
    ],
]
