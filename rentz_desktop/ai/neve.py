"""Whether to pick blind: the doubled risk is worth taking when it raises the final points."""

import random
from functools import cache
from math import sqrt
from statistics import fmean

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.view import View

from .decision import Estimate
from .encoding import terms_of
from .kernel.playouts import Standings
from .picking import APPRAISAL_ERROR
from .planning import plan_for

_PAIRS_OF_FUTURES = 120


def estimates(view: View) -> dict[Action, Estimate]:
    table, rules = view.table, view.table.rules
    plan, left = plan_for(rules), frozenset(table.sheet.remaining(view.seat))
    totals, drift = plan.outlook(table)
    # About the gap between first and last place, which turns a height back into points.
    span = max(totals) - min(totals) + 2 * sqrt(drift**2 + plan.variance(left))

    def estimate(points: float, edge_in_all: float, variance: float) -> Estimate:
        hoped = list(totals)
        hoped[view.seat] += plan.relative(edge_in_all)
        standings = Standings(view.seat, hoped, sqrt(drift**2 + variance))
        height = standings.mean_height(_futures(rules.seats))
        return Estimate(points, APPRAISAL_ERROR * sqrt(variance), span * height)

    # With the cards in view it may come to any contract, and each gets its share of the gain.
    shares = fmean(terms_of(rules, contract).fair_share for contract in left)
    gain = plan.reserve(left) - fmean(plan.reserve(left - {contract}) for contract in left)
    found: dict[Action, Estimate] = {
        Call.LOOK: estimate(shares + gain, plan.reserve(left), plan.variance(left))
    }
    for pick in view.legal:
        if isinstance(pick, Pick):
            edge, later = fmean(plan.edges[pick.contract]), left - {pick.contract}
            points = rules.factor(pick) * (terms_of(rules, pick.contract).fair_share + edge)
            # Looking or not, the contract is played some time; only the doubling adds to the risk.
            added = (rules.factor(pick) ** 2 - 1) * plan.spreads[pick.contract] ** 2
            in_all = rules.factor(pick) * edge + plan.reserve(later)
            found[pick] = estimate(points, in_all, plan.variance(left) + added)
    return found


@cache
def _futures(seats: int) -> list[list[float]]:
    """Each seat's luck. Every draw is also turned round the table and reversed, to be fair."""
    rng = random.Random(seats)
    drawn = [[rng.gauss() for _ in range(seats)] for _ in range(_PAIRS_OF_FUTURES // seats)]
    turned = [luck[turn:] + luck[:turn] for luck in drawn for turn in range(seats)]
    return turned + [[-share for share in luck] for luck in turned]
