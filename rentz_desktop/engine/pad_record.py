"""Converts a score pad between parsed JSON and the engine's values. It is written as version 2."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from . import fields, header
from .cards import HAND_SIZE, deal_sizes
from .errors import Cause, RecordError, quote
from .pad_draft import Draft
from .pad_picks import Picks
from .pad_round_record import (
    read_draft,
    read_entry,
    read_name,
    read_plain_round,
    write_draft,
    write_entry,
)
from .pad_rounds import MOST_ENTRIES, Entry, PadRound
from .players import Kind, read_players
from .setup import Setup
from .sheet import Irregularity

FORMAT = "rentz-pad"
_VERSION = 2
_ERRORS_IN_VERSION_1 = {
    Irregularity.PICKED_BEFORE: Cause.NOT_AVAILABLE,
    Irregularity.BLIND_NOT_ALLOWED: Cause.NO_BLIND_PICK,
    Irregularity.BLIND_REQUIRED: Cause.MUST_PICK_BLIND,
}


class Content(NamedTuple):
    """The fields of a `Pad`."""

    setup: Setup
    entries: tuple[Entry, ...]
    extra_rounds: int = 0
    evening: str | None = None
    first_names: tuple[str, ...] | None = None
    draft: Draft | None = None


def write(pad: Content) -> dict[str, Any]:
    setup, cards_each = pad.setup, pad.setup.rules.cards_each
    optional = {
        "cards_each": cards_each != HAND_SIZE and cards_each,
        "extra_rounds": pad.extra_rounds,
        "evening": pad.evening,
        "first_names": list(pad.first_names or ()),
        "draft": pad.draft and write_draft(pad.draft),
    }
    return {
        **header.write(FORMAT, _VERSION, setup),
        "first_chooser": setup.first_chooser,
        "players": [{"name": player.name} for player in setup.players],
        "rules": setup.rules.to_record(),
        "rounds": [write_entry(entry) for entry in pad.entries],
        **{key: value for key, value in optional.items() if value},
    }


def read(data: object) -> Content:
    """Check a pad of either version. Raises RecordError."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(Cause.NOT_A_PAD)
    header.check_limits(data, _VERSION)
    players = read_players(fields.required(data, "players"), Kind.HUMAN)
    if data["version"] == 1:
        setup = header.read(data, players)
        return Content(setup, _entries(data, setup))
    setup = header.read(data, players, _cards_each(data.get("cards_each", HAND_SIZE), len(players)))
    entries = _entries(data, setup)
    return Content(
        setup,
        entries,
        fields.integer("extra_rounds", data.get("extra_rounds", 0), 0, MOST_ENTRIES),
        fields.optional(data, "evening", fields.string),
        tuple(map(read_name, fields.sequence("first_names", data.get("first_names", ())))) or None,
        read_draft(data["draft"], setup.rules, entries) if "draft" in data else None,
    )


def _cards_each(value: object, seats: int) -> int:
    if type(value) is not int or value not in deal_sizes(seats):
        choices = ", ".join(map(str, deal_sizes(seats)))
        raise RecordError(Cause.BAD_DEAL, seats=seats, choices=choices, value=quote(value))
    return value


def _entries(data: Mapping[str, object], setup: Setup) -> tuple[Entry, ...]:
    values = fields.sequence("rounds", fields.required(data, "rounds"))
    picks, entries, number = Picks(setup), list[Entry](), 1
    for value in values[: MOST_ENTRIES + 1]:  # One too many is enough for the pad to be refused.
        try:
            given = fields.mapping("rounds[]", value)
            if data["version"] == 1:
                entries.append(_round_of_version_1(given, setup, picks, entries))
            else:
                entries.append(read_entry(given, setup.rules, picks.follower))
        except RecordError as error:
            raise error.in_round(number) from None
        if isinstance(played := entries[-1], PadRound):
            picks.add(played.chooser, played.pick)
            number += 1
    return tuple(entries)


def _round_of_version_1(
    data: Mapping[str, object], setup: Setup, picks: Picks, earlier: Sequence[Entry]
) -> PadRound:
    """Version 1 names no chooser, so a pick that the rules do not allow is an error in it."""
    played = read_plain_round(data, setup.rules, picks.follower)
    if len(earlier) == setup.rules.rounds:
        raise RecordError(Cause.MATCH_OVER)
    for irregularity in picks.irregularities(played.chooser, played.pick):
        raise RecordError(_ERRORS_IN_VERSION_1[irregularity], action=str(played.pick.contract))
    return played
