"""The championship's words: its groups, seasons and standings."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from rentz_desktop.coach.championship import Championship, StandingsRow
from rentz_desktop.coach.seasons import ALL_TIME, Season
from rentz_desktop.storage.groups import Group

from . import terms
from .translation import tr


def group_name(group: Group) -> str:
    return group.name or tr("Everyone", "a group")


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM yyyy")


def season_name(season: Season) -> str:
    if season == ALL_TIME:
        return tr("All time")
    if season == Season.of_year(season.first.year):
        return tr("Season {year}").format(year=season.first.year)
    if season.is_open:
        return tr("Since {date}").format(date=short_date(season.first))
    return f"{short_date(season.first)} – {short_date(season.last)}"


def period(shown: Championship) -> str:
    """The season, and how many evenings it has had."""
    return terms.dotted(season_name(shown.season), tr("%n evening(s)", "", shown.evenings))


def figure_heads(shown: Championship) -> list[str]:
    """The headings of the figures, in the order of `figures`."""
    heads = [tr("Points", "by place"), tr("Wins"), tr("Evenings"), tr("Total")]
    return [*heads, tr("Stake")] if shown.has_stake else heads


def figures(shown: Championship, row: StandingsRow) -> list[int]:
    values = [row.points, row.wins, row.evenings, row.total]
    return [*values, row.stake] if shown.has_stake else values


def standings_lines(shown: Championship) -> list[str]:
    """A line for each person. It has no columns, since a chat's letters differ in width."""
    line = (
        tr(
            "{rank}. {name}: {points} (wins: {wins}, evenings: {evenings}, total: {total}, "
            "stake: {stake})"
        )
        if shown.has_stake
        else tr("{rank}. {name}: {points} (wins: {wins}, evenings: {evenings}, total: {total})")
    )
    return [
        line.format(
            rank=row.rank,
            name=row.name,
            points=terms.number(row.points),
            wins=row.wins,
            evenings=row.evenings,
            total=terms.number(row.total),
            stake=terms.signed(row.stake),
        )
        for row in shown.rows
    ]


def legend(shown: Championship) -> str:
    """How the points and the stake come about."""
    scale = ", ".join(map(terms.number, shown.group.scale))
    said = tr("Points by place: {scale}.").format(scale=scale)
    stake = tr("The stake adds up the final points; a minus is owed. It is points, never money.")
    return f"{said} {stake}" if shown.has_stake else said
