#!/usr/bin/env bash
# `make install`, `make uninstall` and `make dist`. docs/install.md describes PREFIX, DESTDIR, CPU_TH and FORCE.
# An install lists its files in a manifest, so that removing or replacing it touches no others.
set -euo pipefail
umask 022

manifest=share/rekindle/manifest
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Not every shell expands the ~ of `make install PREFIX=~/.local`.
prefix=${PREFIX:?}
prefix=$(realpath -ms -- "${prefix/#\~/${HOME:-}}")
root=$(realpath -ms -- "${DESTDIR:-}$prefix")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/rekindle-$version

fail() {
  echo "$*" >&2
  exit 1
}

# Lays out all that is installed, in $tree.
stage() {
  local command=${REKINDLE_LIBRARY%/*}/rekindle name file
  [[ -f $REKINDLE_LIBRARY && -f $command ]] || fail "Run \`make\` first: $REKINDLE_LIBRARY and $command are needed."
  soname=$(LC_ALL=C readelf -d "$REKINDLE_LIBRARY" | sed -n 's/.*(SONAME).*\[\(.*\)\]/\1/p')
  mkdir -p "$tree"/{bin,lib/{pkgconfig,cmake/Rekindle},share/{rekindle,doc/rekindle}}
  install -s "$command" "$tree/bin"
  install -s "$REKINDLE_LIBRARY" "$tree/lib/librekindle.so.$version"
  # Its SONAME is libTHC.so.0, so it stays where ldconfig does not look. `rekindle torch7 install` copies it from here.
  install -Ds -t "$tree/lib/rekindle" "${REKINDLE_LIBRARY%/*}/librekindle-torch7.so"
  ln -s "librekindle.so.$version" "$tree/lib/$soname"
  for name in librekindle.so libATen.so libATen.so.1 libTH.so libTHNN.so libTHC.so libTHCUNN.so; do
    ln -s "$soname" "$tree/lib/$name"
  done
  for file in pkgconfig/rekindle{,-kaldi}.pc cmake/Rekindle/RekindleConfig{,Version}.cmake; do
    sed "s/@VERSION@/$version/; s/@SONAME@/$soname/" "packaging/${file##*/}" >"$tree/lib/$file"
  done
  cp -R --no-preserve=mode include "$tree"
  cp -R --no-preserve=mode LICENSE README.md docs examples "$tree/share/doc/rekindle"
  cp -R --no-preserve=mode --parents haskell/{rekindle.cabal,src,test} "$tree/share/rekindle"
  stage_kaldi
  [[ -z ${CPU_TH:-} ]] || stage_cpu_th
  touch "$tree/$manifest"
  (cd "$tree" && find . ! -type d -printf '%P\n' | sort >"$manifest")
}

# Its header has the same name as librekindle.so's, so it gets a directory of its own.
stage_kaldi() {
  local name=librekindle-kaldi.so
  install -s "${REKINDLE_LIBRARY%/*}/$name" "$tree/lib/$name.$version"
  ln -s "$name.$version" "$tree/lib/$name.${soname##*.}"
  ln -s "$name.${soname##*.}" "$tree/lib/$name"
  cp -RL --no-preserve=mode profiles/kaldi/include "$tree/include/rekindle-kaldi"
}

# Makes the name ATen mean both Rekindle and a CPU build of the original, whose own name that is.
stage_cpu_th() {
  local cpu=$CPU_TH/lib/libATen.so.1 lib=$tree/lib
  [[ -f $cpu && -f $CPU_TH/include/TH/TH.h ]] || fail "CPU_TH must be a prefix with lib/libATen.so.1 and include/TH/TH.h."
  nm -D --defined-only "$cpu" >"$work/symbols"
  if ! grep -qw _THError "$work/symbols" || grep -qw THCudaInit "$work/symbols"; then
    fail "$cpu is not a CPU-only build of TH."
  fi
  [[ $prefix != *[[:space:]\(\)]* ]] || fail "With CPU_TH, PREFIX goes in a linker script, and may hold no space or bracket."
  rm -r "$lib"/{libATen.so,libATen.so.1,libTH.so,libTHNN.so} "$tree"/include/{TH,THNN}
  cp -RL --no-preserve=mode "$CPU_TH/include/TH" "$tree/include"
  [[ ! -d $CPU_TH/include/THNN ]] || cp -RL --no-preserve=mode "$CPU_TH/include/THNN" "$tree/include"

  # For programs that are starting, libATen.so.1 leads to an empty library that needs the other two. That is linked
  # against a blank, because the CPU library would be recorded under its own SONAME, which is also libATen.so.1.
  "${CC:-cc}" -shared -xc /dev/null -Wl,-soname,libATen-cpu.so.1 -o "$lib/libATen-cpu.so.1"
  "${CC:-cc}" -shared -xc /dev/null -xnone -Wl,-soname,libATen-both.so.1,--no-as-needed,-rpath,\$ORIGIN \
    "$lib/$soname" "$lib/libATen-cpu.so.1" -o "$lib/libATen-both.so.1"
  ln -s libATen-both.so.1 "$lib/libATen.so.1"
  install "$cpu" "$lib/libATen-cpu.so.1"

  # For the linker, libATen.so is a script. GHC's interpreter loads only its first file, which must bring the others.
  echo "INPUT ( $prefix/lib/libATen-both.so.1 $prefix/lib/$soname $prefix/lib/libATen-cpu.so.1 )" >"$lib/libATen.so"
  ln -s libATen.so "$lib/libTH.so"
  ln -s libATen.so "$lib/libTHNN.so"
}

remove() (
  cd "$root"
  mapfile -t files <"$manifest"
  rm -f -- "${files[@]}"
  # Directories such as bin and lib are the prefix's own, and stay.
  dirname -- "${files[@]}" | grep / | sort -ru | xargs -d '\n' rmdir --ignore-fail-on-non-empty -- 2>/dev/null || true
)

refresh_linker_cache() {
  [[ -n ${DESTDIR:-} || $EUID != 0 || $prefix != /usr* ]] || ldconfig
}

case ${1:-} in
install)
  stage
  while read -r file; do
    if [[ -z ${FORCE:-} && (-e $root/$file || -L $root/$file) ]] && ! grep -qsxF "$file" "$root/$manifest"; then
      fail "$root/$file exists and is not Rekindle's. Choose another PREFIX, or overwrite it with FORCE=1."
    fi
  done <"$tree/$manifest"
  [[ ! -f $root/$manifest ]] || remove
  mkdir -p "$root"
  # The manifest goes first, so that an install that fails midway can be removed or repeated.
  cd "$tree"
  grep -vxF "$manifest" "$manifest" | xargs -d '\n' cp -P --parents --remove-destination -t "$root" "$manifest"
  refresh_linker_cache
  echo "Installed Rekindle $version in $root. To check this machine, run $prefix/bin/rekindle doctor"
  ;;
uninstall)
  [[ -f $root/$manifest ]] || fail "Rekindle is not installed in $root."
  remove
  refresh_linker_cache
  ;;
dist)
  CPU_TH='' stage
  tarball=${DIST:-target}/rekindle-$version-$(uname -m)-linux.tar.gz
  mkdir -p "${tarball%/*}"
  tar -czf "$tarball" --owner=0 --group=0 --sort=name -C "$work" "${tree##*/}"
  echo "$tarball"
  ;;
*) fail "usage: scripts/install.sh install|uninstall|dist" ;;
esac
