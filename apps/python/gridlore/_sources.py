"""Turning whatever stands for a mask into something that the core reads."""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict, TypeGuard, cast

import numpy as np
from numpy.typing import ArrayLike

from gridlore import _core
from gridlore._arrays import MASK_TYPES, VALUE_TYPES, Array, plain_mask, plain_values
from gridlore._bands import RowSlices, bands_of, shape_of

Path: TypeAlias = str | os.PathLike[str]
Mask: TypeAlias = ArrayLike | RowSlices | Path
Cell: TypeAlias = Sequence[SupportsIndex] | Array
Connectivity: TypeAlias = Literal[4, 8]
Background: TypeAlias = float | str | np.number[Any] | None
Source: TypeAlias = Array | Iterator[Array] | _core.File
Values: TypeAlias = tuple[Source, int | None]


class Reading(TypedDict, total=False):
    """The keywords that choose a file's filled cells. `read` describes them."""

    filled: str | float | Iterable[float] | None
    chars: str | None
    threshold: int | None
    invert: bool
    unknown: Literal["filled", "free"] | None
    no_header: bool


def check_keywords(reading: Mapping[str, object], *, is_path: bool) -> None:
    for name in reading:
        if name not in Reading.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if not is_path:
            raise TypeError(
                f"{name} applies only to a path; an array's cells are chosen with an expression, "
                "such as `array == 3` or `~mask`"
            )


def file_at(path: Path, reading: Reading, background: str | None = None) -> _core.File:
    check_keywords(reading, is_path=True)
    # Python's own open() raises the OSError that a caller expects. It would use up a pipe's writer.
    if not stat.S_ISFIFO(os.stat(path).st_mode):
        open(path, "rb").close()
    name = os.fsencode(path)
    filled, chars = reading.get("filled"), reading.get("chars")
    if not isinstance(chars, str | None):
        raise TypeError(f"chars must be a string, not {chars!r}")
    if isinstance(filled, Iterable) and not isinstance(filled, str):
        filled = ",".join(map(str, filled))
    return _core.file_at(
        b"./-" if name == b"-" else name,  # To the core, "-" is standard input.
        None if filled is None else str(filled),
        chars,
        reading.get("threshold"),
        bool(reading.get("invert")),
        reading.get("unknown"),
        bool(reading.get("no_header")),
        background,
    )


def is_read_in_bands(mask: object) -> TypeGuard[RowSlices]:
    """Tell whether it has cells, and reading it whole could take a copy of them all."""
    if isinstance(mask, np.ndarray) and mask.dtype in MASK_TYPES and not hasattr(mask, "mask"):
        return False
    if not hasattr(mask, "shape") or not hasattr(mask, "__getitem__"):
        return False
    return not isinstance(mask, memoryview) and 0 not in shape_of(cast(RowSlices, mask))


def sliceable(mask: ArrayLike | RowSlices) -> ArrayLike | RowSlices:
    """Return it as it is, unless it is a sparse matrix, of which only some formats give rows."""
    by_rows = getattr(type(mask), "tocsr", None)
    return mask if by_rows is None else by_rows(mask)


def mask_source(mask: Mask, reading: Reading | None = None) -> Source:
    # The usual case comes first: a small mask takes the core less time than the rest of this.
    if type(mask) is np.ndarray and mask.ndim == 2 and mask.dtype in MASK_TYPES and not reading:
        return mask
    if isinstance(mask, str | os.PathLike):
        return file_at(mask, reading or {})
    check_keywords(reading or {}, is_path=False)
    mask = sliceable(mask)
    return bands_of(mask, plain_mask) if is_read_in_bands(mask) else plain_mask(mask)


def value_source(mask: Mask, background: Background, reading: Reading) -> Values:
    if isinstance(mask, str | os.PathLike):
        spelt = "none" if background is None else None if background == 0 else str(background)
        return file_at(mask, reading, spelt), None
    check_keywords(reading, is_path=False)
    mask = sliceable(mask)
    if not is_read_in_bands(mask):
        return plain_values(mask, background)
    bits = plain_values(mask[0:0], background)[1]
    return bands_of(mask, lambda band: plain_values(band, background)[0]), bits


def region_source(
    mask: Mask, by_value: bool, background: Background, reading: Reading
) -> Source | Values:
    # As in mask_source, the usual case comes first.
    if type(mask) is np.ndarray and mask.ndim == 2 and mask.dtype in VALUE_TYPES:
        if type(background) is int and background == 0 and not reading:
            return (mask, 0) if by_value else mask
    if by_value:
        return value_source(mask, background, reading)
    if background != 0:
        raise TypeError("background applies only with by_value=True")
    return mask_source(mask, reading)
