#!/usr/bin/env bash
# Every test, on the GPU when there is one. `make test` builds the library and runs this.
set -euo pipefail
source scripts/tools.sh

if [[ ! -e ${CUDA_HOME:-/usr/local/cuda}/include/nvrtc.h ]] && python_packages scripts/requirements-cuda.txt; then
  CUDA_HOME=$(echo "$TOOLS"/lib/python*/site-packages/nvidia/cu13)
  export CUDA_HOME
fi
export PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin

"$CARGO" test --profile "$PROFILE"

debian_packages libjna-java && command -v javac >/dev/null || debian_packages default-jdk-headless libjna-java ||
  skip "the Java tests" "apt install default-jdk-headless libjna-java"

{ command -v cmake && command -v pkg-config; } >/dev/null || debian_packages cmake pkg-config ||
  skip "building against an install" "apt install cmake pkg-config"

debian_packages luajit libluajit-5.1-dev luarocks || pkg-config --exists luajit ||
  skip "the Lua tests" "apt install luajit libluajit-5.1-dev luarocks"

command -v valgrind >/dev/null || debian_packages valgrind || skip "the C tests under valgrind" "apt install valgrind"

command -v mpiexec >/dev/null || debian_packages mpich libmpich-dev || skip "the data-parallel example" "apt install mpich libmpich-dev"

if python_packages scripts/requirements-test.txt; then
  pytest -n auto --maxprocesses 8 --dist loadgroup
else
  skip "the C ABI tests" "apt install python3-venv, and allow pip to reach its index"
fi

if { command -v cabal && ghc-pkg latest hspec; } >/dev/null 2>&1 || debian_packages ghc cabal-install libghc-hspec-dev; then
  # As the real bindings do, these link -lATen from an installed prefix.
  directory=$PWD/target/prefix/lib
  PREFIX=${directory%/lib} DESTDIR='' CPU_TH='' scripts/install.sh install
  (
    cd hs-compat
    export LD_LIBRARY_PATH=$directory${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} CABAL_CONFIG=cabal.config
    paths=(--extra-lib-dirs="$directory" --extra-include-dirs="${directory%/lib}/include")
    cabal test all "${paths[@]}" --test-show-details=direct --test-option=--format=progress
    echo "Loading the bindings in GHCi"
    cabal exec "${paths[@]}" -- ghc -package hs-compat -e 'import Bindings' \
      -e 'Control.Monad.guard (resolved (host ++ cuda) == length (host ++ cuda))'
  )
else
  skip "the Haskell tests" "apt install ghc cabal-install libghc-hspec-dev"
fi

if [[ -e ${CUDA_HOME:-/usr/local/cuda}/include/nvrtc.h ]]; then
  echo "Compiling every GPU kernel. The first time, this takes about 20 CPU-minutes."
  "$CARGO" test --profile "$PROFILE" --lib -- --ignored --nocapture
else
  skip "compiling the GPU kernels" "install a CUDA 12 or 13 toolkit, and set CUDA_HOME"
fi

# It stays out of the virtual environment, where the Python tests would find it first.
nvrtc12=$PWD/target/nvrtc12
echo "Installing NVRTC 12 with pip into $nvrtc12, unless it is there"
if [[ -d $nvrtc12 ]] || "$TOOLS/bin/pip" install -q --disable-pip-version-check --target "$nvrtc12" 'nvidia-cuda-nvrtc-cu12==12.9.*'; then
  CUDA_HOME=$nvrtc12/nvidia/cuda_nvrtc "$CARGO" test --profile "$PROFILE" --lib -- --ignored --nocapture every_family
else
  skip "compiling the GPU kernels with NVRTC 12" "allow pip to reach its index"
fi

for part in "${skipped[@]}"; do echo "Skipped $part"; done
echo "All tests that ran have passed."
