"""The engine's rules of play, repeated on bit masks for speed. A test compares the two."""

from collections.abc import Sequence

import cython

from .rng import Rng

if not cython.compiled:
    from .primitives import MAX_SEATS, NOBODY, PASS, bit, suit_of, zeros


class ContractRules:
    """One contract under a match's house rules, before any neve factor."""

    def __init__(
        self,
        *,
        seats: int,
        deck: int,
        prices: Sequence[int],
        per_trick: int,
        last_trick: int,
        ends_early: bool,
        prizes: Sequence[int],
        opening_rank: int,
        lowest_rank: int,
        ace_moves: bool,
        ace_optional: bool,
        skips: bool,
    ) -> None:
        """`prices` holds each card's points, by its number. A trick contract has no `prizes`."""
        self.seats = seats
        self.deck = deck
        self.prices = list(prices)
        self.scoring = sum([bit(card) for card in range(64) if prices[card]])
        self.per_trick = per_trick
        self.last_trick = last_trick
        self.ends_early = ends_early
        self.is_rentz = bool(prizes)
        self.prizes = [*prizes, *zeros(MAX_SEATS - len(prizes))]
        self.opening_rank = opening_rank
        self.lowest_rank = lowest_rank
        self.ace_moves = ace_moves
        self.ace_optional = ace_optional
        self.skips = skips

        total = 8 * per_trick + last_trick + sum(prices) + sum(prizes)
        self.fair_share = float(total) / seats
        # The networks measure points against what is at stake, so they suit any house rules.
        self.scale = max(1, abs(prizes[0] - prizes[seats - 1] if prizes else total))
        self.unit = 3.0 / (total or 1)  # Points times this are values, which add up to 3 a deal.
        # This holds the value of every set of cards within each byte of a mask.
        self.byte_values: list[float] = zeros(2048)
        for byte in range(8):
            for card in range(8):
                first, value = 256 * byte, prices[8 * byte + card] * self.unit
                for cards in range(first, first + (1 << card)):
                    self.byte_values[cards + (1 << card)] = self.byte_values[cards] + value

    def value(self, cards: int) -> float:
        """The points of these cards, times `unit`."""
        total = 0.0
        for byte in range(8):
            total += self.byte_values[256 * byte + (cards >> 8 * byte & 255)]
        return total


