"""What tricks are worth."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from .cards import Card
from .contracts import TOTALS, Contract
from .parts import LAST_TRICK, TRICK, Part, matches
from .rules import Rules
from .tricks import Trick


@dataclass(frozen=True, slots=True)
class ScoredPart:
    """The cards or tricks that a seat has taken for one part of a contract, and their points."""

    part: Part
    cards: tuple[Card, ...]  # This is empty if the part scores tricks.
    count: int
    points: int


@dataclass(frozen=True, slots=True)
class Tariff:
    """The signed points of a trick contract, before any neve factor."""

    parts: Mapping[Part, int]
    per_trick: int
    last_trick: int  # What the last trick is worth beyond that.
    per_card: Mapping[Card, int]  # Only the cards that score.
    ends_early: bool  # Whether the round ends once the last scoring card is taken.
    tricks: int  # In a whole round.

    @property
    def total(self) -> int:
        return self.tricks * self.per_trick + self.last_trick + sum(self.per_card.values())

    def points(self, cards: Iterable[Card], *, is_last: bool) -> int:
        """What a trick of these cards is worth."""
        of_cards = sum(self.per_card.get(card, 0) for card in cards)
        return self.per_trick + is_last * self.last_trick + of_cards

    def scored_parts(
        self, tricks: Sequence[Trick], factor: int, *, took_last: bool
    ) -> list[ScoredPart]:
        """The points of these tricks, broken down by the parts of the contract."""
        scored_parts = []
        for part, each in self.parts.items():
            cards = tuple(c for trick in tricks for c in trick.cards if matches(part, c))
            count = {TRICK: len(tricks), LAST_TRICK: int(took_last)}.get(part, len(cards))
            if count:
                scored_parts.append(ScoredPart(part, cards, count, count * each * factor))
        return scored_parts


@lru_cache(maxsize=64)
def tariff(rules: Rules, contract: Contract) -> Tariff:
    parts = rules.parts(contract)
    per_card = {
        card: points
        for card in rules.deck
        if (points := sum(each for part, each in parts.items() if matches(part, card)))
    }
    per_trick, last_trick = parts.get(TRICK, 0), parts.get(LAST_TRICK, 0)
    ends_early = bool(per_card) and not (per_trick or last_trick or contract in TOTALS)
    return Tariff(parts, per_trick, last_trick, per_card, ends_early, rules.cards_each)
