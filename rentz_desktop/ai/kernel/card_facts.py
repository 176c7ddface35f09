"""The refiner's inputs: a row of numbers for each card of a hand, which use the learned guess.

A row holds facts about the card and the situation, and then the same few facts about the next
rival, the rivals in between, and the last rival. Those in between are averaged.
"""

import cython

from .card_guess import CardGuess
from .policy import Policy
from .position import ContractRules, Position

if not cython.compiled:
    from .primitives import (
        FACTS,
        OWN_FACTS,
        PASS,
        RIVAL_FACTS,
        bit,
        count,
        exp,
        lowest,
        suit_of,
        zeros,
    )

CLOSE_RATING = 9.0  # A choice that the policy rates this far below its best is not refined.


class CardFacts:
    """Describes the hand of the seat on turn, with one row for each card from the lowest."""

    def __init__(self, guess: CardGuess, policy: Policy) -> None:
        self.size = 0
        self.cards: list[int] = zeros(8)
        self.rows: list[float] = zeros(8 * FACTS)
        self.close = 0  # These cards stand for the choices that are close to the best.
        self._guess, self._policy = guess, policy
        self._hand = self._unseen = self._row = self._next = self._rival = 0
        self._share = 1.0

    def describe(self, position: Position) -> bool:
        """Let the policy rate the choices. If there are close cards to compare, set the rows."""
        best, self.close = self._policy.rate(position), 0
        for choice in range(self._policy.choices):
            if self._policy.ratings[best] - self._policy.ratings[choice] < CLOSE_RATING:
                self.close |= bit(self._policy.moves[choice])
        if count(self.close) < 2 or position.legal() & bit(PASS):
            return False
        self._hand = cards = position.hands[position.turn]
        self._unseen = position.unplayed & ~self._hand
        self._guess.update(self._hand)
        self.size = count(cards)
        for index in range(8 * FACTS):
            self.rows[index] = 0.0
        for index in range(self.size):
            self.cards[index], self._row = lowest(cards), index * FACTS
            self._describe_card(position, lowest(cards), self._policy.ratings[best])
            cards &= cards - 1
        return True

    def _describe_card(self, position: Position, card: int, best_rating: float) -> None:
        self._next, self._share = self._row, 1.0
        is_legal = position.legal() & bit(card) != 0
        gap = best_rating - self._policy.ratings[self._policy.choice_of(card)]
        self._add(1.0)  # The layers have no biases, and use this instead.
        self._add(is_legal)
        self._add(min(gap / 6, 4.0) if is_legal else 0.0)
        self._add(exp(-gap) if is_legal else 0.0)
        self._add(self.size / 4.0)
        self._add(2.0 / self.size)
        if position.rules.is_rentz:
            self._describe_in_layout(position, position.rules, card)
        else:
            self._describe_in_tricks(position, position.rules, card)

    def _describe_in_tricks(self, position: Position, rules: ContractRules, card: int) -> None:
        unseen, kept = self._unseen & suit_of(card), self._hand & suit_of(card) & ~bit(card)
        lower, higher = unseen & (bit(card) - 1), unseen & ~(bit(card) - 1)
        led = self._unseen & suit_of(position.best) if position.in_trick else 0
        to_come = rules.seats - 1 - position.in_trick
        points = position.trick_points if position.in_trick else rules.per_trick
        self._add(rules.seats - 4)
        self._add(to_come / 2.0)
        self._add(not position.in_trick)
        self._add(not to_come)
        self._add(position.in_trick and not self._hand & suit_of(position.best))
        self._add(2 * points * rules.unit)
        self._add(4 * rules.per_trick * rules.unit)
        self._add(rules.value(self._unseen))
        self._add(rules.value(self._hand))
        self._add(3.0 / (1 + count(position.unplayed & rules.scoring)))
        self._add(position.in_trick and card >> 4 == position.best >> 4)
        self._add(position.is_best(card))
        self._add(3 * rules.value(bit(card)))
        self._add(count(lower) / 2.0)
        self._add(count(higher) / 2.0)
        self._add(not lower)
        self._add(not higher)
        self._add(count(kept & (bit(card) - 1)))
        self._add(count(kept & ~(bit(card) - 1)))
        self._add(not kept)
        own = self._next

        # The card wins if the rivals duck or if they try, in this trick or when it is led later.
        if_they_duck = if_they_try = now_if_they_duck = now_if_they_try = 1.0
        discards = discards_now = 0.0
        seat = position.turn
        for order in range(rules.seats - 1):
            seat = seat + 1 if seat + 1 < rules.seats else 0
            self._turn_to(seat, order, rules.seats - 1)
            no_lower, no_higher = self._lacks(lower), self._lacks(higher)
            elsewhere = self._value(rules, self._unseen & ~unseen)
            no_duck = self._lacks(led & (bit(position.best) - 1))
            no_win = self._lacks(led & ~(bit(position.best) - 1))
            self._add(order < to_come)
            self._add(position.in_trick and seat == position.taker)
            self._add(no_lower)
            self._add(no_higher)
            self._add(no_lower * no_higher)
            self._add(no_lower * (1 - no_higher))
            self._add(self._holds(lower))
            self._add(self._holds(higher))
            self._add(3 * self._value(rules, lower))
            self._add(3 * self._value(rules, higher))
            self._add(2 * elsewhere)
            self._add(no_duck * (1 - no_win) if order < to_come else 0.0)
            self._add(no_duck * no_win if order < to_come and position.in_trick else 0.0)
            self._add(self._holds(unseen & ~(unseen - 1)))  # This is the suit's lowest card.
            self._add(self._holds(self._ends(True)))
            self._add(self._holds(self._ends(False)))
            if_they_duck *= 1 - no_lower * (1 - no_higher)
            if_they_try *= no_higher
            discards += no_lower * no_higher * elsewhere
            if order < to_come:
                now_if_they_duck, now_if_they_try = if_they_duck, if_they_try
                discards_now = discards

        self._next, self._share = own, 1.0
        self._add(if_they_duck)
        self._add(if_they_try)
        self._add(2 * discards)
        self._add(2 * if_they_duck * (discards + rules.value(bit(card))))
        if position.is_best(card):
            value = (points + rules.prices[card]) * rules.unit
            self._add(now_if_they_duck)
            self._add(now_if_they_try)
            self._add(3 * now_if_they_duck * value)
            self._add(3 * now_if_they_try * value)
            self._add(3 * now_if_they_duck * discards_now)
            self._add(3 * now_if_they_try * discards_now)

    def _describe_in_layout(self, position: Position, rules: ContractRules, card: int) -> None:
        needed = blocked = blocked_by_kept = 0
        cards = self._hand
        while cards:
            needed |= position.before(lowest(cards)) & self._unseen
            blocked |= position.beyond(lowest(cards)) & self._unseen
            if lowest(cards) != card:
                blocked_by_kept |= position.beyond(lowest(cards))
            cards &= cards - 1
        before, beyond = position.before(card), position.beyond(card)
        waiting, adjacent = beyond & self._unseen, bit(card + 1) | bit(card - 1)
        released = waiting & ~blocked_by_kept
        place, rank, held = position.gone_out, card & 15, position.held[position.turn]
        aces = 0x4000400040004000 if rules.ace_moves else 0
        skips = 0x0001000100010001 * bit(rules.lowest_rank) if rules.skips else 0
        rivals, prize = rules.seats - place - 1, rules.prizes[place]
        self._add(rules.seats - 4)
        self._add(rivals - 2)
        self._add(rivals == 1)
        self._add(3 * (prize - rules.prizes[place + 1]) / rules.scale)
        self._add((prize - rules.prizes[rules.seats - 1]) / rules.scale)
        self._add(position.after_ace)
        self._add(rules.ace_optional)
        self._add(not rules.ace_moves)
        self._add(not rules.skips)
        self._add(count(self._hand & position.fitting) / 2.0)
        self._add(count(needed) / 4.0)
        self._add(count(blocked) / 4.0)
        self._add(count(self._unseen & ~needed & ~blocked) / 4.0)
        self._add(count(aces & bit(card)))
        self._add(count(skips & bit(card)))
        self._add(rank == rules.opening_rank)
        self._add(count(before & self._unseen) / 2.0)
        self._add(count(before & self._hand))
        self._add(not before & self._unseen)
        self._add(count(beyond & self._hand))
        self._add(count(beyond & self._hand & adjacent))
        self._add(count(waiting) / 2.0)
        self._add(not waiting)
        self._add(count(waiting & needed) / 2.0)
        self._add(count(released) / 2.0)
        self._add(count(released & ~needed) / 2.0)
        self._add(count(beyond & self._hand & aces))
        self._add(count(beyond & self._hand & skips))
        self._add(count(waiting & aces))
        self._add(count(waiting & skips))

        seat = position.turn
        for order in range(rivals):
            seat = position.next_holder(seat)
            self._turn_to(seat, order, rivals)
            self._add((position.held[seat] - held) / 2.0)
            self._add(2.0 / position.held[seat])
            self._add(self._holds(self._unseen & position.fitting))
            self._add(self._lacks(self._unseen & position.fitting))
            self._add(self._holds(needed))
            self._add(self._holds(blocked))
            self._add(self._lacks(blocked))
            self._add(self._holds(self._unseen & aces))
            self._add(self._holds(self._unseen & skips))
            self._add(self._holds(before & self._unseen))
            self._add(self._holds(before & self._unseen & adjacent))
            self._add(self._holds(waiting))
            self._add(self._holds(waiting & adjacent))
            self._add(self._holds(waiting & needed))
            self._add(self._holds(waiting & (aces | skips)))
            self._add(self._lacks(blocked & blocked_by_kept))

    def _turn_to(self, seat: int, order: int, rivals: int) -> None:
        """Make the following facts those of this rival, who is at `order` among them."""
        group = 0 if not order else 2 if order == rivals - 1 else 1
        self._rival, self._next = seat, self._row + OWN_FACTS + group * RIVAL_FACTS
        self._share = 1.0 / (rivals - 2) if group == 1 else 1.0

    def _add(self, fact: float) -> None:
        self.rows[self._next] += self._share * fact
        self._next += 1

    def _holds(self, cards: int) -> float:
        """How many of these cards the rival is expected to hold."""
        total = 0.0
        while cards:
            total += self._guess.chances[64 * self._rival + lowest(cards)]
            cards &= cards - 1
        return total

    def _lacks(self, cards: int) -> float:
        """Roughly the chance that the rival holds none of these cards."""
        chance = 1.0
        while cards:
            chance *= 1 - self._guess.chances[64 * self._rival + lowest(cards)]
            cards &= cards - 1
        return chance

    def _value(self, rules: ContractRules, cards: int) -> float:
        """The value that the rival is expected to hold among these cards."""
        points, cards = 0.0, cards & rules.scoring
        while cards:
            card = lowest(cards)
            points += self._guess.chances[64 * self._rival + card] * rules.prices[card]
            cards &= cards - 1
        return points * rules.unit

    def _ends(self, high: bool) -> int:
        """The highest or the lowest unseen card of each suit."""
        ends = 0
        for suit in range(4):
            cards = self._unseen & suit_of(16 * suit)
            while high and cards & (cards - 1):
                cards &= cards - 1
            ends |= cards & ~(cards - 1)
        return ends
