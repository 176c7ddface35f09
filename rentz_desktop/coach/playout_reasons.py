"""Compares two cards by what the playouts made of them: part by part, or place by place."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from rentz_desktop.engine.parts import LAST_TRICK, SUITS, TRICK, Part, cards_of
from rentz_desktop.engine.view import View

from .facts import Fact, Reason
from .knowledge import pays_to_go_out_late

if TYPE_CHECKING:
    from rentz_desktop.ai.outcomes import Outcome

_ENOUGH = 0.6  # A second part is named if the first explains less than this share of the gap.


def reasons(view: View, best: Outcome, rival: Outcome) -> tuple[Reason, ...]:
    """Where `best` gains on `rival`. There is nothing to say if these playouts found no gain."""
    gap = (best.points - rival.points) / view.table.factor
    if gap <= 0:
        return ()
    if view.table.is_rentz:
        chances = _percentages(best.places), _percentages(rival.places)
        places = Reason(Fact.PLACES, actions=(rival.action,), places=chances)
        late = (Reason(Fact.LATE_PAYS),) if pays_to_go_out_late(view.table.prizes) else ()
        return (places, *late) if chances[0] != chances[1] else ()
    gains = sorted(_gains(view, best, rival), key=lambda each: -each[0])
    needed = 1 if gains and gains[0][0] >= _ENOUGH * gap else 2
    return tuple(reason for _, reason in gains[:needed])


def _gains(view: View, best: Outcome, rival: Outcome) -> Iterator[tuple[float, Reason]]:
    """The points that `best` gains in each part of the contract, with the words for it."""
    for part, price in view.table.tariff.parts.items():
        gain = price * (_count(view, part, best) - _count(view, part, rival))
        reason = _reason(view, part, best, rival)
        if gain > 0 and len({*reason.figures}) > 1:
            yield gain, reason


def _count(view: View, part: Part, outcome: Outcome) -> float:
    if part in (TRICK, LAST_TRICK):
        return outcome.tricks if part == TRICK else outcome.last_trick
    return sum(outcome.cards[card] for card in cards_of(part, view.table.rules.seats))


def _reason(view: View, part: Part, best: Outcome, rival: Outcome) -> Reason:
    table, rivals = view.table, (rival.action,)
    counts = _count(view, part, best), _count(view, part, rival)
    gone = {card for trick in table.tricks for card in trick.cards}
    left = tuple(card for card in cards_of(part, table.rules.seats) if card not in gone)
    if part == LAST_TRICK or len(left) == 1:
        fact = Fact.CHANCE_OF_CARD if left else Fact.CHANCE_OF_LAST
        if left == (best.action,) and not counts[0]:
            fact = Fact.RISK_OF_KEEPING
        return Reason(fact, left, actions=rivals, figures=tuple(round(100 * n) for n in counts))
    fact = {TRICK: Fact.MEAN_TRICKS, "Q": Fact.MEAN_QUEENS}.get(part, Fact.MEAN_OF_CARDS)
    decimals = 1 if abs(counts[0] - counts[1]) >= 0.2 else 2
    return Reason(
        Fact.MEAN_OF_SUIT if part in SUITS else fact,
        left,
        SUITS.get(part),
        actions=rivals,
        figures=tuple(round(count, decimals) for count in counts),
        decimals=decimals,
    )


def _percentages(chances: tuple[float, ...]) -> tuple[int, ...]:
    """Whole percentages that add up to 100."""
    sums = (round(100 * total) for total in accumulate(chances, initial=0.0))
    return tuple(later - earlier for earlier, later in pairwise(sums))
