"""A match with real cards, from the home screen to the statistics."""

import json
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from rentz_desktop.engine import Game
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.files import write_json
from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.screens.matches.screen import Category
from rentz_desktop.ui.widgets.buttons import Pressable
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.pads import KING, QUEENS, RENTZ, pad, pad_record
from tests.ui.keeping_score import ENTER, ESC, correct, scores, stored, tap, write
from tests.ui.looking import choose_file, said


def test_a_pad_is_set_up_saved_at_each_round_and_continued(launch, tmp_path):
    driver = launch()
    tap(driver, "score-pad same deal")
    assert "Ana chooses" in said(driver.window)
    tap(driver, "king seat-2 save")
    assert stored(driver).parent == tmp_path / "data" / "pads"
    assert read_match(stored(driver)).sheet.totals == (0, 0, -100, 0)
    driver = launch()
    assert driver.find("resume").accessibleDescription() == "Round 2 of 28"
    driver.click("resume")
    assert "Mihai chooses" in said(driver.window)


def test_each_kind_of_round_is_entered_by_taps(keep):
    driver = keep(neve=True)
    tap(driver, "queens count-0-1 count-2-3 neve save rentz seat-2 seat-0 save")
    tap(driver, "totals-minus key-3 key-5 cell-KH-1 cell-Q-0 key-1 key-3 cell-D-0 key-4 save")
    assert scores(driver) == [(-50, 0, -150), (100, 0, 200), (-135, -265, 0)]
    assert "Picked before" in said(driver.find("queens")) and "Picked" not in said(
        driver.find("rentz")
    )


def test_each_kind_of_round_is_entered_by_keyboard(keep):
    driver = keep(neve=True)
    write(driver, "2103N " + "731 " + "53501304202 " + "1P-7 12 0 ")
    assert scores(driver) == [(-50, 0, -150), (100, 0, 200), (-135, -265, 0), (-7, 12, 0)]


def test_arrows_reach_a_count_above_nine(keep):
    driver = keep(players="ABCDE")
    write(driver, "39")
    driver.press(Qt.Key.Key_Up, Qt.Key.Key_Right, ENTER)
    assert scores(driver) == [(-200, 0, 0, 0, 0)]


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("2111 ", "3 queens entered, of 4"),
        ("454 ", "You have entered 9 tricks, but there are only 8."),
        ("1 ", "Tap a name"),
        ("1P2.5   ", "Ana: type a whole number"),
        ("5351 ", "You have entered 9 tricks"),
        ("5350 ", "How many queens"),
    ],
)
def test_what_does_not_add_up_is_said_and_not_saved(keep, keys, problem):
    driver = keep()
    write(driver, keys)
    assert problem in said(driver.window.front)
    assert not read_match(stored(driver)).rounds


def test_no_number_of_escapes_loses_a_half_entered_round(keep):
    driver = keep()
    write(driver, "22")
    driver.press(*[ESC] * 4)
    write(driver, "1 ")
    assert scores(driver) == [(-50, -25, -25)]
    write(driver, "22")
    driver.press(ESC)
    driver.click("discard")
    assert len(scores(driver)) == 1


def test_neve_is_offered_or_suggested_as_the_rules_say(keep):
    driver = keep()
    write(driver, "1N2 ")
    assert scores(driver) == [(0, -100, 0)]
    driver = keep(neve=True, neve_forced="always", neve_factor=3)
    assert "must be made blind" in said(driver.window)
    write(driver, "12 1N2")
    assert "Should have been blind" in said(driver.window.front)
    write(driver, " ")
    assert scores(driver) == [(0, -300, 0), (0, -100, 0)]


def test_nothing_moves_under_a_finger_that_taps_totals_down_the_rows(keep):
    def places():
        driver.wait(lambda: True)
        buttons = driver.window.front.findChildren(Pressable)
        return {b.objectName(): b.mapTo(driver.window, b.rect().center()) for b in buttons}

    driver = keep(players="ABCD")
    driver.click("totals-minus")
    before = places()
    tap(driver, "key-3 key-2 key-1 key-2")
    draft = driver.window.front.draft
    assert (draft.counts("trick"), draft.counts("KH")) == ([3, 2, 1, 2], [None] * 4)
    tap(driver, "key-1 key-1 key-1 key-1 key-2 key-2 key-2 cell-KH-2")
    assert places() == before
    assert "−175, −175" in said(driver.window.front)  # The third player's points and total.


@pytest.mark.parametrize(
    ("taps", "last"),
    [("queens count-0-1 count-1-1", "count-2-1"), ("totals-plus key-3 key-3", "key-1")],
)
def test_a_count_that_is_worked_out_says_so_and_the_real_one_shows_a_miscount(keep, taps, last):
    driver = keep()
    tap(driver, taps)
    assert "worked out" in said(driver.window.front)
    tap(driver, f"{last} save")
    assert "entered, of" in said(driver.window.front) and not read_match(stored(driver)).rounds


def test_counts_that_can_hardly_be_true_get_a_warning_and_are_taken(keep):
    driver = keep()
    write(driver, "53502203303")
    assert "Ioana has too few tricks" in said(driver.window.front)
    assert driver.find("save").accessibleName() == "Write it anyway"
    write(driver, " ")
    assert scores(driver) == [(-140, -160, -100)]


def test_typed_points_leave_the_counts_for_later(keep):
    driver = keep(QUEENS)
    correct(driver, 1)
    tap(driver, "more typed")
    write(driver, "-60   ")
    driver = keep_again(driver)
    assert scores(driver) == [(-60, -25, -25)]
    correct(driver, 1)
    tap(driver, "more typed save")
    assert scores(driver) == [(-50, -25, -25)]


