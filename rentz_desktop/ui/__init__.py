"""The window: everything that imports Qt. Internal."""

import builtins

# PySide6 hooks into `import`, and reads the source of every later module to support its
# `__feature__` switches. The game uses none, and starts quicker without the hook.
_plain_import = builtins.__import__
import PySide6.QtCore  # noqa: E402, F401

builtins.__import__ = _plain_import
