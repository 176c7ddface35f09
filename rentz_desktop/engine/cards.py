"""Cards, and the deck for each number of players."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

HAND_SIZE = 8
TABLE_SIZES = range(3, 7)
_DECK_SIZES = range(24, 53, 4)
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return self.name[0]


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    suit: Suit
    rank: int

    def __repr__(self) -> str:
        return rank_letter(self.rank) + self.suit.letter


Hand = tuple[Card, ...]
Hands = tuple[Hand, ...]

KING_OF_HEARTS = Card(Suit.HEARTS, KING)
TEN_OF_CLUBS = Card(Suit.CLUBS, TEN)


def rank_letter(rank: int) -> str:
    return _LETTERS.get(rank, str(rank))


def lowest_rank(seats: int, cards_each: int = HAND_SIZE) -> int:
    """The lowest rank in the deck, which holds just enough ranks for everyone's cards."""
    return ACE + 1 - seats * cards_each // len(Suit)


def deal_sizes(seats: int) -> list[int]:
    """The numbers of real cards that each player can get: those that use up whole ranks."""
    return [total // seats for total in _DECK_SIZES if total % seats == 0]


@cache
def deck(seats: int, cards_each: int = HAND_SIZE) -> Hand:
    """The cards in play, in order. The shuffle starts from this order, so it must not change."""
    ranks = range(lowest_rank(seats, cards_each), ACE + 1)
    return tuple(Card(suit, rank) for suit in Suit for rank in ranks)
