import csv
import time
from dataclasses import replace
from datetime import datetime
from threading import get_ident

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QLabel

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.coach.phrases import Seat, phrase
from rentz_desktop.engine import amend
from rentz_desktop.engine.cards import KING_OF_HEARTS
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.screens.coach.charts import local_day
from rentz_desktop.ui.screens.coach.learn import LearnScreen
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import NAMES, set_language
from rentz_desktop.ui.widgets import export_dialog
from rentz_desktop.ui.widgets.exports import as_text
from tests.matches import blunder, random_match
from tests.ui.looking import remark, said

Key = Qt.Key
ODD_NAMES = ("<b>Ana</b>", "A&B", "%1 {name}")


def coach_panel(driver, *names):
    driver.wait(
        lambda: (
            driver.table_widget.coach_panel
            and driver.table_widget.coach_panel.objectName() in names
        )
    )
    return said(driver.table_widget.coach_panel)


def take(driver, action):
    if str(action).startswith("neve:"):
        driver.click("blind")
    driver.click(str(action))


def go_through(driver, lesson):
    """Play a lesson, with one wrong move at each task that allows one."""
    for scene in lesson.scenes:
        for exercise in scene.exercises:
            driver.wait(lambda: True)
            coach_panel(driver, "task")
            legal = driver.window.front.match.session.game.legal_actions()
            if wrong := [a for a in legal if a not in exercise.answers and "neve:" not in str(a)]:
                take(driver, wrong[0])
                assert coach_panel(driver, "wrong")
            take(driver, exercise.answers[0])
        coach_panel(driver, "moral")
        driver.press(Key.Key_Return)


def test_the_first_start_leads_through_every_lesson_and_stores_no_match(launch, tmp_path):
    driver = launch()
    driver.app.preferences.change(play_forced=True)
    driver.click("guided")
    for lesson in LESSONS:
        go_through(driver, lesson)
    assert isinstance(driver.window.front, LearnScreen)
    assert "12 of 12 done" in said(driver.window.front)
    assert not list(MatchStore(tmp_path / "data").paths())
    assert launch().find("guided") is None


def test_home_stops_offering_the_guided_round_as_soon_as_it_is_done(launch):
    driver = launch()
    driver.click("guided")
    driver.press(Key.Key_Escape, Key.Key_Escape)
    driver.click("guided")
    go_through(driver, LESSONS[0])
    driver.press(Key.Key_Escape)
    assert driver.window.focusWidget().objectName() == LESSONS[1].key
    driver.press(Key.Key_Escape)
    assert driver.find("learn") and driver.find("guided") is None


def test_a_wrong_move_gets_its_reason_and_then_the_answer(launch):
    driver = launch()
    driver.click("guided")
    coach_panel(driver, "task")
    driver.click("KH")
    assert "You must follow suit" in coach_panel(driver, "wrong")
    driver.click("AS")
    assert "The ace is the highest card" in coach_panel(driver, "wrong")
    assert driver.table_widget.marked is None
    driver.click("AS")
    assert str(driver.table_widget.marked) == "7S"


def test_the_first_start_offers_a_short_match_in_one_click(launch):
    driver = launch()
    driver.click("short-match")
    driver.wait_to_be_asked()
    assert driver.play.match.session.setup.rules.rounds == 8


def test_a_mistake_leads_from_the_report_to_the_study_board(launch):
    driver = launch(blunder())
    driver.press(Key.Key_S)
    driver.click("report")
    report = driver.window.front
    driver.wait(lambda: report.is_complete)
    assert "Your decisions: −100" in said(report) and driver.find("replay") is None
    driver.press(Key.Key_Return)
    assert "leaves K♥ to someone else" in remark(driver)


def test_a_stored_match_has_a_report_that_can_be_stopped_and_its_deals_played_again(
    launch, tmp_path
):
    *_, end = random_match(3, 2, picks=2)
    MatchStore(tmp_path / "data").add(end)
    driver = launch()
    driver.click("matches")
    driver.click(list(driver.window.front.category.buttons.values())[1])
    driver.click("review")
    report = driver.window.front
    driver.click("stop")
    assert driver.find("stop").accessibleName() == "Continue" and not report.is_complete
    driver.click("stop")
    driver.wait(lambda: report.mistakes.rows.rows)
    driver.click("replay")
    again = driver.play.match.session.game
    assert again.deals[0].dealt == end.deals[0].dealt and not again.round_scores


