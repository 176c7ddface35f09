"""Whether to pick blind: the doubled risk is worth taking when it raises the final points."""

import random
from functools import cache
from math import sqrt
from statistics import fmean

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.view import View

from .decision import Estimate
from .encoding import contract_rules
from .kernel.playouts import Standings
from .picking import APPRAISAL_ERROR
from .planning import contract_values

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

    # After looking, the seat may pick any contract that is left, so average over them.
    shares = fmean(contract_rules(rules, contract).fair_share for contract in left)
    gain = values.future_edge(left) - fmean(values.future_edge(left - {each}) for each in left)
    found: dict[Action, Estimate] = {
        Call.LOOK: estimate(shares + gain, values.future_edge(left), values.variance(left))
    }
    for pick in view.legal:
        if isinstance(pick, Pick):
            edge, later = fmean(values.edges[pick.contract]), left - {pick.contract}
            points = rules.factor(pick) * (contract_rules(rules, pick.contract).fair_share + edge)
            # The contract is played at some point anyway, so only the doubling adds to the risk.
            added = (rules.factor(pick) ** 2 - 1) * values.spreads[pick.contract] ** 2
            total_edge = rules.factor(pick) * edge + values.future_edge(later)
            found[pick] = estimate(points, total_edge, values.variance(left) + added)
    return found


@cache
def _later_outcomes(seats: int) -> list[list[float]]:
    """Random results of the later rounds for each seat, in standard deviations.

    Every draw is also rotated round the table and negated, so that no seat is favoured.
    """
    rng = random.Random(seats)
    drawn = [[rng.gauss() for _ in range(seats)] for _ in range(_OUTCOME_PAIRS // seats)]
    turned = [outcome[turn:] + outcome[:turn] for outcome in drawn for turn in range(seats)]
    return turned + [[-result for result in outcome] for outcome in turned]
