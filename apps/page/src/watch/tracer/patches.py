"""What has changed between two steps. A patch lists keys with new values, or None for gone."""

from collections.abc import Callable
from typing import Any

from .survey import Board

Patch = list[tuple[Any, object]]


def patch_of(
    old: dict[Any, Any],
    new: dict[Any, Any],
    change: Callable[[Any, Any], object] = lambda _, value: value,
) -> Patch:
    gone: Patch = [(key, None) for key in old if key not in new]
    return gone + [(key, change(old.get(key), new[key])) for key in new if old.get(key) != new[key]]


def group_patch(old: dict[str, str] | None, new: dict[str, str]) -> Patch:
    return patch_of(old or {}, new)


def board_patch(old: Board | None, new: Board) -> dict[str, object]:
    return {
        "names": new.names,
        "sharedRows": new.shared_rows,
        "isCropped": new.is_cropped,
        "rows": patch_of(dict(enumerate(old.rows if old else [])), dict(enumerate(new.rows))),
    }
