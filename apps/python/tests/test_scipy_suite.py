"""SciPy's own tests of the three functions, from the installed SciPy, run against the stand-in."""

import inspect
import re
import warnings
from unittest import mock

import numpy as np
import pytest

from gridlore import _core
from gridlore.compat import ndimage

with warnings.catch_warnings():
    warnings.simplefilter("ignore", pytest.PytestUnknownMarkWarning)
    from scipy.ndimage.tests import test_measurements, test_morphology


def scipys_tests(module, pattern):
    classes = [member for name, member in vars(module).items() if name.startswith("Test")]
    for owner in [module, *(found() for found in classes)]:
        yield from (getattr(owner, name) for name in dir(owner) if re.match(pattern, name))


@pytest.mark.parametrize(
    ("module", "pattern", "core_function", "least_tests"),
    [
        (test_measurements, "test_label", "label", 19),
        (test_measurements, "test_find_objects", "find_objects", 9),
        (test_morphology, "test_binary_fill_holes", "fill_holes", 3),
    ],
    ids=["label", "find_objects", "binary_fill_holes"],
)
def test_scipys_own(module, pattern, core_function, least_tests, monkeypatch):
    spy = mock.Mock(wraps=getattr(_core, core_function))
    monkeypatch.setattr(_core, core_function, spy)
    monkeypatch.setattr(module, "ndimage", ndimage)
    tests = list(scipys_tests(module, pattern))
    for test in tests:
        test(**{"xp": np} if "xp" in inspect.signature(test).parameters else {})
    assert len(tests) >= least_tests
    assert spy.called
