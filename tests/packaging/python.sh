#!/usr/bin/env bash
# Installs the last commit's Python package in each way that its users do, each time in a fresh
# environment outside the checkout. Each way compiles the core, so CI does not run this; with
# CMAKE_CXX_COMPILER_LAUNCHER=ccache the core is compiled once.
# Arguments choose among the ways: folder, git_url, sdist and wheel.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_COMPILE=0
# Every build then names its files alike, which ccache needs.
export TMPDIR=$scratch CCACHE_BASEDIR=$scratch SKBUILD_BUILD_DIR=build/wheel

git clone --quiet "$root" clone
python3 -m venv tools
tools/bin/pip install build==1.6.1 auditwheel==6.8.2 patchelf==0.17.2.4
tools/bin/python -m build --sdist --outdir dist clone --quiet

# install_into ENVIRONMENT PIP_ARGUMENTS...
install_into() {
  python3 -m venv "$scratch/$1"
  "$scratch/$1/bin/pip" install "${@:2}"
  "$scratch/$1/bin/python" -I "$scratch/clone/tests/packaging/installed.py"
}

folder() (
  cd clone
  install_into from-folder .
)

git_url() {
  install_into from-git "git+file://$scratch/clone"
}

sdist() {
  install_into from-sdist dist/*.tar.gz
}

# What the extension loads from outside its environment, less what every Linux system has.
foreign_libraries() {
  ldd "$1"/lib/python*/site-packages/gridlore/_core.*.so |
    awk -v own="$scratch/$1/" -v usual='^lib(c|m|dl|rt|pthread|gcc_s|stdc[+][+]|z)[.]so' \
      '$2 == "=>" && index($3, own) != 1 && $1 !~ usual { print $1 }'
}

pass_tests() {
  "$1/bin/python" -I -m pytest --quiet -p no:cacheprovider clone/apps/python/tests
}

wheel() {
  local requirements=clone/apps/python/tests/requirements.txt foreign
  tools/bin/pip wheel --no-deps --wheel-dir dist dist/*.tar.gz
  PATH=$scratch/tools/bin:$PATH auditwheel repair --wheel-dir repaired dist/*.whl 2>&1 | tail -n 1
  du --apparent-size -h repaired/*.whl

  install_into numpy-2 repaired/*.whl 'numpy>=2'
  foreign=$(foreign_libraries numpy-2)
  [[ -z $foreign ]] || { echo "The wheel lacks: $foreign" >&2 && exit 1; }
  numpy-2/bin/pip install --requirement "$requirements"
  pass_tests numpy-2

  install_into numpy-1 repaired/*.whl 'numpy==1.26.*'
  numpy-1/bin/pip install 'numpy==1.26.*' \
    dask h5py hypothesis pandas pillow pytest scikit-image scipy tifffile zarr
  # It asks for NumPy 2, but works. OpenCV 4.11 crashes when 16-bit labels run out, as in one test.
  numpy-1/bin/pip install --no-deps "$(grep ^opencv "$requirements")"
  pass_tests numpy-1
}

(($# > 0)) || set -- folder git_url sdist wheel
for way; do
  echo "== $way"
  "$way"
done
