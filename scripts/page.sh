# shellcheck shell=bash
# Sourced by ./page and ./test, after packages.sh and with $root set: builds and tests the page.

# shellcheck source=scripts/toolchain.sh
source "$root/scripts/toolchain.sh"

# Builds these targets of the core as WebAssembly.
build_wasm() (
  install_missing cmake ninja-build git bzip2 xz-utils || return
  use_emscripten || return
  cd "$root" || return
  if [[ ! -f build/wasm/build.ninja ]]; then
    local sources=
    if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
      sources=$toolchain_folder/libraries
      [[ -d $sources ]] || scripts/debian_sources.sh "$sources" || return
    fi
    emcmake cmake --preset wasm --log-level=WARNING "-DGRIDLORE_LIBRARY_SOURCES=$sources" \
      </dev/null >/dev/null || return
  fi
  cmake --build build/wasm --target "$@" </dev/null >&2
)

# Runs a command in the page's folder, with its packages installed as the lock file has them.
in_page() (
  use_node || return
  cd "$root/apps/page" || return
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --loglevel=error >&2 || return
  fi
  "$@"
)

build_page() {
  build_wasm gridlore_engine &&
    in_page npm run --silent build >&2 &&
    cp "$root/build/page-in-one-file/index.html" "$root/build/page/gridlore.html"
}
