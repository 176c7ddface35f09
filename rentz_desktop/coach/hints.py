"""The best action of a decision, why, and what the others would cost. All from one seat's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import hypot
from statistics import fmean
from threading import Event
from typing import TYPE_CHECKING

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.view import View

from . import call_reasons, rentz_reasons, trick_reasons
from .facts import Fact, Reason
from .knowledge import Knowledge

if TYPE_CHECKING:
    from rentz_desktop.ai.decision import Estimate

_ERRORS = 2.0  # A gap within so many standard errors may be the search's own noise.
_TRIFLE = 0.02  # Of all the points of a round. A smaller gap is not worth a word.


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    points: float  # Expected of this round.
    loss: float  # Against the best action. Before the first card, later rounds count too.
    is_worse: bool  # By more than the noise.


@dataclass(frozen=True, slots=True)
class Hint:
    options: tuple[Option, ...]  # The best first.
    reasons: tuple[Reason, ...]

    @property
    def best(self) -> Action:
        return self.options[0].action

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)


def hint_for(view: View, seed: int = 0, cancelled: Event | None = None) -> Hint:
    """The same view and seed give the same hint, unless it is cancelled."""
    if len(view.legal) == 1:
        return Hint((Option(view.legal[0], 0, 0, False),), (Reason(Fact.ONLY_CHOICE),))
    from rentz_desktop.ai.advice import (
        advise,  # Late, so that the kernel is loaded off the GUI thread.
    )

    options = _options(view, advise(view, seed, cancelled))
    return Hint(options, _explain(view, options))


def why_better(view: View, hint: Hint, rival: Action) -> tuple[Reason, ...]:
    """Why the best action is better than this one, which is worse."""
    facts = _telling(view, hint.best, [rival])
    return facts or (_figures(view, hint.options[0], hint.option(rival)),)


def reasons_for(view: View, action: Action) -> tuple[Reason, ...]:
    """All that the cards alone say for an action, the most telling first. It may be nothing."""
    known = Knowledge(view)
    if isinstance(action, Card):
        reasons = rentz_reasons.reasons if view.table.is_rentz else trick_reasons.reasons
        return tuple(reasons(known, action))
    if action is Call.PASS:
        return tuple(rentz_reasons.reasons(known, None))
    return tuple(call_reasons.reasons(known, action))


def _telling(
    view: View, best: Action, worse: Sequence[Action], equal: Sequence[Action] = ()
) -> tuple[Reason, ...]:
    """What is as true of every worse action explains nothing.

    Nor is one told to keep a card that it would be as good to play.
    """
    theirs = [{replace(r, suit=None) for r in reasons_for(view, action)} for action in worse]
    shared = set.intersection(*theirs)
    own = tuple(
        reason
        for reason in reasons_for(view, best)
        if replace(reason, suit=None) not in shared and not {*reason.cards} & {*equal}
    )
    # In Rentz, one reason is for the card that is laid, and one for a card that is kept.
    return own[: 2 if view.table.is_rentz else 1]


def _is_card_play(view: View) -> bool:
    return isinstance(view.legal[0], Card)


def _options(view: View, estimates: Mapping[Action, "Estimate"]) -> tuple[Option, ...]:
    table, playing = view.table, _is_card_play(view)
    contracts = [table.pick.contract] if table.pick else table.sheet.remaining(view.seat)
    trifle = _TRIFLE * table.factor * fmean(_swing(table.rules, c) for c in contracts)
    values = {action: e.points if playing else e.merit for action, e in estimates.items()}

    def is_behind(action: Action, leader: Action) -> bool:
        noise = _ERRORS * hypot(estimates[action].error, estimates[leader].error)
        return values[leader] - values[action] > max(noise, trifle, 1)

    def merit(action: Action) -> tuple[float, int]:
        """Of cards that are alike, the one that is easiest to explain."""
        return estimates[action].merit, len(reasons_for(view, action))

    # Expert's own choice stands where it gives up points on purpose, for its place in the match.
    experts = max(estimates, key=merit)
    richest = max(estimates, key=lambda action: (round(values[action]), merit(action)))
    best = experts if is_behind(experts, richest) else richest
    order = sorted(estimates, key=lambda action: (action != best, -values[action]))
    return tuple(
        Option(a, estimates[a].points, max(0, values[best] - values[a]), is_behind(a, best))
        for a in order
    )


def _explain(view: View, options: tuple[Option, ...]) -> tuple[Reason, ...]:
    best, *others = options
    equal = tuple(option.action for option in others if not option.is_worse)
    if _is_card_play(view) and round(others[0].points) > round(best.points):
        return (Reason(Fact.FOR_PLACE, actions=(others[0].action,)),)
    if len(equal) == len(others):
        # A card that is ahead by a trifle may still have a reason worth learning.
        behind = [option.action for option in others if round(option.points) < round(best.points)]
        if _is_card_play(view) and behind and (facts := _telling(view, best.action, behind, equal)):
            return facts[0], Reason(Fact.AS_GOOD, actions=equal[:3])
        return (Reason(Fact.ALL_EQUAL),)
    worse = [option for option in others if option.is_worse]
    facts = _telling(view, best.action, [option.action for option in worse], equal)
    figures = _figures(view, best, worse[0])
    if equal:
        return (facts[0] if facts else figures), Reason(Fact.AS_GOOD, actions=equal[:3])
    return facts if facts and _is_card_play(view) else (*facts, figures)


def _figures(view: View, best: Option, rival: Option) -> Reason:
    points, rivals = round(best.points), (rival.action,)
    if isinstance(best.action, Pick) and not best.action.blind:
        usual = round(_average(view.table.rules, best.action.contract))
        if points > usual:
            return Reason(Fact.ABOVE_AVERAGE, points=points, usual=usual)
    elif _is_card_play(view):
        return Reason(Fact.FIGURES, points=points, usual=round(rival.points), actions=rivals)
    return Reason(Fact.FOR_LATER, count=round(rival.loss), actions=rivals)


def _average(rules: Rules, contract: Contract) -> float:
    if contract is Contract.RENTZ:
        return fmean(rules.rentz_prizes)
    return tariff(rules, contract).total / rules.seats


def _swing(rules: Rules, contract: Contract) -> int:
    """The gap between the best and the worst score of a round."""
    if contract is Contract.RENTZ:
        return rules.rentz_prizes[0] - rules.rentz_prizes[-1]
    return abs(tariff(rules, contract).total)
