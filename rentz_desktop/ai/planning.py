"""What the contracts that a seat has left are worth, and how much a match can still swing."""

from functools import lru_cache
from math import sqrt
from statistics import fmean

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.table import Table

from . import weights
from .encoding import terms_of

Contracts = frozenset[Contract]


class Plan:
    """All values are edges: points above the fair share, which every seat would get alike."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._reserves: dict[Contracts, float] = {}
        self.edges: dict[Contract, list[float]] = {}  # The chooser's, for each sample hand.
        self.spreads: dict[Contract, float] = {}
        for contract in rules.contracts:
            prospects = weights.prospects(contract, rules.seats)
            scale = terms_of(rules, contract).scale
            self.edges[contract] = [edge * scale for edge in prospects.edges]
            self.spreads[contract] = prospects.spread * scale
        self.usual_spread = fmean(self.spreads.values())

    def reserve(self, left: Contracts) -> float:
        """What a seat can expect of all its picks to come, if each is the best for its hand."""
        if len(self._rules.contracts) - len(left) >= self._rules.picks:
            return 0.0
        if left not in self._reserves:
            hands = zip(*(self.merits(contract, left) for contract in left), strict=True)
            self._reserves[left] = fmean(map(max, hands))
        return self._reserves[left]

    def merits(self, contract: Contract, left: Contracts) -> list[float]:
        """For each sample hand, what picking this contract now brings in all."""
        later = self.reserve(left - {contract})
        return [edge + later for edge in self.edges[contract]]

    def variance(self, left: Contracts) -> float:
        """What a round that is picked from these adds to the variance of a total."""
        return fmean(self.spreads[contract] ** 2 for contract in left)

    def outlook(self, table: Table) -> tuple[list[float], float]:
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
                    totals[seat] += self.relative(self.reserve(left))
        return totals, sqrt(variance)

    def relative(self, edge: float) -> float:
        """How far an edge moves a seat from the others, who pay for it."""
        return edge * self._rules.seats / (self._rules.seats - 1)


@lru_cache(maxsize=8)
def plan_for(rules: Rules) -> Plan:
    return Plan(rules)
