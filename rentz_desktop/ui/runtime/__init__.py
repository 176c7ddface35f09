"""Background tasks, garbage collection and the asset files.

Importing this package also makes the settings that have to precede all screens and threads.
docs/measurements.md says what each of them saves.
"""

import builtins
import ctypes
import sys

import PySide6  # noqa: F401

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # From glibc's malloc.h.

# To support `from __feature__ import ...`, which the game does not use, PySide6 replaces Python's
# import with one that reads and keeps the source of every later module (PYSIDE-2029). This puts
# Python's own back. It can go when PySide6 stops doing so.
builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)

if sys.platform == "linux" and (_mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
    # glibc would give each thread a heap of its own, and goes on using any that it has made.
    _mallopt(_M_ARENA_MAX, 1)
    # This is glibc's default. Unless it is set, it rises, and old pictures leave holes in the heap.
    _mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
