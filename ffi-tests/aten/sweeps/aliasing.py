"""Gives each result of a recorded call the memory of each of its inputs.

The outcome must be that of a twin call, in which the result has a copy of that memory.
"""

import itertools
import re
from dataclasses import dataclass

import numpy as np

from aten.sweeps.calls import Sweep, after, packed, parameters, stored, values
from support.tolerance import tolerance

# These make one tensor share another's memory, or take memory that the library cannot measure.
NOT_ARITHMETIC = re.compile(
    r"Storage_|THCudaBlas|Tensor_(set|resize|narrow|select|transpose|unfold"
    r"|(un)?squeeze|expand|freeCopyTo|new)"
)


@dataclass
class Pair:
    shared: dict
    shared_result: str
    apart: dict
    apart_result: str
    may_be_refused: bool = False


def variant(call, how, objects, args=None):
    altered = {"how": how, "args": args or call["args"], "read": True}
    others = {name: spec for name, spec in call["objects"].items() if name not in objects}
    return {**call, **altered, "objects": others | objects}


def pairs(call, changed):
    typed = zip(parameters(call["fn"]).values(), call["args"], strict=True)
    names = [arg for ctype, arg in typed if ctype.endswith("Tensor*") and arg]
    for result, source in itertools.product(changed, dict.fromkeys(names)):
        old, size = call["objects"][source], changed[result].get("size")
        alike = all(old.get(key) == changed[result].get(key) for key in ("type", "host"))
        if source in changed or not (alike and size and old["size"]) or 0 in old["stride"]:
            continue

        how = f"`{result}` being `{source}`"
        same = variant(call, how, {}, [source if a == result else a for a in call["args"]])
        # A result that the call does not resize, such as `gradWeight`, then has the wrong size.
        misfits = old["size"] != size == call["objects"][result]["size"]
        yield Pair(same, source, variant(call, how, {result: old}), result, misfits)

        how = f"`{result}` overlapping `{source}`"
        length = len(stored(old)) + int(np.prod(size)) + 1
        longer = {**old, "raw": np.resize(stored(old), length).tobytes()}
        shifted = {**longer, "size": size, "stride": packed(size), "offset": old["offset"] + 1}
        shared = variant(call, how, {source: longer, result: {**shifted, "view_of": source}})
        yield Pair(shared, result, variant(call, how, {source: longer, result: shifted}), result)


def difference(pair, got, want):
    if "crash" in got or "crash" in want:
        return got.get("crash") or want["crash"]
    if want["error"] and not pair.may_be_refused:
        return f"nothing to compare with: {want['error']}"
    if got["error"] or want["error"]:
        return None if got["error"] == want["error"] else f"{got['error']}, not {want['error']}"
    ours = after(pair.shared, got, pair.shared_result)
    theirs = after(pair.apart, want, pair.apart_result)
    if ours["size"] != theirs["size"]:
        return f"the size is {ours['size']}, not {theirs['size']}"
    allowed = tolerance(ours["type"])
    same = np.allclose(values(ours), values(theirs), allowed, allowed, equal_nan=True)
    return None if same else "the values differ"


def main():
    sweep = Sweep(__doc__)
    recorded = itertools.chain(*sweep.recorded_calls(each=2).values())
    valid = [{**call, "read": True} for call in recorded if not NOT_ARITHMETIC.search(call["fn"])]
    trials = []
    for call, outcome in zip(valid, sweep.run(valid), strict=True):
        sweep.judge({**call, "how": "separate memory"}, outcome.get("crash") or outcome["error"])
        trials += [p for p in pairs(call, outcome.get("changed", {})) if sweep.samples(p.shared)]
    got = sweep.run([pair.shared for pair in trials])
    want = sweep.run([pair.apart for pair in trials])
    for pair, ours, theirs in zip(trials, got, want, strict=True):
        sweep.judge(pair.shared, difference(pair, ours, theirs))
    sweep.finish()


if __name__ == "__main__":
    main()
