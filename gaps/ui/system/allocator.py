"""Has Linux take back the memory of each image that is dropped."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _LARGE = -3, 64 * 1024


def map_large_blocks() -> None:
    """Images come and go in every size, and the holes that they leave in glibc's heap stay resident."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
