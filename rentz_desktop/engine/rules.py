"""The house rules of a match, and the presets. docs/extending.md shows how to add a rule."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

from . import fields
from .actions import Pick
from .cards import ACE, HAND_SIZE, JACK, Card, Hand, deck, lowest_rank
from .contracts import OWN, SIMPLE, TOTALS, Contract
from .errors import Cause, RecordError
from .own_contracts import Names, OwnContract, OwnContracts
from .parts import Part, cards_of, supply
from .rule_types import Choice, ContractList, Flag, Number, Points, Prizes, RuleType

HIGHEST_STAKE = 1_000_000

# Stored matches rely on the defaults, so they are spelled out and never derived from `Contract`.
_STANDARD = "king queens diamonds tricks totals-minus totals-plus rentz"
_EIGHT_GAMES = "king queens diamonds tricks totals-minus whist ten-of-clubs rentz"
_TOTALS_PARTS = ContractList("king queens diamonds tricks", allowed=tuple(SIMPLE))


class Opening(StrEnum):
    """The rank that opens a column in Rentz."""

    MIDDLE = "middle"
    JACK = "jack"


class AceRule(StrEnum):
    """Whether a player must, may or cannot move again after laying an ace in Rentz."""

    MUST = "must"
    MAY = "may"
    NONE = "none"


class NeveForced(StrEnum):
    """Which picks must be made blind."""

    NEVER = "never"
    LAST = "last"
    ALWAYS = "always"


class Turns(StrEnum):
    """Whether the turn to choose passes on after each round, or after all of a player's picks."""

    ROUND = "round"
    RUN = "run"


class Direction(StrEnum):
    """Which way round the seats are drawn. Play always runs in rising seat order."""

    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"


class Preset(StrEnum):
    STANDARD = "standard"
    EIGHT_GAMES = "eight-games"
    TABLE_OF_200 = "table-of-200"

    def settings(self, seats: int) -> dict[str, Any]:
        """The keys in which this preset differs from the defaults."""
        if self is Preset.STANDARD:
            return {}
        if self is Preset.EIGHT_GAMES:
            return {"contracts": _EIGHT_GAMES.split()}
        points = {"king": 200, "queen": 40, "diamond": 30, "trick": 50, "whist": 50}
        return {
            "contracts": _EIGHT_GAMES.split(),
            "points": points | {"ten-of-clubs": 200},
            "rentz_prizes": [*(400, 200, 100, 0, 0)[: seats - 1], 0],
            "neve_last": False,
        }


def _seats(earlier: Mapping[str, Any]) -> int:
    return int(earlier["seats"])


def _contract_count(earlier: Mapping[str, Any]) -> int:
    return len(earlier["contracts"])


