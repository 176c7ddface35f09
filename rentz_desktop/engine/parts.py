"""The things that a trick contract can score. A record and a score pad use the same keys.

A part is a card ("KH"), a rank ("Q", "10"), a suit ("D"), each trick, or the last trick.
"""

from functools import cache

from .cards import ACE, HAND_SIZE, Card, Hand, Suit, deck, rank_letter

Part = str
TRICK: Part = "trick"
LAST_TRICK: Part = "last_trick"

_RANKS = range(2, ACE + 1)
SUITS: dict[Part, Suit] = {suit.letter: suit for suit in Suit}
RANKS: dict[Part, int] = {rank_letter(rank): rank for rank in _RANKS}
CARDS: dict[Part, Card] = {str(Card(s, rank)): Card(s, rank) for s in Suit for rank in _RANKS}


def counts_cards(part: Part) -> bool:
    return part in SUITS or part in RANKS or part in CARDS


def matches(part: Part, card: Card) -> bool:
    return CARDS.get(part) == card or RANKS.get(part) == card.rank or SUITS.get(part) is card.suit


@cache
def cards_of(part: Part, seats: int, cards_each: int = HAND_SIZE) -> Hand:
    """The cards of the deck for this many players that a part counts."""
    return tuple(card for card in deck(seats, cards_each) if matches(part, card))


def supply(part: Part, seats: int, cards_each: int = HAND_SIZE) -> int:
    """How many of a part one round holds."""
    return {TRICK: cards_each, LAST_TRICK: 1}.get(part, len(cards_of(part, seats, cards_each)))
