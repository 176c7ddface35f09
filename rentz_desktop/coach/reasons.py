"""Finds the idea that makes one action better than another, and checks it against the figures.

This module loads the opponents' kernel.
"""

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from rentz_desktop.ai.outcomes import play_out
from rentz_desktop.engine.view import View
from rentz_desktop.i18n import tr

from . import call_figures, card_figures
from .comparison import Comparison, Difference, Example
from .ideas import Idea, ideas_for
from .ideas.idea import Case
from .ideas.places import When
from .knowledge import Knowledge
from .options import Option, is_card_play
from .phrases import Phrase, phrase

_ENOUGH = 0.5  # An idea's place must hold this share of the loss.
_EFFORTS = (1, 4)  # If the first playouts leave every idea in doubt, more are made.
_MOST_RIVALS = 3
_OF_OWN_POINTS = ("give-penalty", "own-penalty", "bring-home", "give-nothing")


class Reason(NamedTuple):
    idea: Idea | None
    said: tuple[Phrase, ...]  # The idea with this deal's cards, and then at most one figure.
    examples: tuple[Example, ...] = ()


class _Finding(NamedTuple):
    """What comparing two actions has shown."""

    borne_out: list[Idea]
    figure: Phrase | None
    examples: tuple[Example, ...] = ()


def reason_for(
    view: View, best: Option, rivals: Sequence[Option], cancelled: Event | None = None
) -> Reason:
    """Why `best` beats the first of the worse `rivals` against which an idea is borne out."""
    known = Knowledge(view)
    compare = _compare_cards if is_card_play(view) else _compare_calls
    distinct = [*{(rival.points, rival.loss): rival for rival in reversed(rivals)}.values()]
    reasons = []
    for rival in sorted(distinct, key=rivals.index)[:_MOST_RIVALS]:
        cases = {
            idea: case
            for idea in ideas_for(known)
            if (case := idea.case(known, best.action, rival.action))
        }
        borne_out, figure, examples = compare(known, best, rival, cases, cancelled)
        idea = next(iter(borne_out), None)
        first = cases[idea].said if idea else phrase(tr("No single idea explains it."))
        moves = {"better": best.action, "worse": rival.action}
        said = tuple(Phrase(p.text, {**p.values, **moves}) for p in (first, figure) if p)
        reasons.append(Reason(idea, said, examples))
        if idea:
            return reasons[-1]
    return reasons[0]


def _compare_cards(
    known: Knowledge, best: Option, rival: Option, cases: dict[Idea, Case], cancelled: Event | None
) -> _Finding:
    view = known.view
    certain = (
        card_figures.certainty(known, best.action, rival.action) if rival.is_dominated else None
    )
    if certain and certain.of_twins:
        # Playouts cannot see so small a cost, but it is certain to lie in the cards' own points.
        return _Finding([idea for idea in cases if idea.id in _OF_OWN_POINTS], certain.said)
    for effort in _EFFORTS:
        comparison = Comparison(*play_out(view, [best.action, rival.action], effort, cancelled))
        gap = comparison.gap.mean
        gains = {idea: _gain(comparison, case) for idea, case in cases.items()}
        borne_out = [i for i, g in gains.items() if g.is_clear and g.mean >= _ENOUGH * gap > 0]
        if borne_out or all(gain.mean + gain.error < _ENOUGH * gap for gain in gains.values()):
            break
        if effort != _EFFORTS[-1]:
            del comparison  # Its playouts take megabytes, which the next ones can use.
    about = cases[borne_out[0]].said.values.get("card") if borne_out else None
    figure = certain.said if certain else card_figures.figure(view, best, rival, comparison, about)
    return _Finding(borne_out, figure, comparison.examples(best.action, rival.action))


def _gain(comparison: Comparison, case: Case) -> Difference:
    assert not isinstance(case.place, When)
    return comparison.difference(case.place)


def _compare_calls(
    known: Knowledge, best: Option, rival: Option, cases: dict[Idea, Case], cancelled: Event | None
) -> _Finding:
    gains = call_figures.gains(known.view, best, rival)

    def is_borne_out(case: Case) -> bool:
        assert isinstance(case.place, When)
        return sum(gains[when] for when in case.place) >= _ENOUGH * rival.loss

    borne_out = [idea for idea, case in cases.items() if is_borne_out(case)]
    return _Finding(borne_out, call_figures.figure(known.view, best, rival, gains))
