"""Tells one version of the opponents from another, so that an outdated analysis is not used."""

import zlib
from functools import cache
from pathlib import Path

from rentz_desktop import __version__

from .kernel import is_compiled


@cache
def opponents_version() -> str:
    """A mark of the weights and the search's code. An installer has only the release's number."""
    folder, checksum = Path(__file__).parent, 0
    for path in sorted([*folder.glob("*.zip"), *folder.rglob("*.py")]):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{__version__} {checksum:08x} {'compiled' if is_compiled() else 'uncompiled'}"
