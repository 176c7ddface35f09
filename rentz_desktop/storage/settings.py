"""The user's settings, in one versioned file."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from ..engine import fields
from ..engine.errors import Cause, RecordError, quote
from .files import read_json, write_json
from .tables import RuleSet, TableChoice, read_rule_set, read_table, write_rule_set, write_table

_VERSION = 1
_RANGES = {"text_size": (100, 150), "volume": (0, 100)}
_TABLES = ("solo_table", "shared_table")


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    ROMANIAN = "ro"


@dataclass(frozen=True)
class Settings:
    language: Language = Language.SYSTEM
    text_size: int = 100  # Per cent, as is the volume.
    four_colours: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    keep_trick: bool = False
    confirm: bool = False
    play_forced: bool = False
    sound: bool = True
    volume: int = 60
    lessons: str = ""  # The keys of those that have been passed.
    window: str = ""  # Its place, size and state, in Qt's encoding.
    # The last table of each way to start, so that playing alone does not forget the family's names.
    solo_table: TableChoice | None = None
    shared_table: TableChoice | None = None
    rule_sets: tuple[RuleSet, ...] = ()


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> Settings:
        """Raises RecordError."""
        try:
            return _read(read_json(self.path))
        except RecordError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return Settings()
            raise

    def update(self, changes: Mapping[str, Any]) -> None:
        """Change only these, since another running copy may have changed others.

        A file that cannot be read is set aside, not overwritten. Raises OSError.
        """
        try:
            stored = self.load()
        except RecordError:
            self.path.replace(self.path.with_suffix(f".{datetime.now():%Y-%m-%d-%H%M%S}.old"))
            stored = Settings()
        settings = replace(stored, **changes)
        data = {key: value for key, value in vars(settings).items() if value is not None}
        data |= {key: write_table(data[key]) for key in _TABLES if key in data}
        data["rule_sets"] = [*map(write_rule_set, settings.rule_sets)]
        write_json(self.path, {"version": _VERSION, **data})


def _read(value: object) -> Settings:
    data = fields.mapping("settings", value)
    version = fields.required(data, "version")
    if version != _VERSION:
        raise RecordError(Cause.NEWER_VERSION, value=quote(version))
    usual = Settings()
    return replace(usual, **{k: _value(k, data[k], v) for k, v in vars(usual).items() if k in data})


def _value(key: str, value: object, usual: object) -> Any:
    """A stored value, which must be of the same kind as the default."""
    match usual:
        case bool():
            return fields.flag(key, value)
        case int():
            return fields.integer(key, value, *_RANGES[key])
        case StrEnum():
            return fields.choice(key, value, type(usual))
        case str():
            return fields.string(key, value)
        case tuple():
            return tuple(map(read_rule_set, fields.sequence(key, value)))
    return read_table(fields.mapping(key, value))
