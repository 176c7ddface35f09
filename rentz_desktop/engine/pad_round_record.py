"""Converts a score pad's entries and its draft between parsed JSON and the engine's values."""

from collections.abc import Mapping
from typing import Any

from . import fields
from .actions import Pick
from .contracts import BUILT_IN, OWN, Contract
from .errors import Cause, RecordError, quote
from .pad_draft import Draft
from .pad_rounds import HIGHEST_TYPED, LONGEST_NOTE, Counts, Entry, Order, Outcome, PadRound, Points
from .players import is_valid_name
from .rules import Rules
from .sheet import Adjustment

_OUTCOMES = ("counts", "order", "points")
_Data = Mapping[str, object]


def write_entry(entry: Entry) -> dict[str, object]:
    if isinstance(entry, Adjustment):
        return {"note": entry.note, "points": list(entry.scores)}
    optional = {
        "counted": entry.counted and _write_outcome(entry.counted),
        "played_by": {str(seat): name for seat, name in entry.played_by},
        "was_in_turn": entry.was_in_turn,
    }
    given = {key: value for key, value in optional.items() if value}
    return _write_pick(entry.chooser, entry.pick) | _write_outcome(entry.outcome) | given


def _write_pick(chooser: int, pick: Pick) -> dict[str, object]:
    return {"contract": str(pick.contract), "chooser": chooser} | (
        {"neve": True} if pick.blind else {}
    )


def _write_outcome(outcome: Outcome) -> dict[str, object]:
    match outcome:
        case Counts(by_part):
            return {"counts": {part: list(counts) for part, counts in by_part.items()}}
        case Order(seats):
            return {"order": list(seats)}
        case Points(by_seat):
            return {"points": list(by_seat)}


def read_plain_round(data: _Data, rules: Rules, chooser: int) -> PadRound:
    """A round of version 1, which knows only the pick and its result."""
    pick = _pick(data, rules.contracts)
    return PadRound(chooser, pick, _outcome(data, pick.contract, rules))


def read_entry(data: _Data, rules: Rules, in_turn: int) -> Entry:
    """`in_turn` is the chooser of a round that names none."""
    if "note" in data and "contract" not in data:
        return Adjustment(_note(data["note"]), _typed(fields.required(data, "points"), rules))
    pick, counted = _pick(data, _defined(rules)), None
    if "counted" in data:
        counted = _outcome(fields.mapping("counted", data["counted"]), pick.contract, rules)
    people = fields.mapping("played_by", data.get("played_by", {}))
    fields.check_known("played_by", people, [*map(str, range(rules.seats))])
    return PadRound(
        _seat("chooser", data.get("chooser", in_turn), rules),
        pick,
        _outcome(data, pick.contract, rules),
        None if isinstance(counted, Points) else counted,
        tuple(sorted((int(seat), read_name(name)) for seat, name in people.items())),
        fields.flag("was_in_turn", data.get("was_in_turn", False)),
    )


def write_draft(draft: Draft) -> dict[str, Any]:
    return _write_pick(draft.chooser, draft.pick) | {
        "index": draft.index,
        "is_correction": draft.is_correction,
        "said": [[part, seat, count] for (part, seat), count in draft.said.items()],
        "out": [draft.out.get(place, -1) for place in range(draft.rules.seats)],
        **({"typed": list(draft.typed), "uses_typed": draft.uses_typed} if draft.typed else {}),
    }


def read_draft(value: object, rules: Rules, entries: tuple[Entry, ...]) -> Draft:
    data = fields.mapping("draft", value)
    index = fields.integer("index", data.get("index"), 0, len(entries))
    is_correction = fields.flag("is_correction", data.get("is_correction", False))
    said = {}
    for each in fields.sequence("said", data.get("said", ())):
        part, seat, count, *_ = *fields.sequence("said[]", each), None, None, None
        key = fields.string("said[]", part), _seat("said[]", seat, rules)
        said[key] = fields.integer("said[]", count, 0, len(rules.deck))
    seats = _by_seat("out", data.get("out", [-1] * rules.seats), rules, -1, rules.seats - 1)
    out = {place: seat for place, seat in enumerate(seats[:-1]) if seat >= 0}
    fields.check_distinct("out", map(str, out.values()))
    typed = _typed(data["typed"], rules) if "typed" in data else None
    return Draft(
        rules,
        index,
        _seat("chooser", data.get("chooser"), rules),
        _pick(data, _defined(rules)),
        is_correction and any(isinstance(entry, PadRound) for entry in entries[index : index + 1]),
        said,
        out,
        typed,
        typed is not None and fields.flag("uses_typed", data.get("uses_typed", False)),
    )


def read_name(value: object) -> str:
    if not is_valid_name(name := fields.string("name", value)):
        raise RecordError(Cause.BAD_NAME, value=quote(name))
    return name


def _defined(rules: Rules) -> tuple[Contract, ...]:
    """Every contract that these rules can score, whether or not they play it."""
    return (*BUILT_IN, *OWN[: len(rules.own)])


def _pick(data: _Data, contracts: tuple[Contract, ...]) -> Pick:
    word = fields.string("contract", fields.required(data, "contract"))
    contract = fields.choice("contract", word.strip().lower(), contracts)
    return Pick(contract, fields.flag("neve", data.get("neve", False)))


def _seat(key: str, value: object, rules: Rules) -> int:
    return fields.integer(key, value, 0, rules.seats - 1)


def _note(value: object) -> str:
    note = fields.string("note", value)
    if len(note) > LONGEST_NOTE or (note and not is_valid_name(note)):
        raise RecordError(Cause.BAD_NOTE, most=LONGEST_NOTE, value=quote(note))
    return note


def _typed(value: object, rules: Rules) -> tuple[int, ...]:
    return _by_seat("points", value, rules, -HIGHEST_TYPED, HIGHEST_TYPED)


def _outcome(entry: _Data, contract: Contract, rules: Rules) -> Outcome:
    given = [key for key in _OUTCOMES if key in entry]
    wanted = "order" if rules.prizes(contract) else "counts"
    if given == ["points"]:
        return Points(_typed(entry["points"], rules))
    if given != [wanted]:
        raise RecordError(Cause.ONE_OUTCOME, key=wanted, action=str(contract))
    if wanted == "counts":
        return _counts(fields.mapping("counts", entry["counts"]), contract, rules)
    seats = _by_seat("order", entry["order"], rules, 0, rules.seats - 1)
    if repeated := [seat for seat in seats if seats.count(seat) > 1]:
        raise RecordError(Cause.REPEATED, key="order", value=quote(repeated[0]))
    return Order(seats)


def _counts(entry: _Data, contract: Contract, rules: Rules) -> Counts:
    scored, own = rules.parts(contract), rules.own_contract(contract)
    # An own contract may name parts that score nothing. They need no count, but may have one.
    known = {part.lower(): part for part in (dict(own.amounts) if own else scored)}
    given = [(part, v) for key, v in entry.items() if (part := known.get(key.strip().lower()))]
    fields.check_distinct("counts", (part for part, _ in given))
    by_part = {}
    for part, value in given:
        key, held = f"counts.{part}", rules.supply(part)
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
