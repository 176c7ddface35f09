"""Every kind of decision: what each action is worth, and which one a level takes."""

from dataclasses import replace
from threading import Event

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.view import View

from . import card_play, neve, picking
from .decision import Decision, Estimate
from .levels import LevelParams, coach_params
from .planning import contract_values


def advise(view: View, seed: int = 0, cancelled: Event | None = None) -> dict[Action, Estimate]:
    """What Expert makes of each legal action, for hints and review. The best comes first."""
    params = replace(coach_params(), search_from=LevelParams().search_from)  # Points need playouts.
    decision = Decision(view, params, seed, cancelled)
    estimates = _call_estimates(decision) or card_play.estimates(decision)
    return dict(sorted(estimates.items(), key=lambda item: -item[1].merit))


def decide(view: View, params: LevelParams, seed: int, cancelled: Event | None) -> Action:
    decision = Decision(view, params, seed, cancelled)
    estimates = _call_estimates(decision)
    if estimates is None:
        return card_play.choose(decision)
    # Before a blind pick there is no hand to misjudge.
    noise = (
        params.misjudgement * contract_values(view.table.rules).usual_spread if view.hand else 0.0
    )
    return max(estimates, key=lambda action: decision.rng.gauss(estimates[action].merit, noise))


def _call_estimates(decision: Decision) -> dict[Action, Estimate] | None:
    """The decisions that come before the first card; None for any other."""
    legal = decision.view.legal
    if Call.LOOK in legal:
        return neve.estimates(decision.view)
    if isinstance(legal[0], Pick):
        return picking.pick_estimates(decision)
    if Call.REFUSE in legal:
        return picking.refusal_estimates(decision.view)
    return None
