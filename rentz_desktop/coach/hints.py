"""Hints, from one seat's view alone: the best action, why, and what the others would cost."""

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

from . import call_reasons, last_trick_reasons, rentz_reasons, trick_reasons
from .facts import Fact, Reason
from .knowledge import Knowledge

if TYPE_CHECKING:
    from rentz_desktop.ai.decision import Estimate

_NOISE_ERRORS = 2.0  # A gap within this many standard errors may be noise from the search.
_NEGLIGIBLE = 0.02  # A gap below this share of a round's score range is ignored.


@dataclass(frozen=True, slots=True)
class Option:
    """A legal action, and how it compares with the best one."""

    action: Action
    points: float  # The expected score of this round.
    loss: float  # The gap to the best action. Before the first card, it includes later rounds.
    is_worse: bool  # Whether the loss is too large to be noise.
    flaw: Reason | None = None  # Why the action is dominated, if it is.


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
    """The hint for a decision. The same view and seed give the same hint, unless cancelled."""
    if len(view.legal) == 1:
        return Hint((Option(view.legal[0], 0, 0, False),), (Reason(Fact.ONLY_CHOICE),))
    # Importing here keeps the opponents' kernel from loading on the GUI thread.
    from rentz_desktop.ai.advice import advise

    options = _options(view, advise(view, seed, cancelled))
    return Hint(options, _explain(view, options))


def why_better(view: View, hint: Hint, rival: Action) -> tuple[Reason, ...]:
    """Why the hint's best action is better than `rival`, which must be a worse one."""
    option = hint.option(rival)
    if option.flaw and hint.best in option.flaw.actions:  # They are twins.
        return (option.flaw,)
    return _key_reasons(view, hint.best, [rival]) or (_figures(view, hint.options[0], option),)


def reasons_for(view: View, action: Action) -> tuple[Reason, ...]:
    """The reasons for an action that follow from the cards alone, if any, the strongest first."""
    known = Knowledge(view)
    if action is Call.PASS:
        return tuple(rentz_reasons.reasons(known, None))
    if not isinstance(action, Card):
        return tuple(call_reasons.reasons(known, action))
    if view.table.is_rentz:
        return tuple(rentz_reasons.reasons(known, action))
    if last_trick_reasons.is_all_that_counts(known):
        return tuple(last_trick_reasons.reasons(known, action))
    return tuple(trick_reasons.reasons(known, action))


def _key_reasons(
    view: View, best: Action, worse: Sequence[Action], equal: Sequence[Action] = ()
) -> tuple[Reason, ...]:
    """The strongest reasons for `best` that set it apart from the `worse` actions.

    A reason is dropped if it holds for all of those too, or names a card that is as good to play.
    """
    theirs = [{replace(r, suit=None) for r in reasons_for(view, action)} for action in worse]
    shared = set.intersection(*theirs)
    own = tuple(
        reason
        for reason in reasons_for(view, best)
        if replace(reason, suit=None) not in shared and not {*reason.cards} & {*equal}
    )
    # A layout gets two reasons: one for the card that is laid, and one for a card that is kept.
    return own[: 2 if view.table.is_rentz else 1]


def _is_card_play(view: View) -> bool:
    return isinstance(view.legal[0], Card)


def _options(view: View, estimates: Mapping[Action, "Estimate"]) -> tuple[Option, ...]:
    table, playing = view.table, _is_card_play(view)
    contracts = [table.pick.contract] if table.pick else table.sheet.remaining(view.seat)
    min_gap = _NEGLIGIBLE * table.factor * fmean(_score_range(table.rules, c) for c in contracts)
    values = {action: e.points if playing else e.merit for action, e in estimates.items()}

    def is_behind(action: Action, leader: Action) -> bool:
        noise = _NOISE_ERRORS * hypot(estimates[action].error, estimates[leader].error)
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
        points, flaw = estimates[action].points, estimates[action].flaw
        loss, is_worse = max(0, values[best] - values[action]), is_behind(action, best)
        if flaw is None:
            return Option(action, points, loss, is_worse)
        from . import flaw_reasons  # It loads the opponents' kernel.

        reason = flaw_reasons.reason(Knowledge(view), action, flaw, best)
        # What a dominated move costs is never noise, so the smallest cost counts. A wrong twin
        # always does, unless it only puts off taking the points.
        is_wrong_twin = flaw.has_twin and reason.fact is not Fact.TWIN_WINS_MORE
        if is_wrong_twin or estimates[action].is_flaw_costly:
            loss, is_worse = max(1, loss), True
        return Option(action, points, loss, is_worse, reason)

    order = sorted(estimates, key=lambda a: (a != best, -values[a], a not in sound))
    return tuple(map(option, order))


def _explain(view: View, options: tuple[Option, ...]) -> tuple[Reason, ...]:
    best, *others = options
    playing = _is_card_play(view)
    equal = tuple(option.action for option in others if not (option.is_worse or option.flaw))
    worse = [option for option in others if option.is_worse]
    if playing and round(others[0].points) > round(best.points):
        return (Reason(Fact.FOR_PLACE, actions=(others[0].action,)),)
    if not worse:
        # A card that is only slightly ahead may still have a reason worth learning.
        behind = [option.action for option in others if round(option.points) < round(best.points)]
        if (
            playing
            and behind
            and equal
            and (facts := _key_reasons(view, best.action, behind, equal))
        ):
            return facts[0], Reason(Fact.AS_GOOD, actions=equal[:3])
        return (Reason(Fact.ALL_EQUAL),)
    facts = _key_reasons(view, best.action, [option.action for option in worse], equal)
    figures = _figures(view, best, next((option for option in worse if not option.flaw), worse[0]))
    if equal:
        return (facts[0] if facts else figures), Reason(Fact.AS_GOOD, actions=equal[:3])
    return facts if facts and playing else (*facts, figures)


def _figures(view: View, best: Option, rival: Option) -> Reason:
    if rival.flaw:
        return rival.flaw
    points, rivals = round(best.points), (rival.action,)
    if isinstance(best.action, Pick) and not best.action.blind:
        usual = round(_average(view.table.rules, best.action.contract))
        if points > usual:
            return Reason(Fact.ABOVE_AVERAGE, points=points, usual=usual)
    elif _is_card_play(view):
        return Reason(Fact.FIGURES, points=points, usual=round(rival.points), actions=rivals)
    return Reason(Fact.FOR_LATER, count=round(rival.loss), actions=rivals)


def _average(rules: Rules, contract: Contract) -> float:
    if prizes := rules.prizes(contract):
        return fmean(prizes)
    return tariff(rules, contract).total / rules.seats


def _score_range(rules: Rules, contract: Contract) -> int:
    """The gap between the best and the worst score of a round."""
    if prizes := rules.prizes(contract):
        return abs(prizes[0] - prizes[-1])
    return abs(tariff(rules, contract).total)
