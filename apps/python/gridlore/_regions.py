"""Finding and measuring the regions of a mask."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlore import _core


def label(mask: ArrayLike, connectivity: Literal[4, 8] = 4) -> tuple[NDArray[np.int32], int]:
    """Number the regions from 1, and return the image of their numbers and their count.

    >>> gl.label([[1, 0, 1]])
    (array([[1, 0, 2]], dtype=int32), 2)
    """
    return _core.label(np.asarray(mask), connectivity == 8)
