"""House rules, the list of matches, and the settings."""

import json
import sys
import wave
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QFileDialog, QLineEdit, QToolButton

from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.tables import TableChoice
from rentz_desktop.ui import sounds, theme
from rentz_desktop.ui.assets import asset_path
from rentz_desktop.ui.pace import Pace
from rentz_desktop.ui.screens.matches import Shelf
from rentz_desktop.ui.screens.seats_form import usual_players
from rentz_desktop.ui.screens.setup import estimated_minutes
from tests.matches import ENDS, game, record
from tests.ui.looking import FAMILY, SOLO, contrast, played, said


def editor(robot):
    robot.click("solo")
    robot.click("edit")
    return robot.window.front


def test_every_house_rule_is_edited_saved_under_a_name_and_played(launch):
    robot = launch(size=(1280, 1000))
    form = editor(robot)
    for widget in (
        form.contracts.chips["whist"],
        form.minus.chips["tricks"],
        form.plus.chips["ten-of-clubs"],
        form.opening.buttons["jack"],
        form.ace.buttons["may"],
        form.skip,
        form.neve_last,
    ):
        robot.click(widget)
    form.points["queen"].spin.setValue(40)
    form.prizes[0].spin.setValue(350)
    form.refusals.spin.setValue(2)
    form.name.setText("<b>Ale bunicii</b>")
    robot.click("save")
    robot.click("deal")
    rules, usual = robot.window.play.session.setup.rules, game(["easy"] * 4).setup.rules
    changed = {key for key, value in rules.to_record().items() if value != usual.to_record()[key]}
    assert changed == usual.to_record().keys() - {"neve", "stake"}

    again = launch()
    again.click("shared")
    again.window.front.house.setCurrentText("<b>Ale bunicii</b>")
    assert again.window.front.choice().rules == rules


@pytest.mark.parametrize(
    ("spoil", "objection"),
    [
        (lambda form: form.name.setText(" "), "a name"),
        (lambda form: form.name.setText("standard"), "Other rules"),
        (lambda form: form.prizes[3].spin.setValue(900), "later place"),
        (lambda form: [c.setChecked(False) for c in form.contracts.chips.values()], "Tick"),
        (lambda form: [c.setChecked(False) for c in form.plus.chips.values()], "Each Totals"),
    ],
)
def test_impossible_house_rules_are_explained(launch, spoil, objection):
    robot = launch()
    spoil(editor(robot))
    robot.click("save")
    assert objection in said(robot.window.front)
    assert not robot.window.preferences.settings.rule_sets


def test_a_set_of_rules_can_be_deleted(launch):
    robot = launch()
    editor(robot)
    robot.click("save")
    robot.click("edit")
    robot.click("delete")
    assert robot.window.front.choice().house == "standard"
    assert not robot.window.preferences.settings.rule_sets


def test_the_estimate_is_half_an_hour_alone_and_two_hours_for_four():
    assert [estimated_minutes(TableChoice(usual_players(humans))) for humans in (1, 4)] == [30, 120]


@pytest.fixture
def listed(launch):
    """The list, with a solo match played after the family's."""
    robot = launch(game(FAMILY, hands=ENDS, actions="queens 9C"))
    robot.window.go_home()
    robot.window.start_match(game(SOLO, hands=ENDS))
    robot.window.go_home()
    robot.click("matches")
    return robot, robot.window.front


def test_a_solo_match_does_not_displace_the_familys(listed):
    robot, screen = listed
    QAbstractItemModelTester(screen.model, screen)
    assert "Round 1 of 21" in screen.model.index(1).data()
    robot.press(Qt.Key.Key_Down, Qt.Key.Key_Return)
    robot.click("play-on")
    assert played(robot) == "9C"


def test_a_deleted_match_can_be_restored(listed):
    robot, screen = listed
    before = list(screen.model.entries)
    robot.click("delete")
    assert screen.model.entries == before[1:]
    robot.click(screen.shelf.buttons[Shelf.DELETED])
    robot.click("open")
    assert screen.model.entries == before


