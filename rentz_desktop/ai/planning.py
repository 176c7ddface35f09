"""What a seat's remaining contracts are worth, and how much the totals can still change."""

from functools import cached_property, lru_cache
from heapq import nlargest
from math import fsum, sqrt
from statistics import fmean

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import NeveForced, Rules
from rentz_desktop.engine.table import Table

from .contract_stats import stats_of
from .encoding import contract_rules

Contracts = frozenset[Contract]

_MOST_PLANNED = 9  # Planning visits every subset of the contracts, so more would take too long.


class ContractValues:
    """What each contract is worth to its chooser under some rules.

    An edge is the points above the fair share, which is a round's total divided by the seats. A
    spread is the standard deviation of a seat's score.
    """

    def __init__(self, rules: Rules, effort: int = 1) -> None:
        """`effort` multiplies the number of sample hands."""
        self._rules = rules
        self._future_edges: dict[Contracts, float] = {}
        self.edges: dict[Contract, list[float]] = {}  # Each sample hand gives one edge.
        self.spreads: dict[Contract, float] = {}
        for contract in rules.contracts:
            stats = stats_of(rules, contract, effort)
            scale = contract_rules(rules, contract).scale
            self.edges[contract] = [edge * scale for edge in stats.edges]
            self.spreads[contract] = stats.spread * scale
        self.usual_spread = fmean(self.spreads.values())

    def picks_left(self, left: Contracts) -> int:
        """How many more picks a seat with these contracts makes."""
        return self._rules.picks - len(self._rules.contracts) + len(left)

    def future_edge(self, left: Contracts) -> float:
        """The expected edge of all of a seat's later picks, if each is the best for its hand."""
        picks = self.picks_left(left)
        if not picks:
            return 0.0
        if left not in self._future_edges:
            if self._forced_blind(picks) == picks:
                self._future_edges[left] = self._blind_edge(left)
            else:
                hands = zip(*(self.merits(contract, left) for contract in left), strict=True)
                self._future_edges[left] = fmean(map(max, hands))
        return self._future_edges[left]

    def edge_after(self, contract: Contract, left: Contracts) -> float:
        """The expected edge of a seat's later picks, once it has picked this one of `left`."""
        rest = left - {contract}
        if len(left) <= _MOST_PLANNED or self._rules.neve_forced is NeveForced.ALWAYS:
            return self.future_edge(rest)
        return self._rough_edge(rest)

    def merits(self, contract: Contract, left: Contracts) -> list[float]:
        """For each sample hand, the edge of picking this contract now plus that of later picks."""
        later = self.edge_after(contract, left)
        return [edge + later for edge in self.edges[contract]]

    def sample_error(self, contract: Contract) -> float:
        """The standard error of a contract's mean edge over the sample hands."""
        edges = self.edges[contract]
        return sqrt((fmean(edge**2 for edge in edges) - fmean(edges) ** 2) / len(edges))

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
                extra = self._forced_blind(picks) * (self._rules.neve_factor**2 - 1)
                variance += (picks + extra) * self.variance(left)
                if seat != table.chooser or table.pick:
                    totals[seat] += self.lead_from(self.future_edge(left))
        return totals, sqrt(variance)

    def lead_from(self, edge: float) -> float:
        """The lead that an edge gives over each other seat, since the others pay for it."""
        return edge * self._rules.seats / (self._rules.seats - 1)

    def _forced_blind(self, picks: int) -> int:
        """How many of a seat's last `picks` picks must be blind."""
        return {NeveForced.ALWAYS: picks, NeveForced.LAST: 1}.get(self._rules.neve_forced, 0)

    def _blind_edge(self, left: Contracts) -> float:
        """The future edge if every pick is blind, so that the best contracts on average go."""
        means = (fmean(self.edges[contract]) for contract in left)
        return self._rules.neve_factor * fsum(nlargest(self.picks_left(left), means))

    def _rough_edge(self, left: Contracts) -> float:
        """The future edge if each contract could wait on its own for one of the hands to come.

        Contracts compete for the same hands, so each is offered only half of them.
        """
        picks = self.picks_left(left)
        return fsum(nlargest(picks, (self._waiting_edges[each][picks // 2] for each in left)))

    @cached_property
    def _waiting_edges(self) -> dict[Contract, list[float]]:
        """Each contract's expected edge, by the number of hands that its chooser may let go by."""
        waiting = {contract: [fmean(edges)] for contract, edges in self.edges.items()}
        for contract, found in waiting.items():
            for _ in range(self._rules.picks // 2):
                found.append(fmean(max(edge, found[-1]) for edge in self.edges[contract]))
        return waiting


_cached_values = lru_cache(maxsize=8)(ContractValues)


def contract_values(rules: Rules, effort: int = 1) -> ContractValues:
    return _cached_values(rules, effort)
