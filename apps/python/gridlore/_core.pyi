from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridlore._sources import Cell, Source, Values

__version__: str

class Error(ValueError): ...

# Masks

MAX_COLUMNS: int

class ReadingWarning(UserWarning): ...
class File: ...

def file_at(
    path: bytes,
    filled: str | None,
    chars: str | None,
    threshold: int | None,
    invert: bool,
    unknown: str | None,
    no_header: bool,
    background: str | None,
) -> File: ...
def label(
    source: Source | Values,
    connectivity: int,
    min_area: int,
    threads: int,
    out: NDArray[Any] | None,
    /,
) -> tuple[NDArray[np.int32], int]: ...
def count(source: Source | Values, connectivity: int, min_area: int, threads: int, /) -> int: ...
def regions(
    source: Source | Values, connectivity: int, min_area: int, threads: int, measure: str, /
) -> dict[str, NDArray[Any]]: ...
def read(file: File, /) -> NDArray[np.bool_]: ...
def remove_small(
    source: Source, min_area: int, connectivity: int, threads: int, /
) -> NDArray[np.bool_]: ...
def keep_largest(
    source: Source, count: int, connectivity: int, threads: int, /
) -> NDArray[np.bool_]: ...
def fill_holes(source: Source, threads: int, /) -> NDArray[np.bool_]: ...
def flood(source: Source, cell: Cell, connectivity: int, /) -> NDArray[np.bool_]: ...
def largest_space(
    source: Source, shape: str, clearance: int, threads: int, /
) -> tuple[int, int, int, int, int, tuple[int, int]]: ...
def line(
    source: Source, start: Cell, end: Cell, ties: str, squeeze: bool, /
) -> tuple[bool, NDArray[np.int64], NDArray[np.int64]]: ...
def find_objects(labels: NDArray[Any], max_label: int, /) -> list[tuple[slice, slice] | None]: ...
def label_with_stats(
    image: NDArray[Any], connectivity: int, out: NDArray[Any] | None, /
) -> tuple[int, NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]: ...

# Exercises and games
