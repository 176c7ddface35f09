"""Picking a contract with the cards in view, and refusing a layout contract."""

from math import sqrt
from statistics import fmean, stdev

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.view import View

from . import weights
from .decision import Decision, Estimate
from .encoding import contract_rules, mask_of, opening_position
from .kernel.hand_sampler import HandSampler
from .kernel.playouts import mean_playout_points
from .kernel.policy import Policy
from .kernel.position import Position
from .planning import contract_values

_APPRAISAL_ERROR = 0.1  # This is an appraisal's standard error, as a share of a score's spread.
_OWN_APPRAISAL_ERROR = 0.15  # A network for a whole kind of contract is less exact.
_BATCHES = 10
_MIN_BATCH_DEALS = 10  # Smaller batches would add next to nothing to the appraisal.


def pick_estimates(decision: Decision) -> dict[Action, Estimate]:
    """Rank each contract by its edge now, plus that of the other contracts with later hands."""
    view, rules = decision.view, decision.view.table.rules
    values, left = (
        contract_values(rules, decision.effort),
        frozenset(view.table.sheet.remaining(view.seat)),
    )
    picks = [action for action in view.legal if isinstance(action, Pick)]
    appraisals = {pick: _appraise(view, pick.contract) for pick in picks}
    later = {pick: values.edge_after(pick.contract, left) for pick in picks}
    best = max(appraisals[pick][0] + later[pick] for pick in picks)
    candidates = [p for p in picks if appraisals[p][0] + later[p] + 5 * appraisals[p][1] >= best]

    estimates: dict[Action, Estimate] = {}
    for pick in picks:
        edge, error = appraisals[pick]
        if pick in candidates and len(candidates) > 1:
            edge, error = _refine_by_playouts(decision, pick.contract, len(candidates), edge, error)
        merit = edge + later[pick]
        if view.could_refuse(pick):
            # The chooser can pick the contract and then refuse it, to get a new hand.
            merit = max(merit, values.future_edge(left))
        points = contract_rules(rules, pick.contract).fair_share + edge
        estimates[pick] = Estimate(points, error, merit)
    return estimates


def refusal_estimates(decision: Decision) -> dict[Action, Estimate]:
    """Compare playing a layout contract with this hand to playing it later with an average one.

    An opponent never searches, because a long wait would tell the others that it was asked.
    """
    view, table, rules = decision.view, decision.view.table, decision.view.table.rules
    values = contract_values(rules, decision.effort)
    assert table.pick is not None
    contract, left = table.pick.contract, frozenset(table.sheet.remaining(table.chooser))
    fair_share = contract_rules(rules, contract).fair_share
    edge, error = _appraise(view, contract)
    if decision.params.searches_refusals:
        edge, error = _refine_by_playouts(decision, contract, 1, edge, error)
    factor, next_factor = table.factor, rules.neve_factor if table.sheet.must_pick_blind else 1
    # This is the edge that the chooser can expect from the contract by saving it for a later hand.
    new_deal = values.future_edge(left) - values.edge_after(contract, left)
    if view.seat != table.chooser:
        # The others pay for the chooser's edge whenever it is played. The appraisal does not know
        # that the chooser picked a good hand for it, so subtract this seat's share here too.
        edge -= (new_deal / next_factor - fmean(values.edges[contract])) / (rules.seats - 1)
        new_deal /= 1 - rules.seats
    return {
        Call.ACCEPT: Estimate(factor * (fair_share + edge), factor * error, factor * edge),
        Call.REFUSE: Estimate(
            next_factor * fair_share + new_deal, values.sample_error(contract), new_deal
        ),
    }


def _appraise(view: View, contract: Contract) -> tuple[float, float]:
    """The network's estimate of the hand's edge, and its standard error."""
    name = weights.name_for(view.table.rules, contract)
    edge = Policy(weights.network(name)).appraise(opening_position(view, contract), view.seat)
    error = _OWN_APPRAISAL_ERROR if isinstance(name, weights.OwnKind) else _APPRAISAL_ERROR
    return edge, error * contract_values(view.table.rules).spreads[contract]


def _refine_by_playouts(
    decision: Decision, contract: Contract, candidates: int, edge: float, error: float
) -> tuple[float, float]:
    """An appraisal, corrected by playing the hand out."""
    # These playouts cover a whole deal, so each counts as two of the budget.
    deals = decision.playouts // (2 * candidates * _BATCHES)
    if deals < _MIN_BATCH_DEALS:
        return edge, error
    view = decision.view
    start = Position(contract_rules(view.table.rules, contract), view.seat)
    start.give(view.seat, mask_of(view.hand))
    network, chooser = weights.network_for(view.table.rules, contract), view.table.chooser
    sampler, means = HandSampler(start, None, decision.kernel_rng()), []
    for _ in range(_BATCHES):
        if decision.is_cancelled:
            return edge, error
        if view.seat == chooser:
            means.append(mean_playout_points(network, sampler, deals))
        else:
            means.append(
                fmean(_points_after(chooser, Policy(network), sampler) for _ in range(deals))
            )
    weight = error**2 / (error**2 + stdev(means) ** 2 / _BATCHES)
    return edge + weight * (fmean(means) - start.rules.fair_share - edge), error * sqrt(1 - weight)


def _points_after(leader: int, policy: Policy, sampler: HandSampler) -> int:
    """The points of the sampler's seat in its next deal, if another seat plays first."""
    sampler.advance(4 * sampler.guess.rules.seats)
    position = Position(sampler.guess.rules, leader)
    for seat, hand in enumerate(sampler.guess.hands):
        position.give(seat, hand)
    policy.play_out(position)
    return position.points[sampler.guess.turn]
