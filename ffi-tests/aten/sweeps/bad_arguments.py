"""Mutates one argument of a valid call at a time, for every function on tensors or storages.

Each call must work or report an error, and one that is refused for its arguments' shapes or
numbers must change nothing.
"""

import ctypes as C
import re
from collections import defaultdict

import numpy as np

from aten.sweeps.calls import TYPE_NAME, Sweep, operation, parameters, reshaped
from conformance.replay import TABLED
from support.library import NUMBERS, REALS
from support.tensors import FLOATS

# What only shows once the work has begun, when results have been sized and perhaps written.
FOUND_LATE = re.compile(r"out of memory|out of host memory|, in TH\w+$")
# An array of the caller's may have to be as long as a storage, or as a tensor's rank.
GROWN = re.compile(r"\d (far )?longer|\d of (one more|9) dimension")
BROKEN = re.compile("internal error|CUDA error|NVRTC")
OBJECT = re.compile(rf"TH(Cuda)?({TYPE_NAME})?(Tensor|Storage)\*")


def mutated_tensors(tensor):
    size = tensor["size"] or [2, 2]
    yield "empty", reshaped(tensor, [])
    yield "of one element", reshaped(tensor, [1])
    yield "of one more dimension", reshaped(tensor, [2, *size])
    yield "of one less dimension", reshaped(tensor, size[1:])
    yield "of 9 dimensions", reshaped(tensor, [*size[:8], *[1] * 9][:9])
    for d, extent in enumerate(size):
        for other in (extent - 1, extent + 1) if extent > 1 else (2,):
            yield (
                f"of {other} in dimension {d}",
                reshaped(tensor, [*size[:d], other, *size[d + 1 :]]),
            )
    yield "with zero strides", {**reshaped(tensor, [1]), "size": size, "stride": [0] * len(size)}
    yield "past the end of its storage", {**reshaped(tensor, size), "moved_by": 1}
    yield "before the start of its storage", {**reshaped(tensor, size), "moved_by": -1}
    extremes = {"Long": [-1, 2**63 - 1, -(2**63), 2**32, 1000], "Int": [-1, 2**31 - 1, -(2**31), 0]}
    for value in (
        [np.nan, np.inf, -60000, 60000, 0]
        if tensor["type"] in FLOATS
        else extremes.get(tensor["type"], [-1, 0])
    ):
        yield f"full of {value}", reshaped(tensor, size, value)


def mutated_numbers(ctype, measures_memory):
    """Where a number may give the length of the caller's own memory, a greater one
    would be a lie."""
    if ctype in REALS:
        return [0, -1, "nan", "inf"]
    if ctype == "bool":
        return [0, 1]
    if measures_memory:
        return [0, -1]
    return [
        0,
        -1,
        1,
        7,
        100,
        2**31 - 1,
        -(2**31),
        *([2**32, 2**62, 2**63 - 1, -(2**63)] if C.sizeof(NUMBERS[ctype]) == 8 else []),
    ]


def mutations(call):
    has_arrays = any(
        ctype not in NUMBERS and not OBJECT.fullmatch(ctype) for ctype in parameters(call["fn"])
    )
    return [
        bad
        for bad in each_mutation(call, has_arrays)
        if not (has_arrays and GROWN.search(bad["how"]))
    ]


def each_mutation(call, has_arrays):
    types = parameters(call["fn"])
    for i, (ctype, arg) in enumerate(zip(types, call["args"], strict=True)):

        def having(how, value, i=i, **objects):
            args = [*call["args"][:i], value, *call["args"][i + 1 :]]
            return {
                **call,
                "how": f"argument {i + 1} {how}",
                "args": args,
                "objects": call["objects"] | objects,
            }

        if ctype in NUMBERS:
            yield from (having(f"= {n}", n) for n in mutated_numbers(ctype, has_arrays) if n != arg)
            continue
        yield having("null", None)
        if isinstance(arg, list) and ctype[:-1] in NUMBERS:
            fillings = (0, -1, ord("?")) if ctype == "char*" else (0, -1, 2**31, 2**62)
            yield from (having(f"full of {n}", [n] * len(arg)) for n in fillings)
        elif isinstance(arg, list) and arg and arg[0] in call["objects"]:
            yield having("holding null", [0, *arg[1:]])
            for how, tensor in (
                mutated_tensors(call["objects"][arg[0]]) if "Tensor" in ctype else []
            ):
                yield having(f"holding one {how}", ["bad", *arg[1:]], bad=tensor)
        elif OBJECT.fullmatch(ctype) and "Tensor" in ctype and arg:
            yield from (
                having(how, "bad", bad=tensor)
                for how, tensor in mutated_tensors(call["objects"][arg])
            )
        elif OBJECT.fullmatch(ctype) and arg:
            storage = call["objects"][arg]
            contents = {
                "empty": b"",
                "longer": storage["raw"] * 2,
                "far longer": storage["raw"] * 70,
            }
            contents |= {
                f"full of bytes {b}": bytes([b]) * len(storage["raw"]) for b in (0, 0x40, 0xFF)
            }
            yield from (
                having(how, "bad", bad={**storage, "raw": raw}) for how, raw in contents.items()
            )


def invented_call(symbol):
    """A plausible call, if the function takes nothing but tensors, storages and numbers."""
    args, objects = [], {}
    for i, ctype in enumerate(parameters(symbol)):
        if found := OBJECT.fullmatch(ctype):
            blank = {"type": found[2] or "Float", "host": not found[1], "kind": found[3].lower()}
            tensor = reshaped(blank, [3, 3] if found[3] == "Tensor" else [2], 1)
            objects[f"object{i}"] = (
                tensor if found[3] == "Tensor" else {**blank, "raw": tensor["raw"]}
            )
        elif ctype not in NUMBERS:
            return None
        args.append(f"object{i}" if found else 1)
    return {"id": "invented", "fn": symbol, "args": args, "objects": objects} if objects else None


def failure(outcome):
    if "crash" in outcome or BROKEN.search(outcome["error"] or ""):
        return outcome.get("crash") or outcome["error"]
    if outcome["error"] and outcome["changed"] and not FOUND_LATE.search(outcome["error"]):
        return f"{', '.join(outcome['changed'])} changed, though: {outcome['error']}"
    return None


def main():
    sweep = Sweep(__doc__)
    valid = sweep.recorded_calls(each=1)
    for symbol in filter(sweep.wants, sorted(TABLED)):
        valid[symbol] = valid.get(symbol) or list(filter(None, [invented_call(symbol)]))
    alike = defaultdict(list)
    for symbol, calls in valid.items():
        if not symbol.endswith("_free"):
            alike[operation(symbol)] += calls
    # An operation's types share its checks, so they share out three rounds of its bad arguments.
    calls = [
        bad
        for of in alike.values()
        for call in of
        for bad in sweep.sampled(mutations(call), 3 / len(of))
    ]
    for call, outcome in zip(calls, sweep.run(calls), strict=True):
        sweep.judge(call, failure(outcome))
    sweep.finish()


if __name__ == "__main__":
    main()
