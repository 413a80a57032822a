#!/usr/bin/env python3
"""Prints docs/coverage.md: the ABI tables held against a library. `make coverage` runs it."""

import csv
import gzip
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent / "ffi-tests"
TABLES = {"thc": "THC", "thcunn": "THCUNN", "th": "TH", "th-rest": "TH", "kaldi": "Kaldi"}
INTRODUCTION = """\
# Symbol coverage

<!-- Made by `make coverage`. -->

The profile is TH, THNN, THC and THCUNN of March 2018, as hasktorch links them, and Kaldi's CUDA
kernels. The tables in `ffi-tests/abi/` list each symbol with its signature. To ask about a program,
run `rekindle check FILE`.

*Bound* counts the symbols that hasktorch imports. *Recorded* counts those that a recorded case
calls directly; the other tests are not counted.

| library | group | symbols | exported | bound | recorded |
| --- | --- | ---: | ---: | ---: | ---: |"""


def recorded_symbols() -> set[str]:
    symbols: set[str] = set()
    for cases in TESTS.glob("conformance/cases/**/*.jsonl.gz"):
        with gzip.open(cases, "rt") as lines:
            symbols.update(step["fn"] for line in lines for step in json.loads(line)["calls"])
    # Float's cases are replayed under the bindings' names too, and all through their host twins.
    plain_float = r"^(THCuda(?=Tensor_|Storage_)|THNN_Cuda(?!Double|Half))"
    symbols |= {re.sub(plain_float, r"\1Float", symbol) for symbol in symbols}
    return symbols | {re.sub(r"^(TH|THNN_)Cuda", r"\1", symbol) for symbol in symbols}


def page(library: str) -> str:
    listing = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    exported, recorded = {line.split()[-1] for line in listing.splitlines()}, recorded_symbols()
    groups: dict[tuple[str, str], set[str]] = defaultdict(set)
    bound: set[str] = set()
    for table, title in TABLES.items():
        rows = csv.DictReader((TESTS / f"abi/{table}.tsv").read_text().splitlines(), delimiter="\t")
        for row in sorted(rows, key=lambda row: row["group"]):
            groups[title, row["group"]].add(row["symbol"])
            if row.get("source") in ("bindings", "both"):
                bound.add(row["symbol"])
    everything = set[str]().union(*groups.values())
    lines = [INTRODUCTION]
    for names, symbols in [*groups.items(), (("**all**", ""), everything)]:
        counts = [f"{len(symbols & kind):,}" for kind in (everything, exported, bound, recorded)]
        lines.append(f"| {' | '.join([*names, *counts])} |")
    if missing := sorted(everything - exported):
        lines.append(f"\nNot exported: {', '.join(f'`{symbol}`' for symbol in missing)}.")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    sys.stdout.write(page(sys.argv[1]))
