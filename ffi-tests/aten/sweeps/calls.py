"""Valid calls as plain data, which the sweeps alter, and the child processes that make them.

A call is {"id", "fn", "args", "objects"}. An object is a snapshot: its type, its whole storage
as bytes, and its layout.
"""

import argparse
import ctypes as C
import hashlib
import json
import re
import resource
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from conformance import replay
from conformance.replay import prefix
from support.library import Refused, StorageFields, TensorFields
from support.profiles import ATEN, TESTS
from support.programs import build_program
from support.tensors import DTYPES

TYPE_NAME = "|".join(DTYPES)
replay.CASE_SECONDS = 30
MOST_ELEMENTS = 8000
# The functions that only the host has. Their types share all their checks, so one stands for all.
HOST_AREAS = [
    TESTS / f"conformance/cases/host/{area}.jsonl.gz"
    for area in ("convolution", "layers", "operations", "random")
]
HOST_SYMBOLS = re.compile("TH(NN_)?Double|RNGState")


def parameters(symbol):
    return ATEN.prototypes[symbol].parameters


def operation(symbol):
    """A symbol without its element types."""
    return re.sub(TYPE_NAME, "", symbol)


def packed(size):
    return [int(np.prod(size[d + 1 :])) for d in range(len(size))]


def stored(snapshot):
    return np.frombuffer(snapshot["raw"], DTYPES[snapshot["type"]])


def values(snapshot):
    """A tensor's elements."""
    data = stored(snapshot)[snapshot["offset"] :]
    strides = [step * data.itemsize for step in snapshot["stride"]]
    return (
        np.lib.stride_tricks.as_strided(data, snapshot["size"], strides)
        if snapshot["size"]
        else data[:0]
    )


def reshaped(snapshot, size, fill=None):
    """A contiguous tensor of another size, with the same values over and over, or else `fill`."""
    source = values(snapshot) if fill is None else np.array(fill).astype(DTYPES[snapshot["type"]])
    raw = np.resize(source, size).tobytes() if size else b""
    return {**snapshot, "size": size, "stride": packed(size), "offset": 0, "raw": raw}


def draw(*names):
    """A number in [0, 1) that depends on the names alone, so that a new function or an `--only`
    does not change which other calls are made."""
    return int.from_bytes(hashlib.sha256(repr(names).encode()).digest()[:4], "little") / 2**32


def is_moderate(case):
    counts = [spec.get("random", {}).get("count", 0) for spec in case["objects"].values()]
    return sum(counts) < MOST_ELEMENTS


def chosen(symbol, cases):
    """Shuffled, but with those on empty tensors last, since they reach few checks."""
    return sorted(cases, key=lambda case: ("empty" in case["id"], draw(symbol, case["id"])))


def after(call, outcome, name):
    """An object as a call left it. The call must have asked for that with "read"."""
    return outcome["changed"].get(name, call["objects"][name])


