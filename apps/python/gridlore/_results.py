"""What the results that hold arrays have in common."""

import numpy as np


class EqualByFields:
    """For a dataclass with `eq=False`. Its own comparison would fail on an array."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return all(_same(field, getattr(other, name)) for name, field in vars(self).items())


def _same(first: object, second: object) -> bool:
    if isinstance(first, np.ndarray):
        return isinstance(second, np.ndarray) and np.array_equal(first, second)
    return not isinstance(second, np.ndarray) and first == second
