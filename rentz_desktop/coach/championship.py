"""A group's standings over its evenings. They are derived from the records, and never stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.dates import EARLIEST, recency
from rentz_desktop.storage.groups import Group

from .evenings import Evening, EveningRow
from .profiles import Profiles
from .seasons import ALL_TIME, Season, season_of

FEWEST_MEMBERS = 2  # An evening counts for a group if this many of its members played.


class StandingsRow(NamedTuple):
    """One person's figures over a season."""

    rank: int
    name: str
    evenings: int
    wins: int  # A shared first place counts.
    points: int  # By place, on the group's scale.
    total: int
    stake: int  # The sum of the final points.


@dataclass(frozen=True, slots=True)
class Championship:
    """The standings of one group in one season."""

    key: str
    group: Group
    seasons: list[Season]  # Those that can be shown, the latest first, and then all time.
    season: Season
    evenings: int
    rows: list[StandingsRow]
    has_stake: bool
    to_repeat: Evening | None  # The group's latest evening with no computer at the table.


def with_a_default(stored: Mapping[str, Group]) -> Mapping[str, Group]:
    """The stored groups. Without any, there is one of everyone."""
    return stored or {"everyone": Group()}


def person_of(member: str, profiles: Profiles) -> str:
    """The present name of a member, who may have been renamed or merged since."""
    return profiles.owner_of(member) or member


def championship(
    evenings: Sequence[Evening],
    profiles: Profiles,
    groups: Mapping[str, Group],
    today: date,
    key: str = "",
    season: Season | None = None,
) -> Championship:
    """The standings of the group with this key, or else of the one that played last.

    `evenings` come with the latest first. Without a `season` that the group has, its present one
    is shown, or its last while a new year has no evening yet.
    """
    if key not in groups:
        key = _played_last(evenings, profiles, groups)
    group = groups[key]
    own = list(_evenings_of(group, evenings, profiles))
    seasons = _seasons(group, own, today)
    if season is None or season not in seasons:
        season = next(each for each in seasons if each.first <= today)
    counted = [evening for evening in own if season.holds(evening.day)]
    results = [row for evening in counted for row in evening.rows]
    return Championship(
        key,
        group,
        seasons,
        season,
        len(counted),
        _standings(results, group.scale),
        any(row.final_points is not None for row in results),
        next((evening for evening in own if {*evening.last_sheet.kinds} == {Kind.HUMAN}), None),
    )


def _evenings_of(
    group: Group, evenings: Iterable[Evening], profiles: Profiles
) -> Iterator[Evening]:
    """The evenings that count for a group, with the rows of its members only."""
    members = {person_of(member, profiles) for member in group.members}
    for evening in evenings:
        rows = tuple(row for row in evening.rows if row.name in members or not members)
        if len(rows) >= FEWEST_MEMBERS:
            yield evening._replace(rows=rows)


def _played_last(
    evenings: Sequence[Evening], profiles: Profiles, groups: Mapping[str, Group]
) -> str:
    """The key of the group with the latest evening. Of several, the one with most members there."""

    def claim(key: str) -> tuple[object, ...]:
        if not (latest := next(_evenings_of(groups[key], evenings, profiles), None)):
            return (False, EARLIEST), 0
        return recency(latest.started), len(latest.rows) if groups[key].members else 0

    return max(groups, key=claim)


def _seasons(group: Group, evenings: Iterable[Evening], today: date) -> list[Season]:
    """The seasons with an evening, and one that the group has started and not yet played in."""
    starts = group.season_starts
    found = {season_of(day, starts) for day in {evening.day for evening in evenings}}
    if not found or (starts and starts[0] <= today):
        found.add(season_of(today, starts))
    return [*sorted(found - {ALL_TIME}, reverse=True), ALL_TIME]


def _standings(results: Iterable[EveningRow], scale: Sequence[int]) -> list[StandingsRow]:
    """Most points first, then most wins, then the highest total. People equal in all share."""
    by_name = defaultdict[str, list[EveningRow]](list)
    for result in results:
        by_name[result.name].append(result)
    unranked = [
        StandingsRow(
            rank=0,
            name=name,
            evenings=len(own),
            wins=sum(each.place == 1 for each in own),
            points=sum(scale[min(each.place, len(scale)) - 1] for each in own),
            total=sum(each.total for each in own),
            stake=sum(each.final_points or 0 for each in own),
        )
        for name, own in sorted(by_name.items())
    ]
    ranks: dict[tuple[int, ...], int] = {}
    return [
        row._replace(rank=ranks.setdefault(_merit(row), position))
        for position, row in enumerate(sorted(unranked, key=_merit, reverse=True), 1)
    ]


def _merit(row: StandingsRow) -> tuple[int, ...]:
    return row.points, row.wins, row.total
