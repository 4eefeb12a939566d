"""The sandbox takes a tracer as one text, so the others of this folder are handed to load()."""

import sys
from types import ModuleType


def load(package: str, sources: list[list[str]]) -> None:
    """Each source is a name and a text, and comes after those that it imports."""
    sys.modules[package] = ModuleType(package)
    for name, text in sources:
        module = sys.modules[f"{package}.{name}"] = ModuleType(f"{package}.{name}")
        module.__package__ = package
        exec(compile(text, f"<{module.__name__}>", "exec"), vars(module))
