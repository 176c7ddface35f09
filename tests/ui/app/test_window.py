"""Setting up, saving, resuming and opening files."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from rentz_desktop.engine import Game
from rentz_desktop.storage.settings import Speed
from rentz_desktop.ui.text.names import appearance
from tests.matches import ENDS, game, random_match, record
from tests.ui.looking import SOLO, played, said
from tests.ui.setting_up import seat_kind


def test_the_setup_dialog_makes_the_table_and_remembers_it(launch):
    driver = launch()
    driver.click("solo")
    dialog = driver.window.front
    driver.click(dialog.seats.size_choice.buttons[5])
    seat_kind(dialog.seats.rows[4].kind, "easy")
    driver.click(dialog.picks.buttons[2])
    driver.click(dialog.neve)
    dialog.seats.rows[0].name.setText("  Bunica  Ș ")
    dialog.house.setCurrentText("Table of 200")
    driver.click("more")
    dialog.stake.spin.setValue(25)
    assert "First place +125\nLast place −125" in said(dialog)
    chosen = dialog.choice()
    driver.press(Qt.Key.Key_Return)
    setup = driver.play.match.session.setup
    assert (setup.players[0].name, setup.players[4].kind) == ("Bunica Ș", "easy")
    assert (setup.rules.rounds, setup.rules.neve, setup.rules.rentz_prizes[0]) == (10, True, 400)

    again = launch()
    again.click("solo")
    assert again.window.front.choice() == chosen


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("", "Give this"),
        ("   ", "Give this"),
        (" ANA", "Another player"),
        ("a\x80", "cannot be"),
        *((blank, "Give this") for blank in ("\u200b", "\u3164 \u2800", "\u0301", "\ufe0f\u2060")),
        *((twin, "Another player") for twin in ("A\u200bna", "Ana\u00ad", "\u0410na", "\uff21na")),
    ],
)
def test_a_bad_name_is_explained_beside_its_field(launch, name, problem):
    driver = launch()
    driver.click("solo")
    row = driver.window.front.seats.rows[2]
    row.name.setText(name)
    driver.click("deal")
    assert problem in said(row)
    assert row.name.hasFocus()
    assert driver.play is None


def test_names_that_look_alike_are_told_from_names_that_only_are_similar():
    same = ["Ștefan", "S\u0326tefan", "S\u200b\u0326tefan", "\u015etefan", "ȘTEFAN\u00a0"]
    assert len({*map(appearance, same)}) == 1
    assert len({*map(appearance, ["Ștefan", "Stefan", "Штефан", "🙂", "❤️", "Ș tefan"])} - {""}) == 6


def test_a_stored_match_with_such_names_still_opens(launch):
    data = record(SOLO, hands=ENDS, actions="tricks")
    for player, name in zip(data["players"], ["Ana", "A\u200bna", "\u200b"], strict=True):
        player["name"] = name
    launch(Game.from_record(data))
    driver = launch()
    driver.click("resume")
    assert driver.play.match.session.setup.players[2].name == "\u200b"


def type_into(driver, stepper, typed):
    stepper.spin.setFocus()
    stepper.spin.selectAll()
    driver.press(Qt.Key.Key_Delete)
    QTest.keyClicks(stepper.spin, typed)


@pytest.mark.parametrize("typed", ["2.5", "2,5", "-100", "", "1e3", "10000001", "zece"])
def test_a_stake_that_is_no_whole_number_in_range_stays_as_typed_and_is_explained(launch, typed):
    driver = launch()
    driver.click("solo")
    dialog = driver.window.front
    type_into(driver, dialog.stake, typed)
    driver.press(Qt.Key.Key_Return, Qt.Key.Key_Tab)
    driver.click("deal")
    assert (driver.play, dialog.stake.spin.text()) == (None, typed)
    assert "Stake: type a whole number from 0 to 1000000." in said(dialog)
    assert "First place" not in said(dialog)
    driver.press(Qt.Key.Key_Up)
    assert "whole number" not in said(dialog)
    assert dialog.stake.spin.text() == str(dialog.choice().stake)


@pytest.mark.parametrize("typed", ["2500", " +2500 ", "2 500", "2,500", "02500"])
def test_a_stake_may_be_typed_as_people_write_it(launch, typed):
    driver = launch()
    driver.click("solo")
    type_into(driver, driver.window.front.stake, typed)
    driver.press(Qt.Key.Key_Return)
    assert driver.play.match.session.setup.rules.stake == 2500


def test_a_negative_prize_is_explained_and_not_saved(launch):
    driver = launch()
    driver.click("solo")
    driver.click("edit")
    type_into(driver, driver.window.front.controls["rentz_prizes"].inputs[3], "-100")
    driver.click("save")
    assert "Rentz prizes cannot be negative." in said(driver.window.front)
    assert not driver.app.preferences.settings.rule_sets


def test_continue_resumes_after_the_last_move(launch):
    assert launch().find("resume") is None
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    driver.click("9C")
    driver.wait_to_be_asked()
    table = driver.table_widget.state.table
    again = launch()
    again.click("resume")
    assert again.table_widget.state.table == table


def test_a_file_is_opened_as_a_copy(launch, tmp_path):
    path = tmp_path / "ale bunicii ș.rentz"
    path.write_text(json.dumps(record(SOLO, hands=ENDS, actions="tricks") | {"id": "../x"}))
    content, driver = path.read_bytes(), launch()
    driver.app.controllers.files.open_file(path)
    driver.click("9C")
    assert played(driver) == "9C"
    assert driver.play.match.session.setup.id != "../x"
    driver.window.close()
    assert path.read_bytes() == content
    assert len(list((tmp_path / "data").rglob("*.rentz"))) == 1


def test_looking_at_a_finished_file_stores_no_copy(launch, tmp_path):
    *_, end = random_match(3, 1, picks=1)
    (tmp_path / "m").write_text(json.dumps(end.to_record()))
    driver = launch()
    driver.app.controllers.files.open_file(tmp_path / "m")
    assert driver.prompt == "match-over"
    driver.window.close()
    assert not list((tmp_path / "data").rglob("*.rentz"))


def test_a_bad_file_gets_a_message_that_names_the_cause(launch, tmp_path):
    path = tmp_path / "{bad}.rentz"
    path.write_text(json.dumps(record(hands=ENDS, actions="king KH")))
    driver = launch()
    driver.app.controllers.files.open_file(path)
    driver.wait(lambda: driver.window.dialogs)
    assert "{bad}.rentz" in said(driver.window.front)
    assert "deal 1, action 2: the player on turn does not hold KH" in said(driver.window.front)
    driver.click("ok")
    assert driver.find("solo")


def test_a_damaged_save_is_named_and_the_one_before_it_continues(launch, tmp_path):
    launch(game(SOLO, hands=ENDS)).window.close()
    (tmp_path / "data" / "matches" / "torn.rentz").write_text('{"format": "ren')
    driver = launch()
    driver.wait(lambda: driver.window.dialogs)
    assert "torn.rentz" in said(driver.window.front)
    driver.click("ok")
    assert driver.find("resume")


def test_play_goes_on_after_one_warning_when_saving_fails(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    driver.wait(lambda: driver.window.dialogs)
    assert "cannot save" in said(driver.window.front)
    driver.click("ok")
    driver.play_until("round-over")
    assert not driver.window.dialogs


def test_the_speed_is_a_setting_that_is_remembered(launch):
    driver = launch(pace=None)
    driver.click("settings")
    driver.click("playing")
    driver.click(driver.window.front.choices["speed"].buttons[Speed.FAST])
    assert launch(pace=None).app.preferences.pace.rest(1000) == 500


def test_tab_stays_within_a_dialog(launch):
    driver = launch()
    driver.click("solo")
    reached = set()
    for _ in range(40):
        driver.press(Qt.Key.Key_Tab)
        assert driver.window.front.isAncestorOf(driver.window.focusWidget())
        reached.add(driver.window.focusWidget().objectName())
    assert reached >= {"name-0", "name-3", "cancel", "deal"}
