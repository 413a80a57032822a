#!/usr/bin/env python3
"""Run the cases that host/ describes on the original's TH and THNN, and write them to cases/host.

    record.py LIBRARY [AREA...]

LIBRARY is a CPU build of the original that has both, with an index base of 0.
"""

from __future__ import annotations

import argparse
import functools
import gzip
import importlib
import json
import math
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from conformance import replay
from conformance.replay import Json
from support.profiles import TESTS, Profile, Prototype

AREAS = ["convolution", "differences", "layers", "operations", "random"]


class Original(Profile):
    """A library that the ABI tables describe."""

    @functools.cached_property
    def prototypes(self) -> dict[str, Prototype]:
        return replay.ON_HOST


def plain(value: Any) -> Any:
    """JSON has no infinities and no NaN."""
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def expectation(case: Json, outcome: Json) -> Json:
    if outcome["error"] is not None:
        return {"error": outcome["error"]}
    changed = {
        name: {"size": got["size"], "values": [plain(v) for v in replay.sample(got["values"])]}
        for name, got in outcome["after"].items()
        if repr(got) != repr(outcome["before"].get(name))
    }
    return {"objects": changed, "returns": [plain(value) for value in outcome["returns"]]}


def record(library: Path, area: str) -> None:
    """Two keys of a described case are for this function alone. `refused` says that its last call
    fails, and `recorded_with` has objects that the original gets in place of the case's own."""
    load = functools.partial(replay.Replayer, Original(library, ()))
    cases = list(importlib.import_module(f"conformance.host.{area}").cases())
    if len({case["id"] for case in cases}) != len(cases):
        sys.exit(f"two cases of {area} have one id")
    given = [case | {"objects": case["objects"] | case.pop("recorded_with", {})} for case in cases]
    lines = []
    for case, outcome in zip(cases, replay.run_apart(load, given), strict=True):
        if "crash" in outcome or case.pop("refused", False) != (outcome["error"] is not None):
            sys.exit(f"{case['id']}: {outcome.get('crash') or outcome['error'] or 'not refused'}")
        recorded = case | {"source": "cpu", "expect": expectation(case, outcome)}
        lines.append(json.dumps(recorded, separators=(",", ":"), allow_nan=False) + "\n")
    path = TESTS / f"conformance/cases/host/{area}.jsonl.gz"
    path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    print(f"{len(lines)} cases in {path}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("library", type=Path)
    parser.add_argument("areas", nargs="*", default=AREAS, help=f"of {', '.join(AREAS)}")
    options = parser.parse_args()
    if not options.library.is_file():
        sys.exit(f"no library at {options.library}")
    for area in options.areas:
        if area not in AREAS:
            sys.exit(f"there is no area called {area}")
        record(options.library.resolve(), area)


if __name__ == "__main__":
    main()
