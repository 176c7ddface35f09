"""Statistics over the stored matches: a player's own, and the family's with real cards."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.sheet import places
from rentz_desktop.storage.summaries import Summary, Tally

_KINDS = list(Kind)  # Human comes first, then the levels from weakest to strongest.
_MOST_OWN = 8  # Of a family's own contracts, only those that were played most are listed.


class Play(Enum):
    """The ways of playing, whose figures are kept apart."""

    UNAIDED = auto()
    HELPED = auto()
    REAL_CARDS = auto()


class OwnName(NamedTuple):
    """A family's own contract. It is known by its name, since its id is only a position."""

    name: str


class FamilyRow(NamedTuple):
    name: str
    matches: int
    wins: int  # A shared first place counts.
    average_place: float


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

    finals: list[tuple[datetime, int]]  # The start and final points of each match with a stake.
    places: list[int]  # How often first, how often second, and so on.
    contracts: dict[Contract | OwnName, ContractStats]  # Rounds of unfinished matches count too.
    levels: dict[Kind, LevelStats]  # Matches are grouped by their strongest opponent.

    @property
    def weakest(self) -> Contract | OwnName | None:
        """The contract in which the player does worst against the average of all seats."""
        return min(self.contracts, key=lambda c: self.contracts[c].lead, default=None)


def _without_copies(matches: Iterable[Summary]) -> list[Summary]:
    """One copy of each match: the one finished first, or else the one with the most rounds.

    A later copy of a pad is a correction and not a second try, so there the latest counts.
    """

    def precedence(match: Summary) -> tuple[bool, int, float]:
        unfinished, time = match.final_points is None, match.played.timestamp()
        return (
            unfinished,
            -match.played_rounds if unfinished else 0,
            -time if match.is_pad else time,
        )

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


def statistics_of(matches: Iterable[Summary], name: str, play: Play) -> PlayerStatistics:
    """A player's statistics for one way of playing.

    A round or match counts as helped if the computer played part of it for this player.
    """
    finals, placed, largest = [], Counter[int](), 0
    sums = defaultdict[Contract | OwnName, list[float]](lambda: [0, 0, 0])
    by_level = defaultdict[Kind, list[int]](list)
    for match in _without_copies(matches):
        own = [tally for tally in match.tallies if match.players[tally.seat].name == name]
        for tally in own:
            if _play_of(match, tally.computer_helped) is play:
                so_far = sums[_contract_of(tally)]
                so_far[0] += tally.rounds
                so_far[1] += tally.points
                so_far[2] += tally.points - tally.table_points / len(match.players)
        if not own or match.final_points is None:
            continue
        seat, alone = own[0].seat, sum(tally.rounds for tally in own if not tally.computer_helped)
        if _play_of(match, alone < match.rounds) is not play:
            continue
        placed[places(match.totals)[seat]] += 1
        largest = max(largest, len(match.players))
        if match.has_stake:
            finals.append((match.started, match.final_points[seat]))
            others = (kind for other, kind in enumerate(match.kinds) if other != seat)
            by_level[max(others, key=_KINDS.index)].append(match.final_points[seat])
    invented = sorted((c for c in sums if isinstance(c, OwnName)), key=lambda c: (-sums[c][0], c))
    listed: list[Contract | OwnName] = [*(c for c in BUILT_IN if c in sums), *invented[:_MOST_OWN]]
    return PlayerStatistics(
        sorted(finals),
        [placed[place] for place in range(1, largest + 1)],
        {
            c: ContractStats(int(sums[c][0]), sums[c][1] / sums[c][0], sums[c][2] / sums[c][0])
            for c in listed
        },
        {k: LevelStats(len(by_level[k]), fmean(by_level[k])) for k in Kind if k in by_level},
    )


def family_table(matches: Iterable[Summary]) -> list[FamilyRow]:
    """Everyone who has finished a match with real cards: most wins first, then best places."""
    placed = defaultdict[str, list[int]](list)
    for match in _without_copies(matches):
        if match.is_pad and match.final_points is not None:
            for player, place in zip(match.players, places(match.totals), strict=True):
                placed[player.name].append(place)
    rows = (FamilyRow(name, len(each), each.count(1), fmean(each)) for name, each in placed.items())
    return sorted(rows, key=lambda row: (-row.wins, row.average_place, row.name))


def _play_of(match: Summary, computer_helped: bool) -> Play:
    if match.is_pad:
        return Play.REAL_CARDS
    return Play.HELPED if match.helped or computer_helped else Play.UNAIDED


def _contract_of(tally: Tally) -> Contract | OwnName:
    return OwnName(tally.contract) if tally.is_own else Contract(tally.contract)
