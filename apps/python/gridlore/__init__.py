"""Labels, measures and cleans the regions of masks, and answers questions about boards."""

from gridlore._core import Error, ReadingWarning, __version__
from gridlore._free_space import Line, Space, largest_space, line
from gridlore._masks import fill_holes, flood, keep_largest, read, remove_small
from gridlore._regions import count, label, regions

__all__ = [
    "Error",
    "Line",
    "ReadingWarning",
    "Space",
    "__version__",
    "count",
    "fill_holes",
    "flood",
    "keep_largest",
    "label",
    "largest_space",
    "line",
    "read",
    "regions",
    "remove_small",
]
