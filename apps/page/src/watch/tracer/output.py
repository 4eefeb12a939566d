"""Follows what a program prints, by reading back the files that it goes to."""

import os
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from io import TextIOWrapper

MOST_BYTES_IN_STEP = 1 << 16


class Output:
    def __init__(self) -> None:
        self.offsets = {os.readlink("/proc/self/fd/1"): 0, os.path.abspath("output.txt"): 0}
        self.decoder = getincrementaldecoder("utf-8")("replace")

    def take(self) -> str:
        """What is new since the last call."""
        with suppress(OSError, ValueError):  # It is full, or closed.
            if type(sys.stdout) is TextIOWrapper:
                sys.stdout.flush()
        return "".join(self.read(path) for path in self.offsets)

    def read(self, path: str) -> str:
        if not os.access(path, os.R_OK) or os.stat(path).st_size <= self.offsets[path]:
            return ""
        with open(path, "rb") as file:
            file.seek(self.offsets[path])
            fresh = file.read(MOST_BYTES_IN_STEP)
        self.offsets[path] += len(fresh)
        return self.decoder.decode(fresh)
