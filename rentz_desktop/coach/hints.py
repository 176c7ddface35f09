"""Hints, from one seat's view alone: the best action, why, and what the others would cost.

The modules that load the opponents' kernel are imported late, to keep that off the GUI thread.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot
from statistics import fmean
from threading import Event
from typing import TYPE_CHECKING

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.view import View

from . import call_figures, playout_reasons
from .causes import cause, holds_for, reasons_for
from .facts import Fact, Reason
from .ideas import IDEAS, Idea

if TYPE_CHECKING:
    from rentz_desktop.ai.decision import Estimate
    from rentz_desktop.ai.outcomes import Outcome

_NOISE_ERRORS = 2.0  # A gap within this many standard errors may be noise from the search.
# These two are shares of a round's score range.
_NEGLIGIBLE = 0.02  # A smaller gap is ignored.
_COSTLY = 0.08  # A mistake of this size is worth interrupting the game for.
_MOST_AS_GOOD = 3
_EFFORTS = (1, 3)  # If a few playouts miss half of the search's gap, more are made.


@dataclass(frozen=True, slots=True)
class Option:
    """A legal action, and how it compares with the best one."""

    action: Action
    points: float  # The expected score of this round.
    loss: float  # The gap to the best action. Before the first card, it includes later rounds.
    error: float  # The standard error of the loss.
    is_worse: bool  # Whether the loss is too large to be noise.
    is_dominated: bool = False  # Whether another action scores as much, whatever happens.


@dataclass(frozen=True, slots=True)
class Hint:
    options: tuple[Option, ...]  # The best first.
    reasons: tuple[Reason, ...]
    outcomes: tuple[Outcome, ...] = ()  # Of the best card and its rival, if two were compared.

    @property
    def best(self) -> Action:
        return self.options[0].action

    @property
    def idea(self) -> Idea | None:
        """The idea that sets the best action apart, if one fits."""
        return IDEAS["stay-under"] if self.reasons and self.reasons[0].fact is Fact.DUCK else None

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)


def hint_for(view: View, seed: int = 0, cancelled: Event | None = None) -> Hint:
    """The hint for a decision. The same view and seed give the same hint, unless cancelled."""
    if len(view.legal) == 1:
        return Hint((Option(view.legal[0], 0, 0, 0, False),), (Reason(Fact.ONLY_CHOICE),))
    return explained(view, options_for(view, seed, cancelled), cancelled=cancelled)


def options_for(
    view: View, seed: int = 0, cancelled: Event | None = None, effort: int = 1
) -> tuple[Option, ...]:
    """The search's figures for each legal action, the best first. `effort` enlarges the sample."""
    from rentz_desktop.ai.advice import advise

    return _options(view, advise(view, seed, cancelled, effort))


def explained(
    view: View,
    options: tuple[Option, ...],
    played: Action | None = None,
    cancelled: Event | None = None,
) -> Hint:
    """Say why the best action beats the one `played` if that is worse, and else the runner-up."""
    best, *others = options
    worse = sorted((o for o in others if o.is_worse), key=lambda o: (o.is_dominated, o.loss))
    equal = [o.action for o in others if not (o.is_worse or o.is_dominated)]
    if mistaken := [option for option in worse if option.action == played]:
        worse = mistaken
    elif _is_card_play(view) and round(others[0].points) > round(best.points):
        return Hint(options, (Reason(Fact.FOR_PLACE, actions=(others[0].action,)),))
    if not worse:
        return Hint(options, (Reason(Fact.ALL_EQUAL),))

    outcomes, figures = _compare(view, best, worse[0], cancelled)
    takes_more = outcomes[0].this_trick - outcomes[1].this_trick if outcomes else 0.0
    fact = _flaw(view, worse[0].action, best.action) if worse[0].is_dominated else None
    is_about_this_hand = all(reason.fact is not Fact.PICK_TO_REFUSE for reason in figures)
    if is_about_this_hand and not fact:
        fact = cause(view, best.action, [o.action for o in worse], equal, takes_more)
    if fact and _is_card_play(view):  # A card that the fact speaks against would contradict it.
        equal = [action for action in equal if holds_for(view, fact, action)]
    reasons = (fact, *figures[:1]) if fact else figures
    if equal and not mistaken:
        reasons = (*reasons, Reason(Fact.AS_GOOD, actions=tuple(equal[:_MOST_AS_GOOD])))
    return Hint(options, reasons, outcomes)


