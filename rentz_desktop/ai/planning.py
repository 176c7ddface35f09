"""What the contracts that a seat has left are worth, and how much a match can still swing."""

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
    """All values are edges: points above the fair share, which every seat would get alike."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._future_edges: dict[Contracts, float] = {}
        self.edges: dict[Contract, list[float]] = {}  # The chooser's, for each sample hand.
        self.spreads: dict[Contract, float] = {}
        for contract in rules.contracts:
            stats = weights.stats(contract, rules.seats)
            scale = contract_rules(rules, contract).scale
            self.edges[contract] = [edge * scale for edge in stats.edges]
            self.spreads[contract] = stats.spread * scale
        self.usual_spread = fmean(self.spreads.values())

    def future_edge(self, left: Contracts) -> float:
        """What a seat can expect of all its picks to come, if each is the best for its hand."""
        if len(self._rules.contracts) - len(left) >= self._rules.picks:
            return 0.0
        if left not in self._future_edges:
            hands = zip(*(self.merits(contract, left) for contract in left), strict=True)
            self._future_edges[left] = fmean(map(max, hands))
        return self._future_edges[left]

    def merits(self, contract: Contract, left: Contracts) -> list[float]:
        """For each sample hand, what picking this contract now brings in all."""
        later = self.future_edge(left - {contract})
        return [edge + later for edge in self.edges[contract]]

    def variance(self, left: Contracts) -> float:
        """What a round that is picked from these adds to the variance of a total."""
        return fmean(self.spreads[contract] ** 2 for contract in left)

    def expected_totals(self, table: Table) -> tuple[list[float], float]:
        """What the totals will be with the later rounds but not this one, and give or take what."""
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
        """How far an edge moves a seat from the others, who pay for it."""
        return edge * self._rules.seats / (self._rules.seats - 1)


@lru_cache(maxsize=8)
def contract_values(rules: Rules) -> ContractValues:
    return ContractValues(rules)
