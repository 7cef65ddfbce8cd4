"""Where pictures are decoded, so that the memory it takes is bounded and is given back."""

import ctypes
import platform
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")

# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MEGABYTE = 1024 * 1024


def _give_back_large_blocks() -> None:
    """Otherwise glibc learns to keep blocks as large as Pillow's: 60 MB after a few photos."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * _MEGABYTE)


# The largest picture takes over 400 MB to decode, so they take turns.
_THREAD = ThreadPoolExecutor(1, "pictures", initializer=_give_back_large_blocks)


def on_the_picture_thread(work: Callable[[], _Result]) -> _Result:
    return _THREAD.submit(work).result()
