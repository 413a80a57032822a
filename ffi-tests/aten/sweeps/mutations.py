"""The ways in which one argument of a valid call is altered."""

import ctypes as C
import functools
import re
from collections import defaultdict
from enum import Flag, auto

import numpy as np

from aten.sweeps.calls import TYPE_NAME, operation, parameters, reshaped
from support.library import NUMBERS, REALS
from support.profiles import ATEN
from support.tensors import FLOATS

OBJECT = re.compile(rf"TH(Cuda)?({TYPE_NAME})?(Tensor|Storage)\*")
# An array of the caller's may have to be as long as a storage, or as a tensor's rank.
GROWN = re.compile(r"longer|of (one more|9) dimension")
# Types that are no array whose length another argument gives.
PLAIN = {*NUMBERS, "THGenerator*"}
DIMENSION = re.compile(r"dim\d?|dimension\d?")


class Bad(Flag):
    """What is wrong with an argument."""

    # Unusual but legal, such as NaN or zero strides. The call may work or be refused.
    NOTHING = 0
    NULL = auto()
    EMPTY = auto()
    # The same elements, in more or fewer dimensions.
    RANK = auto()
    # Another number of elements.
    SIZE = auto()
    # A view that reaches outside its storage.
    OUTSIDE = auto()
    # Index values that are out of range.
    INDEX = auto()
    # A dimension that no argument has.
    DIMENSION = auto()
    NEGATIVE = auto()
    ZERO = auto()
    # 2^31 - 1 or more.
    HUGE = auto()
    # A letter that names no option.
    LETTER = auto()


@functools.cache
def element_parameters():
    """The (operation, name) of each parameter whose type follows the function's element type."""
    types = defaultdict(set)
    for symbol, prototype in ATEN.prototypes.items():
        for name, ctype in prototype.parameters.items():
            types[operation(symbol), name].add(ctype)
    return {key for key, found in types.items() if len(found) > 1}


def badness(number):
    if number <= 0:
        return Bad.NEGATIVE if number else Bad.ZERO
    return Bad.HUGE if number >= 2**31 - 1 else Bad.NOTHING


def mutated_tensors(tensor, holds_elements):
    size = tensor["size"] or [2, 2]
    sizes = {"of one element": [1], "of one more dimension": [2, *size]}
    sizes |= {"of one less dimension": size[1:], "of 9 dimensions": [*size[:8], *[1] * 9][:9]}
    for d, extent in enumerate(size):
        for other in (extent - 1, extent + 1) if extent > 1 else (2,):
            sizes[f"of {other} in dimension {d}"] = [*size[:d], other, *size[d + 1 :]]
    for how, other in ({"empty": []} | sizes).items():
        if other != tensor["size"]:
            same_count = np.prod(other) == np.prod(size)
            bad = Bad.EMPTY if not other else Bad.RANK if same_count else Bad.SIZE
            yield how, bad, reshaped(tensor, other)
    expanded = {**reshaped(tensor, [1]), "size": size, "stride": [0] * len(size)}
    yield "with zero strides", Bad.NOTHING if tensor["size"] else Bad.SIZE, expanded
    for how, step in [("past the end", 1), ("before the start", -1)]:
        yield f"{how} of its storage", Bad.OUTSIDE, {**reshaped(tensor, size), "moved_by": step}
    extremes = {"Long": [-1, 2**63 - 1, -(2**63), 2**32, 1000], "Int": [-1, 2**31 - 1, -(2**31), 0]}
    extremes |= dict.fromkeys(FLOATS, (np.nan, np.inf, -60000, 60000, 0))
    holds_indices = tensor["type"] == "Long" and not holds_elements
    for value in extremes.get(tensor["type"], [-1, 0]):
        bad = Bad.INDEX if holds_indices and value != 1000 else Bad.NOTHING
        yield f"full of {value}", bad if tensor["size"] else Bad.SIZE, reshaped(tensor, size, value)


def mutated_storages(storage):
    yield "empty", Bad.EMPTY, {**storage, "raw": b""}
    for how, times in [("longer", 2), ("far longer", 70)]:
        yield how, Bad.SIZE, {**storage, "raw": storage["raw"] * times}
    for byte in (0, 0x40, 0xFF):
        filled = bytes([byte]) * len(storage["raw"])
        yield f"full of bytes {byte}", Bad.NOTHING, {**storage, "raw": filled}


def mutated_numbers(name, ctype, is_element, measures_memory):
    """Where a number may give the length of the caller's own memory, it is never made greater."""
    if ctype in REALS or ctype == "bool":
        return dict.fromkeys([0, 1] if ctype == "bool" else [0, -1, "nan", "inf"], Bad.NOTHING)
    numbers = [0, -1]
    if not measures_memory:
        numbers += [1, 7, 100, 2**31 - 1, -(2**31)]
        numbers += [2**32, 2**62, 2**63 - 1, -(2**63)] * (C.sizeof(NUMBERS[ctype]) == 8)
    if DIMENSION.fullmatch(name):
        return {n: Bad.NOTHING if n in (0, 1) else Bad.DIMENSION for n in numbers}
    if ctype == "char":
        return dict.fromkeys(numbers, Bad.LETTER)
    return {n: Bad.NOTHING if is_element else badness(n) for n in numbers}


def mutated_argument(call, name, ctype, arg, has_arrays):
    """Gives (how, what is wrong, the new argument, the object that "bad" names in it)."""
    is_element = (operation(call["fn"]), name) in element_parameters()
    if ctype in NUMBERS:
        numbers = mutated_numbers(name, ctype, is_element, has_arrays)
        yield from ((f"= {n}", bad, n, None) for n, bad in numbers.items() if n != arg)
        return
    if not arg:
        return
    yield "null", Bad.NULL, None, None
    if ctype == "char*" and isinstance(arg, list):
        for n in (0, -1, ord("?")):
            yield f"full of {n}", Bad.LETTER, [n] * len(arg), None
    elif isinstance(arg, list) and ctype[:-1] in NUMBERS:
        for n in (0, -1, 2**31, 2**62):
            yield f"full of {n}", Bad.NOTHING if is_element else badness(n), [n] * len(arg), None
    elif isinstance(arg, list) and arg[0] in call["objects"]:
        yield "holding null", Bad.NULL, [0, *arg[1:]], None
        if "Tensor" in ctype:
            for how, bad, tensor in mutated_tensors(call["objects"][arg[0]], is_element):
                yield f"holding one {how}", bad, ["bad", *arg[1:]], tensor
    elif OBJECT.fullmatch(ctype):
        old = call["objects"][arg]
        found = mutated_tensors(old, is_element) if "Tensor" in ctype else mutated_storages(old)
        yield from ((how, bad, "bad", new) for how, bad, new in found)


def mutations(call):
    """Each is the call with one "parameter" altered, "how" in words, and what is "bad" about it."""
    named = parameters(call["fn"])
    has_arrays = any(t not in PLAIN and not OBJECT.fullmatch(t) for t in named.values())
    for i, ((name, ctype), arg) in enumerate(zip(named.items(), call["args"], strict=True)):
        for how, bad, value, new in mutated_argument(call, name, ctype, arg, has_arrays):
            if not (has_arrays and GROWN.search(how)):
                yield {
                    **call,
                    "args": [*call["args"][:i], value, *call["args"][i + 1 :]],
                    "objects": call["objects"] | ({"bad": new} if new else {}),
                    "parameter": name,
                    "how": f"`{name}` {how}",
                    "bad": bad,
                }
