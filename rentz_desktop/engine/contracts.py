"""The contracts, and what each one scores. docs/extending.md shows how to add one."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from .cards import KING_OF_HEARTS, QUEEN, TEN_OF_CLUBS, Card, Suit


class Contract(StrEnum):
    """The values are the contracts' ids in a record."""

    KING = "king"
    QUEENS = "queens"
    DIAMONDS = "diamonds"
    TRICKS = "tricks"
    TOTALS_MINUS = "totals-minus"
    TOTALS_PLUS = "totals-plus"
    WHIST = "whist"
    TEN_OF_CLUBS = "ten-of-clubs"
    RENTZ = "rentz"


class Simple(NamedTuple):
    """A trick contract that scores either certain cards or every trick."""

    points_key: str  # Its key in the house rule "points".
    points: int  # Signed default per card or trick. Never change it: stored matches rely on it.
    counts: Callable[[Card], bool] | None = None  # Whether a card scores.

    @property
    def is_per_trick(self) -> bool:
        return self.counts is None

    def scores(self, card: Card) -> bool:
        return self.counts is not None and self.counts(card)


class Totals(NamedTuple):
    """A trick contract that adds up several simple ones, all with one sign."""

    rule: str  # The house rule that lists them.
    sign: int


SIMPLE = {
    Contract.KING: Simple("king", -100, lambda card: card == KING_OF_HEARTS),
    Contract.QUEENS: Simple("queen", -25, lambda card: card.rank == QUEEN),
    Contract.DIAMONDS: Simple("diamond", -20, lambda card: card.suit is Suit.DIAMONDS),
    Contract.TRICKS: Simple("trick", -10),
    Contract.WHIST: Simple("whist", 10),
    Contract.TEN_OF_CLUBS: Simple("ten-of-clubs", 100, lambda card: card == TEN_OF_CLUBS),
}
TOTALS = {
    Contract.TOTALS_MINUS: Totals("totals_minus", -1),
    Contract.TOTALS_PLUS: Totals("totals_plus", 1),
}
