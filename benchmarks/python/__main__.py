"""Measures the Python package beside its peers. docs/performance.md describes the sections."""

import argparse
import os
from importlib.metadata import version

import beside_peers
import cv2
import huge
from boards import thresholded
from contests import SECTIONS

PACKAGES = [
    "gridlore",
    "numpy",
    "scipy",
    "scikit-image",
    "opencv-python-headless",
    "connected-components-3d",
    "largestinteriorrectangle",
    "zarr",
    "dask",
]


def main() -> None:
    names = [*SECTIONS, "huge"]
    parser = argparse.ArgumentParser(prog="./benchmark python", description=__doc__)
    parser.add_argument("section", nargs="?", choices=names, help="by default, all of them")
    parser.add_argument("--sides", nargs="+", type=int, metavar="N", help="the sides of the boards")
    parser.add_argument("--every-case", action="store_true", help="also list each board's figures")
    arguments = parser.parse_args()

    # Zarr, Dask and Numba would each use every CPU.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)

    print(", ".join(f"{package} {version(package)}" for package in PACKAGES), end="\n\n")
    for name in [arguments.section] if arguments.section else names:
        if name == "huge":
            huge.run(thresholded("coins", huge.TILE_SIDE - 2))
            continue
        for contest in SECTIONS[name]:
            beside_peers.run(contest, arguments.sides, shows_every_case=arguments.every_case)


if __name__ == "__main__":
    main()
