"""The one way to the files in assets/."""

from importlib.resources import files


def read_asset(name: str) -> bytes:
    return files("rentz_desktop.assets").joinpath(*name.split("/")).read_bytes()
