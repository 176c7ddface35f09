"""Evenings, of one sheet or of several linked ones."""

import time
from datetime import date

import pytest

from rentz_desktop.coach.evenings import evening_standings, finished_evenings
from rentz_desktop.engine.players import Kind, Player
from tests.evenings import sheet, summary
from tests.pads import KING, pad

EARLY = sheet({"Ana": 100, "Ion": 0, "Radu": -100}, "2026-03-06T18:00:00Z")
LATE = sheet({"Ana": -300, "Ion": 100, "Radu": -100, "Oana": 0}, "2026-03-06T20:00:00Z")
LINKED = [EARLY._replace(evening="friday"), LATE._replace(evening="friday")]


def test_a_computer_keeps_its_place_even_under_a_persons_name():
    players = (Player("Ana", Kind.EASY), Player("Ana", Kind.HUMAN), Player("Ion", Kind.HUMAN))
    match = EARLY._replace(players=players, kinds=tuple(player.kind for player in players))
    assert evening_standings([match]) == [("Ana", 0, 2, 0), ("Ion", -100, 3, -30)]


def test_a_match_that_is_unfinished_or_ended_before_a_round_counts_for_nothing():
    assert (
        finished_evenings([summary(pad(KING)), EARLY._replace(played_rounds=0, totals=[0] * 3)])
        == []
    )


def test_linked_sheets_are_one_evening_that_began_with_the_first():
    (evening,) = finished_evenings(LINKED[::-1])
    assert (evening.started, evening.last_sheet) == (EARLY.started, LINKED[1])
    assert evening.rows == (
        ("Ion", 100, 1, 40),
        ("Oana", 0, 2, 20),
        ("Ana", -200, 3, -10),
        ("Radu", -200, 3, -30),
    )


def test_an_evening_has_standings_so_far_but_counts_only_once_its_last_sheet_is_finished():
    sheets = [LINKED[0], LINKED[1]._replace(final_points=None)]
    assert evening_standings(sheets)[:2] == [("Ion", 100, 1, 0), ("Oana", 0, 2, None)]
    assert finished_evenings(sheets) == []


def test_a_last_sheet_that_ended_before_a_round_only_closes_the_evening():
    sheets = [LINKED[0], LINKED[1]._replace(played_rounds=0, totals=[0] * 4)]
    (evening,) = finished_evenings(sheets)
    assert list(evening.rows) == evening_standings(sheets) == evening_standings([EARLY])
    assert evening.last_sheet == LINKED[0]


def test_a_penalty_counts_on_a_sheet_with_no_round():
    (evening,) = finished_evenings(
        [LINKED[0], LINKED[1]._replace(played_rounds=0, totals=[-50, 0, 0, 0])]
    )
    assert evening.rows[0][:2] == ("Ana", 50)


def test_a_guest_cannot_win_by_playing_less():
    sheets = [LINKED[0], LINKED[1]._replace(played_rounds=1, totals=[-300, -300, -300, 0])]
    assert [(row.name, row.place) for row in evening_standings(sheets)][::3] == [
        ("Ana", 1),
        ("Oana", 4),
    ]


def test_someone_who_only_sat_in_gets_no_row():
    match = EARLY._replace(players=(*EARLY.players, Player("Vecina", Kind.HUMAN)))
    assert [row.name for row in evening_standings([match])] == ["Ana", "Ion", "Radu"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot switch the time zone")
def test_an_evening_is_dated_by_the_local_time_of_its_start(monkeypatch):
    (evening,) = finished_evenings([sheet({"A": 0, "B": 1, "C": 2}, "2025-12-31T22:30:00Z")])
    with monkeypatch.context() as romania:
        romania.setenv("TZ", "EET-2")
        time.tzset()
        day = evening.day
    time.tzset()
    assert day == date(2026, 1, 1)
