"""The one way to the files in assets/."""

from importlib import import_module
from pathlib import Path

# Not importlib.resources, which takes a twentieth of a bare window's start to import.
_FOLDER = Path(import_module("rentz_desktop.assets").__path__[0])


def asset_path(name: str) -> Path:
    return _FOLDER / name


def read_asset(name: str) -> bytes:
    return asset_path(name).read_bytes()
