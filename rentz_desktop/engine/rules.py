"""The house rules of a table, and the presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from . import fields
from .actions import Contract
from .cards import ACE, JACK, Card, lowest_rank
from .errors import Cause, RecordError

ENDS_TO_REFUSE = 4
HIGHEST_STAKE = 1_000_000
HIGHEST_POINTS = 10_000

_PENALTIES = (Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.TRICKS)
_BONUSES = (Contract.WHIST, Contract.TEN_OF_CLUBS)
# The contracts that score one thing each, and that thing's key under "points".
POINTS_KEYS = dict(
    zip(
        _PENALTIES + _BONUSES,
        ("king", "queen", "diamond", "trick", "whist", "ten-of-clubs"),
        strict=True,
    )
)
_POINTS = dict(zip(POINTS_KEYS.values(), (100, 25, 20, 10, 10, 100), strict=True))


class Opening(StrEnum):
    MIDDLE = "middle"
    JACK = "jack"


class AceRule(StrEnum):
    MUST = "must"
    MAY = "may"
    NONE = "none"


class Preset(StrEnum):
    STANDARD = "standard"
    EIGHT_GAMES = "eight-games"
    TABLE_OF_200 = "table-of-200"

    def settings(self, seats: int) -> dict[str, Any]:
        """The keys in which this preset differs from the defaults."""
        if self is Preset.STANDARD:
            return {}
        eight = {"contracts": [c for c in Contract if c is not Contract.TOTALS_PLUS]}
        if self is Preset.EIGHT_GAMES:
            return eight
        return eight | {
            "points": dict(zip(_POINTS, (200, 40, 30, 50, 50, 200), strict=True)),
            "rentz_prizes": [*(400, 200, 100, 0, 0)[: seats - 1], 0],
            "neve_last": False,
        }


@dataclass(frozen=True, slots=True)
class Rules:
    seats: int
    neve: bool
    neve_last: bool
    stake: int
    contracts: tuple[Contract, ...]
    totals_minus: tuple[Contract, ...]
    totals_plus: tuple[Contract, ...]
    picks: int
    points: tuple[tuple[str, int], ...]
    rentz_prizes: tuple[int, ...]
    opening: Opening
    ace: AceRule
    skip: bool
    refusals: int

    @classmethod
    def parse(cls, seats: int, settings: Mapping[str, object]) -> "Rules":
        """Rules from the keys of a record; a key that is left out has its default."""
        get = settings.get
        standard = [c for c in Contract if c not in _BONUSES]
        contracts = _contracts("contracts", get("contracts", standard), Contract)
        rules = cls(
            seats=seats,
            neve=fields.flag("neve", get("neve", False)),
            neve_last=fields.flag("neve_last", get("neve_last", True)),
            stake=fields.integer("stake", get("stake", 10), 1, HIGHEST_STAKE),
            contracts=contracts,
            totals_minus=_contracts("totals_minus", get("totals_minus", _PENALTIES), POINTS_KEYS),
            totals_plus=_contracts("totals_plus", get("totals_plus", _PENALTIES), POINTS_KEYS),
            picks=fields.integer("picks", get("picks", len(contracts)), 1, len(contracts)),
            points=_points(get("points", {})),
            rentz_prizes=_prizes(seats, get("rentz_prizes", [*range(100 * seats - 100, -1, -100)])),
            opening=fields.choice("opening", get("opening", Opening.MIDDLE), Opening),
            ace=fields.choice("ace", get("ace", AceRule.MUST), AceRule),
            skip=fields.flag("skip", get("skip", True)),
            refusals=fields.integer("refusals", get("refusals", seats), 0, seats),
        )
        fields.check_known("rules", settings, RULE_KEYS)
        return rules

    def to_record(self) -> dict[str, Any]:
        """Write a new key only when it is not the default: older releases would refuse it."""
        return {
            "neve": self.neve,
            "neve_last": self.neve_last,
            "stake": self.stake,
            "contracts": [*map(str, self.contracts)],
            "totals_minus": [*map(str, self.totals_minus)],
            "totals_plus": [*map(str, self.totals_plus)],
            "picks": self.picks,
            "points": dict(self.points),
            "rentz_prizes": [*self.rentz_prizes],
            "opening": str(self.opening),
            "ace": str(self.ace),
            "skip": self.skip,
            "refusals": self.refusals,
        }

    @property
    def rounds(self) -> int:
        return self.seats * self.picks

    @property
    def lowest_rank(self) -> int:
        return lowest_rank(self.seats)

    @property
    def opening_rank(self) -> int:
        return JACK if self.opening is Opening.JACK else self.lowest_rank + self.seats

    def ends(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(card for card in cards if card.rank in (ACE, self.lowest_rank))

    def parts(self, contract: Contract) -> dict[Contract, int]:
        """What a trick contract counts, with the signed points for one of each."""
        match contract:
            case Contract.RENTZ:
                return {}
            case Contract.TOTALS_MINUS:
                parts, sign = self.totals_minus, -1
            case Contract.TOTALS_PLUS:
                parts, sign = self.totals_plus, 1
            case _:
                parts, sign = (contract,), 1 if contract in _BONUSES else -1
        points = dict(self.points)
        return {part: sign * points[POINTS_KEYS[part]] for part in parts}

    def clockwise(self, first: int) -> list[int]:
        """Every seat, starting with `first`."""
        return [(first + offset) % self.seats for offset in range(self.seats)]


RULE_KEYS = frozenset(Rules.__annotations__) - {"seats"}


def _contracts(key: str, value: object, allowed: Iterable[Contract]) -> tuple[Contract, ...]:
    contracts = tuple(fields.choice(key, item, allowed) for item in fields.sequence(key, value))
    if not contracts:
        raise RecordError(Cause.EMPTY_LIST, key=key)
    fields.check_distinct(key, contracts)
    return contracts


def _points(value: object) -> tuple[tuple[str, int], ...]:
    given = fields.mapping("points", value)
    fields.check_known("points", given, _POINTS)
    return tuple(
        (key, fields.integer(f"points.{key}", given.get(key, default), 1, HIGHEST_POINTS))
        for key, default in _POINTS.items()
    )


def _prizes(seats: int, value: object) -> tuple[int, ...]:
    key = "rentz_prizes"
    prizes = [fields.integer(key, item, 0, HIGHEST_POINTS) for item in fields.sequence(key, value)]
    if len(prizes) != seats:
        raise RecordError(Cause.PRIZE_COUNT, seats=seats)
    if prizes != sorted(prizes, reverse=True):
        raise RecordError(Cause.PRIZES_RISE)
    return tuple(prizes)
