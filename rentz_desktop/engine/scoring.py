"""What tricks are worth, and how totals become places and final points."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from .actions import Contract
from .cards import HAND_SIZE, KING_OF_HEARTS, QUEEN, TEN_OF_CLUBS, Card, Suit, deck
from .rules import Rules
from .tricks import Trick

PER_TRICK = (Contract.TRICKS, Contract.WHIST)


def counts_for(part: Contract, card: Card) -> bool:
    """Whether one part of a contract scores this card."""
    match part:
        case Contract.KING:
            return card == KING_OF_HEARTS
        case Contract.QUEENS:
            return card.rank == QUEEN
        case Contract.DIAMONDS:
            return card.suit is Suit.DIAMONDS
        case Contract.TEN_OF_CLUBS:
            return card == TEN_OF_CLUBS
    return False


@dataclass(frozen=True, slots=True)
class Haul:
    """What a seat has taken of one part of a contract."""

    part: Contract
    cards: tuple[Card, ...]  # Empty where tricks are counted.
    count: int
    points: int


@dataclass(frozen=True, slots=True)
class Tariff:
    """The signed points of a trick contract, before any doubling."""

    parts: Mapping[Contract, int]
    per_trick: int
    per_card: Mapping[Card, int]  # Only the cards that score.
    ends_early: bool  # With the trick that holds the last of those cards.

    @property
    def total(self) -> int:
        return HAND_SIZE * self.per_trick + sum(self.per_card.values())

    def points(self, cards: Iterable[Card]) -> int:
        """What a trick of these cards is worth."""
        return self.per_trick + sum(self.per_card.get(card, 0) for card in cards)

    def hauls(self, tricks: Sequence[Trick], factor: int) -> list[Haul]:
        """Where the points of these tricks come from."""
        hauls = []
        for part, each in self.parts.items():
            cards = tuple(c for trick in tricks for c in trick.cards if counts_for(part, c))
            count = len(tricks) if part in PER_TRICK else len(cards)
            if count:
                hauls.append(Haul(part, cards, count, count * each * factor))
        return hauls


@lru_cache(maxsize=64)
def tariff(rules: Rules, contract: Contract) -> Tariff:
    parts = rules.parts(contract)
    per_card = {
        card: points
        for card in deck(rules.seats)
        if (points := sum(each for part, each in parts.items() if counts_for(part, card)))
    }
    per_trick = sum(each for part, each in parts.items() if part in PER_TRICK)
    return Tariff(parts, per_trick, per_card, ends_early=contract in parts and not per_trick)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)


def final_points(totals: Sequence[int], stake: int) -> tuple[int, ...]:
    """A straight line from −stake × n for the lowest total to +stake × n for the highest."""
    lowest, spread = min(totals), max(totals) - min(totals)
    if not spread:
        return (0,) * len(totals)
    prize = stake * len(totals)
    return tuple(_round_away(prize * (Fraction(2 * (t - lowest), spread) - 1)) for t in totals)


def _round_away(value: Fraction) -> int:
    return int(value + Fraction(1 if value > 0 else -1, 2))
