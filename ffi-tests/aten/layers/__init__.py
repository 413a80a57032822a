"""The tables of test_gradients.py. Each module here has a list `LAYERS`, and may have a dict
`NOT_GRADIENTS` that says, for a backward function such as "L1Cost_updateGradInput", why no entry
can check it.

Layer("PReLU", input=(2, 3, 4), weight=(3,))

Arguments go by their names in abi/thcunn.tsv, less any trailing underscore, and all of a
layer's functions share them:

    a tuple      a tensor of that size, with normal random values
    a function   a tensor of what it makes from a NumPy generator; see `uniform` and `integers`
    an array     a tensor with those values
    a string     the same object as the argument of that name
    None         null

A tensor that is not given starts empty, and a `bool` is false. Gradients start as zeros, the
gradients of outputs are random, and `scale`, by which `gradWeight` and `gradBias` are expected
to be multiplied, is 0.5.
"""

USUAL_GRADIENTS = {
    "input": "gradInput",
    "weight": "gradWeight",
    "bias": "gradBias",
    "grid": "gradGrid",
}


class Layer:
    """
    forward:   the function's suffix, or a NumPy function from a dict of the arguments to the output
    backward:  the suffixes, in order; by default those of updateGradInput, accGradParameters and
               backward that exist
    outputs:   each output's name, with that of its gradient
    gradients: the same for the inputs to check; by default those of USUAL_GRADIENTS that
               `backward` takes
    """

    def __init__(
        self,
        name,
        /,
        *,
        forward="updateOutput",
        backward=None,
        outputs=None,
        gradients=None,
        **arguments,
    ):
        self.name, self.forward, self.backward, self.arguments = name, forward, backward, arguments
        self.outputs, self.gradients = outputs or {"output": "gradOutput"}, gradients


def uniform(low, high, *size):
    return lambda rng: rng.uniform(low, high, size)


def integers(low, high, *size):
    """`high` is left out."""
    return lambda rng: rng.integers(low, high, size)
