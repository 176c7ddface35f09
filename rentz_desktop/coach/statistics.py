"""A player's statistics over the stored matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.sheet import places
from rentz_desktop.storage.summaries import Summary

_KINDS = list(Kind)  # Human comes first, then the levels from weakest to strongest.


@dataclass(frozen=True, slots=True)
class ContractStats:
    rounds: int
    average: float  # Points per round, without doubling.
    lead: float  # How far that is above the average of all seats in the same rounds.


@dataclass(frozen=True, slots=True)
class LevelStats:
    matches: int
    average: float  # Final points per match.


@dataclass(frozen=True, slots=True)
class PlayerStatistics:
    """One player's statistics."""

    finals: list[tuple[datetime, int]]  # Each finished match's start and final points, by date.
    places: list[int]  # How often first, how often second, and so on.
    contracts: dict[Contract, ContractStats]  # Rounds of unfinished matches count too.
    levels: dict[Kind, LevelStats]  # Matches are grouped by their strongest opponent.

    @property
    def weakest(self) -> Contract | None:
        """The contract in which the player does worst against the average of all seats."""
        return min(self.contracts, key=lambda c: self.contracts[c].lead, default=None)


def _without_copies(matches: Iterable[Summary]) -> list[Summary]:
    """One copy of each match: the one finished first, or else the one with the most rounds."""

    def precedence(match: Summary) -> tuple[bool, int, datetime]:
        unfinished = match.final_points is None
        return unfinished, -match.played_rounds if unfinished else 0, match.played

    first: dict[object, Summary] = {}
    for match in sorted(matches, key=precedence):
        first.setdefault(match.origin or match.path, match)
    return list(first.values())


def names(matches: Iterable[Summary]) -> list[str]:
    """The names of the humans who have finished a round, those with the most matches first."""
    humans = (
        match.players[seat].name
        for match in _without_copies(matches)
        for seat in sorted({tally.seat for tally in match.tallies})
    )
    return [name for name, _ in Counter(humans).most_common()]


def statistics_of(matches: Iterable[Summary], name: str, helped: bool) -> PlayerStatistics:
    """A player's statistics, either for play with help or for unaided play.

    A round or match counts as helped if the computer played part of it for this player.
    """
    finals, placed, largest = [], Counter[int](), 0
    sums = defaultdict[str, list[float]](lambda: [0, 0, 0])
    by_level = defaultdict[Kind, list[int]](list)
    for match in _without_copies(matches):
        own = [tally for tally in match.tallies if match.players[tally.seat].name == name]
        for tally in own:
            if (match.helped or tally.computer_helped) == helped:
                so_far = sums[tally.contract]
                so_far[0] += tally.rounds
                so_far[1] += tally.points
                so_far[2] += tally.points - tally.table_points / len(match.players)
        if not own or match.final_points is None:
            continue
        seat, alone = own[0].seat, sum(tally.rounds for tally in own if not tally.computer_helped)
        if (match.helped or alone < match.rounds) == helped:
            finals.append((match.started, match.final_points[seat]))
            placed[places(match.totals)[seat]] += 1
            largest = max(largest, len(match.players))
            others = (kind for other, kind in enumerate(match.kinds) if other != seat)
            by_level[max(others, key=_KINDS.index)].append(match.final_points[seat])
    return PlayerStatistics(
        sorted(finals),
        [placed[place] for place in range(1, largest + 1)],
        {
            c: ContractStats(int(sums[c][0]), sums[c][1] / sums[c][0], sums[c][2] / sums[c][0])
            for c in Contract
            if c in sums
        },
        {k: LevelStats(len(by_level[k]), fmean(by_level[k])) for k in Kind if k in by_level},
    )
