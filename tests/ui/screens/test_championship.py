"""The championship, as a family uses it."""

import csv
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QScrollArea

from rentz_desktop import clock
from rentz_desktop.coach.overview import Shared
from rentz_desktop.coach.statistics import Play
from rentz_desktop.storage.groups import Group
from rentz_desktop.storage.match_store import MatchStore
from tests.evenings import evening_pad
from tests.matches import game, played_until
from tests.pads import KING, pad
from tests.ui.looking import SOLO, choose_file, said

Key = Qt.Key
LAST_YEAR = evening_pad({"Ana": 0, "Ion": 50, "Dan": 100}, "2025-06-06T12:00:00Z")
SPRING = evening_pad({"Ana": 100, "Ion": 0, "=1+1": -100}, "2026-03-06T12:00:00Z", neve=True)


@pytest.fixture
def statistics(launch, tmp_path, monkeypatch):
    """Store these matches, start the program and open Statistics."""
    monkeypatch.setattr(clock, "today", lambda: date(2026, 3, 31))

    def statistics(*matches):
        for match in matches:
            MatchStore(tmp_path / "data").add(match)
        driver = launch()
        driver.click("statistics")
        return driver, driver.window.front.championship

    return statistics


def points(view):
    return {row.name: row.points for row in view.shown.rows}


def choose(driver, dropdown, label):
    assert dropdown.findText(label) >= 0
    dropdown.setCurrentText(label)
    driver.wait_until_loaded()


def from_menu(driver, entry):
    driver.click("groups")
    driver.click(entry)
    return driver.window.front


def test_a_family_with_only_pads_first_sees_its_standings(statistics, tmp_path):
    driver, view = statistics(LAST_YEAR, SPRING)
    shown = said(driver.window)
    assert "1. Ana: 10 (wins: 1, evenings: 1, total: 100, stake: +30)" in shown
    assert "rating" not in shown and not driver.window.front.who.isVisible()
    choose(driver, view.season, "All time")
    assert points(view) == {"Ana": 14, "Ion": 12, "Dan": 10, "=1+1": 4}
    assert not (tmp_path / "data" / "groups.json").exists()


def test_an_unfinished_first_pad_says_when_the_standings_will_come(statistics):
    driver, _ = statistics(pad(KING))
    assert "first evening is finished" in said(driver.window)
    assert not driver.find("again") and not driver.find("share")


def test_someone_who_plays_alone_sees_no_championship(statistics):
    driver, view = statistics(played_until(game(SOLO, contracts=["king"])))
    tab = driver.window.front.play.buttons[Shared.CHAMPIONSHIP]
    assert not tab.isVisible() and not view.isVisible()


def test_the_next_pad_is_one_tap_away_and_has_the_present_names(statistics):
    driver, view = statistics(LAST_YEAR, SPRING)
    tabs = driver.window.front.play.buttons
    driver.click(tabs[Play.REAL_CARDS])
    choose(driver, driver.window.front.who, "Ana")
    driver.click("profile")
    driver.window.front.name.setText("Bunica")
    driver.click("save")
    driver.click(tabs[Shared.CHAMPIONSHIP])
    assert points(view)["Bunica"] == 10
    driver.click("again")
    setup = driver.app.controllers.current.open_match.match.setup
    assert [player.name for player in setup.players] == ["Bunica", "Ion", "=1+1"]
    assert (setup.rules, setup.first_chooser) == (SPRING.setup.rules, 1)


