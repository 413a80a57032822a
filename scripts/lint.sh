#!/usr/bin/env bash
# Formatting, lints and types, for every language here. C, C++ and Java are held to their compilers' warnings by the tests.
set -euo pipefail
source scripts/tools.sh

"$CARGO" fmt --check
"$CARGO" clippy --all-targets -- -D warnings

if python_packages scripts/requirements-{test,lint}.txt; then
  ruff format --check
  ruff check
  mypy
  find kernels src \( -name '*.cuh' -o -name '*.h' -o -name '*.cpp' \) -exec clang-format --dry-run --Werror {} +
else
  skip "the Python lints and clang-format" "apt install python3-venv"
fi

if debian_packages shellcheck hlint; then
  shellcheck -x scripts/*.sh .ci/run
  hlint haskell/{src,test} hs-compat/{src,test}
else
  skip "the shell and Haskell lints" "apt install shellcheck hlint"
fi

if command -v luacheck >/dev/null || debian_packages lua-check; then
  luacheck --quiet lua command bench
else
  skip "the Lua lints" "apt install lua-check"
fi

for part in "${skipped[@]}"; do echo "Skipped $part"; done