def test_a_match_is_exported_and_imported(listed, tmp_path):
    robot, screen = listed
    for button in ("export", "import"):
        robot.click(button)
        dialog = next(d for d in screen.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit).setText(str(tmp_path / "seara ș.rentz"))
        dialog.accept()
    assert read_match(tmp_path / "seara ș.rentz") == game(SOLO, hands=ENDS)
    assert len(screen.model.entries) == 3


def test_a_bad_import_or_export_names_the_cause(listed, tmp_path):
    robot, screen = listed
    (tmp_path / "m").write_text(json.dumps(record(stake=0)))
    screen.import_file(tmp_path / "m")
    screen.export_file(tmp_path / "no folder" / "m.rentz")
    robot.wait(lambda: robot.window.dialogs)
    assert '"stake" must be' in said(robot.window.front)
    robot.click("ok")
    assert "could not be exported" in said(robot.window.front)


def test_select_then_confirm_takes_two_clicks_on_the_same_thing(launch):
    robot = launch(game(SOLO, hands=ENDS))
    robot.window.preferences.change(confirm=True)
    for name in ("king", "tricks", "tricks", "9C", "KS"):
        robot.click(name)
        robot.wait_to_be_asked()
    assert (robot.board.picture.table.pick.contract, played(robot)) == ("tricks", "")
    robot.click("KS")
    assert played(robot) == "KS"


def test_with_reduced_motion_a_card_fades_in_where_it_will_lie(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="tricks"), tempo=Pace(10_000, still=True))
    robot.click("KS")
    moving = robot.board.cloth.poses
    robot.board.finish()
    assert {p: (at.x, at.y) for p, at in moving.items()} == {
        p: (at.x, at.y) for p, at in robot.board.cloth.poses.items()
    }


def test_the_windows_place_is_remembered_and_brought_back_on_screen(launch, tmp_path):
    window = launch().window
    window.setGeometry(QRect(9000, 5000, 1000, 600))
    window.close()
    again = type(window)(tmp_path / "data")
    assert again.screen().geometry().contains(again.pos())
    again.showFullScreen()
    again.close()
    assert type(window)(tmp_path / "data").isFullScreen()


def test_full_screen_remembers_a_maximised_window_over_a_restart(launch, tmp_path):
    window = launch().window
    window.showMaximized()
    window.toggle_full_screen()
    window.setWindowState(Qt.WindowState.WindowFullScreen)  # As Openbox reports it.
    window.close()
    again = type(window)(tmp_path / "data")
    assert again.isFullScreen()
    again.setWindowState(Qt.WindowState.WindowFullScreen)
    again.toggle_full_screen()
    assert again.windowState() == Qt.WindowState.WindowMaximized


def test_the_arrows_of_qts_file_dialog_stand_out(listed):
    robot, screen = listed
    robot.click("import")
    dialog = screen.findChild(QFileDialog)
    for name in ("backButton", "forwardButton", "toParentButton"):
        image = dialog.findChild(QToolButton, name).icon().pixmap(16).toImage()
        pixels = (image.pixelColor(x, y) for x in range(16) for y in range(16))
        assert max(contrast(p, theme.PANEL) for p in pixels if p.alpha() > 200) > 7
    dialog.reject()


def media(outputs, heard):
    def sink(form, parent):
        made = Mock()
        made.state().name = "StoppedState"
        made.start = lambda samples: heard.append(samples.readAll().data())
        return made

    devices = SimpleNamespace(audioOutputs=lambda: outputs)
    return SimpleNamespace(QMediaDevices=devices, QAudioFormat=Mock(), QAudioSink=sink)


def samples_of(name):
    with wave.open(str(asset_path(f"sounds/{name}.wav"))) as file:
        assert file.getsampwidth() == 2
        return file.readframes(file.getnframes())


@pytest.mark.parametrize(
    ("outputs", "on", "expected"),
    [(["speaker"], True, set(sounds.NAMES)), (["speaker"], False, set()), ([], True, set())],
    ids=["heard", "muted", "no device"],
)
def test_sounds(launch, monkeypatch, outputs, on, expected):
    heard = []
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", media(outputs, heard))
    robot = launch()
    robot.window.preferences.change(sound=on)
    robot.window.start_match(game(SOLO, contracts=["king"]))
    robot.play_until("match-over")
    assert set(heard) == set(map(samples_of, expected))