class Caller(replay.Replayer):
    def __init__(self, fence):
        super().__init__(ATEN)
        C.CDLL(fence).install_fence(C.c_void_p(self.state))
        self.on_gpu = C.string_at(self.call("rekindle_device_name")) != b"host CPU"
        self.one = self.call("THCudaTensor_newWithSize1d", 1)
        if not self.on_gpu:
            resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    def transfer(self, spec, storage, raw=None):
        """Writes a storage's bytes if they are given, and returns them."""
        fields, on_host = (
            StorageFields.from_address(storage),
            prefix({**spec, "host": True}, "Storage"),
        )
        if self.on_gpu and fields.size and not spec.get("host"):
            host = self.call(on_host + "newWithSize", fields.size)
            if raw is None:
                self.call(on_host + "copyCuda", host, storage)
            result = self.transfer({**spec, "host": True}, host, raw)
            if raw is not None:
                self.call(prefix(spec, "Storage") + "copyCPU", storage, host)
            self.call(on_host + "free", host)
            return result
        if raw:
            C.memmove(fields.data, raw, len(raw))
        return C.string_at(fields.data or 0, fields.size * np.dtype(DTYPES[spec["type"]]).itemsize)

    def new_storage(self, spec):
        if "raw" not in spec:
            return super().new_storage(spec)
        storage = self.call(prefix(spec, "Storage") + "newWithSize", len(stored(spec)))
        self.transfer(spec, storage, spec["raw"])
        return storage

    def snapshot(self, spec, address):
        kept = {key: spec[key] for key in ("type", "host", "kind", "seed") if key in spec}
        if spec.get("kind") == "generator":
            return kept
        if spec.get("kind") == "storage":
            return {**kept, "raw": self.transfer(spec, address)}
        t = TensorFields.from_address(address)
        raw = self.transfer(spec, t.storage) if t.storage else b""
        return {
            **kept,
            "size": t.size[: t.dims],
            "stride": t.stride[: t.dims],
            "offset": t.offset,
            "raw": raw,
        }

    def make(self, specs):
        made = {}
        for name, spec in specs.items():
            made[name] = self.create(spec, made)
            if "moved_by" in spec:
                TensorFields.from_address(made[name]).offset += spec["moved_by"]
        return made

    def isolate(self, case):
        """Each call of a recorded case, with its arguments as they are just then."""
        specs, calls = dict(case["objects"]), []
        made = self.make(specs)
        for step in case["calls"]:
            named = [name for name in made if f'"{name}"' in json.dumps(step["args"])]
            objects = {name: self.snapshot(specs[name], made[name]) for name in named}
            calls.append(
                {"id": case["id"], "fn": step["fn"], "args": step["args"], "objects": objects}
            )
            result = self.step(step, specs, made)
            if "bind" in step and result:
                made[step["bind"]], specs[step["bind"]] = result, step["as"]
        self.free(specs, made)
        return {"error": None, "calls": calls}

    def attempt(self, call):
        """Makes one call. Its objects come back if it is refused, or if the call asks for them."""
        specs, error = call["objects"], None
        made = self.make(specs)

        def snapshots():
            return {name: self.snapshot(specs[name], made[name]) for name in made}

        before = snapshots()
        self.call("THCRandom_manualSeed", 1)
        if call["fn"].endswith("_freeCopyTo") and call["args"][0]:  # It frees that argument.
            self.call(call["fn"].replace("freeCopyTo", "retain"), made[call["args"][0]])
        try:
            self.step(call, specs, made)
            self.call(
                "THCudaTensor_get1d", self.one, 0
            )  # Waits for the GPU, and hears of a bad index.
        except Refused as refusal:
            error = str(refusal)
        now = snapshots() if error or call.get("read") else before
        self.free(specs, made)
        changed = {name: now[name] for name in made if now[name] != before[name]}
        return {"error": error, "changed": changed}

    def run(self, job):
        return self.isolate(job) if "calls" in job else self.attempt(job)


class Sweep:
    """A command that tries calls in child processes, and lists the failures."""

    def __init__(self, description):
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("--only", default="", help="sweep the symbols that match")
        parser.add_argument(
            "--share", type=float, default=1, help="make this share of the calls, picked by a seed"
        )
        parser.add_argument("--jobs", type=int, default=2)
        self.options, self.failures, self.count = parser.parse_args(), defaultdict(list), 0
        self.directory = tempfile.TemporaryDirectory()
        self.fence = build_program(
            Path(__file__).with_name("fence.c"),
            Path(self.directory.name, "fence.so"),
            "-shared",
            "-fPIC",
        )

    def wants(self, symbol):
        return re.search(self.options.only, symbol)

    def samples(self, call, share=1):
        return draw(call["fn"], call["id"], call["how"]) < share * self.options.share

    def run(self, jobs):
        return replay.run_all(lambda: Caller(self.fence), jobs, self.options.jobs)

    def recorded_calls(self, each):
        """For each symbol, up to `each` of its recorded calls."""
        cases = defaultdict(list)
        for path in replay.AREAS + HOST_AREAS:
            recorded = [case for case in replay.read_cases([path]) if "error" not in case["expect"]]
            if path in HOST_AREAS:
                recorded = [case for case in recorded if HOST_SYMBOLS.search(str(case["calls"]))]
            for case in filter(None, recorded + list(map(replay.under_binding_names, recorded))):
                if is_moderate(case):
                    for symbol in {step["fn"] for step in case["calls"] if self.wants(step["fn"])}:
                        cases[symbol].append(case)
        picked = {symbol: chosen(symbol, of)[:each] for symbol, of in sorted(cases.items())}
        distinct = {case["id"]: case for of in picked.values() for case in of}
        outcomes = dict(zip(distinct, self.run(list(distinct.values())), strict=True))
        for name, outcome in outcomes.items():
            self.judge({"fn": name, "id": name, "how": "as recorded"}, outcome.get("crash"))
        steps = {
            name: {call["fn"]: call for call in outcome.get("calls", [])}
            for name, outcome in outcomes.items()
        }
        return {
            symbol: [steps[case["id"]][symbol] for case in of if steps[case["id"]]]
            for symbol, of in picked.items()
        }

    def judge(self, call, failure):
        self.count += 1
        if failure:
            self.failures[operation(call["fn"])].append(
                f"{call['fn']} ({call['id']}) with {call['how']}: {failure}"
            )

    def finish(self):
        for failures in self.failures.values():
            print(
                "FAIL", failures[0][:300], f"(and {len(failures) - 1} more)" * (len(failures) > 1)
            )
        print(f"{self.count} calls, {sum(map(len, self.failures.values()))} failed")
        sys.exit(1 if self.failures or not self.count else 0)
