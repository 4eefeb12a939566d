#!/usr/bin/env bash
# Tries each way that gridlore reaches its users, from outside the checkout.
# What is installed and packed is the build that ./test makes.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
source "$root/scripts/packages.sh"
build=$root/build/test
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$root/tests/packaging/consumer" "$scratch/consumer"

expect() {
  local expected=$1 actual
  actual=$("${@:2}")
  [[ $actual == "$expected" ]] || { echo "${*:2} printed '$actual', not '$expected'" >&2 && exit 1; }
  echo "ok: ${2#"$scratch/"}"
}

consume() {
  cmake -S "$scratch/consumer" -B "$scratch/$1" "${@:2}" >/dev/null
  cmake --build "$scratch/$1" --parallel "$(nproc)" >/dev/null
  expect "$(cat "$scratch/consumer/expected.txt")" "$scratch/$1/consumer"
}

# Plain CMake, with no preset, is only configured: it gives the same modules the same options.
cmake -S "$root" -B "$scratch/plain" -DBUILD_TESTING=OFF >/dev/null

build_preset "$root" test
cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
consume found -DCMAKE_PREFIX_PATH="$scratch/prefix"
consume fetched -DGRIDLORE_GIT="file://$root" -DGRIDLORE_TAG="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DGRIDLORE_IMAGE_CODECS=OFF

cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages" >/dev/null
dpkg-deb --extract "$scratch"/packages/gridlore_*.deb "$scratch/deb"
mkdir "$scratch/tar"
tar -xzf "$scratch"/packages/gridlore-*.tar.gz -C "$scratch/tar" --strip-components=1
for prefix in "$scratch/deb/usr" "$scratch/tar"; do
  expect 3 "$prefix/bin/gridlore" answer L "$prefix/share/doc/gridlore/examples/nested.txt"
  expect 3 "$prefix/bin/gridlore" regions --count --filled nonzero "$root/tests/fuzz/seeds/tiles.tif"
done
# It is loaded on first use, so the package must ask for it by name.
dpkg-deb --field "$scratch"/packages/gridlore_*.deb Depends | grep -q libtiff
