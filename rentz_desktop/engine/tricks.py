"""A trick, and the duty to follow suit."""

from dataclasses import dataclass
from functools import cached_property

from .cards import Card, Hand, Suit


@dataclass(frozen=True)
class Trick:
    """Cards in the order of play, each with the seat that played it."""

    seats: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def highest(self) -> Card:
        led = self.led
        return max(card for card in self.cards if card.suit is led)

    @cached_property
    def winner(self) -> int:
        """Who takes the trick as it stands."""
        return self.seats[self.cards.index(self.highest)]

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return tuple(zip(self.seats, self.cards, strict=True))

    def after(self, seat: int, card: Card) -> "Trick":
        return Trick((*self.seats, seat), (*self.cards, card))

    def playable(self, hand: Hand) -> Hand:
        led = self.led
        return tuple(card for card in hand if card.suit is led) or hand
