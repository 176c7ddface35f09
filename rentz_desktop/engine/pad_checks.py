"""Counts that each add up, but that cannot all be true of one round.

The checks look at one seat at a time. They miss some impossible rounds, and doubt no possible one.
"""

from collections.abc import Mapping
from typing import NamedTuple

from .cards import Card
from .pad_rounds import Counts
from .parts import LAST_TRICK, RANKS, SUITS, TRICK, Part, counts_cards
from .rules import Rules


class Conflict(NamedTuple):
    seat: int
    card: Card | None  # The card that two counts disagree about. None means too few tricks.


def first_conflict(counts: Counts, rules: Rules) -> Conflict | None:
    for seat in range(rules.seats):
        taken = {part: by_seat[seat] for part, by_seat in counts.by_part.items()}
        cards = {part: set(rules.cards_of(part)) for part in taken if counts_cards(part)}
        lacked = {card for part in cards if not taken[part] for card in cards[part]}
        # A count that needs every card that the seat could still have says which cards it has.
        whole = [part for part in cards if taken[part] >= len(cards[part] - lacked)]
        held = {card for part in whole for card in cards[part] - lacked}
        for part, among in cards.items():
            if taken[part] > len(among - lacked):
                return Conflict(seat, min(among & lacked))
            if taken[part] < len(among & held):
                return Conflict(seat, min(among & held))
        if TRICK in taken and taken[TRICK] * rules.seats < _fewest_cards(taken, held, rules):
            return Conflict(seat, None)
    return None


def _fewest_cards(taken: Mapping[Part, int], held: set[Card], rules: Rules) -> int:
    """A seat with these counts, which has the cards `held`, took at least so many cards."""
    ranks = [count for part, count in taken.items() if part in RANKS and count]
    suits = [count for part, count in taken.items() if part in SUITS and count]
    in_both = min(sum(ranks), sum(suits), len(ranks) * len(suits))
    counted = {card for part in taken if part in RANKS | SUITS for card in rules.cards_of(part)}
    cards = sum(ranks) + sum(suits) - in_both + len(held - counted)
    return max(cards, taken.get(LAST_TRICK, 0) * rules.seats)
