"""Whether and what to pick blind. The risk is worth taking when it raises the final standing."""

import random
from functools import cache
from math import sqrt
from statistics import fmean

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from .decision import Estimate
from .encoding import contract_rules
from .kernel.playouts import Standings
from .picking import APPRAISAL_ERROR
from .planning import Contracts, contract_values

_OUTCOME_PAIRS = 120


def estimates(view: View) -> dict[Action, Estimate]:
    table, rules = view.table, view.table.rules
    values, left = contract_values(rules), frozenset(table.sheet.remaining(view.seat))
    totals, later_spread = values.expected_totals(table)
    # This is roughly the gap between first and last place. It converts a standing into points.
    span = max(totals) - min(totals) + 2 * sqrt(later_spread**2 + values.variance(left))

    def estimate(points: float, total_edge: float, variance: float) -> Estimate:
        expected = list(totals)
        expected[view.seat] += values.lead_from(total_edge)
        standings = Standings(view.seat, expected, sqrt(later_spread**2 + variance))
        standing = standings.mean_standing(_later_outcomes(rules.seats))
        return Estimate(points, APPRAISAL_ERROR * sqrt(variance), span * standing)

    found: dict[Action, Estimate] = {}
    if Call.LOOK in view.legal:
        # After looking, the seat may pick any contract that is left, so average over them.
        shares = fmean(contract_rules(rules, contract).fair_share for contract in left)
        gain = values.future_edge(left) - fmean(values.edge_after(each, left) for each in left)
        found[Call.LOOK] = estimate(shares + gain, values.future_edge(left), values.variance(left))
    for pick in view.legal:
        if isinstance(pick, Pick):
            edge = fmean(values.edges[pick.contract])
            points = rules.factor(pick) * (contract_rules(rules, pick.contract).fair_share + edge)
            total_edge = rules.factor(pick) * edge + values.edge_after(pick.contract, left)
            found[pick] = estimate(points, total_edge, _blind_variance(table, pick.contract, left))
    return found


def _blind_variance(table: Table, contract: Contract, left: Contracts) -> float:
    """What a blind round adds to the variance of a total, beyond the later rounds."""
    values, squared_factor = contract_values(table.rules), table.rules.neve_factor**2
    own = values.spreads[contract] ** 2
    if not table.sheet.must_pick_blind:
        # The contract is played at some point anyway, so only the factor adds to the risk.
        return values.variance(left) + (squared_factor - 1) * own
    # If more blind picks must follow, their order does not change the risk.
    return squared_factor * (own if values.picks_left(left) == 1 else values.variance(left))


@cache
def _later_outcomes(seats: int) -> list[list[float]]:
    """Random results of the later rounds for each seat, in standard deviations.

    Every draw is also rotated round the table and negated, so that no seat is favoured.
    """
    rng = random.Random(seats)
    drawn = [[rng.gauss() for _ in range(seats)] for _ in range(_OUTCOME_PAIRS // seats)]
    turned = [outcome[turn:] + outcome[:turn] for outcome in drawn for turn in range(seats)]
    return turned + [[-result for result in outcome] for outcome in turned]
