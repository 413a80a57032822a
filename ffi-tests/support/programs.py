"""Builds C, C++ and CUDA programs, and runs them or any other command."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support.profiles import ATEN, TESTS, Profile

MOCKS = TESTS / "support/mocks"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pthread"]
COMPILERS = {
    ".c": ["cc", "-std=gnu99", *STRICT],
    ".cpp": ["c++", "-std=c++17", *STRICT],
    ".cu": ["nvcc", "-arch=native"],
}


@dataclass
class Output:
    stdout: str
    stderr: str

    @property
    def both(self) -> str:
        return self.stdout + self.stderr


def run(
    *command: object,
    status: int = 0,
    env: Mapping[str, object] | None = None,
    inherit: bool = True,
    **options: Any,
) -> Output:
    """Runs a command, and fails with its output unless it exits with `status`.

    `env` is added to this process's environment, or is the whole of it without `inherit`.
    `options`, such as `cwd`, `input` and `timeout`, go to `subprocess.run`.
    """
    words = [str(word) for word in command]
    variables = dict(os.environ) if inherit else {}
    variables |= {name: str(value) for name, value in (env or {}).items()}
    done = subprocess.run(words, capture_output=True, text=True, env=variables, **options)
    output = Output(done.stdout, done.stderr)
    if done.returncode != status:
        shown = shlex.join(words)[:500]
        raise AssertionError(f"{shown} exited with {done.returncode}:\n{output.both[-8000:]}")
    return output


def run_python(
    *arguments: object, env: Mapping[str, object] | None = None, **options: Any
) -> Output:
    """Runs this Python in a process of its own, which can import the tests' packages."""
    return run(sys.executable, *arguments, env={"PYTHONPATH": TESTS, **(env or {})}, **options)


def cuda_flags() -> list[str]:
    """The include flag for a CUDA toolkit, if there is one."""
    root = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
    return ["-isystem", str(root / "include")] if (root / "include/crt").exists() else []


def build_program(source: Path, program: Path, *flags: object, profile: Profile = ATEN) -> Path:
    """Compiles against a profile's headers and links its library. Warnings are errors."""
    link = []
    for library in (profile.library, *profile.beside):
        link += [
            f"-L{library.parent}",
            f"-l:{library.name}",
            "-Xlinker",
            f"-rpath={library.parent}",
        ]
    includes = [f"-I{directory}" for directory in profile.includes]
    run(
        *COMPILERS[source.suffix],
        "-O1",
        *includes,
        source,
        "-o",
        program,
        *flags,
        *link,
        "-lm",
        "-ldl",
    )
    return program


def build_shared(source: Path | str, library: Path, *flags: object) -> Path:
    """Compiles C, from a file or a string, into a shared library that links none of ours."""
    text = source if isinstance(source, str) else None
    inputs = ["-xc", "-"] if text else [source]
    run("cc", "-shared", "-fPIC", *flags, *inputs, "-o", library, "-ldl", input=text)
    return library
