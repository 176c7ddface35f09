"""The players of a match, and how a record stores them."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from . import fields
from .cards import TABLE_SIZES
from .errors import Cause, RecordError, quote

LONGEST_NAME = 40


class Kind(StrEnum):
    """Who plays a seat: a person, or the computer at one of its levels."""

    HUMAN = "human"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    kind: Kind
    hints: bool = True  # Whether a human in this seat may ask for hints.

    @property
    def is_human(self) -> bool:
        return self.kind is Kind.HUMAN


def is_valid_name(name: str) -> bool:
    forbidden = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    return 1 <= len(name) <= LONGEST_NAME and not forbidden


def write_players(players: Iterable[Player]) -> list[dict[str, object]]:
    return [
        {"name": p.name, "kind": str(p.kind), **({} if p.hints else {"hints": False})}
        for p in players
    ]


def read_players(value: object, kind: Kind | None = None) -> tuple[Player, ...]:
    """With a `kind`, all players are of that kind, and only their names are read."""
    entries = fields.sequence("players", value)
    if len(entries) not in TABLE_SIZES:
        raise RecordError(Cause.TABLE_SIZE, value=len(entries))
    players = tuple(_player(fields.mapping("players[]", entry), kind) for entry in entries)
    fields.check_distinct("players", (player.name for player in players))
    return players


def _player(entry: Mapping[str, object], kind: Kind | None) -> Player:
    name = fields.string("name", fields.required(entry, "name"))
    if not is_valid_name(name):
        raise RecordError(Cause.BAD_NAME, value=quote(name))
    if kind:
        return Player(name, kind)
    kind = fields.choice("kind", fields.required(entry, "kind"), Kind)
    return Player(name, kind, fields.flag("hints", entry.get("hints", True)))
