"""Converts a score pad, version 1, between parsed JSON and the engine's values."""

from collections.abc import Iterable, Mapping
from typing import Any

from . import fields, header
from .actions import Pick
from .contracts import Contract
from .errors import Cause, RecordError, quote
from .pad_rounds import HIGHEST_TYPED, Counts, Order, Outcome, PadRound, Points
from .parts import supply
from .players import Kind, read_players
from .rules import Rules
from .setup import Setup

FORMAT = "rentz-pad"
_VERSION = 1
_OUTCOMES = ("counts", "order", "points")


def write(setup: Setup, rounds: Iterable[PadRound]) -> dict[str, Any]:
    return {
        **header.write(FORMAT, _VERSION, setup),
        "first_chooser": setup.first_chooser,
        "players": [{"name": player.name} for player in setup.players],
        "rules": setup.rules.to_record(),
        "rounds": [_write_round(played) for played in rounds],
    }


def _write_round(played: PadRound) -> dict[str, object]:
    entry: dict[str, object] = {"contract": str(played.pick.contract)}
    if played.pick.blind:
        entry["neve"] = True
    match played.outcome:
        case Counts(by_part):
            entry["counts"] = {part: list(counts) for part, counts in by_part.items()}
        case Order(seats):
            entry["order"] = list(seats)
        case Points(by_seat):
            entry["points"] = list(by_seat)
    return entry


def read(data: object) -> tuple[Setup, tuple[PadRound, ...]]:
    """Check each round by itself. Whether its chooser could pick it is for `Pad` to check."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(Cause.NOT_A_PAD)
    header.check_limits(data, _VERSION)
    setup = header.read(data, read_players(fields.required(data, "players"), Kind.HUMAN))
    rounds = []
    for number, entry in enumerate(fields.sequence("rounds", fields.required(data, "rounds")), 1):
        try:
            rounds.append(_round(fields.mapping("rounds[]", entry), setup.rules))
        except RecordError as error:
            raise error.in_round(number) from None
    return setup, tuple(rounds)


def _round(entry: Mapping[str, object], rules: Rules) -> PadRound:
    word = fields.string("contract", fields.required(entry, "contract"))
    contract = fields.choice("contract", word.strip().lower(), rules.contracts)
    pick = Pick(contract, fields.flag("neve", entry.get("neve", False)))
    return PadRound(pick, _outcome(entry, contract, rules))


def _outcome(entry: Mapping[str, object], contract: Contract, rules: Rules) -> Outcome:
    given = [key for key in _OUTCOMES if key in entry]
    wanted = "order" if rules.prizes(contract) else "counts"
    if given == ["points"]:
        return Points(_by_seat("points", entry["points"], rules, -HIGHEST_TYPED, HIGHEST_TYPED))
    if given != [wanted]:
        raise RecordError(Cause.ONE_OUTCOME, key=wanted, action=str(contract))
    if wanted == "counts":
        return _counts(fields.mapping("counts", entry["counts"]), contract, rules)
    seats = _by_seat("order", entry["order"], rules, 0, rules.seats - 1)
    if repeated := [seat for seat in seats if seats.count(seat) > 1]:
        raise RecordError(Cause.REPEATED, key="order", value=quote(repeated[0]))
    return Order(seats)


def _counts(entry: Mapping[str, object], contract: Contract, rules: Rules) -> Counts:
    scored, own = rules.parts(contract), rules.own_contract(contract)
    # An own contract may name parts that score nothing. They need no count, but may have one.
    known = {part.lower(): part for part in (dict(own.amounts) if own else scored)}
    given = [(part, v) for key, v in entry.items() if (part := known.get(key.strip().lower()))]
    fields.check_distinct("counts", (part for part, _ in given))
    by_part = {}
    for part, value in given:
        key, held = f"counts.{part}", supply(part, rules.seats)
        by_part[part] = _by_seat(key, value, rules, 0, held)
        if sum(by_part[part]) != held:
            raise RecordError(Cause.WRONG_SUM, key=key, value=sum(by_part[part]), supply=held)
    if missing := [part for part in scored if part not in by_part]:
        raise RecordError(Cause.MISSING, key=f"counts.{missing[0]}")
    return Counts({part: by_part[part] for part in scored})


def _by_seat(key: str, value: object, rules: Rules, low: int, high: int) -> tuple[int, ...]:
    numbers = fields.sequence(key, value)
    if len(numbers) != rules.seats:
        raise RecordError(Cause.ONE_FOR_EACH, key=key, seats=rules.seats, value=len(numbers))
    return tuple(fields.integer(f"{key}[]", number, low, high) for number in numbers)
