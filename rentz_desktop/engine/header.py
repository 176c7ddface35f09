"""The keys that a match record and a score pad have in common."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial

from . import fields
from .cards import HAND_SIZE
from .errors import Cause, RecordError, quote
from .players import Player
from .rules import Rules
from .setup import Setup


def write(name: str, version: int, setup: Setup) -> dict[str, object]:
    """The format's name and version, and those optional keys that the set-up has."""
    optional = {
        "id": setup.id,
        "started": setup.started,
        "last_played": setup.last_played,
        "assisted": setup.assisted,
        "open_hands": setup.open_hands,
        "practice": setup.practice,
        "ended": setup.ended,
        "planned_picks": setup.planned_picks,
        "seat_changes": [c._asdict() | {"was": str(c.was)} for c in setup.seat_changes] or None,
        "to_beat": [*map(list, setup.to_beat)] or None,
    }
    given = {key: value for key, value in optional.items() if value is not None}
    return {"format": name, "version": version, **given}


def check_limits(data: Mapping[str, object], newest: int) -> None:
    """Refuse a newer version than `newest`, and data that is nested too deep."""
    version = fields.required(data, "version")
    if type(version) is int and version > newest:
        raise RecordError(Cause.NEWER_VERSION, value=quote(version))
    fields.integer("version", version, 1, newest)
    fields.check_depth(data)


def read(
    data: Mapping[str, object], players: tuple[Player, ...], cards_each: int = HAND_SIZE
) -> Setup:
    """The set-up, without what only a match with deals has."""
    seats = len(players)
    rules = Rules.parse(seats, fields.mapping("rules", data.get("rules", {})), cards_each)
    picks = partial(fields.integer, low=rules.picks, high=len(rules.contracts))
    return Setup(
        0,
        fields.integer("first_chooser", fields.required(data, "first_chooser"), 0, seats - 1),
        players,
        rules,
        id=fields.optional(data, "id", fields.string),
        started=fields.optional(data, "started", _date),
        last_played=fields.optional(data, "last_played", _date),
        ended=fields.optional(data, "ended", fields.flag),
        planned_picks=fields.optional(data, "planned_picks", picks),
    )


def _date(key: str, value: object) -> str:
    text = fields.string(key, value)
    try:
        datetime.fromisoformat(text)
    except ValueError:
        raise RecordError(Cause.NOT_A_DATE, key=key, value=quote(text)) from None
    return text
