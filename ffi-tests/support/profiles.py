"""Where each profile's library and headers are, and what the headers declare."""

from __future__ import annotations

import csv
import functools
import os
import re
from dataclasses import dataclass
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
ROOT = TESTS.parent
LIBRARY = Path(os.environ.get("REKINDLE_LIBRARY", ROOT / "target/release/librekindle.so")).resolve()
COMMAND = LIBRARY.with_name("rekindle")
PROTOTYPE = re.compile(r"^(?!typedef|REKINDLE_)(\w[\w *]*?) ?(\w+)\((.*)\);$", re.MULTILINE)


@dataclass(frozen=True)
class Prototype:
    """Types are spelt without `const` or spaces, as in `THCState*`."""

    result: str
    types: tuple[str, ...]
    names: tuple[str, ...]

    @property
    def takes_state(self) -> bool:
        return self.types[:1] in (("THCState*",), ("THNNState*",))

    @property
    def parameters(self) -> dict[str, str]:
        """The type of each parameter after the state, by name."""
        return dict(list(zip(self.names, self.types, strict=True))[self.takes_state :])

    @staticmethod
    def parse(result: str, parameters: str) -> Prototype:
        def plain(ctype: str) -> str:
            return re.sub(r"\bconst\b| ", "", ctype)

        listed = [p for p in parameters.split(", ") if p not in ("", "void", "...")]
        types = tuple(plain(re.sub(r"\w+$", "", p)) for p in listed)
        return Prototype(plain(result), types, tuple(re.split(r"\W", p)[-1] for p in listed))


@dataclass(frozen=True)
class Profile:
    library: Path
    includes: tuple[Path, ...]
    """Directories of headers. The first to declare a function gives its prototype."""
    beside: tuple[Path, ...] = ()
    """Libraries that are loaded first and supply what this one lacks, such as a host TH."""

    @functools.cached_property
    def prototypes(self) -> dict[str, Prototype]:
        headers = [path for include in self.includes[::-1] for path in sorted(include.rglob("*.h"))]
        found = PROTOTYPE.findall("".join(header.read_text() for header in headers))
        return {name: Prototype.parse(result, parameters) for result, name, parameters in found}


ATEN = Profile(LIBRARY, (ROOT / "include",))
# Its host TH is librekindle.so's, in place of Torch's own.
TORCH7 = Profile(
    LIBRARY.with_name("librekindle-torch7.so"),
    (ROOT / "profiles/torch7/include", ROOT / "include/TH"),
    beside=(LIBRARY,),
)
KALDI = Profile(LIBRARY.with_name("librekindle-kaldi.so"), (ROOT / "profiles/kaldi/include",))


@functools.cache
def abi_table(name: str) -> list[dict[str, str]]:
    """The rows of abi/NAME.tsv, which describes the original."""
    lines = (TESTS / f"abi/{name}.tsv").read_text().splitlines()
    return list(csv.DictReader(lines, delimiter="\t"))


@functools.cache
def original_prototypes(name: str) -> dict[str, Prototype]:
    """The same table as prototypes, whose parameters have the original's names."""
    return {
        row["symbol"]: Prototype.parse(row["returns"], row["params"]) for row in abi_table(name)
    }
