"""Reasons for playing a card in a trick contract. The strongest reason comes first."""

from collections.abc import Iterator

from rentz_desktop.engine.cards import Card

from .facts import Fact, Reason
from .knowledge import Knowledge

_FEW = 2


def reasons(known: Knowledge, card: Card) -> Iterator[Reason]:
    led = known.table.trick.led
    if known.table.tariff.total > 0:
        return _lead_to_win(known, card) if led is None else _follow_to_win(known, card)
    if led is None:
        return _lead_to_lose(known, card)
    if card.suit is not led:
        return _discard(known, card)
    return _overtake(known, card) if known.is_highest(card) else _duck(known, card)


def _discard(known: Knowledge, card: Card) -> Iterator[Reason]:
    led, lower = known.table.trick.led, known.lower(card)
    if known.worth(card):
        yield Reason(Fact.DISCARD_SCORER, suit=led, points=known.worth(card))
    if caught := known.scoring(lower):
        yield Reason(Fact.DISCARD_CATCHER, caught[-1:], led)
    if lower and not known.higher(card):
        yield Reason(Fact.DISCARD_MASTER, suit=led)
    yield from _last_of_suit(known, card)
    if lower and card == max(known.mine(card.suit)):
        yield Reason(Fact.DISCARD_HIGH, suit=card.suit)


def _last_of_suit(known: Knowledge, card: Card) -> Iterator[Reason]:
    others = len(known.higher(card) + known.lower(card))
    # When leading, the suit can be led again only if the others still hold some after this trick.
    spent = 0 if known.table.trick.cards else len(known.later_seats)
    if known.mine(card.suit) == (card,) and others > spent and len(known.hand) > _FEW:
        yield Reason(Fact.DISCARD_LAST, suit=card.suit)


def _duck(known: Knowledge, card: Card) -> Iterator[Reason]:
    highest = (known.table.trick.highest,)
    ducks = [other for other in known.legal if not known.is_highest(other)]
    if known.worth(card):
        yield Reason(Fact.DUCK_SCORER, highest, points=known.worth(card))
    if len(ducks) > 1 and card == max(ducks):
        yield Reason(Fact.DUCK_HIGH, highest)
    if len(ducks) < len(known.legal):
        yield Reason(Fact.DUCK, highest)


def _overtake(known: Knowledge, card: Card) -> Iterator[Reason]:
    legal, is_last, points = known.legal, not known.later_seats, known.trick_points(card)
    if is_last and not points:
        yield Reason(Fact.FREE_TRICK)
    if all(map(known.surely_wins, legal)):
        if costlier := tuple(other for other in legal if known.worth(other) < known.worth(card)):
            yield Reason(Fact.KEEP_OUT, costlier)
        if card == max(legal):
            yield Reason(Fact.SPEND_HIGH)
    elif all(map(known.is_highest, legal)) and card == min(legal):
        yield Reason(Fact.HOPE_HIGHER)
    if is_last and card == max(legal) and _at_stake(known, card) < points < 0:
        yield Reason(Fact.CHEAP_TRICK, count=-points)
    yield from _high_early(known, card)


def _at_stake(known: Knowledge, card: Card) -> int:
    """The points left for the later tricks, once this card has completed the current one."""
    table = known.table
    taken = sum(map(table.trick_points, table.tricks)) + known.trick_points(card)
    return table.tariff.total * table.factor - taken


def _high_early(known: Knowledge, card: Card) -> Iterator[Reason]:
    lower, trick = known.lower(card), known.table.trick
    enough = len(lower + known.higher(card)) >= len(known.later_seats) > 0
    clean = not known.scoring((*trick.cards, *lower, card)) and not known.lacking(card.suit)
    is_high = card == max(known.mine(card.suit)) and len(lower) > len(known.higher(card))
    if enough and clean and is_high:
        was_led = any(earlier.led is card.suit for earlier in known.table.tricks)
        yield Reason(Fact.HIGH_EARLY if was_led else Fact.HIGH_FIRST, suit=card.suit)


def _lead_to_lose(known: Knowledge, card: Card) -> Iterator[Reason]:
    higher, lower = known.higher(card), known.lower(card)
    if higher and not lower:
        yield Reason(Fact.LEAD_SAFE, suit=card.suit)
    if len(targets := known.scoring(higher)) == 1 and not known.worth(card):
        yield Reason(Fact.LEAD_FLUSH, targets)
    if 0 < len(lower) <= min(_FEW, len(higher)):
        yield Reason(Fact.LEAD_LOW, lower, card.suit)
    yield from _last_of_suit(known, card)
    yield from _high_early(known, card)


def _follow_to_win(known: Knowledge, card: Card) -> Iterator[Reason]:
    winners, points = [*filter(known.surely_wins, known.legal)], known.trick_points(card)
    if card in winners:
        if known.worth(card):
            yield Reason(Fact.WIN_SCORER, points=known.worth(card))
        if points and len(winners) > 1 and card == min(winners):
            yield Reason(Fact.WIN_CHEAPLY, points=points)
        if points:
            yield Reason(Fact.WIN_SURE, points=points)
    elif known.is_highest(card):
        if len(known.higher(card)) <= _FEW:
            yield Reason(Fact.WIN_LIKELY, known.higher(card))
    elif not any(map(known.is_highest, known.legal)):
        if known.scoring(known.legal) and not known.worth(card):
            yield Reason(Fact.GIVE_NOTHING)
        least_worth = min(map(known.worth, known.legal))
        if card == min(known.mine(card.suit)) and known.worth(card) == least_worth:
            yield Reason(Fact.GIVE_LOW, suit=card.suit)
    yield from _keep_master(known, card)


def _lead_to_win(known: Knowledge, card: Card) -> Iterator[Reason]:
    best = max(known.mine(card.suit))
    if not known.higher(card):
        yield Reason(Fact.LEAD_MASTER)
    elif card != best and len(known.higher(best)) == 1:
        yield Reason(Fact.LEAD_DRAW, known.higher(best), card.suit)
    yield from _keep_master(known, card)


def _keep_master(known: Knowledge, card: Card) -> Iterator[Reason]:
    masters = tuple(other for other in known.legal if not known.higher(other))
    if masters and card not in masters:
        yield Reason(Fact.KEEP_MASTER, masters[-_FEW:])
