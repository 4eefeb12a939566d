"""Looks into a program's values without running any of its code, or using up an iterator."""

from collections import deque
from itertools import islice
from types import MemberDescriptorType
from typing import Any

SCALARS = frozenset({bool, int, float, str, type(None)})
BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("{", "}"),
    dict: ("{", "}"),
    deque: ("deque([", "])"),
}
LONGEST_TEXT = 100


def kind_of(value: object) -> Any:
    """The built-in collection that a value is, or derives from, or else None."""
    if type(value) in BRACKETS:
        return type(value)
    return next((kind for kind in BRACKETS if issubclass(type(value), kind)), None)


def items_of(collection: object, most: int) -> list[Any]:
    """The first items, or the first pairs of a dict. A subclass's own methods are passed by."""
    kind = kind_of(collection)
    walk: Any = kind.items if kind is dict else kind.__iter__
    return list(islice(walk(collection), most))


def attributes_of(value: object) -> dict[str, object]:
    """What an object of one of the program's own classes holds, or such a class itself."""
    kind = value if type(value) is type else type(value)
    if vars(kind).get("__module__") != "__main__":
        return {}
    found: dict[str, object] = {}
    try:
        for name, slot in vars(kind).items():
            if type(slot) is MemberDescriptorType and kind is not value:
                found[name] = slot.__get__(value)
        found.update(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        pass  # A slot is not yet set, or there are only slots.
    return {name: item for name, item in found.items() if is_data(name, item)}


def is_data(name: object, value: object) -> bool:
    """Not a function, a module, or one of Python's own names."""
    if type(name) is not str or name.startswith(("__", ".")):
        return False
    if type(value) is type:
        return bool(attributes_of(value))
    return not callable(value) and type(value).__name__ not in ("module", "property", "_Feature")


def describe(value: Any, room: int = LONGEST_TEXT) -> str:
    """Like repr(), in about `room` characters."""
    if type(value) is int and value.bit_length() > 3 * LONGEST_TEXT:
        return f"≈2**{value.bit_length()}" if value > 0 else f"≈-2**{value.bit_length()}"
    if type(value) in (str, bytes, bytearray):
        room = max(room, 10)
        return repr(value[:room]) + ("…" if len(value) > room else "")
    if type(value) in SCALARS or type(value) in (complex, range):
        return repr(value)
    kind = kind_of(value)
    if kind is None:
        fields = [(f"{name}=", item) for name, item in attributes_of(value).items()]
        name = (value if type(value) is type else type(value)).__name__
        return f"{name}({listed(fields, room - len(name))})" if fields else f"<{name}>"
    items = items_of(value, max(room // 3, 0) + 2)
    if not items and kind in (set, frozenset):
        return "set()"
    if kind is dict:
        parts = [(f"{describe(key, room // 2)}: ", item) for key, item in items]
    else:
        parts = [("", item) for item in items]
    opening, closing = BRACKETS[kind]
    comma = "," if kind is tuple and len(items) == 1 else ""
    return opening + listed(parts, room - 8) + comma + closing


def listed(parts: list[tuple[str, object]], room: int) -> str:
    """Values after their labels. Room shrinks with depth, so a list that holds itself ends."""
    texts = []
    for label, item in parts:
        if room <= 0:
            texts.append("…")
            break
        texts.append(label + describe(item, room))
        room -= len(texts[-1]) + 2
    return ", ".join(texts)
