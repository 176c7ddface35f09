"""Sends each decision to the module that handles its kind, for an opponent or for the coach."""

from dataclasses import replace
from threading import Event

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.table import Phase
from rentz_desktop.engine.view import View

from . import card_play, endings, neve, picking
from .decision import Decision, Estimate
from .levels import LevelParams, coach_params
from .planning import contract_values


def advise(
    view: View, seed: int = 0, cancelled: Event | None = None, effort: int = 1
) -> dict[Action, Estimate]:
    """Expert's estimate of each legal action, for hints and review. The best comes first.

    `effort` multiplies the size of the sample.
    """
    # The coach shows points, and only playouts give those, so it searches from the first card.
    params = replace(coach_params(), search_from=LevelParams().search_from, searches_refusals=True)
    decision = Decision(view, params, seed, cancelled, effort)
    estimates = _call_estimates(decision) or endings.corrected(view, card_play.estimates(decision))
    return dict(sorted(estimates.items(), key=lambda item: -item[1].merit))


def decide(view: View, params: LevelParams, seed: int, cancelled: Event | None) -> Action:
    decision = Decision(view, params, seed, cancelled)
    estimates = _call_estimates(decision)
    if estimates is None:
        return card_play.choose(decision)
    spread = contract_values(view.table.rules).usual_spread
    noise = params.misjudgement * spread if view.hand else 0.0  # A blind pick has no hand to judge.
    return max(estimates, key=lambda action: decision.rng.gauss(estimates[action].merit, noise))


def _call_estimates(decision: Decision) -> dict[Action, Estimate] | None:
    """Estimate a neve, a pick or a refusal. Returns None if the decision is about a card."""
    legal = decision.view.legal
    if decision.view.table.phase is Phase.NEVE:
        return neve.estimates(decision.view, decision.effort)
    if isinstance(legal[0], Pick):
        return picking.pick_estimates(decision)
    if Call.REFUSE in legal:
        return picking.refusal_estimates(decision)
    return None
