"""Turns a running program's subscripts into the cells that it looks at."""

import sys
from typing import Any, TypedDict

from .rewrite import Site
from .survey import FARTHEST, LONGEST_SIDE, Survey, cell_of, places_of
from .values import kind_of

MOST_LOOKS_IN_STEP = 100
ROWS = (str, list, tuple, bytes, bytearray)


class Look(TypedDict):
    """`asked` is a row, or a row and a column. `reached` differs if it wraps round, or is off."""

    board: str | None  # None for a cell that is sought in a set, a list or a dict.
    asked: list[int]
    reached: list[int] | None


def deeper(look: Look, index: int, length: int, site: Site) -> Look:
    """One more subscript after those of `look`."""
    if look["reached"] is None or not -length <= index < length:
        asked = max(-FARTHEST, min(FARTHEST, index))
        return Look(board=look["board"], asked=[*look["asked"], asked], reached=None)
    reached = index % length
    asked = reached if site.is_literal else index
    return Look(
        board=look["board"], asked=[*look["asked"], asked], reached=[*look["reached"], reached]
    )


def columns_of(index: object, length: int) -> list[int]:
    if type(index) is int or type(index) is bool:
        return [int(index)]
    if type(index) is not slice:
        return []
    is_plain = all(end is None or type(end) is int for end in (index.start, index.stop, index.step))
    return list(range(length)[index][:LONGEST_SIDE]) if is_plain and index.step != 0 else []


class Looks:
    """The two hooks of a rewritten program, and what they have seen in the step at hand."""

    def __init__(self, sites: list[Site]) -> None:
        self.sites = sites
        self.survey = Survey()
        self.seen: list[Look] = []
        self.row: Look | None = None  # What the latest subscript chose, if that was a board's row.
        # By frame too, since an index may call the function that it stands in.
        self.waiting: dict[tuple[int, int], tuple[Any, Look | None]] = {}

    def take(self) -> list[Look]:
        seen, self.seen = self.seen, []
        return seen

    def left(self, number: int, value: object) -> object:
        row = self.row if self.sites[number].is_outer else None
        self.waiting[id(sys._getframe(1)), number] = value, row
        return value

    def right(self, number: int, value: object) -> object:
        left, row = self.waiting.pop((id(sys._getframe(1)), number))
        site = self.sites[number]
        self.row = None
        if site.is_membership:
            self.note_sought(left, value)
        elif type(left) not in ROWS:
            self.note_sought(value, left)
        elif key := self.survey.key_of(left):
            self.note_row(key, len(left), value, site)
        else:
            for start in [row] if row else self.rows_that_are(left):
                for column in columns_of(value, len(left)):
                    self.note(deeper(start, column, len(left), site))
        return value

    def note_sought(self, item: object, collection: object) -> None:
        if kind_of(collection) and (cell := cell_of(item)):
            self.note(Look(board=None, asked=list(cell), reached=list(cell)))

    def note_row(self, key: str, length: int, index: object, site: Site) -> None:
        if type(index) is not int:
            return
        self.row = deeper(Look(board=key, asked=[], reached=[]), index, length, site)
        is_odd = self.row["asked"] != self.row["reached"]
        if self.row["reached"] is None or (is_odd and not site.is_inner):
            self.note(self.row)

    def rows_that_are(self, row: object) -> list[Look]:
        """For `row[j]`. Equal strings may be one object, which then tells nothing of its place."""
        return [
            Look(board=key, asked=places[:1], reached=places[:1])
            for key, board in self.survey.boards.items()
            if len(places := places_of(row, board.value)) == 1 or (places and type(row) is list)
        ]

    def note(self, look: Look) -> None:
        if len(self.seen) < MOST_LOOKS_IN_STEP and look not in self.seen:
            self.seen.append(look)
