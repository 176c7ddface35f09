"""A player's record over his stored matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.sheet import places
from rentz_desktop.storage.summaries import Summary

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
    levels: dict[Kind, LevelRecord]  # By the strongest opponent.

    @property
    def weakest(self) -> Contract | None:
        """The contract in which he falls furthest behind the table, or leads it least."""
        return min(self.contracts, key=lambda c: self.contracts[c].lead, default=None)


def counted_once(matches: Iterable[Summary]) -> list[Summary]:
    """Of the copies of a match, only the first that was finished, or else the furthest."""

    def precedence(match: Summary) -> tuple[bool, int, datetime]:
        unfinished = match.final_points is None
        return unfinished, -match.played_rounds if unfinished else 0, match.played

    first: dict[object, Summary] = {}
    for match in sorted(matches, key=precedence):
        first.setdefault(match.origin or match.path, match)
    return list(first.values())


def names(matches: Iterable[Summary]) -> list[str]:
    """The humans who have finished a round, the most frequent first."""
    humans = (
        match.players[seat].name
        for match in counted_once(matches)
        for seat in sorted({tally.seat for tally in match.tallies})
    )
    return [name for name, _ in Counter(humans).most_common()]


def career(matches: Iterable[Summary], name: str, helped: bool) -> Career:
    """Either what was played with help or what was played without, and never both.

    A round or a match of which the computer played a part for this player counts as helped.
    """
    finals, placed, largest = [], Counter[int](), 0
    sums = defaultdict[str, list[float]](lambda: [0, 0, 0])
    by_level = defaultdict[Kind, list[int]](list)
    for match in counted_once(matches):
        own = [tally for tally in match.tallies if match.players[tally.seat].name == name]
        for tally in own:
            if (match.helped or tally.is_shared) == helped:
                so_far = sums[tally.contract]
                so_far[0] += tally.rounds
                so_far[1] += tally.points
                so_far[2] += tally.points - tally.table_points / len(match.players)
        if not own or match.final_points is None:
            continue
        seat, alone = own[0].seat, sum(tally.rounds for tally in own if not tally.is_shared)
        if (match.helped or alone < match.rounds) == helped:
            finals.append((match.started, match.final_points[seat]))
            placed[places(match.totals)[seat]] += 1
            largest = max(largest, len(match.players))
            others = (kind for other, kind in enumerate(match.kinds) if other != seat)
            by_level[max(others, key=_KINDS.index)].append(match.final_points[seat])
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