@dataclass(frozen=True, slots=True)
class Rules:
    """Each annotated field is a house rule, and its name is its key in a record."""

    seats: int
    own: Annotated[tuple[OwnContract, ...], OwnContracts()]
    names: Annotated[tuple[tuple[Contract, str], ...], Names()]
    contracts: Annotated[tuple[Contract, ...], ContractList(_STANDARD, allowed=tuple(Contract))]
    neve: Annotated[bool, Flag(False)]
    neve_last: Annotated[bool, Flag(True)]
    stake: Annotated[int, Number(10, low=0, high=HIGHEST_STAKE)]
    totals_minus: Annotated[tuple[Contract, ...], _TOTALS_PARTS]
    totals_plus: Annotated[tuple[Contract, ...], _TOTALS_PARTS]
    picks: Annotated[int, Number(_contract_count, low=1, high=_contract_count)]
    points: Annotated[tuple[tuple[str, int], ...], Points()]
    rentz_prizes: Annotated[tuple[int, ...], Prizes()]
    opening: Annotated[Opening, Choice(Opening.MIDDLE)]
    ace: Annotated[AceRule, Choice(AceRule.MUST)]
    skip: Annotated[bool, Flag(True)]
    refusals: Annotated[int, Number(_seats, low=0, high=99)]
    refusal_ends: Annotated[int, Number(4, low=3, high=8)]
    chooser_refuses: Annotated[bool, Flag(True)]
    neve_factor: Annotated[int, Number(2, low=1, high=4)]
    neve_limit: Annotated[int, Number(0, low=0, high=20)]  # 0 means no limit.
    neve_forced: Annotated[NeveForced, Choice(NeveForced.NEVER)]
    turns: Annotated[Turns, Choice(Turns.ROUND)]
    direction: Annotated[Direction, Choice(Direction.CLOCKWISE)]
    cards_each: int = HAND_SIZE  # Only a match with real cards can have another number.

    @classmethod
    def parse(
        cls, seats: int, settings: Mapping[str, object], cards_each: int = HAND_SIZE
    ) -> "Rules":
        """Rules from the keys of a record. A key that is left out has its default."""
        values: dict[str, Any] = {"seats": seats, "cards_each": cards_each}
        for key, rule in HOUSE_RULES.items():
            given = key in settings
            values[key] = rule.read(key, settings[key], values) if given else rule.default(values)
        fields.check_known("rules", settings, HOUSE_RULES)
        if values["neve_forced"] is not NeveForced.NEVER and not values["neve"]:
            raise RecordError(Cause.FORCED_WITHOUT_NEVE)
        return cls(**values)

    @property
    def values(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("seats", "cards_each", *HOUSE_RULES)}

    def is_default(self, key: str) -> bool:
        return bool(getattr(self, key) == HOUSE_RULES[key].default(self.values))

    def to_record(self) -> dict[str, Any]:
        return {key: rule.write(getattr(self, key)) for key, rule in HOUSE_RULES.items()}

    @property
    def rounds(self) -> int:
        return self.seats * self.picks

    @property
    def lowest_rank(self) -> int:
        return lowest_rank(self.seats, self.cards_each)

    @property
    def deck(self) -> Hand:
        return deck(self.seats, self.cards_each)

    def cards_of(self, part: Part) -> Hand:
        return cards_of(part, self.seats, self.cards_each)

    def supply(self, part: Part) -> int:
        """How many of a card, rank, suit or trick one round holds."""
        return supply(part, self.seats, self.cards_each)

    @property
    def opening_rank(self) -> int:
        return JACK if self.opening is Opening.JACK else (self.lowest_rank + ACE + 1) // 2

    def ends(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards that end a Rentz column: the aces and the lowest rank."""
        return tuple(card for card in cards if card.rank in (ACE, self.lowest_rank))

    def has_ends_to_refuse(self, hand: Iterable[Card]) -> bool:
        """Whether a hand holds enough ends to refuse a layout contract."""
        return len(self.ends(hand)) >= self.refusal_ends

    def factor(self, pick: Pick) -> int:
        """What every score of a round with this pick is multiplied by."""
        return self.neve_factor if pick.blind else 1

    def own_contract(self, contract: Contract) -> OwnContract | None:
        return self.own[OWN.index(contract)] if contract in OWN else None

    def given_name(self, contract: Contract) -> str | None:
        """The family's name for a contract, if it has one."""
        own = self.own_contract(contract)
        return own.name if own else dict(self.names).get(contract)

    def prizes(self, contract: Contract) -> tuple[int, ...]:
        """A layout contract's points for each place, first out first. A trick contract has none."""
        if own := self.own_contract(contract):
            return own.prizes
        return self.rentz_prizes if contract is Contract.RENTZ else ()

    def parts(self, contract: Contract) -> dict[Part, int]:
        """What a trick contract scores, with the signed points for each card or trick."""
        if own := self.own_contract(contract):
            return own.parts(self.seats, self.cards_each)
        if contract is Contract.RENTZ:
            return {}
        if totals := TOTALS.get(contract):
            simples, sign = getattr(self, totals.rule), totals.sign
        else:
            simples, sign = (contract,), 1 if SIMPLE[contract].points > 0 else -1
        points, parts = dict(self.points), dict[Part, int]()
        for simple in map(SIMPLE.__getitem__, simples):
            parts[simple.part] = parts.get(simple.part, 0) + sign * points[simple.points_key]
        return parts

    def is_positive(self, contract: Contract) -> bool:
        """Whether a contract gives points on the whole, rather than costing them."""
        return sum(self.prizes(contract) or self.parts(contract).values()) >= 0

    def chooser_after(self, seat: int, picks_made: int) -> int:
        """Who picks next, after a pick of this seat that has brought it to so many."""
        goes_on = self.turns is Turns.RUN and picks_made % self.picks
        return seat if goes_on else (seat + 1) % self.seats

    def first_with_picks_left(self, seat: int, picks_made: Callable[[int], int]) -> int:
        """This seat, unless it has used up its picks and a later one has not, as on a pad."""
        return next((s for s in self.seats_from(seat) if picks_made(s) < self.picks), seat)

    def seats_from(self, first: int) -> list[int]:
        """Every seat, starting with `first`."""
        return [(first + offset) % self.seats for offset in range(self.seats)]


HOUSE_RULES: dict[str, RuleType] = {
    key: hint.__metadata__[0] for key, hint in Rules.__annotations__.items() if hint is not int
}
