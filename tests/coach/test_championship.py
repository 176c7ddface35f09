"""A group's seasons and standings."""

from dataclasses import replace
from datetime import date

import pytest

from rentz_desktop.coach.championship import championship, with_a_default
from rentz_desktop.coach.overview import Library, Shared, first_overview
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.seasons import ALL_TIME, Season, season_of
from rentz_desktop.storage.groups import Group
from tests.coach.test_evenings import EARLY, LATE, LINKED
from tests.evenings import evening_pad, sheet, summary
from tests.matches import game, played_until
from tests.pads import pad

TODAY = date(2026, 10, 1)


def standings(matches, group=None, links=None, today=TODAY, season=None):
    library = Library(matches, links or {})
    groups = with_a_default({"ours": group} if group else {})
    return championship(library.evenings, library.profiles, groups, today, season=season)


def points(shown):
    return {row.name: row.points for row in shown.rows}


def on_screen(*kinds, started="2026-04-01T18:00:00Z", **setup):
    end = played_until(game(kinds, contracts=["king"]))
    return summary(replace(end, setup=replace(end.setup, started=started, **setup)))


def test_the_standings_add_up_evenings_wins_points_totals_and_the_stake():
    shown = standings([EARLY, LATE])
    assert (shown.evenings, shown.has_stake) == (2, True)
    assert shown.rows == [
        (1, "Ion", 2, 1, 16, 100, 40),
        (2, "Ana", 2, 1, 13, -200, -10),
        (3, "Radu", 2, 0, 8, -200, -30),
        (4, "Oana", 1, 0, 6, 0, 20),
    ]


def test_equal_totals_share_the_place_its_points_and_the_win():
    shown = standings([sheet({"Ion": 5, "Ana": 5, "Radu": 0}, stake=0)])
    assert [row[:5] for row in shown.rows] == [
        (1, "Ana", 1, 1, 10),
        (1, "Ion", 1, 1, 10),
        (3, "Radu", 1, 0, 4),
    ]
    assert not shown.has_stake


def test_equal_points_are_parted_by_wins_and_then_by_the_total():
    shown = standings([EARLY], Group(scale=(0,) * 6))
    assert [(row.rank, row.name) for row in shown.rows] == [(1, "Ana"), (2, "Ion"), (3, "Radu")]


def test_a_guest_keeps_a_place_and_an_evening_needs_two_members():
    away = sheet({"Ana": 9, "Dan": 0, "Eva": 1}, "2026-05-01T18:00:00Z")
    shown = standings([LATE, away], Group("Noi", ("Ana", "Radu")))
    assert (shown.evenings, points(shown)) == (1, {"Radu": 4, "Ana": 3})


def test_played_matches_count_with_help_too_and_computers_get_no_row():
    shared = on_screen("human", "human", "easy", assisted=True)
    alone = on_screen("human", "easy", "easy", started="2026-05-01T18:00:00Z")
    shown = standings([shared, alone, EARLY])
    assert (shown.evenings, set(points(shown))) == (2, {"Ana", "Mihai", "Ion", "Radu"})
    assert shown.to_repeat.last_sheet == EARLY


def test_of_the_copies_of_a_pad_only_the_latest_correction_counts():
    def copy(totals, day):
        kept = evening_pad(totals)
        setup = replace(kept.setup, last_played=f"2026-03-{day}T10:00:00Z")
        return summary(replace(kept, setup=setup))

    copies = [copy({"Ana": 2, "Ion": 1, "Radu": 0}, 10), copy({"Ana": 2, "Ion": 3, "Radu": 0}, 11)]
    assert points(standings(copies)) == {"Ion": 10, "Ana": 6, "Radu": 4}


def test_a_seventh_place_gets_the_points_of_the_sixth():
    others = sheet({"A": -7, "B": -8, "C": -9, "D": -999}, "2026-03-06T21:00:00Z")
    assert points(standings([LINKED[0], others._replace(evening="friday")]))["Radu"] == 1


def test_figures_and_members_follow_renames_and_merges():
    other = sheet({"Mama": 9, "ion": 0, "Dan": 1}, "2026-05-01T18:00:00Z")
    links = Profiles({}, ["Ana", "Mama"]).joined(["Ana", "Mama"], "Bunica")
    shown = standings([EARLY, other], Group("Noi", ("Ana", "ION")), links)
    assert points(shown) == {"Bunica": 20, "Ion": 10}


@pytest.mark.parametrize(
    ("day", "season"),
    [
        (date(2024, 12, 31), Season.of_year(2024)),
        (date(2025, 8, 31), Season(date(2025, 1, 1), date(2025, 8, 31))),
        (date(2025, 9, 1), Season(date(2025, 9, 1), date(2026, 9, 14))),
        (date(2030, 1, 1), Season(date(2026, 9, 15))),
    ],
)
def test_seasons_are_years_until_a_group_starts_its_own(day, season):
    assert season_of(day, [date(2025, 9, 1), date(2026, 9, 15)]) == season


def test_a_new_year_shows_the_last_season_and_a_started_one_shows_itself():
    old = sheet({"Ana": 0, "Ion": 1, "Radu": 2}, "2025-06-01T18:00:00Z")
    shown = standings([old, EARLY], today=date(2027, 1, 2))
    assert shown.seasons == [Season.of_year(2026), Season.of_year(2025), ALL_TIME]
    assert (shown.season, shown.evenings) == (Season.of_year(2026), 1)
    assert standings([old, EARLY], season=ALL_TIME).evenings == 2
    fresh = standings([old, EARLY], Group(season_starts=(TODAY,)))
    assert (fresh.season, fresh.rows, fresh.to_repeat.last_sheet) == (Season(TODAY), [], EARLY)


def test_an_evening_dated_by_a_wrong_clock_is_not_the_latest():
    shown = standings([EARLY, sheet({"A": 0, "B": 1, "C": 2}, "2999-06-01T18:00:00Z")])
    assert (shown.season, shown.to_repeat.last_sheet) == (Season.of_year(2026), EARLY)


def test_the_group_that_played_last_is_shown_first():
    library = Library([EARLY, LATE], {})
    groups = {
        "everyone": Group(),
        "idle": Group("Colegii", ("Dan", "Eva")),
        "couple": Group("Noi doi", ("Ana", "Ion")),
        "family": Group("Familia", ("Ana", "Ion", "Oana")),
    }
    assert championship(library.evenings, library.profiles, groups, TODAY).key == "family"


def test_statistics_open_with_the_championship_only_after_a_match_between_people():
    def opening(*matches):
        shown = first_overview(Library(matches, {}), "Ana")
        return shown.topic, shown.has_championship

    alone = on_screen("human", "easy", "easy", started="2026-03-06T19:00:00Z")
    assert opening() == opening(alone) == (None, False)
    assert opening(EARLY, alone) == (None, True)
    assert opening(alone, LATE) == opening(summary(pad())) == (Shared.CHAMPIONSHIP, True)
