"""Labels, measures and cleans the regions of masks, and answers questions about boards."""

from gridlore._core import Error, __version__
from gridlore._regions import label

__all__ = [
    "Error",
    "__version__",
    "label",
]
