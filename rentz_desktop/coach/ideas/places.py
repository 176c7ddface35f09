"""Where an idea says that points are lost, so that the playouts can check it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from enum import Flag, auto
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING

from rentz_desktop.engine.cards import Card, Suit

if TYPE_CHECKING:
    from rentz_desktop.ai.outcomes import PlayedTrick, Playout

# Given the playouts of the better and the worse card in one guess, the points gained in a place.
InPlay = Callable[["Playout", "Playout"], float]


class When(Flag):
    """Where a choice before the first card gains."""

    THIS_ROUND = auto()
    LATER_ROUNDS = auto()
    FINAL_PLACE = auto()  # By taking or avoiding a risk, and not in expected points.


Place = InPlay | When


def this_trick(ours: Playout, theirs: Playout) -> float:
    return ours.tricks[0].points - theirs.tricks[0].points


def trick_of(card: Card) -> InPlay:
    """The trick in which this card falls."""

    def points(playout: Playout) -> int:
        return sum(trick.points for trick in playout.tricks if card in trick.cards)

    return lambda ours, theirs: points(ours) - points(theirs)


def _runs_from(starts: Callable[[int, PlayedTrick], bool]) -> InPlay:
    """Some tricks, and those that the seat goes on taking after one of them, as it has the lead.

    `starts` is given each trick with its number, which is 0 for the present one.
    """

    def points(playout: Playout) -> int:
        total, counts = 0, False
        for number, trick in enumerate(playout.tricks):
            counts = trick.is_taken and (counts or starts(number, trick))
            total += counts * trick.points
        return total

    return lambda ours, theirs: points(ours) - points(theirs)


on_lead = _runs_from(lambda number, _: number == 0)
_later_leads = _runs_from(lambda number, trick: number > 0 and trick.is_own_lead)


def taken_with(card: Card) -> InPlay:
    """From the trick that the seat takes with this card."""
    return _runs_from(lambda _, trick: trick.own == card)


def later_in(suit: Suit) -> InPlay:
    """From the later tricks in which this suit is led."""
    return _runs_from(lambda number, trick: number > 0 and trick.led is suit)


def led_by_others(suit: Suit) -> InPlay:
    """From the later tricks in which someone else leads this suit."""
    return _runs_from(lambda number, t: number > 0 and t.led is suit and not t.is_own_lead)


def _in_guesses(happens: Callable[[Playout, Playout], bool]) -> InPlay:
    """The guesses in which something happens, with all that is gained or lost in them."""

    def gain(ours: Playout, theirs: Playout) -> float:
        gap = ours.points - theirs.points
        return gap if gap and happens(ours, theirs) else 0

    return gain


def exits_in(suit: Suit) -> InPlay:
    """The seat's own leads, in the guesses in which it later loses the lead with this suit."""

    def gain(ours: Playout, theirs: Playout) -> float:
        exits = any(t.is_own_lead and t.led is suit and not t.is_taken for t in ours.tricks[1:])
        return _later_leads(ours, theirs) if exits else 0

    return gain


def discards_on(suit: Suit) -> InPlay:
    """The guesses in which the seat discards on this suit, and so avoids a trick of either suit."""

    def spares(ours: Playout, theirs: Playout) -> bool:
        suits = {t.own.suit for t in ours.tricks[1:] if t.led is suit} | {suit}
        return len(suits) > 1 and any(t.points and t.led in suits for t in theirs.tricks)

    return _in_guesses(spares)


def last_trick(ours: Playout, theirs: Playout) -> float:
    return ours.tricks[-1].points - theirs.tricks[-1].points


def last_trick_in(suit: Suit) -> InPlay:
    """The last trick, in the guesses in which the seat takes it with a card of this suit."""

    def points(playout: Playout) -> int:
        return playout.tricks[-1].points if playout.tricks[-1].own.suit is suit else 0

    return lambda ours, theirs: points(ours) - points(theirs)


def _laid(playout: Playout, seat: int) -> list[Card]:
    return [card for each, card in playout.turns if card and each == seat]


def _seat(playout: Playout) -> int:
    return playout.turns[0][0]


def left_with(cards: Collection[Card]) -> InPlay:
    """The guesses in which the worse move leaves the seat holding one of these cards to the end."""
    return _in_guesses(lambda _, theirs: not {*cards} <= {*_laid(theirs, _seat(theirs))[:-1]})


def held_up(cards: Collection[Card], holder: int | None = None) -> InPlay:
    """The guesses in which the better move makes one of these cards wait, in any hand or in one."""

    def waits(playout: Playout) -> dict[Card | None, int]:
        turns = enumerate(playout.turns)
        return {card: n for n, (seat, card) in turns if card in cards and holder in (None, seat)}

    def is_later(ours: Playout, theirs: Playout) -> bool:
        later = waits(ours)
        return any(later.get(card, inf) > turn for card, turn in waits(theirs).items())

    return _in_guesses(is_later)


def hurried(cards: Collection[Card]) -> InPlay:
    """The guesses in which the better move lets one of these cards be laid sooner."""
    return lambda ours, theirs: -held_up(cards)(theirs, ours)


def _passes(playout: Playout, other: Playout) -> int:
    """The seat's passes, for as long as both playouts last."""
    return playout.turns[: len(other.turns)].count((_seat(playout), None))


passes_less = _in_guesses(lambda ours, theirs: _passes(ours, theirs) < _passes(theirs, ours))


def _turns_taken(playout: Playout) -> int:
    """How often the turn has left the seat, which an extra move puts off."""
    seats = [seat for seat, _ in playout.turns]
    return sum(seat == seats[0] != following for seat, following in pairwise(seats))


out_in_fewer_turns = _in_guesses(lambda ours, theirs: _turns_taken(ours) < _turns_taken(theirs))
out_in_more_turns = _in_guesses(lambda ours, theirs: _turns_taken(ours) > _turns_taken(theirs))