def test_statistics_fill_in_the_background_and_lead_to_practice(launch, tmp_path):
    *_, end = random_match(3, 2, picks=2)
    for _ in range(7):
        MatchStore(tmp_path / "data").add(end)
    driver = launch()
    driver.click("statistics")
    screen = driver.window.front
    assert len(screen.overview.figures.finals) == 7
    driver.click(screen.play.buttons[None])
    driver.click("practise")
    setup = driver.play.match.session.setup
    assert setup.rules.contracts == (Contract.KING,) and setup.assisted


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot switch the time zone")
def test_a_match_is_dated_by_the_players_own_clock(monkeypatch):
    with monkeypatch.context() as romania:
        romania.setenv("TZ", "EET-2")
        time.tzset()
        day = local_day(datetime.fromisoformat("2026-12-31T22:30:00Z"))
    time.tzset()
    assert day == "1 Jan 2027"


@pytest.mark.parametrize("name", ODD_NAMES)
def test_the_report_the_review_and_statistics_show_a_name_as_typed(launch, name):
    start = blunder()
    driver = launch(amend.with_players(start, [Player(name, Kind.HUMAN), *start.setup.players[1:]]))
    driver.press(Key.Key_S)
    driver.click("report")
    assert driver.window.front.who.currentText() == name
    driver.wait(lambda: driver.window.front.is_complete)
    driver.press(Key.Key_Return)
    assert f"{name} plays A♥" in remark(driver)
    labels = driver.find("remark").findChildren(QLabel)
    assert {(x.textFormat(), x.buddy()) for x in labels} == {(Qt.TextFormat.PlainText, None)}
    driver.app.go_home()
    driver.click("statistics")
    assert driver.window.front.who.currentText() == name


@pytest.mark.parametrize("language", NAMES)
def test_a_reason_gives_a_name_as_typed_even_as_its_first_word(language):
    set_language(language)
    try:
        for name in ("iulia", *ODD_NAMES):
            setup = amend.with_players(blunder(), [Player(name, Kind.HUMAN)]).setup
            text = "{name} takes this trick, and so pays for your {better}."
            said = phrase(text, name=Seat(0), better=KING_OF_HEARTS)
            assert coach_phrases.sentence(said, setup).startswith(name)
    finally:
        set_language(Language.ENGLISH)


@pytest.fixture
def exported(launch, tmp_path):
    def export(name):
        *_, end = random_match(4, 2)
        names = ("=1+1", "Ștefan, „țâr”", "@x", "007")
        players = [replace(p, name=n) for p, n in zip(end.setup.players, names, strict=True)]
        driver = launch(amend.with_players(end, players))
        driver.click("sheet")
        driver.click("export")
        driver.click(name[-3:])
        dialog = driver.window.findChild(QFileDialog)
        dialog.fileSelected.emit(str(tmp_path / name))
        driver.wait(lambda: driver.find("ok"), "the message")
        dialog.reject()
        return driver, end

    return export


def test_the_csv_keeps_diacritics_and_makes_no_name_a_formula(exported, tmp_path):
    _, end = exported("sheet.csv")
    content = (tmp_path / "sheet.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    text = content.decode("utf-8-sig")
    head, *rounds, totals, finals = csv.reader(text.splitlines(), delimiter=text[len('"Round"')])
    assert head[4:] == ["'=1+1", "Ștefan, „țâr”", "'@x", "'007"]
    assert {row[1] for row in rounds} == set(head[4:])
    assert tuple(tuple(map(int, row[4:])) for row in rounds) == end.round_scores
    assert (*map(int, totals[4:]), *map(int, finals[4:])) == (*end.totals, *end.final_points)


@pytest.mark.parametrize("name", ["<b>Ana</b>", "A&B", "„Bunica”", "🙂 Ion"])
def test_a_cell_holds_a_name_as_typed(name):
    assert as_text(name) == name


@pytest.mark.parametrize("name", ["%1", "+A1", "-A1", " =A1", "\uff1dA1", "(1)", "€5", "'a", "1e3"])
def test_a_cell_guards_a_name_that_a_spreadsheet_would_change(name):
    assert as_text(name) == f"'{name}"


def test_the_picture_holds_every_round_in_a_small_window(exported, tmp_path):
    exported("sheet.png")
    assert QImage(str(tmp_path / "sheet.png")).height() > 28 * 60


def test_a_picture_is_compressed_off_the_gui_thread(exported, monkeypatch):
    threads = []
    monkeypatch.setattr(export_dialog, "write_picture", lambda *_: threads.append(get_ident()))
    exported("sheet.png")
    assert len(threads) == 1 and get_ident() not in threads


def test_an_export_that_fails_names_the_cause(exported):
    driver, _ = exported("no-such-folder/sheet.csv")
    driver.wait(lambda: driver.window.dialogs)
    assert "could not be exported" in said(driver.window.front)
    assert "No such file or directory" in said(driver.window.front)
