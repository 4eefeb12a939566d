"""The examples in the docstrings. Each may use `gl` and `np`, and write to its own folder."""

import doctest
import importlib
import inspect
import pkgutil

import numpy as np
import pytest

import gridlore as gl

NAMES = ["gridlore", *(found.name for found in pkgutil.walk_packages(gl.__path__, "gridlore."))]
EXAMPLES = [
    example
    for name in NAMES
    for example in doctest.DocTestFinder().find(
        importlib.import_module(name), extraglobs={"gl": gl, "np": np}
    )
    if example.examples
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_example(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0


def test_every_public_function_has_an_example():
    modules = [gl, gl.battleship, gl.fifteen, gl.knight]
    public = [getattr(module, name) for module in modules for name in module.__all__]
    functions = [member for member in public if inspect.isfunction(member)]
    assert functions
    assert [function for function in functions if ">>>" not in (function.__doc__ or "")] == []
