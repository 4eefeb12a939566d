"""Making one mask from another. Each function returns a new array of bool."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from gridlore import _core
from gridlore._files import Reading
from gridlore._sources import Cell, Connectivity, Mask, mask_source

if TYPE_CHECKING:
    from typing_extensions import Unpack


def remove_small(
    mask: Mask,
    min_area: SupportsIndex,
    connectivity: Connectivity = 4,
    *,
    threads: int = 1,
    **reading: Unpack[Reading],
) -> NDArray[np.bool_]:
    """Return the mask without the regions that have fewer than `min_area` cells.

    The other parameters are those of `label`.

    Examples
    --------
    >>> gl.remove_small([[1, 0, 1, 1]], 2)
    array([[False, False,  True,  True]])
    """
    return _core.remove_small(mask_source(mask, reading), min_area, connectivity, threads)


def keep_largest(
    mask: Mask,
    count: SupportsIndex = 1,
    connectivity: Connectivity = 4,
    *,
    threads: int = 1,
    **reading: Unpack[Reading],
) -> NDArray[np.bool_]:
    """Return the mask with only its `count` largest regions; among equals, the earlier ones.

    The other parameters are those of `label`.

    Examples
    --------
    >>> gl.keep_largest([[1, 0, 1, 1, 0, 1]], 2)
    array([[ True, False,  True,  True, False, False]])
    """
    return _core.keep_largest(mask_source(mask, reading), count, connectivity, threads)


def fill_holes(mask: Mask, *, threads: int = 1, **reading: Unpack[Reading]) -> NDArray[np.bool_]:
    """Return the mask with its holes filled: the free cells that cannot reach the edge by sides.

    The parameters are those of `label`.

    Examples
    --------
    >>> gl.fill_holes([[0, 1, 0], [1, 0, 1], [0, 1, 0]]).astype(int)
    array([[0, 1, 0],
           [1, 1, 1],
           [0, 1, 0]])
    """
    return _core.fill_holes(mask_source(mask, reading), threads)


def flood(
    mask: Mask, cell: Cell, connectivity: Connectivity = 4, **reading: Unpack[Reading]
) -> NDArray[np.bool_]:
    """Return the cells that a paint bucket would cover, from `cell`, which is (row, column).

    From a filled cell they are its region. From a free cell they are the free cells joined to it.
    The other parameters are those of `label`.

    Examples
    --------
    >>> gl.flood([[1, 1, 0, 1]], (0, 0))
    array([[ True,  True, False, False]])
    >>> gl.flood([[1, 1, 0, 1]], (0, 2))
    array([[False, False,  True, False]])
    """
    return _core.flood(mask_source(mask, reading), cell, connectivity)
