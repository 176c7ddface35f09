"""Where the user's own pictures are kept."""

from enum import StrEnum, auto
from pathlib import Path


class PictureUse(StrEnum):
    """What a picture is for. Each value is also the name of the setting that chooses it."""

    TABLE = auto()
    BACK = auto()


def picture_path(folder: Path, use: PictureUse) -> Path:
    return folder / "pictures" / f"{use}.jpg"
