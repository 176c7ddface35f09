"""What a seat's remaining contracts are worth, and how much the totals can still change."""

from functools import lru_cache
from math import sqrt
from statistics import fmean

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.table import Table

from . import weights
from .encoding import contract_rules

Contracts = frozenset[Contract]


class ContractValues:
    """What each contract is worth to its chooser under some rules.

    An edge is the points above the fair share, which is a round's total divided by the seats. A
    spread is the standard deviation of a seat's score.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._future_edges: dict[Contracts, float] = {}
        self.edges: dict[Contract, list[float]] = {}  # Each sample hand gives one edge.
        self.spreads: dict[Contract, float] = {}
        for contract in rules.contracts:
            stats = weights.stats(contract, rules.seats)
            scale = contract_rules(rules, contract).scale
            self.edges[contract] = [edge * scale for edge in stats.edges]
            self.spreads[contract] = stats.spread * scale
        self.usual_spread = fmean(self.spreads.values())

    def future_edge(self, left: Contracts) -> float:
        """The expected edge of all of a seat's later picks, if each is the best for its hand."""
        if len(self._rules.contracts) - len(left) >= self._rules.picks:
            return 0.0
        if left not in self._future_edges:
            hands = zip(*(self.merits(contract, left) for contract in left), strict=True)
            self._future_edges[left] = fmean(map(max, hands))
        return self._future_edges[left]

    def merits(self, contract: Contract, left: Contracts) -> list[float]:
        """For each sample hand, the edge of picking this contract now plus that of later picks."""
        later = self.future_edge(left - {contract})
        return [edge + later for edge in self.edges[contract]]

    def variance(self, left: Contracts) -> float:
        """The variance that one round, picked from these contracts, adds to a total."""
        return fmean(self.spreads[contract] ** 2 for contract in left)

    def expected_totals(self, table: Table) -> tuple[list[float], float]:
        """The expected final totals without this round's scores, and their standard deviation."""
        totals, variance = list(map(float, table.sheet.totals)), 0.0
        for seat in range(self._rules.seats):
            left = frozenset(table.sheet.remaining(seat))
            picks = self._rules.picks - len(table.sheet.picked(seat))
            if seat == table.chooser:
                picks -= 1
                left -= {table.pick.contract} if table.pick else set()
            if picks:
                variance += picks * self.variance(left)
                if seat != table.chooser or table.pick:
                    totals[seat] += self.lead_from(self.future_edge(left))
        return totals, sqrt(variance)

    def lead_from(self, edge: float) -> float:
        """The lead that an edge gives over each other seat, since the others pay for it."""
        return edge * self._rules.seats / (self._rules.seats - 1)


@lru_cache(maxsize=8)
def contract_values(rules: Rules) -> ContractValues:
    return ContractValues(rules)
