"""A player's record over his stored matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from ..engine.actions import Contract
from ..engine.scoring import places
from ..engine.setup import Kind
from ..storage.summaries import Summary

_KINDS = list(Kind)  # Humans, and then the levels from the weakest.


@dataclass(frozen=True, slots=True)
class ContractRecord:
    rounds: int
    average: float  # A round, without doubling.
    lead: float  # Over the average of the table in the same rounds.


@dataclass(frozen=True, slots=True)
class LevelRecord:
    matches: int
    average: float  # Of the final points.


@dataclass(frozen=True, slots=True)
class Career:
    finals: list[tuple[datetime, int]]  # The final points of each finished match, the first first.
    places: list[int]  # How often first, how often second, and so on.
    contracts: dict[Contract, ContractRecord]  # Also from the rounds of unfinished matches.
    levels: dict[Kind, LevelRecord]  # By the strongest computer at the table, if there was one.

    @property
    def weakest(self) -> Contract | None:
        """The contract in which he falls furthest behind the table, or leads it least."""
        return min(self.contracts, key=lambda c: self.contracts[c].lead, default=None)


def names(matches: Iterable[Summary]) -> list[str]:
    """The humans who have finished a round, the most frequent first."""
    humans = (
        p.name for match in matches if match.played_rounds for p in match.players if p.is_human
    )
    return [name for name, _ in Counter(humans).most_common()]


def career(matches: Iterable[Summary], name: str, helped: bool) -> Career:
    """Either the matches with help or those without, and never both."""
    finals, placed, largest = [], Counter[int](), 0
    sums = defaultdict[str, list[float]](lambda: [0, 0, 0])
    by_level = defaultdict[Kind, list[int]](list)
    for match in matches:
        seat = next((s for s, p in enumerate(match.players) if p.is_human and p.name == name), None)
        if seat is None or match.helped != helped:
            continue
        for contract, (rounds, *scores) in match.by_contract.items():
            so_far = sums[contract]
            so_far[0] += rounds
            so_far[1] += scores[seat]
            so_far[2] += scores[seat] - sum(scores) / len(scores)
        if match.final_points is not None:
            finals.append((match.started, match.final_points[seat]))
            placed[places(match.totals)[seat]] += 1
            largest = max(largest, len(match.players))
            level = max((player.kind for player in match.players), key=_KINDS.index)
            by_level[level].append(match.final_points[seat])
    return Career(
        sorted(finals),
        [placed[place] for place in range(1, largest + 1)],
        {
            c: ContractRecord(int(sums[c][0]), sums[c][1] / sums[c][0], sums[c][2] / sums[c][0])
            for c in Contract
            if c in sums
        },
        {k: LevelRecord(len(by_level[k]), fmean(by_level[k])) for k in Kind if k in by_level},
    )
