"""The list of matches, and the settings."""

import json

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QFileDialog, QToolButton

from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.screens.matches.screen import Category
from rentz_desktop.ui.services.timing import Pace
from tests.matches import ENDS, game, record
from tests.ui.looking import FAMILY, SOLO, choose_file, contrast, played, said


@pytest.fixture
def listed(launch):
    """The list, with a solo match played after the family's."""
    driver = launch(game(FAMILY, hands=ENDS, actions="queens 9C"))
    driver.app.go_home()
    driver.start(game(SOLO, hands=ENDS))
    driver.app.go_home()
    driver.click("matches")
    return driver, driver.window.front


def test_a_solo_match_does_not_displace_the_familys(listed):
    driver, screen = listed
    QAbstractItemModelTester(screen.model, screen)
    assert "Round 1 of 21" in screen.model.index(1).data()
    driver.press(Qt.Key.Key_Down, Qt.Key.Key_Return)
    driver.click("play-on")
    assert played(driver) == "9C"


def test_a_deleted_match_can_be_restored(listed):
    driver, screen = listed
    before = list(screen.model.entries)
    driver.click("delete")
    assert screen.model.entries == before[1:]
    driver.click(screen.category.buttons[Category.DELETED])
    driver.click("open")
    assert screen.model.entries == before


def test_with_no_match_in_progress_the_list_opens_on_the_finished_ones(launch):
    driver = launch(game(FAMILY, hands=ENDS, actions="queens 9C"))
    for button in ("menu", "finish", "stop"):
        driver.click(button)
    driver.app.go_home()
    driver.click("matches")
    screen = driver.window.front
    assert (screen.category.value(), screen.model.rowCount()) == (Category.FINISHED, 1)
    driver.click(screen.category.buttons[Category.PLAYING])
    assert "There is no match here." in said(driver.window)


def test_a_match_is_exported_and_imported(listed, tmp_path):
    driver, screen = listed
    for button in ("export", "import"):
        driver.click(button)
        choose_file(driver, tmp_path / "seara ș.rentz")
    assert read_match(tmp_path / "seara ș.rentz") == game(SOLO, hands=ENDS)
    assert (len(screen.model.entries), "already" in said(screen)) == (2, True)


def test_a_bad_import_or_export_names_the_cause(listed, tmp_path):
    driver, screen = listed
    (tmp_path / "m").write_text(json.dumps(record(stake=-1)))
    screen.import_file(tmp_path / "m")
    screen.export_file(tmp_path / "no folder" / "m.rentz")
    driver.wait(lambda: driver.window.dialogs)
    assert '"stake" must be' in said(driver.window.front)
    driver.click("ok")
    assert "could not be exported" in said(driver.window.front)


def test_select_then_confirm_takes_two_clicks_on_the_same_thing(launch):
    driver = launch(game(SOLO, hands=ENDS))
    driver.app.preferences.change(confirm=True)
    for name in ("king", "tricks", "tricks", "9C", "KS"):
        driver.click(name)
        driver.wait_to_be_asked()
    assert (driver.table_widget.state.table.pick.contract, played(driver)) == ("tricks", "")
    driver.click("KS")
    assert played(driver) == "KS"


def test_with_reduced_motion_a_card_fades_in_where_it_will_lie(launch):
    driver = launch(
        game(SOLO, hands=ENDS, actions="tricks"), pace=Pace(10_000, reduced_motion=True)
    )
    driver.click("KS")
    moving = driver.table_widget.scene_view.poses
    driver.table_widget.finish()
    assert {p: (at.x, at.y) for p, at in moving.items()} == {
        p: (at.x, at.y) for p, at in driver.table_widget.scene_view.poses.items()
    }


def test_the_windows_place_is_remembered_and_brought_back_on_screen(launch, tmp_path):
    window = launch().window
    window.setGeometry(QRect(9000, 5000, 1000, 600))
    window.close()
    again = Application(tmp_path / "data").window
    assert again.screen().geometry().contains(again.pos())
    again.showFullScreen()
    again.close()
    assert Application(tmp_path / "data").window.isFullScreen()


def test_full_screen_remembers_a_maximised_window_over_a_restart(launch, tmp_path):
    window = launch().window
    window.showMaximized()
    window.toggle_full_screen()
    window.setWindowState(Qt.WindowState.WindowFullScreen)  # As Openbox reports it.
    window.close()
    again = Application(tmp_path / "data").window
    assert again.isFullScreen()
    again.setWindowState(Qt.WindowState.WindowFullScreen)
    again.toggle_full_screen()
    assert again.windowState() == Qt.WindowState.WindowMaximized


def test_the_arrows_of_qts_file_dialog_stand_out(listed):
    driver, screen = listed
    driver.click("import")
    dialog = screen.findChild(QFileDialog)
    for name in ("backButton", "forwardButton", "toParentButton"):
        image = dialog.findChild(QToolButton, name).icon().pixmap(16).toImage()
        pixels = (image.pixelColor(x, y) for x in range(16) for y in range(16))
        assert max(contrast(p, theme.PANEL) for p in pixels if p.alpha() > 200) > 7
    dialog.reject()
