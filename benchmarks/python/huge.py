"""A mask of 100,000×100,000 cells in Zarr: the time and the peak memory of each question.

The mask repeats one tile with a filled frame. The frames join into one region that spans the
mask, and all else stays inside its tile, so every answer follows from the tile's.
"""

import multiprocessing
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import zarr
from numpy.typing import NDArray
from tables import print_table
from timing import timed

import gridlore as gl

SIDE = 100_000
TILE_SIDE = 1000
TILES_ACROSS = SIDE // TILE_SIDE
CHUNKS = (TILE_SIDE, 10 * TILE_SIDE)
MIN_AREA = 1000


def only_read(mask: Any) -> int:
    return sum(len(mask[top : top + TILE_SIDE]) for top in range(0, SIDE, TILE_SIDE))


def count_through_dask(mask: Any) -> int:
    import dask.array  # Only the process that uses it should hold it.

    return gl.count(dask.array.from_zarr(mask))


QUESTIONS: dict[str, Callable[[Any], int]] = {
    "reading the rows, with no question": only_read,
    "`count`": gl.count,
    "`regions`": lambda mask: len(gl.regions(mask, min_area=MIN_AREA)["area"]),
    "`largest_space`": lambda mask: gl.largest_space(mask).area,
    "`count`, through Dask": count_through_dask,
}


def right_answers(tile: NDArray[np.bool_]) -> list[int]:
    count, large = (
        (gl.count(tile, min_area=least) - 1) * TILES_ACROSS**2 + 1 for least in (1, MIN_AREA)
    )
    return [SIDE, count, large, gl.largest_space(tile).area, count]


def store(tile: NDArray[np.bool_], folder: str) -> None:
    mask = zarr.create_array(folder, shape=(SIDE, SIDE), chunks=CHUNKS, dtype=bool)
    band = np.tile(tile, TILES_ACROSS)
    for top in range(0, SIDE, TILE_SIDE):
        mask[top : top + TILE_SIDE] = band


def peak_megabytes() -> float:
    # getrusage() would count the parent's peak too.
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) / 1024


def ask(question: str, folder: str) -> tuple[int, float, float]:
    answer, seconds = timed(lambda: QUESTIONS[question](zarr.open_array(folder, mode="r")))
    return answer, seconds, peak_megabytes()


def run(inside_of_tile: NDArray[np.bool_]) -> None:
    tile = np.pad(inside_of_tile, 1, constant_values=True)
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        store(tile, folder)
        for question, expected in zip(QUESTIONS, right_answers(tile), strict=True):
            with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
                answer, seconds, peak = fresh_process.apply(ask, (question, folder))
            if answer != expected:
                raise SystemExit(f"{question} gives {answer}, not {expected}")
            rows.append([question, f"{seconds:.1f}", f"{peak:.0f}"])
    print_table(f"{SIDE:,}×{SIDE:,} in Zarr", ["question", "s", "peak MB"], rows)
