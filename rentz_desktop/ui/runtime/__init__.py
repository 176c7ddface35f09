"""Background tasks, garbage collection and the asset files."""

import builtins

import PySide6  # noqa: F401

# To support `from __feature__ import ...`, which the game does not use, PySide6 replaces Python's
# import with one that reads and keeps the source of every later module (PYSIDE-2029). This puts
# Python's own back. It can go when PySide6 stops doing so; docs/measurements.md has the cost.
builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
