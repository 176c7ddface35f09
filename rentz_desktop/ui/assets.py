"""The one way to the files in assets/."""

from importlib.resources import files
from pathlib import Path


def asset_path(name: str) -> Path:
    return Path(str(files("rentz_desktop.assets")), name)


def read_asset(name: str) -> bytes:
    return asset_path(name).read_bytes()
