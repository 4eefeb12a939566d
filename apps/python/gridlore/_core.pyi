from typing import Any

import numpy as np
from numpy.typing import NDArray

__version__: str

class Error(ValueError): ...

# Masks

def label(mask: NDArray[Any], joins_corners: bool, /) -> tuple[NDArray[np.int32], int]: ...

# Exercises and games
