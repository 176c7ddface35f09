"""Picking a contract with the cards in view, and refusing Rentz."""

from math import sqrt
from statistics import fmean, stdev

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.view import View

from . import weights
from .decision import Decision, Estimate
from .encoding import contract_rules, opening_position
from .kernel.hand_sampler import HandSampler
from .kernel.playouts import mean_playout_points
from .kernel.policy import Policy
from .planning import contract_values

APPRAISAL_ERROR = 0.1  # This is an appraisal's standard error, as a share of a score's spread.
_BATCHES = 10
_MIN_BATCH_DEALS = 10  # Smaller batches would add next to nothing to the appraisal.


def pick_estimates(decision: Decision) -> dict[Action, Estimate]:
    """Rank each contract by its edge now, plus that of the other contracts with later hands."""
    view, rules = decision.view, decision.view.table.rules
    values, left = contract_values(rules), frozenset(view.table.sheet.remaining(view.seat))
    picks = [action for action in view.legal if isinstance(action, Pick)]
    appraisals = {pick: _appraise(view, pick.contract) for pick in picks}
    later = {pick: values.future_edge(left - {pick.contract}) for pick in picks}
    best = max(appraisals[pick][0] + later[pick] for pick in picks)
    candidates = [p for p in picks if appraisals[p][0] + later[p] + 5 * appraisals[p][1] >= best]

    estimates: dict[Action, Estimate] = {}
    for pick in picks:
        edge, error = appraisals[pick]
        if pick in candidates and len(candidates) > 1:
            edge, error = _refine_by_playouts(decision, pick.contract, len(candidates), edge, error)
        merit = edge + later[pick]
        if pick.contract is Contract.RENTZ and _may_refuse(view):
            # The chooser can pick Rentz and then refuse it, to get a new hand.
            merit = max(merit, values.future_edge(left))
        points = contract_rules(rules, pick.contract).fair_share + edge
        estimates[pick] = Estimate(points, error, merit)
    return estimates


def refusal_estimates(view: View) -> dict[Action, Estimate]:
    """Compare playing Rentz with this hand to playing it later with an average one.

    It never searches, because a long wait would tell the others that the seat was asked.
    """
    table, values = view.table, contract_values(view.table.rules)
    fair_share = contract_rules(table.rules, Contract.RENTZ).fair_share
    left = frozenset(table.sheet.remaining(table.chooser))
    edge, error = _appraise(view, Contract.RENTZ)
    # This is the edge that the chooser can expect from Rentz by saving it for a later hand.
    new_deal = values.future_edge(left) - values.future_edge(left - {Contract.RENTZ})
    if view.seat != table.chooser:
        # The others pay for the chooser's edge whenever Rentz is played. The appraisal does not
        # know that the chooser picked a good hand for it, so subtract this seat's share here too.
        edge -= (new_deal - fmean(values.edges[Contract.RENTZ])) / (table.rules.seats - 1)
        new_deal /= 1 - table.rules.seats
    factor = table.factor
    return {
        Call.ACCEPT: Estimate(factor * (fair_share + edge), factor * error, factor * edge),
        Call.REFUSE: Estimate(fair_share + new_deal, error, new_deal),
    }


def _may_refuse(view: View) -> bool:
    rules = view.table.rules
    return view.table.refusals < rules.refusals and len(rules.ends(view.hand)) >= rules.refusal_ends


def _appraise(view: View, contract: Contract) -> tuple[float, float]:
    """The network's estimate of the hand's edge, and its standard error."""
    edge = Policy(weights.network(contract)).appraise(opening_position(view, contract), view.seat)
    return edge, APPRAISAL_ERROR * contract_values(view.table.rules).spreads[contract]


def _refine_by_playouts(
    decision: Decision, contract: Contract, candidates: int, edge: float, error: float
) -> tuple[float, float]:
    """An appraisal, corrected by playing the hand out."""
    # These playouts cover a whole deal, so each counts as two of the budget.
    deals = decision.playouts // (2 * candidates * _BATCHES)
    if deals < _MIN_BATCH_DEALS:
        return edge, error
    start = opening_position(decision.view, contract)
    sampler, means = HandSampler(start, None, decision.kernel_rng()), []
    for _ in range(_BATCHES):
        if decision.is_cancelled:
            return edge, error
        means.append(mean_playout_points(weights.network(contract), sampler, deals))
    weight = error**2 / (error**2 + stdev(means) ** 2 / _BATCHES)
    return edge + weight * (fmean(means) - start.rules.fair_share - edge), error * sqrt(1 - weight)
