"""Battleship, with straight ships that do not touch: exact odds, and fleets on a board.

A fleet is the lengths of all its ships, the sunk ones too. An arrangement puts each of them on
the board.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlore import _core, _given
from gridlore._arrays import Array, plain_mask
from gridlore._explanation import Explained, Lang
from gridlore._results import EqualByFields

__all__ = ["FLEET", "Flaw", "Odds", "Validity", "odds", "random", "validate"]

FLEET = tuple(_core.USUAL_FLEET)
"""The usual fleet: one ship of 4 cells, two of 3, three of 2 and four of 1."""


@dataclass(frozen=True, eq=False)
class Odds(Explained, EqualByFields):
    """What `odds` counted. It prints as a table of chances, and is a heat map in a notebook."""

    arrangements: int
    """How many arrangements fit the chart."""
    best: tuple[int, int] | None
    """The unknown cell with the highest count, and the first in reading order among equals."""
    counts: NDArray[np.uint64] = field(repr=False)
    """For each cell, exactly how many of them have a ship there."""
    probabilities: NDArray[np.float64] = field(repr=False)
    """The same from 0 to 1, if all arrangements are equally likely."""
    _chart: tuple[bytes, str] = field(repr=False)
    _fleet: list[int] = field(repr=False)

    def _explanation(self, lang: Lang) -> _core.Explanation:
        counts = self.counts.ravel().tolist()
        return _core.explain_odds(self._chart, self._fleet, self.arrangements, counts, lang)


@dataclass(frozen=True)
class Flaw:
    """Why a board is not valid."""

    kind: Literal["touching", "bent", "wrong-count"]
    cells: list[tuple[int, int]]
    """The two cells at fault, or the first cell of each ship whose length has a wrong count."""
    length: int | None
    found: int | None
    expected: int | None


@dataclass(frozen=True, eq=False)
class Validity(Explained, EqualByFields):
    """What `validate` found. It is true if the board is valid."""

    valid: bool
    flaws: list[Flaw]
    _ships: Array = field(repr=False)
    _fleet: list[int] = field(repr=False)

    def __bool__(self) -> bool:
        return self.valid

    def _explanation(self, lang: Lang) -> _core.Explanation:
        return _core.explain_validity(self._ships, self._fleet, lang)


def odds(
    chart: _given.Text | Sequence[Sequence[str]] | NDArray[np.str_] | None = None,
    *,
    fleet: Iterable[int] = FLEET,
    size: tuple[int, int] | None = None,
) -> Odds:
    """Count every arrangement of the fleet that fits a game in progress.

    The chart is a text, a path object, or rows of characters: "." is unknown, "o" a miss, "x" a
    hit on a ship that is afloat, and "#" a cell of a sunk ship. With no chart, the board is
    untouched, and of `size` (10×10).

    >>> found = gl.battleship.odds(["#..o", "..x."], fleet=[2, 1])
    >>> found
    Odds(arrangements=2, best=(0, 2))
    >>> found.probabilities
    array([[1. , 0. , 0.5, 0. ],
           [0. , 0. , 1. , 0.5]])
    """
    if chart is None:
        chart = _core.untouched_chart(_core.USUAL_SEA if size is None else size)
    elif size is not None:
        raise TypeError("give either size or chart, which has a size of its own")
    text = _given.text_and_name(chart if isinstance(chart, _given.TEXT_TYPES) else _joined(chart))
    lengths = list(fleet)
    arrangements, best, counts, probabilities = _core.odds(text, lengths)
    best_cell = None if best is None else (best[0], best[1])
    return Odds(arrangements, best_cell, counts, probabilities, text, lengths)


def validate(board: ArrayLike | _given.Text, *, fleet: Iterable[int] = FLEET) -> Validity:
    """Whether the ships are straight, do not touch, and are exactly the fleet.

    The board is an array whose non-zero cells are ships, a text, a path object, or rows of
    characters.

    >>> gl.battleship.validate("##.#", fleet=[2, 1])
    Validity(valid=True, flaws=[])
    >>> gl.battleship.validate([[1, 0], [0, 1]], fleet=[1, 1]).explain().reasons
    ['The ships at A1 and B2 touch.']
    """
    if _is_rows_of_characters(board):
        board = _joined(board)
    if isinstance(board, _given.TEXT_TYPES):
        ships = _core.read_ships(_given.text_and_name(board))
    else:
        ships = plain_mask(board).copy()
    lengths = list(fleet)
    found = _core.validate(ships, lengths)
    flaws = [Flaw(**flaw | {"cells": list(map(tuple, flaw["cells"]))}) for flaw in found["reasons"]]
    return Validity(found["valid"], flaws, ships, lengths)


def random(
    *,
    fleet: Iterable[int] = FLEET,
    size: tuple[int, int] = _core.USUAL_SEA,
    seed: int | None = None,
) -> NDArray[np.bool_]:
    """A board of ships. All arrangements are exactly equally likely.

    A seed gives the same board on every machine, and in the command.

    >>> board = gl.battleship.random(seed=7)
    >>> int(board.sum()), gl.battleship.validate(board).valid
    (20, True)
    """
    return _core.random_ships(size, list(fleet), _given.seed_or_random(seed))


def _is_rows_of_characters(board: object) -> TypeGuard[Iterable[Iterable[str]]]:
    if isinstance(board, np.ndarray):
        return np.issubdtype(board.dtype, np.str_)
    if not isinstance(board, list | tuple) or not board:
        return False
    return isinstance(board[0], str) or _is_rows_of_characters(board[0])


def _joined(rows: Iterable[Iterable[str]]) -> str:
    try:
        return "\n".join("".join(row) for row in rows)
    except TypeError:
        raise TypeError("expected a chart as rows of the characters . o x #") from None