def test_a_group_is_made_kept_changed_and_deleted(statistics):
    driver, view = statistics(LAST_YEAR, SPRING)
    dialog = from_menu(driver, "new")
    for name, problem in (("", "Give the group"), ("everyone", "Another group"), ("Noi", "Tick")):
        dialog.name.setText(name)
        driver.click("save")
        assert problem in said(dialog)
    driver.click(dialog.people["Ana"])
    driver.click(dialog.people["Dan"])
    assert "Tick" not in said(dialog)
    dialog.scale[0].spin.setValue(5)
    driver.click("save")
    assert "cannot get more points" in said(dialog)
    dialog.scale[0].spin.setValue(25)
    driver.click("save")
    assert points(view) == {"Dan": 25, "Ana": 4}

    driver, view = statistics()
    choose(driver, view.group, "Noi")
    choose(driver, view.season, "All time")
    from_menu(driver, "edit").name.setText("<b>Noi</b>")
    driver.click("save")
    assert (view.group.currentText(), view.season.currentText()) == ("<b>Noi</b>", "All time")
    from_menu(driver, "delete")
    driver.click("delete")
    assert driver.app.user_data.groups.entries == {"everyone": Group()}
    assert len(view.shown.rows) == 3 and not view.group.isVisible()


def test_saving_a_group_keeps_both_names_of_a_merged_member(statistics):
    driver, _ = statistics(LAST_YEAR, SPRING)
    data, ours = driver.app.user_data, Group("Noi", ("Dan", "=1+1", "Ana"))
    data.groups.change({"ours": ours})
    data.profiles.change({"=1+1": "Dan"})
    driver.click("back")
    driver.click("statistics")
    assert list(from_menu(driver, "edit").people) == ["Ana", "Dan", "Ion"]
    driver.click("save")
    assert data.groups.entries == {"ours": ours}


def test_a_season_is_started_on_a_day_that_exists_and_can_be_taken_back(statistics):
    driver, view = statistics(LAST_YEAR, SPRING)
    first_day = from_menu(driver, "season").first_day
    first_day.month.setCurrentIndex(1)
    assert first_day.value() == date(2026, 2, 28)
    driver.click("start")
    assert view.season.currentText() == "Since 28 Feb 2026" and view.shown.evenings == 1
    from_menu(driver, "season")
    driver.click("start")
    assert (view.season.itemText(1), view.shown.rows) == ("28 Feb 2026 – 30 Mar 2026", [])
    dialog = from_menu(driver, "season")
    driver.click("start")
    assert "already starts" in said(dialog)
    driver.click("join")
    assert view.season.currentText() == "Since 28 Feb 2026"


def test_the_standings_are_shared_as_text_as_a_table_and_as_a_picture(statistics, tmp_path):
    driver, _ = statistics(SPRING)
    for kind in ("csv", "png", "text", "picture"):
        driver.click("share")
        driver.click(kind)
        if kind == "text":
            lines = QGuiApplication.clipboard().text().splitlines()
        elif kind != "picture":
            choose_file(driver, tmp_path / "ours")
            driver.wait(lambda: driver.find("ok"))
        driver.click("ok")
    assert lines[:2] == ["Rentz championship: Everyone", "Season 2026 · 1 evening"]
    assert lines[4] == "3. =1+1: 4 (wins: 0, evenings: 1, total: −100, stake: −30)"
    table = (tmp_path / "ours.csv").read_text("utf-8-sig")
    head, *_, last = csv.reader(table.splitlines(), delimiter=table[len('"Place"')])
    assert head == ["Place", "Player", "Points", "Wins", "Evenings", "Total", "Stake"]
    assert last == ["3", "'=1+1", "4", "0", "1", "-100", "-30"]
    picture = QImage(str(tmp_path / "ours.png"))
    assert picture.width() > 1500 and picture.size() == QGuiApplication.clipboard().image().size()
    QGuiApplication.clipboard().clear()


def test_the_keyboard_reaches_everything_and_scrolls_long_standings(statistics):
    tables = ({f"{letter}{n}": n for n in range(6)} for letter in "AB")
    driver, view = statistics(*map(evening_pad, tables))
    reached = []
    for _ in range(6):
        driver.press(Key.Key_Tab, Key.Key_PageDown)
        reached.append(driver.window.focusWidget().accessibleName().split(":")[0])
        driver.wait_until_loaded()
    assert reached[:3] == ["Season", "Share…", "Groups and seasons"]
    assert reached[3:] == ["Standings", "Same people again", "Back"]
    assert view.findChild(QScrollArea).verticalScrollBar().value() > 0
