"""Gives each result of a recorded call the memory of each of its inputs, and compares
with separate memory."""

import itertools
import re

import numpy as np

from aten.sweeps.calls import Sweep, packed, parameters, stored, values
from support.tolerance import tolerance

# These make one tensor share another's memory, or take memory that the library cannot measure.
NOT_ARITHMETIC = re.compile(
    r"Storage_|THCudaBlas|Tensor_(set|resize|narrow|select|transpose|unfold|(un)?squeeze|expand|freeCopyTo|new)"
)


def pairs(call, changed):
    """Calls in which a result shares an input's memory, each with a twin in which it
    has a copy of that."""
    names = [
        a
        for t, a in zip(parameters(call["fn"]), call["args"], strict=True)
        if t.endswith("Tensor*") and a
    ]
    for result, source in itertools.product(changed, dict.fromkeys(names)):
        old, size = call["objects"][source], changed[result].get("size")
        alike = all(old.get(key) == changed[result].get(key) for key in ("type", "host"))
        if source in changed or not (alike and size and old["size"]) or 0 in old["stride"]:
            continue

        def having(how, objects, args=call["args"]):
            others = {name: spec for name, spec in call["objects"].items() if name not in objects}
            return {**call, "how": how, "args": args, "objects": others | objects, "read": True}

        how = f"`{result}` being `{source}`"
        yield (
            having(how, {}, [source if a == result else a for a in call["args"]]),
            source,
            having(how, {result: old}),
            result,
        )
        longer = {
            **old,
            "raw": np.resize(stored(old), len(stored(old)) + int(np.prod(size)) + 1).tobytes(),
        }
        shifted = {**longer, "size": size, "stride": packed(size), "offset": old["offset"] + 1}
        how = f"`{result}` overlapping `{source}`"
        shared = having(how, {source: longer, result: {**shifted, "view_of": source}})
        yield shared, result, having(how, {source: longer, result: shifted}), result


def difference(shared, name, got, apart, twin, want):
    if "crash" in got or "crash" in want:
        return got.get("crash") or want["crash"]
    if got["error"] or want["error"]:
        return None if want["error"] else got["error"]
    ours, theirs = (
        got["changed"].get(name, shared["objects"][name]),
        want["changed"].get(twin, apart["objects"][twin]),
    )
    if ours["size"] != theirs["size"]:
        return f"the size is {ours['size']}, not {theirs['size']}"
    allowed = tolerance(ours["type"])
    same = np.allclose(values(ours), values(theirs), allowed, allowed, equal_nan=True)
    return None if same else "the values differ"


def main():
    sweep = Sweep(__doc__)
    recorded = sweep.recorded_calls(each=2)
    valid = [
        {**call, "read": True}
        for of in recorded.values()
        for call in of
        if not NOT_ARITHMETIC.search(call["fn"])
    ]
    outcomes = sweep.run(valid)
    trials = sweep.sampled(
        p
        for call, o in zip(valid, outcomes, strict=True)
        for p in pairs(call, o.get("changed", {}))
    )
    got, want = sweep.run([trial[0] for trial in trials]), sweep.run([trial[2] for trial in trials])
    for (shared, name, apart, twin), ours, theirs in zip(trials, got, want, strict=True):
        sweep.judge(shared, difference(shared, name, ours, apart, twin, theirs))
    sweep.finish()


if __name__ == "__main__":
    main()
