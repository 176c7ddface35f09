"""Whether and what to pick blind. The risk is worth taking when it raises the final standing."""

import random
from functools import cache, cached_property
from heapq import nlargest
from math import sqrt
from statistics import fmean

from rentz_desktop.engine.actions import Action, Pick
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import NeveForced
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from .decision import Estimate
from .encoding import contract_rules
from .kernel.playouts import Standings
from .planning import contract_values

_OUTCOME_PAIRS = 120


def estimates(view: View, effort: int = 1) -> dict[Action, Estimate]:
    outlook = _Outlook(view.table, effort)
    return {
        action: outlook.blind(action.contract) if isinstance(action, Pick) else outlook.looking()
        for action in view.legal
    }


class _Outlook:
    """How the match may end for a chooser who has not seen the cards."""

    def __init__(self, table: Table, effort: int) -> None:
        self._sheet, self._rules, self._seat = table.sheet, table.rules, table.chooser
        self._values = contract_values(table.rules, effort)
        self._left = frozenset(table.sheet.remaining(table.chooser))
        self._totals, self._later_spread = self._values.expected_totals(table)
        self._usual_variance = self._values.variance(self._left)
        # This is roughly the gap between first and last place. It converts a standing into points.
        spread = sqrt(self._later_spread**2 + self._usual_variance)
        self._span = max(self._totals) - min(self._totals) + 2 * spread

    def looking(self) -> Estimate:
        # After looking, the seat may pick any contract that is left, so average over them.
        values, left = self._values, self._left
        shares = fmean(contract_rules(self._rules, contract).fair_share for contract in left)
        gain = values.future_edge(left) - fmean(values.edge_after(each, left) for each in left)
        merit = self._merit(values.future_edge(left), self._usual_variance)
        return Estimate(shares + gain, max(map(values.sample_error, left)), merit)

    def blind(self, contract: Contract) -> Estimate:
        factor, edge = self._rules.neve_factor, fmean(self._values.edges[contract])
        points = factor * (contract_rules(self._rules, contract).fair_share + edge)
        total_edge = factor * edge + self._values.edge_after(contract, self._left)
        merit = self._merit(total_edge, self._blind_variance(contract)) - self._forgone(contract)
        return Estimate(points, factor * self._values.sample_error(contract), merit)

    def _merit(self, total_edge: float, variance: float) -> float:
        """The expected final standing, in points, if this round adds this variance."""
        expected = list(self._totals)
        expected[self._seat] += self._values.lead_from(total_edge)
        standings = Standings(self._seat, expected, sqrt(self._later_spread**2 + variance))
        return self._span * standings.mean_standing(_later_outcomes(self._rules.seats))

    def _blind_variance(self, contract: Contract) -> float:
        own, squared_factor = self._values.spreads[contract] ** 2, self._rules.neve_factor**2
        if not self._sheet.must_pick_blind:
            # The contract is played at some point anyway, so only the factor adds to the risk.
            return self._usual_variance + (squared_factor - 1) * own
        # If more blind picks must follow, their order does not change the risk.
        is_last = self._values.picks_left(self._left) == 1
        return squared_factor * (own if is_last else self._usual_variance)

    def _forgone(self, contract: Contract) -> float:
        """Under a limit, what the blind pick could gain if it were saved for a later contract."""
        allowed = self._rules.neve_limit - self._sheet.blind_picks(self._seat)
        if self._sheet.must_pick_blind or not 0 < allowed <= self._later_chances():
            return 0.0
        gains = (gain for other, gain in self._factor_gains.items() if other is not contract)
        return max(0.0, nlargest(allowed, gains)[-1])

    def _later_chances(self) -> int:
        """At how many later picks the seat will be free to pick blind or not."""
        rules = self._rules
        is_last_barred = not rules.neve_last and rules.picks == len(rules.contracts)
        is_last_fixed = is_last_barred or rules.neve_forced is NeveForced.LAST
        return self._values.picks_left(self._left) - 1 - is_last_fixed

    @cached_property
    def _factor_gains(self) -> dict[Contract, float]:
        """What the factor alone would gain in each contract, as the totals stand."""
        usual_edge, gains = self._values.future_edge(self._left), {}
        usual = self._merit(usual_edge, self._usual_variance)
        for contract in self._left:
            added = (self._rules.neve_factor - 1) * fmean(self._values.edges[contract])
            gains[contract] = (
                self._merit(usual_edge + added, self._blind_variance(contract)) - usual
            )
        return gains


@cache
def _later_outcomes(seats: int) -> list[list[float]]:
    """Random results of the later rounds for each seat, in standard deviations.

    Every draw is also rotated round the table and negated, so that no seat is favoured.
    """
    rng = random.Random(seats)
    drawn = [[rng.gauss() for _ in range(seats)] for _ in range(_OUTCOME_PAIRS // seats)]
    turned = [outcome[turn:] + outcome[:turn] for outcome in drawn for turn in range(seats)]
    return turned + [[-result for result in outcome] for outcome in turned]