def is_costly(view: View, option: Option) -> bool:
    return option.is_worse and option.loss >= _COSTLY * _at_stake(view)


def _compare(
    view: View, best: Option, rival: Option, cancelled: Event | None
) -> tuple[tuple[Outcome, ...], tuple[Reason, ...]]:
    """How two actions play out, if they are cards, and the figures in which they differ."""
    if not _is_card_play(view):
        points = [best.points, rival.points]
        return (), (call_figures.reason(view, best.action, rival.action, points, rival.loss),)
    from rentz_desktop.ai.outcomes import outcomes

    for effort in _EFFORTS:
        ours, theirs = outcomes(view, [best.action, rival.action], effort, cancelled)
        if ours.points - theirs.points >= (best.points - rival.points) / 2:
            break
    figures = playout_reasons.reasons(view, ours, theirs)
    if not figures and round(best.points) > round(rival.points):
        mine, usual = round(best.points), round(rival.points)
        figures = (Reason(Fact.FIGURES, points=mine, usual=usual, actions=(rival.action,)),)
    return (ours, theirs), figures


def _flaw(view: View, action: Action, best: Action) -> Reason | None:
    from . import flaw_reasons  # It loads the opponents' kernel.

    return flaw_reasons.reason(view, action, best)


def _is_wrong_twin(view: View, action: Action, best: Action) -> bool:
    """A twin that only puts off taking its points is not wrong in itself."""
    wrong = Fact.TWIN_COSTS_LESS, Fact.TWIN_GIVES_LESS, Fact.TWIN_SHEDS_MORE
    reason = _flaw(view, action, best)
    return reason is not None and reason.fact in wrong


def _is_card_play(view: View) -> bool:
    return isinstance(view.legal[0], Card)


def _options(view: View, estimates: Mapping[Action, Estimate]) -> tuple[Option, ...]:
    playing, min_gap = _is_card_play(view), _NEGLIGIBLE * _at_stake(view)
    values = {action: e.points if playing else e.merit for action, e in estimates.items()}

    def error(action: Action, leader: Action) -> float:
        return hypot(estimates[action].error, estimates[leader].error)

    def is_behind(action: Action, leader: Action) -> bool:
        noise = _NOISE_ERRORS * error(action, leader)
        return values[leader] - values[action] > max(noise, min_gap, 1)

    def merit(action: Action) -> tuple[float, int]:
        """A sort key. Among equally good actions, it prefers the one with the most reasons."""
        return estimates[action].merit, len(reasons_for(view, action))

    # Take the action with the most points, unless Expert clearly gives some up for its final place.
    sound = [action for action in estimates if not estimates[action].flaw]
    by_merit = max(sound, key=merit)
    by_points = max(sound, key=lambda action: (round(values[action]), merit(action)))
    best = by_merit if is_behind(by_merit, by_points) else by_points

    def option(action: Action) -> Option:
        estimate = estimates[action]
        loss, is_worse = max(0.0, values[best] - values[action]), is_behind(action, best)
        # What a dominated move costs is never noise, so the smallest cost counts.
        if estimate.is_flaw_costly or (action not in sound and _is_wrong_twin(view, action, best)):
            loss, is_worse = max(1.0, loss), True
        points, loss, noise = (round(x, 2) for x in (estimate.points, loss, error(action, best)))
        return Option(action, points, loss, noise, is_worse, action not in sound)

    order = sorted(estimates, key=lambda a: (a != best, -values[a], a not in sound))
    return tuple(map(option, order))


def _at_stake(view: View) -> float:
    """The round's score range. Before the pick, it is the mean over the contracts that are left."""
    table = view.table
    contracts = [table.pick.contract] if table.pick else table.sheet.remaining(view.seat)
    return table.factor * fmean(_score_range(table.rules, contract) for contract in contracts)


def _score_range(rules: Rules, contract: Contract) -> int:
    """The gap between the best and the worst score of a round."""
    if prizes := rules.prizes(contract):
        return abs(prizes[0] - prizes[-1])
    return abs(tariff(rules, contract).total)
