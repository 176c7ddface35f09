"""The four columns of the Rentz contract."""

from dataclasses import dataclass

from .cards import Card, Hand, Suit


@dataclass(frozen=True, slots=True)
class Layout:
    opening_rank: int
    runs: tuple[range, ...] = (range(0),) * len(Suit)  # The ranks laid so far, by suit.

    @property
    def cards(self) -> Hand:
        return tuple(Card(suit, rank) for suit in Suit for rank in self.runs[suit])

    def fits(self, card: Card) -> bool:
        run = self.runs[card.suit]
        return card.rank in (run.start - 1, run.stop) if run else card.rank == self.opening_rank

    def playable(self, hand: Hand) -> Hand:
        return tuple(filter(self.fits, hand))

    def cards_before(self, card: Card) -> Hand:
        """The cards that must be laid before this one fits, in the order of laying."""
        ranks = range(self.opening_rank, card.rank, 1 if card.rank > self.opening_rank else -1)
        return tuple(Card(card.suit, rank) for rank in ranks if rank not in self.runs[card.suit])

    def after(self, card: Card) -> "Layout":
        ranks = (*self.runs[card.suit], card.rank)
        runs = list(self.runs)
        runs[card.suit] = range(min(ranks), max(ranks) + 1)
        return Layout(self.opening_rank, tuple(runs))
