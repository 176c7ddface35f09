"""Runs the kernel as plain Python, as on a machine with no compiler, even if it has been built."""

import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

from rentz_desktop.ai import kernel


def ignore_compiled_kernel() -> None:
    """Call this before any opponent has made a decision."""
    (folder,) = kernel.__path__
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
    assert not kernel.is_compiled(), "the compiled kernel has been loaded already"
