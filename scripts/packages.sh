# shellcheck shell=bash
# Sourced by ./run, ./test, ./benchmark and CI: what each needs from Debian.

build_packages=(g++ cmake ninja-build pkg-config libfmt-dev libspng-dev zlib1g-dev libutf8proc-dev
  libminizip-dev nlohmann-json3-dev libtomlplusplus-dev libmd4c-dev libtiff-dev libyaml-cpp-dev)
test_packages=(libgtest-dev libgmock-dev python3 python3-dev python3-venv bubblewrap)
benchmark_packages=(libopencv-imgproc-dev time python3 bubblewrap fp-compiler default-jdk-headless)
language_packages=(fp-compiler mono-mcs default-jdk-headless)

# Installs those of the named packages that are missing, and says which they are.
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt-get here. If the build fails, install the likes of: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 3
    fi
    as_root=(sudo)
  fi
  # Standard input and output belong to the command that runs next.
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Configures a preset if need be, and builds it. Quiet when there is nothing to do.
# Any further arguments go to CMake.
build_preset() {
  local root=$1 preset=$2
  local folder=$root/build/$preset
  if [[ ! -f $folder/build.ninja ]] || (($# > 2)); then
    cmake -S "$root" --preset "$preset" "${@:3}" --log-level=WARNING </dev/null >/dev/null
  fi
  # Ninja prints these two lines even when it builds nothing.
  cmake --build "$folder" </dev/null 2>&1 |
    { grep --line-buffered -v -e 'Re-checking globbed' -e 'no work to do' || true; } >&2
}
