"""The user's settings, in one versioned file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any

from rentz_desktop.engine import fields
from rentz_desktop.engine.fields import OnFault

from .hand_order import SUIT_ORDERS, USUAL_SUITS, HandOrder
from .rule_sets import RuleSet, read_rule_set, write_rule_set
from .saved_setups import SavedSetup, read_setup, write_setup
from .versioned import VersionedFile

_VERSION = 1
_RANGES = {"text_size": (100, 150), "volume": (0, 100)}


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
    text_size: int = 100  # The text size and the volume are percentages.
    table: str = "felt"  # The table and the back are keys of ui/graphics/looks.py.
    back: str = "kilim"
    four_colours: bool = False
    suit_order: str = USUAL_SUITS
    hand_falls: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    keep_trick: bool = False
    confirm: bool = False
    play_forced: bool = False
    tracker: bool = False
    coach_speaks_up: bool = False
    sound: bool = True
    volume: int = 60
    lessons: str = ""  # The keys of the lessons passed, separated by spaces.
    window: str = ""  # The window's geometry outside full screen, in Qt's encoding.
    full_screen: bool = False
    # Each way of playing remembers its own setup, so that a solo match keeps the family's names.
    solo_table: SavedSetup | None = None
    shared_table: SavedSetup | None = None
    real_cards_table: SavedSetup | None = None
    rule_sets: tuple[RuleSet, ...] = ()

    def __post_init__(self) -> None:
        """A setup names a set of rules, so it follows when that set is edited or deleted."""
        for key, setup in vars(self).items():
            if isinstance(setup, SavedSetup):
                object.__setattr__(self, key, setup.with_rules_from(self.rule_sets))

    @property
    def hand_order(self) -> HandOrder:
        return HandOrder(self.suit_order, self.hand_falls)


class SettingsFile:
    """The settings on disk. A bad value loads as its default, but stays stored until changed."""

    def __init__(self, path: Path) -> None:
        self.path, self._file = path, VersionedFile(path, _VERSION)

    def load(self, on_fault: OnFault = lambda fault: None) -> Settings:
        """Read the settings, calling `on_fault` for each bad value and for a newer file version.

        Raises RecordError if the file as a whole cannot be read.
        """
        return Settings(**_values(self._file.read(on_fault), on_fault))

    def from_json(self, content: object, on_fault: OnFault) -> Settings:
        """The settings in the parsed content of such a file. Raises RecordError."""
        return Settings(**_values(self._file.checked(content, on_fault), on_fault))

    def to_json(self, settings: Settings) -> Mapping[str, object]:
        return self._file.with_version(_to_json(vars(settings)))

    def update(self, changes: Mapping[str, Any]) -> None:
        """Write only these keys, so that whatever else the file holds stays. Raises OSError."""

        def change(stored: Mapping[str, object], on_fault: OnFault) -> dict[str, Any]:
            data = {**_to_json(vars(Settings())), **stored, **_to_json(changes)}
            replaced = {key: value for key, value in stored.items() if key in changes}
            if isinstance(entries := replaced.get("rule_sets"), list):
                data["rule_sets"] = _rule_set_entries(changes["rule_sets"], entries)
                del replaced["rule_sets"]
            _values(replaced, on_fault)
            return data

        self._file.rewrite(change)


def _values(data: Mapping[str, object], on_fault: OnFault) -> dict[str, Any]:
    """The settings that are stored, with the default in place of each bad value."""
    return {
        key: fields.or_else(default, partial(_value, key, data[key], default, on_fault), on_fault)
        for key, default in vars(Settings()).items()
        if key in data
    }


def _to_json(values: Mapping[str, Any]) -> dict[str, Any]:
    data = {key: value for key, value in values.items() if value is not None}
    data |= {key: write_setup(value) for key, value in data.items() if key.endswith("_table")}
    if "rule_sets" in data:
        data["rule_sets"] = [*map(write_rule_set, data["rule_sets"])]
    return data


def _rule_set_entries(rule_sets: Sequence[RuleSet], stored: list[object]) -> list[object]:
    """The list to store. Unchanged entries stay as they are, and so do those that fail to load."""
    read = [_rule_set(entry) for entry in stored]
    entries = [stored[read.index(s)] if s in read else write_rule_set(s) for s in rule_sets]
    return entries + [entry for entry, rule_set in zip(stored, read, strict=True) if not rule_set]


def _rule_set(entry: object, on_fault: OnFault = lambda fault: None) -> RuleSet | None:
    return fields.or_else(None, lambda: read_rule_set(entry), on_fault)


def _value(key: str, value: object, default: object, on_fault: OnFault) -> Any:
    """Read a stored value, which must have the same type as its default."""
    match default:
        case bool():
            return fields.flag(key, value)
        case int():
            return fields.integer(key, value, *_RANGES[key])
        case StrEnum():
            return fields.choice(key, value, type(default))
        case str() if key == "suit_order":
            return fields.choice(key, value, SUIT_ORDERS)
        case str():
            return fields.string(key, value)
        case tuple():
            rule_sets = (_rule_set(entry, on_fault) for entry in fields.sequence(key, value))
            return tuple(filter(None, rule_sets))
    return read_setup(fields.mapping(key, value), on_fault)
