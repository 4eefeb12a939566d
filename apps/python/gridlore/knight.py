"""A chess knight's attacks, shortest paths and tours.

A square is a name such as "a1", which is the bottom left one, or a (row, column) from 0. Squares
come back as an array with a (row, column) in each line, so `board[tuple(cells.T)]` picks them.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlore import _core
from gridlore._arrays import Array, plain_mask
from gridlore._explanation import Explained, Lang
from gridlore._results import EqualByFields
from gridlore._sources import Cell

__all__ = ["Attacks", "Path", "Tour", "attacks", "path", "tour"]

Square: TypeAlias = str | Cell

_MOST_SQUARES_DRAWN_UNASKED = 40_000


@dataclass(frozen=True, eq=False)
class _Squares(Explained, EqualByFields):
    cells: NDArray[np.int64] = field(repr=False)
    """A (row, column) in each line."""
    size: tuple[int, int] = field(repr=False)

    def _repr_html_(self) -> str | None:
        # Each move is a line of SVG, which a notebook would keep in its file.
        return super()._repr_html_() if len(self.cells) <= _MOST_SQUARES_DRAWN_UNASKED else None


@dataclass(frozen=True, eq=False)
class Attacks(_Squares):
    """The squares that a knight attacks, in reading order."""

    square: str
    count: int

    def _explanation(self, lang: Lang) -> _core.Explanation:
        return _core.explain_attacks(self.square, self.size)


@dataclass(frozen=True, eq=False)
class Path(_Squares):
    """A shortest path, with both ends. It is true if there is one."""

    reachable: bool
    length: int | None
    """In moves. Past ten million moves only this is given, and `cells` is empty."""
    _ends: tuple[tuple[int, int], tuple[int, int]] = field(repr=False)
    _obstacles: Array | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.reachable

    def _explanation(self, lang: Lang) -> _core.Explanation:
        return _core.explain_path(*self._ends, self.size, self._obstacles)


@dataclass(frozen=True, eq=False)
class Tour(_Squares):
    """Every square once. It is true if there is such a tour, and otherwise explains why not."""

    size: tuple[int, int]
    closed: bool
    exists: bool

    def __bool__(self) -> bool:
        return self.exists

    def _explanation(self, lang: Lang) -> _core.Explanation:
        return _core.explain_tour(self.size, self.closed)


def attacks(square: Square, *, size: tuple[int, int] = _core.CHESSBOARD) -> Attacks:
    """The squares that a lone knight attacks.

    >>> corner = gl.knight.attacks("a1")
    >>> corner
    Attacks(square='a1', count=2)
    >>> corner.cells.tolist()
    [[5, 1], [6, 2]]
    """
    name, cells = _core.attacks(square, size)
    return Attacks(cells, size, name, len(cells))


def path(
    start: Square,
    end: Square,
    *,
    size: tuple[int, int] | None = None,
    board: ArrayLike | None = None,
) -> Path:
    """A shortest path, on an open board of `size` (8×8) or among the filled cells of `board`.

    >>> gl.knight.path("a1", "h8")
    Path(reachable=True, length=6)
    >>> gl.knight.path((0, 0), (1, 2), board=[[0, 1, 1], [1, 1, 0]]).cells.tolist()
    [[0, 0], [1, 2]]
    """
    if size is not None and board is not None:
        raise TypeError("give either size or board, which has a size of its own")
    obstacles = None if board is None else plain_mask(board).copy()
    if obstacles is not None:
        size = obstacles.shape[0], obstacles.shape[1]
    elif size is None:
        size = _core.CHESSBOARD
    length, cells, start, end = _core.path(start, end, size, obstacles)
    return Path(cells, size, length is not None, length, (start, end), obstacles)


def tour(rows: int = 8, columns: int = 8, *, closed: bool = False) -> Tour:
    """A way over every square once, on any board that has one, in time linear in the squares.

    A closed tour ends a move from its start, and does not repeat that square.

    >>> gl.knight.tour(8, 8, closed=True).cells.shape
    (64, 2)
    >>> gl.knight.tour(5, 5, closed=True)
    Tour(size=(5, 5), closed=True, exists=False)
    """
    size = rows, columns
    cells = _core.tour(size, bool(closed))
    return Tour(cells, size, bool(closed), len(cells) > 0)
