"""Converts a match record, version 1, between parsed JSON and the engine's values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from . import fields, header
from .actions import BY_NOTATION, parse_action
from .cards import HAND_SIZE, Card, Hands, deck, lowest_rank
from .deal import Deal
from .errors import Cause, IllegalAction, RecordError, quote
from .players import Kind, read_players, write_players
from .setup import SeatChange, Setup
from .sheet import ScoreSheet
from .shuffle import SEED_LIMIT
from .table import Phase, Table

FORMAT = "rentz-record"
_VERSION = 1
_MOST_POINTS = 10**12


def write(setup: Setup, deals: Iterable[Deal]) -> dict[str, Any]:
    return {
        **header.write(FORMAT, _VERSION, setup),
        "seed": setup.seed,
        "first_chooser": setup.first_chooser,
        "players": write_players(setup.players),
        "rules": setup.rules.to_record(),
        "deals": [_write_deal(deal) for deal in deals],
    }


def _write_deal(deal: Deal) -> dict[str, object]:
    hands, actions = deal.notation
    return {"hands": list(hands), "actions": actions}


def read(data: object) -> tuple[Setup, tuple[Deal, ...]]:
    """Check a record and replay its deals."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(Cause.NOT_A_RECORD)
    header.check_limits(data, _VERSION)
    setup = _setup(data)
    deals = _deals(setup, fields.sequence("deals", fields.required(data, "deals")))
    entries = fields.sequence("seat_changes", data.get("seat_changes", ()))
    changes = [_seat_change(entry, setup, deals) for entry in entries]
    return replace(setup, seat_changes=tuple(sorted(changes, key=lambda c: c.start))), deals


def _setup(data: Mapping[str, object]) -> Setup:
    players = read_players(fields.required(data, "players"))
    to_beat = fields.sequence("to_beat", data.get("to_beat", ()))
    return replace(
        header.read(data, players),
        seed=fields.integer("seed", fields.required(data, "seed"), 0, SEED_LIMIT - 1),
        assisted=fields.optional(data, "assisted", fields.flag),
        open_hands=fields.optional(data, "open_hands", fields.flag),
        practice=fields.optional(data, "practice", fields.flag),
        to_beat=tuple(_totals(entry, len(players)) for entry in to_beat),
    )


def _totals(value: object, seats: int) -> tuple[int, ...]:
    totals = fields.sequence("to_beat[]", value)
    fields.integer("to_beat[].length", len(totals), seats, seats)
    return tuple(fields.integer("to_beat[][]", n, -_MOST_POINTS, _MOST_POINTS) for n in totals)


def _seat_change(value: object, setup: Setup, deals: Sequence[Deal]) -> SeatChange:
    entry = fields.mapping("seat_changes[]", value)

    def number(key: str, low: int, high: int) -> int:
        return fields.integer(f"seat_changes[].{key}", fields.required(entry, key), low, high)

    action_counts = [len(deal.actions) for deal in deals] or [0]
    deal = number("deal", 1, len(action_counts))
    return SeatChange(
        deal,
        number("action", 1, action_counts[deal - 1] + 1),
        number("seat", 0, len(setup.players) - 1),
        fields.choice("seat_changes[].was", fields.required(entry, "was"), Kind),
    )


def _deals(setup: Setup, entries: Sequence[object]) -> tuple[Deal, ...]:
    deals: list[Deal] = []
    table = Table.dealt(ScoreSheet(setup.rules, setup.first_chooser))
    for number, entry in enumerate(entries, 1):
        if deals:
            if deals[-1].to_move is not None:
                raise RecordError.at(RecordError(Cause.UNFINISHED), number - 1)
            if deals[-1].table.phase is Phase.MATCH_OVER:
                raise RecordError.at(RecordError(Cause.MATCH_OVER), number)
            table = deals[-1].table.redealt()
        deals.append(_deal(table, entry, number))
    return tuple(deals)


def _deal(table: Table, value: object, number: int) -> Deal:
    try:
        entry = fields.mapping("deals[]", value)
        deal = Deal.begin(table, _hands(fields.required(entry, "hands"), table.rules.seats))
        words = fields.string("actions", entry.get("actions", "")).split()
    except RecordError as error:
        raise RecordError.at(error, number) from None
    for position, word in enumerate(words, 1):
        try:
            if deal.to_move is None:
                raise IllegalAction(Cause.DEAL_OVER, value=quote(word))
            deal = deal.apply(parse_action(word))
        except IllegalAction as error:
            raise RecordError.at(error, number, position) from None
    return deal


def _hands(value: object, seats: int) -> Hands:
    entries = fields.sequence("hands", value)
    if len(entries) != seats:
        raise RecordError(Cause.HAND_COUNT, seats=seats, value=len(entries))
    undealt, hands = set(deck(seats)), []
    for number, entry in enumerate(entries, 1):
        hand = []
        for word in fields.string("hands[]", entry).split():
            card = BY_NOTATION.get(word.lower())
            if not isinstance(card, Card) or card.rank < lowest_rank(seats):
                raise RecordError(Cause.NOT_IN_DECK, seats=seats, value=quote(word))
            if card not in undealt:
                raise RecordError(Cause.DEALT_TWICE, value=str(card))
            undealt.remove(card)
            hand.append(card)
        if len(hand) != HAND_SIZE:
            raise RecordError(Cause.HAND_SIZE, hand=number, value=len(hand))
        hands.append(tuple(sorted(hand)))
    return tuple(hands)