def keep_again(driver):
    tap(driver, "back resume")
    return driver


def test_a_round_is_corrected_and_removed_and_each_change_undone(keep):
    driver = keep(KING, QUEENS, RENTZ)
    correct(driver, 2)
    tap(driver, "count-0-0 count-2-3 save")
    corrected = [(0, -100, 0), (0, -25, -75), (100, 0, 200)]
    assert scores(driver) == corrected
    correct(driver, 1)
    tap(driver, "more remove")
    assert scores(driver) == corrected[1:]
    QTest.keyClick(driver.window.windowHandle(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert scores(driver) == corrected
    driver.click("undo")
    assert read_match(stored(driver)) == pad(KING, QUEENS, RENTZ) and not driver.find("undo")


def test_a_pad_ends_early_and_its_standings_are_copied(keep):
    driver = keep(KING, QUEENS, RENTZ)
    tap(driver, "sheet export text")
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Rentz: the standings after round 3 of 21",
        *("1. Ioana: 175", "2. Ana: 50", "3. Mihai: −125"),
    ]
    tap(driver, "ok back menu finish stop")
    assert "Ioana wins the match" in said(driver.window)
    assert stored(driver).parent.name == "finished"
    tap(driver, "export text")
    assert "1. Ioana: 175 (+30)" in QGuiApplication.clipboard().text()
    tap(driver, "ok undo")
    assert stored(driver).parent.name == "pads"


def test_a_pad_is_imported_exported_deleted_and_restored(launch, tmp_path):
    write_json(tmp_path / "in.rentzpad", pad_record(KING))
    driver = launch()
    tap(driver, "matches import")
    choose_file(driver, tmp_path / "in.rentzpad")
    screen = driver.window.front
    assert "Real cards" in screen.model.index(0).data() and not driver.find("review")
    driver.click("export")
    choose_file(driver, tmp_path / "out")
    assert read_match(tmp_path / "out.rentzpad").sheet == pad(KING).sheet
    driver.click("delete")
    assert stored(driver).parent == tmp_path / "data" / "pads" / "deleted"
    driver.click(screen.category.buttons[Category.DELETED])
    tap(driver, "open open")
    assert scores(driver) == [(0, -100, 0)]


def test_a_pad_file_opens_as_a_copy(launch, tmp_path):
    write_json(path := tmp_path / "in.rentzpad", pad_record(KING))
    driver = launch()
    driver.app.controllers.files.open_file(path)
    write(driver, "11 ")
    assert len(read_match(stored(driver)).rounds) == 2
    assert json.loads(path.read_bytes()) == pad_record(KING)


def test_a_damaged_pad_is_listed_with_its_round_and_left_alone(launch, tmp_path):
    damaged = pad_record(KING, QUEENS | {"counts": {"Q": [1, 1, 1]}})
    write_json(path := tmp_path / "data" / "pads" / "old.rentzpad", damaged)
    driver = launch()
    driver.wait(lambda: driver.window.dialogs)
    assert "round 2" in said(driver.window.front)
    for _ in range(2):  # The second time, the cause comes from the cache.
        driver = launch()
        driver.click("matches")
        assert 'round 2: "counts.Q" adds up to 3' in driver.window.front.model.index(0).data()
    assert json.loads(path.read_bytes()) == damaged


def test_a_pad_that_cannot_be_saved_warns_and_asks_before_quitting(keep, monkeypatch, tmp_path):
    def full(handle):
        raise OSError(28, "No space left on device")

    driver = keep()
    write(driver, "12")
    stored(driver)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        write(driver, " ")
        driver.wait(lambda: driver.window.dialogs)
        assert "cannot save" in said(driver.window.front)
        tap(driver, "ok back")
        assert "Not saved" in driver.find("resume").accessibleDescription()
        assert not driver.window.close()
        driver.click("export")
    choose_file(driver, tmp_path / "kept")
    assert read_match(tmp_path / "kept.rentzpad") == pad(KING)


def test_an_open_pad_is_locked(keep, tmp_path):
    driver = keep()
    assert (lock := tmp_path / "data" / "locks" / f"{stored(driver).stem}.lock").exists()
    driver.click("back")
    assert not lock.exists()


def test_statistics_show_the_standings_and_own_contracts(launch, tmp_path):
    own = {"own": [{"name": "Popa mare", "cards": {"KH": -9}}], "contracts": ["own-1"]}
    evening = pad_record(*[KING | {"contract": "own-1"}] * 3, **own)
    write_json(tmp_path / "data" / "pads" / "finished" / "evening.rentzpad", evening)
    driver = launch()
    driver.click("statistics")
    assert "3. Mihai: 4 (wins: 0, evenings: 1," in said(driver.window)
    driver.press(Qt.Key.Key_Left)
    driver.wait_until_loaded()
    assert "By contract: Popa mare:" in said(driver.window)


def test_practice_makes_a_valid_match_of_rules_that_force_neve(launch, tmp_path):
    write_json(tmp_path / "data" / "pads" / "evening.rentzpad", pad_record(KING))
    driver = launch()
    house = RuleSet("Pe nevăzute", Rules.parse(4, {"neve": True, "neve_forced": "always"}))
    driver.app.preferences.change(solo_table=SavedSetup(usual_players(1), house, neve=True))
    driver.click("statistics")
    driver.click(driver.window.front.play.buttons[None])
    driver.click("practise")
    practice = driver.play.match.session.game
    assert Game.from_record(practice.to_record()).setup.rules.contracts == ("king",)
