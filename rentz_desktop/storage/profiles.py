"""The file that says which person each name in the records stands for."""

from pathlib import Path

from rentz_desktop.engine import fields
from rentz_desktop.engine.errors import Cause, RecordError, quote
from rentz_desktop.engine.players import is_valid_name

from .versioned import EntryFile

_VERSION = 1


def profiles_file(folder: Path) -> EntryFile[str]:
    """Each key is a name as it was typed, and its entry is the name of that person's profile."""
    return EntryFile(folder / "profiles.json", _VERSION, read_name, str)


def read_name(key: str, value: object) -> str:
    if not is_valid_name(name := fields.string(key, value)):
        raise RecordError(Cause.BAD_NAME, value=quote(name))
    return name
