"""What a seat can work out for certain from its view."""

from rentz_desktop.engine.cards import Card, Hand, Suit, deck
from rentz_desktop.engine.view import View


def pays_to_go_out_late(prizes: tuple[int, ...]) -> bool:
    return prizes[0] < prizes[-1]


class Knowledge:
    def __init__(self, view: View) -> None:
        table = view.table
        self.seat, self.table, self.hand = view.seat, table, view.hand
        self.legal = tuple(action for action in view.legal if isinstance(action, Card))
        seen = {*view.hand, *table.played}
        # The whole deck is dealt, so every unseen card is in another player's hand.
        self.unseen = tuple(card for card in deck(table.rules.seats) if card not in seen)
        self._lacking = table.voids
        self.later_seats = [
            seat for seat in table.rules.seats_from(view.seat)[1:] if seat not in table.trick.seats
        ]

    @property
    def all_alike(self) -> bool:
        """Whether the legal cards are equivalent: same suit and points, and no rival in between."""
        if self.table.is_rentz or not self.legal:
            return False
        low, high = min(self.legal), max(self.legal)
        between = any(low < card < high for card in (*self.unseen, *self.table.trick.cards))
        return low.suit is high.suit and not between and len({*map(self.worth, self.legal)}) == 1

    def mine(self, suit: Suit) -> Hand:
        return tuple(card for card in self.hand if card.suit is suit)

    def higher(self, card: Card) -> Hand:
        return tuple(other for other in self.unseen if other.suit is card.suit and other > card)

    def lower(self, card: Card) -> Hand:
        return tuple(other for other in self.unseen if other.suit is card.suit and other < card)

    def lacking(self, suit: Suit) -> set[int]:
        """The seats that have failed to follow this suit."""
        return {seat for seat, led in self._lacking if led is suit}

    def worth(self, card: Card) -> int:
        return self.table.tariff.per_card.get(card, 0) * self.table.factor

    def scoring(self, cards: Hand) -> Hand:
        return tuple(filter(self.worth, cards))

    def is_highest(self, card: Card) -> bool:
        """Whether the card would win the trick as it stands."""
        return self.table.trick.after(self.seat, card).winner == self.seat

    def surely_wins(self, card: Card) -> bool:
        threats = self.higher(card) and set(self.later_seats) - self.lacking(card.suit)
        return self.is_highest(card) and not threats

    def trick_points(self, card: Card) -> int:
        """What the trick is worth once this card has joined it."""
        return self.table.trick_points(self.table.trick.after(self.seat, card))
