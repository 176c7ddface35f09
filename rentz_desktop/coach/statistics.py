"""A player's statistics over the stored matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.sheet import places
from rentz_desktop.storage.summaries import Summary, Tally

from .profiles import Profiles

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


def known_as(contract: Contract, rules: Rules) -> Contract | OwnName:
    own = rules.own_contract(contract)
    return OwnName(own.name) if own else contract


def in_listing_order(rounds: Mapping[Contract | OwnName, float]) -> list[Contract | OwnName]:
    """The built-in contracts among these, and then the family's own that had the most rounds."""
    invented = sorted((c for c in rounds if isinstance(c, OwnName)), key=lambda c: (-rounds[c], c))
    return [*(c for c in BUILT_IN if c in rounds), *invented[:_MOST_OWN]]


def typed_names(matches: Iterable[Summary]) -> set[str]:
    """Every name under which a person has finished a round."""
    return {match.players[seat].name for match in matches for seat in match.people}


def with_profiles(match: Summary, profiles: Profiles) -> Summary:
    """The summary with each person under the name of their profile."""
    seats = match.people
    people = profiles.at_table([match.players[seat].name for seat in seats])
    players = list(match.players)
    for seat, person in zip(seats, people, strict=True):
        if person != players[seat].name:
            players[seat] = replace(players[seat], name=person)
    return match._replace(players=tuple(players))


def seat_of(match: Summary, name: str) -> int | None:
    """The seat in which this person has finished a round. A computer may have the same name."""
    return next((seat for seat in match.people if match.players[seat].name == name), None)


def never_met(matches: Sequence[Summary], name: str) -> list[str]:
    """The players who have not sat at a table with this one, and so may be the same person."""
    met = typed_names(match for match in matches if seat_of(match, name) is not None)
    return [other for other in names(matches) if other not in met]


def played_matches(matches: Iterable[Summary], name: str) -> list[Summary]:
    """The matches that a player has played in the game, the latest first."""
    own = (m for m in without_copies(matches) if not m.is_pad and seat_of(m, name) is not None)
    return sorted(own, key=lambda match: match.played, reverse=True)


def rated_matches(matches: Iterable[Summary], name: str) -> list[Summary]:
    """The matches that count for a player's rating, the latest first."""
    return [match for match in played_matches(matches, name) if not match.helped]


def without_copies(matches: Iterable[Summary]) -> list[Summary]:
    """One copy of each match: the one finished first, or else the one with the most rounds.

    A later copy of a pad is a correction and not a second try, so there the latest counts.
    """

    def precedence(match: Summary) -> tuple[bool, int, float, float]:
        unfinished, time = match.final_points is None, match.played.timestamp()
        return (
            unfinished,
            -match.played_rounds if unfinished else 0,
            -time if match.is_pad else time,
            -match.stored.timestamp(),
        )

    first: dict[object, Summary] = {}
    for match in sorted(matches, key=precedence):
        first.setdefault(match.origin or match.path, match)
    return list(first.values())


def names(matches: Iterable[Summary]) -> list[str]:
    """The names of the humans who have finished a round, those with the most matches first."""
    humans = (
        match.players[seat].name for match in without_copies(matches) for seat in match.people
    )
    return [name for name, _ in Counter(humans).most_common()]


def statistics_of(matches: Iterable[Summary], name: str, play: Play) -> PlayerStatistics:
    """A player's statistics for one way of playing.

    A round or match counts as helped if the computer played part of it for this player.
    """
    finals, placed, largest = [], Counter[int](), 0
    sums = defaultdict[Contract | OwnName, list[float]](lambda: [0, 0, 0])
    by_level = defaultdict[Kind, list[int]](list)
    for match in without_copies(matches):
        if (seat := seat_of(match, name)) is None:
            continue
        own = match.tallies(seat)
        for tally in own:
            if _play_of(match, tally.computer_helped) is play:
                so_far = sums[_contract_of(tally)]
                so_far[0] += tally.rounds
                so_far[1] += tally.points
                so_far[2] += tally.points - tally.table_points / len(match.totals)
        if match.final_points is None or seat >= len(match.totals):
            continue
        alone = sum(tally.rounds for tally in own if not tally.computer_helped)
        if _play_of(match, alone < match.played_rounds) is not play:
            continue
        placed[places(match.totals)[seat]] += 1
        largest = max(largest, len(match.totals))
        if match.has_stake:
            finals.append((match.started, match.final_points[seat]))
            others = (kind for other, kind in enumerate(match.kinds) if other != seat)
            by_level[max(others, key=_KINDS.index)].append(match.final_points[seat])
    listed = in_listing_order({contract: each[0] for contract, each in sums.items()})
    return PlayerStatistics(
        sorted(finals),
        [placed[place] for place in range(1, largest + 1)],
        {
            c: ContractStats(int(sums[c][0]), sums[c][1] / sums[c][0], sums[c][2] / sums[c][0])
            for c in listed
        },
        {k: LevelStats(len(by_level[k]), fmean(by_level[k])) for k in Kind if k in by_level},
    )


def _play_of(match: Summary, computer_helped: bool) -> Play:
    if match.is_pad:
        return Play.REAL_CARDS
    return Play.HELPED if match.helped or computer_helped else Play.UNAIDED


def _contract_of(tally: Tally) -> Contract | OwnName:
    return OwnName(tally.contract) if tally.is_own else Contract(tally.contract)
