"""Mutates one argument of a valid call at a time, for every function on tensors or storages.

A bad argument must be refused, unless accepted.py gives a reason. A call that is refused for its
arguments' shapes or numbers must change nothing. No call may crash.
"""

import re
from collections import Counter

from aten.sweeps.accepted import is_accepted
from aten.sweeps.calls import Sweep, after, operation, parameters, reshaped
from aten.sweeps.mutations import OBJECT, Bad, mutations
from conformance.replay import TABLED
from support.library import NUMBERS

# What only shows once the work has begun, when results have been sized and perhaps written.
FOUND_LATE = re.compile(r"out of memory|out of host memory|, in TH\w+$")
ROUNDS = 3
BROKEN = re.compile("internal error|CUDA error|NVRTC")


def invented_call(symbol):
    """A plausible call, if the function takes nothing but tensors, storages and numbers."""
    args, objects = [], {}
    for i, ctype in enumerate(parameters(symbol).values()):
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


def is_result(call, outcome, valid, valid_outcome):
    """Whether the call replaced what was bad in a tensor, and left it the valid call's size."""
    name = valid["args"][list(parameters(call["fn"])).index(call["parameter"])]
    if (
        "bad" not in call["objects"]
        or isinstance(name, list)
        or "size" not in call["objects"]["bad"]
    ):
        return False
    tensor = after(call, outcome, "bad")
    if call["bad"] == Bad.INDEX:
        return "bad" in outcome["changed"]
    if call["bad"] == Bad.OUTSIDE and "bad" not in outcome["changed"]:
        return False
    return tensor["size"] == after(valid, valid_outcome, name)["size"]


def failure(call, outcome, valid, valid_outcome):
    if "crash" in outcome or BROKEN.search(outcome["error"] or ""):
        return outcome.get("crash") or outcome["error"]
    if outcome["error"]:
        if outcome["changed"] and not FOUND_LATE.search(outcome["error"]):
            return f"{', '.join(outcome['changed'])} changed, though: {outcome['error']}"
        return None
    # An invented call may be invalid itself, and a mutation may then mend it.
    if not call["bad"] or valid_outcome.get("error") or is_accepted(call):
        return None
    return None if is_result(call, outcome, valid, valid_outcome) else f"accepted ({call['bad']})"


def main():
    sweep = Sweep(__doc__)
    recorded = sweep.recorded_calls(each=1)
    symbols = [
        s for s in sorted({*TABLED, *recorded}) if sweep.wants(s) and not s.endswith("_free")
    ]
    found = [(recorded.get(symbol) or [invented_call(symbol)])[0] for symbol in symbols]
    valid = {call["fn"]: {**call, "read": True} for call in found if call}
    valid_outcomes = dict(zip(valid, sweep.run(list(valid.values())), strict=True))
    # An operation's types share its checks, so they share out the ROUNDS of its bad arguments.
    types = Counter(map(operation, valid))
    calls = [
        call
        for symbol in valid
        for call in mutations(valid[symbol])
        if sweep.samples(call, ROUNDS / types[operation(symbol)])
    ]
    for call, outcome in zip(calls, sweep.run(calls), strict=True):
        sweep.judge(call, failure(call, outcome, valid[call["fn"]], valid_outcomes[call["fn"]]))
    sweep.finish()


if __name__ == "__main__":
    main()
