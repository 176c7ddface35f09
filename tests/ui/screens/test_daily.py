"""The deal of the day, and the score to beat."""

import json
from datetime import date, timedelta
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from rentz_desktop import clock
from rentz_desktop.ai import levels, player
from rentz_desktop.coach import puzzle_making
from rentz_desktop.engine import Game, RecordError, amend
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.shuffle import player_seed
from rentz_desktop.match.daily import daily_match, expert_totals
from rentz_desktop.match.factories import same_deals
from rentz_desktop.match.opponents import opponents_of
from rentz_desktop.storage.daily import DailyEntry, DailyResult, daily_file, streak
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.ui.text.terms import signed
from tests.matches import NAMES, game, played_until, record
from tests.ui.looking import SOLO, said

DAY = date(2027, 2, 28)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """The first item is today's date."""
    days = [DAY]
    monkeypatch.setattr(clock, "today", lambda: days[0])
    return days


@pytest.fixture(autouse=True)
def expert_without_search(monkeypatch):
    def params_of(level):
        return levels.params_of(Kind.HARD if level is Kind.EXPERT else level)

    monkeypatch.setattr(player, "params_of", params_of)


def open_daily(driver):
    driver.app.go_home()
    driver.click("learn")
    driver.click("daily")


def score_to_beat(driver):
    driver.wait(lambda: driver.find("to-beat") and "still playing" not in said(driver.window))
    return said(driver.find("to-beat"))


def test_the_date_alone_decides_the_cards():
    first, second = daily_match(DAY, NAMES[:4]), daily_match(DAY, NAMES[2:])
    assert first.deals[0].notation == second.deals[0].notation
    assert first.setup.first_chooser == second.setup.first_chooser
    assert (first.setup.seed, first.setup.rules.rounds) == (20270228, 4)
    assert daily_match(DAY + timedelta(1), NAMES[:4]).deals[0].dealt != first.deals[0].dealt


def test_the_deal_of_the_day_cannot_be_stopped_and_a_stop_made_elsewhere_is_no_result(launch):
    driver = launch()
    open_daily(driver)
    driver.click("menu")
    assert not driver.find("finish")
    path = driver.play.match.path
    driver.app.go_home()
    stored, saver = driver.app.user_data.matches.open(path)
    saver.save(amend.stop(stored))
    saver.release()
    driver = launch()
    open_daily(driver)
    driver.wait(lambda: driver.prompt == "match-over")
    assert driver.app.user_data.daily.entries[DAY.isoformat()].result is None


def test_whoever_plays_as_expert_does_gets_its_totals():
    now = daily_match(DAY, NAMES[:4])
    expert = player.create_player("expert", player_seed(now.setup.seed, 0))
    players = opponents_of(now.setup) | {0: expert}
    while now.to_move is not None:
        now = now.apply(players[now.to_move].choose(now.view(now.to_move)))
    assert list(expert_totals(DAY, Event())) == [row[0] for row in same_deals(now).setup.to_beat]


@pytest.mark.parametrize(
    ("days_ago", "expected"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0)]
)
def test_a_streak_ends_only_with_a_whole_day_missed(days_ago, expected):
    entries = {str(DAY - timedelta(n)): DailyEntry("begun") for n in range(5)}
    done = DailyEntry("done", DailyResult(0, 0, False))
    entries |= {str(DAY - timedelta(n)): done for n in days_ago}
    assert streak(entries, DAY) == expected


def test_two_days_make_a_streak_and_a_line_to_share(launch, calendar, monkeypatch):
    # A puzzle from this match's mistakes would be announced in place of the streak.
    monkeypatch.setattr(puzzle_making, "make_puzzle", lambda *_, **__: None)
    driver = launch()
    open_daily(driver)
    driver.play_until("round-over")
    experts = list(expert_totals(DAY, Event()))
    assert f"Expert has {signed(experts[0])} after" in score_to_beat(driver)

    driver = launch()
    assert "Today’s deal is waiting" in said(driver.find("learn"))
    open_daily(driver)
    driver.wait_to_be_asked()
    assert driver.play.table.round_number == 2 and not driver.find("to-beat")
    driver.play_until("match-over")
    assert "1 day in a row" in score_to_beat(driver)
    total = signed(driver.play.table.sheet.totals[0])
    driver.click("share")
    assert QGuiApplication.clipboard().text() == (
        f"Rentz, deal of the day 2027-02-28 · {total} against Expert’s {signed(experts[-1])}"
        " · 1 day in a row"
    )
    driver = launch()
    assert "Done for today" in said(driver.find("learn"))
    open_daily(driver)
    driver.wait(lambda: driver.find("share"), "the finished match")

    calendar[0] += timedelta(1)
    driver = launch()
    open_daily(driver)
    driver.wait_to_be_asked()
    driver.play.match.session.mark_assisted()
    calendar[0] += timedelta(1)  # It counts for its own date, even if it ends after midnight.
    driver.play_until("match-over")
    score_to_beat(driver)
    driver.click("share")
    assert QGuiApplication.clipboard().text().endswith("With help · 2 days in a row")


