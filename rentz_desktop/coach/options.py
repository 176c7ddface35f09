"""The search's figures for each legal action, and which of them are clearly worse.

The opponents' kernel is imported late, to keep that off the GUI thread.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot
from threading import Event
from typing import TYPE_CHECKING

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View

from .comparison import NOISE_ERRORS
from .stakes import at_stake

if TYPE_CHECKING:
    from rentz_desktop.ai.decision import Estimate

# These two multiply the size of the search's sample.
DEEP_EFFORT = 16  # For a deeper look that the user asks for.
_UNSURE_EFFORT = 4
# These two are shares of a round's score range.
_NEGLIGIBLE = 0.02  # A smaller gap is ignored.
_COSTLY = 0.08  # A mistake of this size is worth interrupting the game for.


@dataclass(frozen=True, slots=True)
class Option:
    """A legal action, and how it compares with the best one."""

    action: Action
    points: float  # The expected score of this round.
    loss: float  # The gap to the best action. Before the first card, it includes later rounds.
    error: float  # The standard error of the loss.
    is_worse: bool  # Whether the loss is too large to be noise.
    is_dominated: bool = False  # Whether another action scores as much, whatever happens.
    is_unsure: bool = False  # Whether the loss would matter, but may be noise.


def options_for(
    view: View,
    seed: int = 0,
    cancelled: Event | None = None,
    effort: int = 1,
    played: Action | None = None,
) -> tuple[Option, ...]:
    """The search's figures for each legal action, the best first. `effort` enlarges the sample.

    A larger sample is taken if the first leaves the action `played` unsure, or without one, any.
    """
    from rentz_desktop.ai.advice import advise

    options = _options(view, advise(view, seed, cancelled, effort))
    if effort < _UNSURE_EFFORT and any(o.is_unsure and played in (None, o.action) for o in options):
        return options_for(view, seed, cancelled, _UNSURE_EFFORT)
    return options


def is_costly(view: View, option: Option) -> bool:
    return option.is_worse and option.loss >= _COSTLY * at_stake(view)


def is_card_play(view: View) -> bool:
    return isinstance(view.legal[0], Card)


def _options(view: View, estimates: Mapping[Action, Estimate]) -> tuple[Option, ...]:
    from rentz_desktop.ai.dominance import Certainty
    from rentz_desktop.ai.encoding import move_of

    playing, min_gap = is_card_play(view), max(1, _NEGLIGIBLE * at_stake(view))
    values = {action: e.points if playing else e.merit for action, e in estimates.items()}

    def error(action: Action, leader: Action) -> float:
        return hypot(estimates[action].error, estimates[leader].error)

    def is_behind(action: Action, leader: Action) -> bool:
        return values[leader] - values[action] > max(NOISE_ERRORS * error(action, leader), min_gap)

    # Take the action with the most points, unless Expert clearly gives some up for its final place.
    sound = [action for action in estimates if not estimates[action].flaw]
    by_merit = max(sound, key=lambda action: estimates[action].merit)
    by_points = max(sound, key=lambda action: (round(values[action]), estimates[action].merit))
    best = by_merit if is_behind(by_merit, by_points) else by_points

    def is_wrong_twin(action: Action) -> bool:
        """A twin that only puts off taking its points is not wrong in itself."""
        flaw = estimates[action].flaw
        if not (flaw and flaw.has_twin and move_of(best) in flaw.better):
            return False
        return flaw.certainty is Certainty.TWIN_LOSES or view.table.tariff.total < 0

    def option(action: Action) -> Option:
        estimate = estimates[action]
        loss, is_worse = max(0.0, values[best] - values[action]), is_behind(action, best)
        # What a dominated move costs is never noise, so the smallest cost counts.
        if estimate.is_flaw_costly or is_wrong_twin(action):
            loss, is_worse = max(1.0, loss), True
        is_unsure = loss > min_gap and not is_worse
        points, loss, noise = (round(x, 2) for x in (estimate.points, loss, error(action, best)))
        return Option(action, points, loss, noise, is_worse, action not in sound, is_unsure)

    order = sorted(estimates, key=lambda a: (a != best, -values[a], a not in sound))
    return tuple(map(option, order))
