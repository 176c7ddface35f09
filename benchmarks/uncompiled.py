"""Run the kernel as it runs where there is no compiler, even though it has been built here."""

import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

from rentz_desktop.ai import kernel


def ignore_compiled_kernel() -> None:
    """Call it before any opponent has thought."""
    (folder,) = kernel.__path__
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
    assert not kernel.is_compiled(), "the compiled kernel has been loaded already"
