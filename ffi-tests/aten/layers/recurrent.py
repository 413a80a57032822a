import numpy as np

from aten.layers import Layer

BATCH, UNITS = 3, 4
STATE = (BATCH, UNITS)


def gates(count, biased):
    bias = (count * UNITS,) if biased else None
    return {
        "input": (BATCH, count * UNITS),
        "hidden": (BATCH, count * UNITS),
        "bias1": bias,
        "bias2": bias,
    }


def gru(biased):
    gradients = {"input": "gradInInput", "hidden": "gradInHidden", "hx": "gradInputHx"}
    arguments = {**gates(3, biased), "hx": STATE, "storage": np.zeros((BATCH, 5 * UNITS))}
    return Layer("GRUFused", outputs={"hy": "gradOutput"}, gradients=gradients, **arguments)


def lstm(biased):
    gradients = {"input": "gradInGates", "hidden": "gradInGates", "cx": "gradInputCx"}
    arguments = {**gates(4, biased), "cx": STATE, "storage": "input", "prevC": "cx"}
    return Layer(
        "LSTMFused",
        outputs={"hy": "gradOutput", "cy": "gradOutputCell"},
        gradients=gradients,
        **arguments,
    )


LAYERS = [cell(biased) for cell in (gru, lstm) for biased in (False, True)]
