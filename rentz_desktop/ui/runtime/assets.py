"""Access to the files in assets/."""

from importlib.resources import files
from pathlib import Path

_FOLDER = Path(str(files("rentz_desktop.assets")))


def asset_path(name: str) -> Path:
    return _FOLDER / name


def read_asset(name: str) -> bytes:
    return asset_path(name).read_bytes()
