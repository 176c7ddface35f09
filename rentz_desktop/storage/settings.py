"""The user's settings, in one versioned file."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from ..engine import fields
from ..engine.actions import Contract
from ..engine.errors import Cause, RecordError, quote
from ..engine.record import read_players
from ..engine.rules import HIGHEST_STAKE, Preset, Rules
from ..engine.setup import Player
from .files import read_json, write_json

_VERSION = 1


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


@dataclass(frozen=True, slots=True)
class TableChoice:
    """What the setup dialog asks for."""

    players: tuple[Player, ...]
    preset: Preset = Preset.STANDARD
    picks: int | None = None  # None for every contract.
    stake: int = 10
    neve: bool = False

    @property
    def rules(self) -> Rules:
        seats = len(self.players)
        full = Rules.parse(seats, self.preset.settings(seats))
        picks = min(self.picks or full.picks, full.picks)
        return replace(full, picks=picks, stake=self.stake, neve=self.neve)


@dataclass(frozen=True, slots=True)
class Settings:
    speed: Speed = Speed.NORMAL
    keep_trick: bool = False
    four_colours: bool = False
    # The last table of each way to start, so that playing alone does not forget the family's names.
    solo_table: TableChoice | None = None
    shared_table: TableChoice | None = None


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._unread = False

    def load(self) -> Settings:
        """Raises RecordError; such a file is set aside by the next save, not overwritten."""
        try:
            return _read(read_json(self.path))
        except RecordError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return Settings()
            self._unread = True
            raise

    def save(self, settings: Settings) -> None:
        """Raises OSError."""
        if self._unread and self.path.exists():
            self.path.replace(self.path.with_suffix(f".{datetime.now():%Y-%m-%d-%H%M%S}.old"))
        self._unread = False
        data = {key: value for key, value in asdict(settings).items() if value is not None}
        write_json(self.path, {"version": _VERSION, **data})


def _read(value: object) -> Settings:
    data = fields.mapping("settings", value)
    version = fields.required(data, "version")
    if version != _VERSION:
        raise RecordError(Cause.NEWER_VERSION, value=quote(version))
    return Settings(
        speed=fields.choice("speed", data.get("speed", Speed.NORMAL), Speed),
        keep_trick=fields.flag("keep_trick", data.get("keep_trick", False)),
        four_colours=fields.flag("four_colours", data.get("four_colours", False)),
        solo_table=_table(data, "solo_table"),
        shared_table=_table(data, "shared_table"),
    )


def _table(settings: Mapping[str, object], key: str) -> TableChoice | None:
    if key not in settings:
        return None
    data = fields.mapping(key, settings[key])
    picks = data.get("picks")
    return TableChoice(
        read_players(fields.required(data, "players")),
        fields.choice("preset", fields.required(data, "preset"), Preset),
        None if picks is None else fields.integer("picks", picks, 1, len(Contract)),
        fields.integer("stake", fields.required(data, "stake"), 1, HIGHEST_STAKE),
        fields.flag("neve", fields.required(data, "neve")),
    )
