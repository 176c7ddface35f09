"""The order in which a player likes to hold the cards."""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from rentz_desktop.engine.cards import Card

USUAL_SUITS = "SHCD"
SUIT_ORDERS = tuple(map("".join, permutations(USUAL_SUITS)))


class HandOrder(NamedTuple):
    """The suits from left to right, by their letters, and whether the ranks fall within each."""

    suits: str = USUAL_SUITS
    falls: bool = False

    def sorted(self, cards: Iterable[Card]) -> list[Card]:
        step = -1 if self.falls else 1
        return sorted(cards, key=lambda c: (self.suits.index(c.suit.letter), step * c.rank))
