"""What quitting, a logout and a shutdown ask, and what they rescue."""

import os
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from rentz_desktop.match.factories import copy_of
from rentz_desktop.match.pad_changes import Change, ChangeKind
from rentz_desktop.storage.matches import read_match
from tests.matches import ENDS, game
from tests.pads import KING, QUEENS, pad
from tests.ui.looking import SOLO, played, said
from tests.ui.setting_up import new_contract, open_editor


def edit_rules(driver):
    open_editor(driver).name.setText("Ca la bunica")


def make_contract(driver):
    open_editor(driver)
    new_contract(driver, "Popa")


def enter_penalty(driver):
    driver.start(pad())
    driver.click("menu")
    driver.click("adjustment")
    driver.window.front.note.setText("Renonț")


def press_quit(driver):
    QTest.keyClick(driver.window.windowHandle(), Qt.Key.Key_Q, Qt.KeyboardModifier.ControlModifier)


@pytest.mark.parametrize("work", [edit_rules, make_contract, enter_penalty])
def test_quitting_asks_before_work_is_lost(launch, work):
    driver = launch()
    work(driver)
    editor = driver.window.front
    press_quit(driver)
    assert driver.window.isVisible() and not driver.window.close()
    assert "would be lost" in said(driver.window.front)
    driver.click("stay")
    assert driver.window.front is editor
    driver.window.close()
    driver.click("discard")
    assert not driver.window.isVisible()


def test_an_editor_without_changes_does_not_hold_up_quitting(launch):
    driver = launch()
    open_editor(driver)
    assert driver.window.close()


def session_manager(allows_interaction):
    manager = SimpleNamespace(allowsInteraction=lambda: allows_interaction, is_cancelled=False)
    manager.cancel = lambda: setattr(manager, "is_cancelled", True)
    return manager


@pytest.fixture
def disk(monkeypatch, tmp_path):
    """After `disk.fail()`, only files outside the data folder can be written."""
    replace = os.replace

    def refuse(source, target):
        if str(target).startswith(str(tmp_path / "data")):
            raise OSError(28, "No space left on device")
        replace(source, target)

    return SimpleNamespace(
        fail=lambda: monkeypatch.setattr(os, "replace", refuse),
        mend=lambda: monkeypatch.setattr(os, "replace", replace),
    )


@pytest.fixture
def unsaved(launch, disk):
    """A match with a trick that the disk has not taken."""
    driver = launch(copy_of(game(SOLO, hands=ENDS, actions="tricks")))
    driver.app.user_data.save_queue.flush()
    disk.fail()
    driver.click("9C")
    driver.wait(lambda: driver.window.dialogs)
    driver.click("ok")
    driver.wait_to_be_asked()
    return driver


def rescue_copies(driver):
    return driver.app.user_data.rescues.waiting()


@pytest.mark.parametrize("may_ask", [True, False])
def test_a_shutdown_is_held_up_if_it_may_be_and_the_match_is_rescued_anyway(unsaved, may_ask):
    for _ in range(2):
        unsaved.app.quitting.commit_data(manager := session_manager(may_ask))
    assert manager.is_cancelled == ("1 match not saved" in said(unsaved.window)) == may_ask
    assert [each.match for each in rescue_copies(unsaved)] == [unsaved.play.match.match]


def test_a_shutdown_is_held_up_only_for_a_reason(launch):
    driver = launch(game(SOLO, hands=ENDS))
    driver.app.quitting.commit_data(manager := session_manager(True))
    assert (manager.is_cancelled, rescue_copies(driver)) == (False, [])
    driver.app.go_home()
    edit_rules(driver)
    driver.app.quitting.commit_data(manager)
    assert manager.is_cancelled and "would be lost" in said(driver.window.front)


def test_a_rescued_match_is_offered_until_it_is_back_in_its_file(unsaved, launch, disk, tmp_path):
    shown = played(unsaved)
    assert unsaved.app.quitting.quit_unasked() == 1
    unsaved.app.user_data.save_queue.flush = lambda: None  # That program has ended.
    for answer, is_mended in (("later", False), ("restore", False), ("restore", True)):
        driver = launch()
        if is_mended:
            disk.mend()
        (rescued,) = rescue_copies(driver)
        driver.app.controllers.files.offer_rescued([rescued])
        assert "Round 1 of 21 · Ana, Mihai, Ioana" in said(driver.window.front)
        driver.click(answer)
    assert (played(driver), rescued.path.parent.exists()) == (shown, False)
    (path,) = (tmp_path / "data").rglob("*.rentz")
    assert " ".join(map(str, read_match(path).table.played)) == shown


@pytest.mark.parametrize(("answer", "rounds"), [("restore", [1, 2]), ("delete", [2])])
def test_a_rescued_removal_is_offered_and_replaces_its_own_pad(
    launch, disk, tmp_path, answer, rounds
):
    driver = launch()
    driver.start(copy_of(pad(KING, QUEENS)))
    driver.app.user_data.save_queue.flush()
    disk.fail()
    open_pad = driver.window.front.open_pad
    open_pad.change(open_pad.match.without_entry(1), Change(ChangeKind.REMOVAL))
    driver.app.quitting.quit_unasked()
    driver.app.user_data.save_queue.flush = lambda: None  # That program has ended.
    driver = launch()
    disk.mend()
    driver.app.controllers.files.offer_rescued(rescue_copies(driver))
    driver.click(answer)
    pads = tmp_path / "data" / "pads"
    paths = (*pads.glob("*.rentzpad"), *pads.glob("deleted/*"))
    assert ([len(read_match(path).rounds) for path in paths], rescue_copies(driver)) == (rounds, [])
