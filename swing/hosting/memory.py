"""Tunes Python's collector and glibc's allocator for a small server."""

import ctypes
import gc
import platform

# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MEGABYTE = 1024 * 1024


def tune_memory() -> None:
    # A request makes thousands of short-lived objects. By default it stops ten times to sweep them.
    gc.set_threshold(10_000, 4, 4)
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    # Otherwise it learns to keep blocks as large as Pillow's: 60 MB after a few photos.
    libc.mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
    libc.mallopt(_M_TRIM_THRESHOLD, 2 * _MEGABYTE)
    # Python's threads take turns, so a heap for each would only hold 10 MB more.
    libc.mallopt(_M_ARENA_MAX, 1)
