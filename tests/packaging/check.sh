#!/usr/bin/env bash
# Tries each way that gridlore reaches its users, from outside the checkout.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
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

# Plain CMake, with no preset. -O0 saves minutes.
cmake -S "$root" -B "$scratch/build" -DBUILD_TESTING=OFF -DCMAKE_CXX_FLAGS_RELEASE="-O0 -Werror" >/dev/null
cmake --build "$scratch/build" --parallel "$(nproc)" >/dev/null
cmake --install "$scratch/build" --prefix "$scratch/prefix" >/dev/null
consume found -DCMAKE_PREFIX_PATH="$scratch/prefix"
consume fetched -DGRIDLORE_GIT="file://$root" -DGRIDLORE_TAG="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DGRIDLORE_IMAGE_CODECS=OFF

(cd "$scratch/build" && cpack >/dev/null)
dpkg-deb --extract "$scratch"/build/gridlore_*.deb "$scratch/deb"
mkdir "$scratch/tar"
tar -xzf "$scratch"/build/gridlore-*.tar.gz -C "$scratch/tar" --strip-components=1
for prefix in "$scratch/deb/usr" "$scratch/tar"; do
  expect 3 "$prefix/bin/gridlore" answer L "$prefix/share/doc/gridlore/examples/nested.txt"
done
