"""Kaldi's random kernels against the reference vectors, which describe their own format."""

import json

import numpy as np
import pytest

from support.library import call
from support.profiles import ROOT
from support.tensors import device

VECTORS = json.loads((ROOT / "ffi-tests/conformance/kaldi-rand.json").read_text())
STATES = ["z1", "z2", "z3", "z4"]


def reals(case, patterns):
    width = 4 if case["symbol"].startswith("cudaF") else 8
    return np.array([int(bits, 16) for bits in patterns], f"u{width}").view(f"f{width}")


def geometry(case):
    launch = [
        tuple(case[key]) if isinstance(case[key], list) else case[key] for key in ("Gr", "Bl")
    ]
    return launch, tuple(
        case["d"][key] for key in ("rows", "cols", "stride")
    ) if "d" in case else case["dim"]


def cases(binarizing):
    chosen = [case for case in VECTORS["cases"] if ("binarize" in case["symbol"]) == binarizing]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


@cases(binarizing=False)
def test_draws(case):
    (launch, extent), fill = geometry(case), reals(case, [case["fill"]] * case["len"])
    out, states = (
        device(fill),
        [device(np.array(case["state_before"][z], np.uint32).view(np.int32)) for z in STATES],
    )
    for patterns in case["out_after_call"]:
        call(case["symbol"], *launch, out.data(), *[z.data() for z in states], extent)
        got, want = out.numpy(), reals(case, patterns)
        tolerance = (
            VECTORS["compare"]["gaussian"]["tolerance"][out.type.lower()]
            if "gauss" in case["symbol"]
            else 0
        )
        assert (
            np.abs(got - want) <= (want != fill) * tolerance * np.maximum(1, np.abs(want))
        ).all()
    for name, z in zip(STATES, states, strict=True):
        assert z.numpy().view(np.uint32).tolist() == case["state_after"][name]


@cases(binarizing=True)
def test_binarizing(case):
    (launch, extent), probabilities = geometry(case), reals(case, case["probs"])
    probs = device(probabilities)
    states = probs if case["in_place"] else device(reals(case, [case["fill"]] * case["len"]))
    for draws, patterns in zip(case["rand_for_call"], case["out_after_call"], strict=True):
        rand = device(reals(case, draws))
        call(case["symbol"], *launch, states.data(), probs.data(), rand.data(), extent)
        assert states.numpy().tobytes() == reals(case, patterns).tobytes()
        assert rand.numpy().tobytes() == reals(case, draws).tobytes()
        assert case["in_place"] or probs.numpy().tobytes() == probabilities.tobytes()
