"""The fifteen puzzle, and sliding puzzles of other sizes.

A position is a 2-D array of tiles with 0 for the blank, a flat list of a square number of tiles,
or a text or a path object in any form that the command reads.
"""

import functools
import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlore import _core, _given
from gridlore._explanation import Explained, Lang

__all__ = ["Move", "Solution", "move", "scramble", "solve"]

Position: TypeAlias = ArrayLike | _given.Text
Goal: TypeAlias = Literal["blank-last", "blank-first"] | ArrayLike
Direction: TypeAlias = Literal["up", "down", "left", "right"]
_Layout: TypeAlias = tuple[tuple[int, int], Sequence[int]]


@dataclass(frozen=True)
class Solution(Explained):
    """What came of `solve`. It prints as text, and draws itself in a notebook."""

    solvable: bool
    length: int | None
    """The fewest moves. None if `reason` says why there is no solution here."""
    tiles: list[int] | None
    """The tiles, in the order in which they slide."""
    directions: list[Direction] | None = field(repr=False)
    """The way that each of them slides."""
    reason: Literal["parity", "order", "too-big", "stopped"] | None
    lower_bound: int = field(repr=False)
    """No solution is shorter."""
    nodes: int = field(repr=False)
    """How many positions the search generated."""
    _start: _Layout = field(repr=False)
    _goal: _Layout = field(repr=False)

    def _explanation(self, lang: Lang) -> _core.Explanation:
        return _core.explain_solution(self._start, self._goal, self.tiles, self.lower_bound)


@dataclass(frozen=True)
class Move(Explained):
    """What `move` found. It is true if the move is possible."""

    possible: bool
    tile: int | None
    direction: Direction | None
    _before: _Layout = field(repr=False)
    _after: _Layout = field(repr=False)

    def __bool__(self) -> bool:
        return self.possible

    def _explanation(self, lang: Lang) -> _core.Explanation:
        return _core.explain_move(self._before, self._after)


def solve(
    position: Position,
    *,
    goal: Goal = "blank-last",
    tables: Literal["small", "large"] = "small",
    time_limit: float | None = None,
    threads: int = 1,
) -> Solution:
    """Find a provably shortest solution of up to 16 cells. A bigger puzzle gets its solvability.

    `goal` is the tiles in order, with the blank last or first, or any position. The search is
    guided by tables. The small ones are built in a moment. The large ones solve many times faster;
    they are built once, on `threads` threads, and are kept in the cache folder that the command
    uses. After `time_limit` seconds the search stops, and gives the `lower_bound` that it proved.

    >>> gl.fifteen.solve([[1, 2, 3], [4, 0, 6], [7, 5, 8]])
    Solution(solvable=True, length=2, tiles=[5, 8], reason=None)
    >>> gl.fifteen.solve("2 1 3 0")
    Solution(solvable=False, length=None, tiles=None, reason='parity')
    """
    start = _layout(position)
    end = _goal_layout(goal, start[0])
    seconds = math.inf if time_limit is None else time_limit
    found = _core.solve(start, (end[0], tuple(end[1])), tables, threads, seconds, _solver)
    return Solution(
        solvable=found["solvable"],
        length=found["length"],
        tiles=found["tiles"],
        directions=found.get("directions"),
        reason=found.get("reason"),
        lower_bound=found["length"] or found.get("lower_bound", 0),
        nodes=found["nodes"],
        _start=start,
        _goal=end,
    )


def scramble(
    rows: int = 4, columns: int = 4, *, goal: Goal = "blank-last", seed: int | None = None
) -> NDArray[np.int32]:
    """A position from which the goal can be reached. All such positions are equally likely.

    A seed gives the same position on every machine, and in the command.

    >>> gl.fifteen.scramble(2, 3, seed=7)
    array([[0, 2, 3],
           [5, 1, 4]], dtype=int32)
    """
    size = (rows, columns)
    end = _goal_layout(goal, size)
    if end[0] != size:
        raise _core.Error(f"the goal has the shape {end[0]}, but rows and columns are {size}")
    _, tiles = _core.scramble(end, _given.seed_or_random(seed))
    return np.array(tiles, dtype=np.int32).reshape(size)


def move(before: Position, after: Position) -> Move:
    """Whether exactly one slide leads from one position to the other, and which.

    >>> gl.fifteen.move([[1, 2], [3, 0]], [[1, 2], [0, 3]])
    Move(possible=True, tile=3, direction='right')
    """
    first, second = _layout(before), _layout(after)
    found = _core.move(first, second)
    return Move(found["possible"], found.get("tile"), found.get("direction"), first, second)


def _layout(position: Position) -> _Layout:
    if isinstance(position, _given.TEXT_TYPES):
        return _core.read_position(_given.text_and_name(position))
    try:
        tiles = np.asarray(position)
    except ValueError as error:
        raise _core.Error("expected rows of tiles, all of one length") from error
    if tiles.dtype.kind not in "iu" or tiles.ndim not in (1, 2):
        raise TypeError(
            f"expected rows of integers, with 0 for the blank, not {tiles.ndim}-D {tiles.dtype}"
        )
    if tiles.ndim == 1:
        return _core.read_position((" ".join(map(str, tiles)).encode(), "<list>"))
    if ((tiles < 0) | (tiles >= tiles.size)).any():
        raise _core.Error(f"expected tiles from 1 to {tiles.size - 1}, and 0 for the blank")
    return (tiles.shape[0], tiles.shape[1]), tiles.ravel().tolist()


def _goal_layout(goal: Goal, size: tuple[int, int]) -> _Layout:
    if isinstance(goal, str) and goal[:1].isalpha():
        return _core.in_order(size, goal)
    return _layout(goal)


@functools.lru_cache(maxsize=4)
def _solver(goal: _Layout, tables: str, threads: int) -> _core.Solver:
    """Making the tables takes far longer than most searches, so the last few are kept."""
    solver, warning = _core.solver(goal, tables, threads)
    if warning is not None:
        warnings.warn(warning, RuntimeWarning, stacklevel=3)
    return solver
