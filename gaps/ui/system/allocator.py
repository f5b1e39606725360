"""Has Linux take back the memory of each image that is dropped."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _LARGE = -3, 64 * 1024


def map_large_blocks() -> None:
    """Keep images out of glibc's heap, where the holes that they leave would stay resident."""
    if sys.platform == "linux":
        import ctypes  # this runs after the first frame

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
