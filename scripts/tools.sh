# Sourced by the other scripts: gets the tools that the tests need, where it can.
# shellcheck shell=bash

TOOLS=$PWD/target/tools
skipped=()

# Notes a part that cannot run, and how to get what it needs. In CI that is a failure.
skip() {
  skipped+=("$1: $2")
  [[ -z ${CI:-} ]] || { echo "CI may skip nothing, but cannot run $1: $2" >&2; exit 1; }
}

# Installs Debian packages that are missing, if this user may.
debian_packages() {
  command -v dpkg >/dev/null || return 1
  dpkg -s "$@" >/dev/null 2>&1 && return
  [[ $(id -u) == 0 ]] || return
  echo "Installing with apt-get, system-wide: $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Installs requirements files into a virtual environment of our own, and puts that first on the PATH.
python_packages() {
  echo "Installing with pip into $TOOLS, unless they are there: $(grep -hv '^#' "$@" | xargs)"
  [[ -x $TOOLS/bin/pip ]] || "${PYTHON:-python3}" -m venv "$TOOLS" || return
  "$TOOLS/bin/pip" install -q --disable-pip-version-check "${@/#/--requirement=}" || return
  export PATH=$TOOLS/bin:$PATH
}
