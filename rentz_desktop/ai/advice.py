"""Every kind of decision: what each action is worth, and which one a level takes."""

from dataclasses import replace
from threading import Event

from ..engine.actions import Action, Call, Pick
from ..engine.view import View
from . import card_play, neve, picking
from .levels import Dials, coach_dials
from .planning import plan_for
from .thought import Estimate, Thought


def advise(view: View, seed: int = 0, cancelled: Event | None = None) -> dict[Action, Estimate]:
    """What Expert makes of each legal action, for hints and review. The best comes first."""
    dials = replace(coach_dials(), horizon=Dials().horizon)  # Points need playouts.
    thought = Thought(view, dials, seed, cancelled)
    estimates = _weigh_calls(thought) or card_play.estimates(thought)
    return dict(sorted(estimates.items(), key=lambda item: -item[1].merit))


def decide(view: View, dials: Dials, seed: int, cancelled: Event | None) -> Action:
    thought = Thought(view, dials, seed, cancelled)
    estimates = _weigh_calls(thought)
    if estimates is None:
        return card_play.choose(thought)
    # Before a blind pick there is no hand to misjudge.
    doubt = dials.misjudgement * plan_for(view.table.rules).usual_spread if view.hand else 0.0
    return max(estimates, key=lambda action: thought.rng.gauss(estimates[action].merit, doubt))


def _weigh_calls(thought: Thought) -> dict[Action, Estimate] | None:
    """The decisions that come before the first card; None for any other."""
    legal = thought.view.legal
    if Call.LOOK in legal:
        return neve.estimates(thought.view)
    if isinstance(legal[0], Pick):
        return picking.pick_estimates(thought)
    if Call.REFUSE in legal:
        return picking.refusal_estimates(thought.view)
    return None
