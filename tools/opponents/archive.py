"""Reads and writes weights.zip as a whole."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from rentz_desktop.ai.kernel.features import FEATURES_VERSION
from rentz_desktop.ai.weights import VERSION_ENTRY, check_version


def read_entries(path: Path) -> dict[str, bytes]:
    """Every contract's entries. Raises `WeightsError` if they were trained on other features."""
    with zipfile.ZipFile(path) as archive:
        check_version(archive)
        return {name: archive.read(name) for name in archive.namelist() if name != VERSION_ENTRY}


def write_entries(path: Path, entries: Mapping[str, bytes]) -> None:
    """Write to a temporary file first, so that an interrupted run cannot damage the archive."""
    temporary = path.with_name(f"{path.name}.tmp")
    with zipfile.ZipFile(temporary, "w") as archive:
        for name, content in {**entries, VERSION_ENTRY: str(FEATURES_VERSION).encode()}.items():
            # A bare ZipInfo has a fixed date, so the same weights make the same file.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    temporary.replace(path)
