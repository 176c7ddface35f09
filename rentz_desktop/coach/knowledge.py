"""What a seat can work out for certain from its view."""

from rentz_desktop.engine.cards import Card, Hand, Suit, deck
from rentz_desktop.engine.view import View


def pays_to_go_out_late(prizes: tuple[int, ...]) -> bool:
    return prizes[0] < prizes[-1]


class Knowledge:
    """What one seat knows of the cards. `higher`, `lower` and `out` give the others' cards."""

    def __init__(self, view: View) -> None:
        table = view.table
        self.seat, self.table, self.hand = view.seat, table, view.hand
        self.view = view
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

    @property
    def trick_sign(self) -> int:
        """1 when playing a card to a trick that wins points, −1 if tricks cost, and otherwise 0."""
        if not self.legal or self.table.is_rentz:
            return 0
        return 1 if self.table.tariff.total > 0 else -1

    @property
    def layout_sign(self) -> int:
        """1 when laying a card if it pays to go out early, −1 if late, and otherwise 0."""
        if not self.legal or not self.table.is_rentz:
            return 0
        return -1 if pays_to_go_out_late(self.table.prizes) else 1

    def height(self, card: Card) -> float:
        """The share of the others' cards in its suit that this card beats. With none, it is 1."""
        out = self.out(card.suit)
        return len(self.lower(card)) / len(out) if out else 1

    def is_high(self, card: Card) -> bool:
        """Whether the card beats at least half of the others' cards in its suit."""
        return self.height(card) >= 0.5

    def exposure(self, card: Card) -> int:
        """How many more cards the others hold under this one than the hand does."""
        return len(self.lower(card)) - len(self.below(card))

    def mine(self, suit: Suit) -> Hand:
        return tuple(card for card in self.hand if card.suit is suit)

    def higher(self, card: Card) -> Hand:
        return tuple(other for other in self.out(card.suit) if other > card)

    def lower(self, card: Card) -> Hand:
        return tuple(other for other in self.out(card.suit) if other < card)

    def out(self, suit: Suit) -> Hand:
        """The cards of this suit that the others hold."""
        return tuple(card for card in self.unseen if card.suit is suit)

    def below(self, card: Card) -> Hand:
        """The hand's lower cards of the same suit."""
        return tuple(other for other in self.mine(card.suit) if other < card)

    def above(self, card: Card) -> Hand:
        """The hand's higher cards of the same suit."""
        return tuple(other for other in self.mine(card.suit) if other > card)

    def awaited(self, card: Card) -> Hand:
        """In a layout, the cards that the others must lay before this one fits."""
        return tuple(each for each in self.table.layout.cards_before(card) if each not in self.hand)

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

    def surely_loses(self, card: Card) -> bool:
        """Whether the card is beaten already, or is led and has only higher cards against it."""
        return not self.is_highest(card) or (self.is_leading and self.is_exit(card))

    def is_exit(self, card: Card) -> bool:
        """Whether leading this card would be sure to lose the lead."""
        return bool(self.higher(card)) and not self.lower(card)

    @property
    def is_leading(self) -> bool:
        return not self.table.trick.cards

    def all_may_follow(self, suit: Suit) -> bool:
        """Whether no later seat has shown that it lacks this suit, and there is enough for all."""
        later = self.later_seats
        return not self.lacking(suit) & {*later} and len(self.out(suit)) >= len(later)

    def is_discard(self, card: Card) -> bool:
        return self.table.trick.led not in (None, card.suit)

    def trick_points(self, card: Card) -> int:
        """What the trick is worth once this card has joined it."""
        return self.table.trick_points(self.table.trick.after(self.seat, card))