class Position:
    """A deal in play.

    Unlike in the engine, every pass is a move, and an Ace keeps the turn even if nothing fits.
    So `play` never looks at a hand, and can follow a deal in which the hands are unknown.
    """

    def __init__(self, rules: ContractRules, leader: int) -> None:
        self.rules = rules
        self.hands: list[int] = zeros(MAX_SEATS)
        self.lacks = zeros(MAX_SEATS)  # Everyone knows that a seat does not hold these cards.
        self.held = [8 for _ in range(MAX_SEATS)]
        self.points: list[int] = zeros(MAX_SEATS)
        self.turn = leader  # It is NOBODY when the deal is over.
        self.unplayed = rules.deck

        self.in_trick = 0  # This counts the trick's cards. The next three are stale while it is 0.
        self.best = 0
        self.taker = 0
        self.trick_points = 0

        # In Rentz, these cards may be laid next.
        self.fitting = sum([bit(16 * suit + rules.opening_rank) for suit in range(4)])
        self.gone_out = 0
        self.after_ace = False

    def copy_from(self, other: "Position") -> None:
        """Copy a position that has the same rules."""
        for seat in range(MAX_SEATS):
            self.hands[seat] = other.hands[seat]
            self.lacks[seat] = other.lacks[seat]
            self.held[seat] = other.held[seat]
            self.points[seat] = other.points[seat]
        self.turn = other.turn
        self.unplayed = other.unplayed
        self.in_trick = other.in_trick
        self.best = other.best
        self.taker = other.taker
        self.trick_points = other.trick_points
        self.fitting = other.fitting
        self.gone_out = other.gone_out
        self.after_ace = other.after_ace

    def deal(self, rng: Rng) -> None:
        """Give every seat a random hand."""
        cards = self.rules.deck
        for seat in range(self.rules.seats):
            self.hands[seat] = 0
            for _ in range(8):
                self.hands[seat] |= bit(rng.one_of(cards & ~self.hands[seat]))
            cards &= ~self.hands[seat]

    def give(self, seat: int, hand: int) -> None:
        self.hands[seat] = hand

    def forget(self, cards: int) -> None:
        """Treat these played cards as unplayed, so that anybody may still hold them."""
        self.unplayed |= cards
        for seat in range(MAX_SEATS):
            self.lacks[seat] &= ~cards

    def legal(self) -> int:
        hand = self.hands[self.turn]
        if self.rules.is_rentz:
            cards = hand & self.fitting
            return cards | bit(PASS) if self._may_decline() or not cards else cards
        if self.in_trick and hand & suit_of(self.best):
            return hand & suit_of(self.best)
        return hand

    def play(self, move: int) -> None:
        if move == PASS:
            if not self._may_decline():
                self.lacks[self.turn] |= self.fitting
            self.after_ace = False
            self.turn = self.next_holder(self.turn)
            return
        self.hands[self.turn] &= ~bit(move)
        self.held[self.turn] -= 1
        self.unplayed &= ~bit(move)
        if self.rules.is_rentz:
            self._lay(move)
        else:
            self._add_to_trick(move)

    def are_equivalent(self, low: int, high: int) -> bool:
        """Whether two legal cards have equal suit and points, and no rival card between them."""
        if self.rules.is_rentz or low == PASS or low >> 4 != high >> 4:
            return False
        rivals = self.unplayed & ~self.hands[self.turn] | (bit(self.best) if self.in_trick else 0)
        is_adjacent = rivals & (bit(high) - bit(low)) == 0
        return is_adjacent and self.rules.prices[low] == self.rules.prices[high]

    def is_best(self, card: int) -> bool:
        """Whether this card would lead a trick, or be the best of the present one so far."""
        return not self.in_trick or (card >> 4 == self.best >> 4 and card > self.best)

    def before(self, card: int) -> int:
        """In a layout, the unplayed cards that must be laid before this one."""
        opening = card & 48 | self.rules.opening_rank
        between = bit(card) - bit(opening) if card > opening else 2 * (bit(opening) - bit(card))
        return between & self.unplayed

    def beyond(self, card: int) -> int:
        """In a layout, the unplayed cards that must wait for this one."""
        rank, suit = card & 15, self.unplayed & suit_of(card)
        higher = suit & ~(2 * bit(card) - 1) if rank >= self.rules.opening_rank else 0
        return higher | (suit & (bit(card) - 1) if rank <= self.rules.opening_rank else 0)

    def next_holder(self, seat: int) -> int:
        while True:
            seat = seat + 1 if seat + 1 < self.rules.seats else 0
            if self.held[seat]:
                return seat

    def _may_decline(self) -> bool:
        return self.after_ace and self.rules.ace_optional

    def _add_to_trick(self, card: int) -> None:
        if not self.in_trick:
            self.best, self.taker, self.trick_points = card, self.turn, self.rules.per_trick
            if not self.held[self.turn]:
                self.trick_points += self.rules.last_trick
        elif card >> 4 != self.best >> 4:
            self.lacks[self.turn] |= suit_of(self.best)
        elif card > self.best:
            self.best, self.taker = card, self.turn
        self.trick_points += self.rules.prices[card]
        self.in_trick += 1
        if self.in_trick < self.rules.seats:
            self.turn = self.next_holder(self.turn)
            return
        self.points[self.taker] += self.trick_points
        self.in_trick = 0
        settled = self.rules.ends_early and self.unplayed & self.rules.scoring == 0
        self.turn = NOBODY if settled or not self.held[self.taker] else self.taker

    def _lay(self, card: int) -> None:
        seat, rank = self.turn, card & 15
        self.fitting = (self.fitting | bit(card + 1) | bit(card - 1)) & self.unplayed
        self.after_ace = rank == 14 and self.rules.ace_moves and self.held[seat] > 0
        if not self.held[seat]:
            self.points[seat] = self.rules.prizes[self.gone_out]
            self.gone_out += 1
            if self.gone_out == self.rules.seats - 1:
                self.points[self.next_holder(seat)] = self.rules.prizes[self.gone_out]
                self.turn = NOBODY
                return
        if rank == self.rules.lowest_rank and self.rules.skips:
            seat = self.next_holder(seat)
        if not self.after_ace:
            self.turn = self.next_holder(seat)
