"""Access to the files in assets/."""

from importlib import import_module
from pathlib import Path

# This avoids importlib.resources, whose import alone would slow the start by several percent.
_FOLDER = Path(import_module("rentz_desktop.assets").__path__[0])


def asset_path(name: str) -> Path:
    return _FOLDER / name


def read_asset(name: str) -> bytes:
    return asset_path(name).read_bytes()
