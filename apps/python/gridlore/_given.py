"""The arguments that the exercises, the games and `line` share, as the core takes them."""

import os
import secrets
from pathlib import Path
from typing import Literal, TypeAlias

Text: TypeAlias = str | bytes | os.PathLike[str]
"""The text itself, or a path object that names a file of it."""

Ties: TypeAlias = Literal["left", "end", "start"]

TEXT_TYPES = (str, bytes, os.PathLike)


def text_and_name(text: Text) -> tuple[bytes, str]:
    """The bytes, and what an error is to call them."""
    if isinstance(text, os.PathLike):
        return Path(text).read_bytes(), os.fsencode(text).decode(errors="backslashreplace")
    if isinstance(text, str):
        return text.encode(errors="backslashreplace"), "<text>"
    if isinstance(text, bytes):
        return text, "<text>"
    raise TypeError(f"expected a str, bytes or a path object, not {type(text).__name__}")


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed
