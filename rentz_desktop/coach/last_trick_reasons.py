"""Reasons for playing a card when nothing but the last trick is left to score."""

from collections.abc import Iterator

from rentz_desktop.engine.cards import Card, Hand

from .facts import Fact, Reason
from .knowledge import Knowledge


def is_all_that_counts(known: Knowledge) -> bool:
    """Whether the last trick is all that can still score."""
    tariff = known.table.tariff
    return bool(tariff.last_trick) and not tariff.per_trick and not known.table.still_out


def reasons(known: Knowledge, card: Card) -> Iterator[Reason]:
    kept = tuple(other for other in known.legal if other != card)
    if known.table.tariff.last_trick > 0:
        return _to_take_it(known, card, kept)
    return _to_avoid_it(known, card, kept)


def _to_avoid_it(known: Knowledge, card: Card, kept: Hand) -> Iterator[Reason]:
    if len(known.hand) == 2 and not known.is_highest(card):
        yield Reason(Fact.AVOID_LAST_LEAD)
    if card == max(known.mine(card.suit)) and _is_high(known, card):
        yield Reason(Fact.SHED_BEFORE_LAST)
    if low := [other for other in kept if len(known.lower(other)) < len(known.higher(other))]:
        yield Reason(Fact.LOW_FOR_LAST, (min(low, key=lambda other: len(known.lower(other))),))


def _to_take_it(known: Knowledge, card: Card, kept: Hand) -> Iterator[Reason]:
    if len(known.hand) == 2 and known.surely_wins(card):
        yield Reason(Fact.TAKE_LAST_LEAD, tuple(other for other in known.hand if other != card))
    if not known.higher(card):
        return
    if masters := tuple(other for other in kept if not known.higher(other)):
        yield Reason(Fact.MASTER_FOR_LAST, masters[-1:])
    elif card == min(known.mine(card.suit)) != max(known.mine(card.suit)):
        yield Reason(Fact.HIGH_FOR_LAST, (max(known.mine(card.suit)),))


def _is_high(known: Knowledge, card: Card) -> bool:
    return len(known.lower(card)) > len(known.higher(card))