def test_a_deleted_try_starts_again_as_assisted(launch):
    driver = launch()
    open_daily(driver)
    assert not driver.play.match.session.setup.assisted
    driver.app.go_home()
    matches = driver.app.user_data.matches
    matches.delete(*matches.store.paths())
    open_daily(driver)
    assert driver.play.match.session.setup.assisted


def test_a_bad_entry_costs_no_other_day(launch, tmp_path):
    done = {"match": "gone.rentz", "total": 5, "expert": -10}
    entries = {"yesterday": done, "2027-02-27": done, "2027-02-28": done}
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "daily.json").write_text(json.dumps({"version": 1, "entries": entries}))
    driver = launch()
    driver.wait(lambda: driver.window.dialogs)
    assert "yesterday" in said(driver.window.front)
    driver.press(Qt.Key.Key_Return)
    open_daily(driver)
    assert "+5 against Expert’s −10 · 2 days in a row" in said(driver.window.front)


def test_the_same_deals_show_last_times_total_after_each_round_even_when_resumed(launch):
    first = played_until(game(SOLO, picks=1))
    launch(same_deals(first)).play_until("round-over")
    driver = launch()
    driver.click("resume")
    driver.play_until("round-over")
    then = first.round_scores[0][0] + first.round_scores[1][0]
    assert f"Last time you had {signed(then)} after" in score_to_beat(driver)


@pytest.mark.parametrize("to_beat", [5, [5], [[1, 2]], [[1, 2, "3"]]])
def test_totals_to_beat_must_fit_the_table(to_beat):
    with pytest.raises(RecordError, match="to_beat"):
        Game.from_record(record() | {"to_beat": to_beat})


def test_a_result_is_kept_when_the_window_closes_before_expert_is_done(
    launch, monkeypatch, tmp_path
):
    def slow(level):
        if level is Kind.EXPERT:
            may_play.wait(20)
        return usual(level)

    may_play, usual, driver = Event(), player.params_of, launch()
    monkeypatch.setattr(player, "params_of", slow)
    try:
        open_daily(driver)
        driver.play_until("match-over")
        total = driver.play.table.sheet.totals[0]
        driver.window.close()
        (entry,) = json.loads((tmp_path / "data" / "daily.json").read_bytes())["entries"].values()
        assert (entry["total"], "expert" in entry) == (total, False)
        driver = launch()
        driver.click("learn")
        assert "still playing your cards… · 1 day in a row" in said(driver.window)
    finally:
        may_play.set()
    expert = signed(list(expert_totals(DAY, Event()))[-1])
    driver.wait(lambda: f"{signed(total)} against Expert’s {expert}" in said(driver.window))


def test_a_deal_that_was_finished_elsewhere_gets_its_result(launch, tmp_path):
    end = played_until(daily_match(DAY, NAMES[:4]))
    name = MatchStore(tmp_path / "data").add(end).name
    daily_file(tmp_path / "data").update({DAY.isoformat(): DailyEntry(name)})
    driver = launch()
    driver.click("learn")
    driver.wait(lambda: f"{signed(end.totals[0])} against Expert’s" in said(driver.window))


def test_the_deal_stays_the_days_when_a_backup_takes_its_files_place(launch, tmp_path):
    driver = launch()
    open_daily(driver)
    driver.wait_to_be_asked()
    driver.app.user_data.save_queue.flush()
    (path := driver.play.match.path).write_text(path.read_text() + " ")
    driver.play_until("round-over")
    assert (
        driver.app.user_data.daily.entries[DAY.isoformat()].match
        == driver.play.match.path.name
        != path.name
    )


def test_an_earlier_deal_can_be_played_and_mends_no_streak(launch, tmp_path):
    done = DailyEntry("done", DailyResult(0, 0, False))
    file, yesterday = daily_file(tmp_path / "data"), DAY - timedelta(1)
    file.update({str(DAY): done, str(DAY - timedelta(2)): done})
    driver = launch()
    for name in ("learn", "past-deals"):
        driver.click(name)
    driver.press(Qt.Key.Key_Return)
    assert driver.play.match.match.deals[0].dealt == daily_match(yesterday, NAMES).deals[0].dealt
    driver.app.user_data.save_queue.flush()
    entries = file.load()
    entries[str(yesterday)] = entries[str(yesterday)]._replace(result=done.result)
    assert entries[str(yesterday)].is_late and streak(entries, DAY) == 1
