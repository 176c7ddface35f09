"""Backups that are copied back, and files that are opened or imported more than once."""

import json
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from rentz_desktop.engine import pad_edits
from rentz_desktop.match.factories import copy_of
from rentz_desktop.match.pad_changes import Change, ChangeKind
from rentz_desktop.storage.files import write_json
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.app.request import Request, StartFailed
from rentz_desktop.ui.services.timing import Pace
from tests.matches import ENDS, game, random_match, record
from tests.pads import KING, QUEENS, pad, pad_record
from tests.ui.looking import SOLO, choose_file, played, said
from tests.ui.setting_up import open_editor


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def contents(driver, data):
    driver.app.user_data.save_queue.flush()
    return {path: path.read_bytes() for path in data.rglob("*.rentz*") if path.suffix != ".cache"}


def write_round(driver):
    for name in ("diamonds", "count-0-6", "save"):
        driver.click(name)


def finish_game(driver):
    driver.play_until("match-over")


ALMOST_OVER = [
    ("matches", list(random_match(3, 2, contracts=["tricks"]))[-7], finish_game),
    ("pads", pad(KING, QUEENS, picks=1), write_round),
]


@pytest.mark.parametrize(("folder", "match", "finish"), ALMOST_OVER, ids=["match", "pad"])
def test_an_old_backup_never_costs_the_finished_match(
    launch, data, tmp_path, folder, match, finish
):
    driver = launch()
    driver.start(match)
    contents(driver, data)
    shutil.copytree(data / folder, tmp_path / "backup")
    finish(driver)
    driver.window.close()
    finished = contents(driver, data)
    shutil.copytree(tmp_path / "backup", data / folder, dirs_exist_ok=True)
    driver = launch()
    driver.click("resume")
    assert contents(driver, data).items() > finished.items()
    if driver.window.dialogs:
        driver.click("play-on")
    finish(driver)
    assert contents(driver, data).items() > finished.items()
    assert [read_match(path).sheet.is_complete for path in contents(driver, data)] == [True] * 2


def test_a_file_that_replaces_the_open_match_is_not_overwritten(launch, data):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    (path,) = contents(driver, data)
    write_json(path, record(seed=5))
    other = path.read_bytes()
    driver.click("9C")
    driver.window.close()
    assert path.read_bytes() == other
    driver = launch()
    driver.click("resume")
    assert played(driver).startswith("9C")


def import_file(driver, path):
    driver.app.go_home()
    driver.click("matches")
    driver.click("import")
    choose_file(driver, path)


@pytest.mark.parametrize("is_corrected", [False, True])
def test_a_pad_that_is_imported_again_stays_one(launch, data, tmp_path, is_corrected):
    write_json(file := tmp_path / "friday.rentzpad", pad_record(KING))
    driver = launch()
    import_file(driver, file)
    driver.click("open")
    write_round(driver)
    if is_corrected:
        open_pad = driver.window.front.open_pad
        open_pad.change(open_pad.match.without_entry(0), Change(ChangeKind.REMOVAL))
    import_file(driver, file)
    assert "in the list already" in said(driver.window.front)
    assert len(contents(driver, data)) == 1


def test_a_file_that_has_come_further_takes_the_place_of_its_own_beginning(launch, data, tmp_path):
    driver = launch()
    for rounds in ([KING], [KING, QUEENS], [KING]):
        write_json(file := tmp_path / "friday.rentzpad", pad_record(*rounds))
        import_file(driver, file)
    assert [len(read_match(path).rounds) for path in contents(driver, data)] == [2]


@pytest.mark.parametrize(
    "other",
    [pad_record(QUEENS), pad_record(KING, stake=5), pad_record(KING) | {"started": "2026-01-01"}],
)
def test_another_evening_with_the_same_people_is_another_pad(launch, data, tmp_path, other):
    driver = launch()
    for content in (pad_record(KING), other):
        write_json(file := tmp_path / "friday.rentzpad", content)
        import_file(driver, file)
    assert len(contents(driver, data)) == 2


@pytest.mark.parametrize(("answer", "rounds", "files"), [("continue", 2, 1), ("again", 1, 2)])
def test_opening_a_file_that_was_played_on_asks_which_is_meant(
    launch, data, tmp_path, answer, rounds, files
):
    write_json(file := tmp_path / "friday.rentzpad", pad_record(KING))
    driver = launch()
    for _ in range(2):
        driver.app.controllers.files.open_file(file)
    write_round(driver)
    driver.app.controllers.files.open_file(file)
    driver.click(answer)
    assert len(driver.window.front.open_pad.sheet.results) == rounds
    assert (len(contents(driver, data)), json.loads(file.read_bytes())) == (files, pad_record(KING))


def test_a_file_from_a_second_start_waits_for_work_in_an_editor(launch, tmp_path):
    write_json(file := tmp_path / "m.rentz", record(SOLO))
    driver = launch()
    editor = open_editor(driver)
    editor.name.setText("Ca la bunica")
    driver.app.controllers.files.open_file(file)
    driver.press(Qt.Key.Key_Return)
    assert driver.window.front is editor
    driver.app.controllers.files.open_file(file)
    driver.click("discard")
    assert driver.window.front is driver.play


def test_an_export_of_a_pad_that_was_corrected_since_is_known_as_that_pad(launch, data, tmp_path):
    driver = launch()
    driver.start(copy_of(pad(KING)))
    open_pad = driver.window.front.open_pad
    write_json(file := tmp_path / "friday.rentzpad", open_pad.match.to_record())
    open_pad.change(
        pad_edits.renamed(open_pad.match, {"Ana": "Bunica"}).without_entry(0),
        Change(ChangeKind.REMOVAL),
    )
    write_round(driver)
    driver.app.controllers.files.open_file(file)
    driver.click("continue")
    import_file(driver, file)
    assert [read_match(path).setup.players[0].name for path in contents(driver, data)] == ["Bunica"]


def test_a_finished_file_replaces_its_own_beginning_and_keeps_the_mark_of_help(
    launch, data, tmp_path
):
    *_, almost, end = random_match(3, 2, picks=1)
    driver = launch(replace(almost, setup=replace(almost.setup, assisted=True)), pace=Pace())
    write_json(file := tmp_path / "laptop.rentz", end.to_record())
    driver.app.controllers.files.open_file(file)
    (stored,) = map(read_match, contents(driver, data))
    assert (stored.final_points, stored.setup.assisted) == (end.final_points, True)


def test_a_file_that_cannot_be_hosted_leaves_the_open_match_alone(launch, tmp_path):
    driver = launch(game(SOLO, hands=ENDS))
    with pytest.raises(StartFailed):
        driver.app.controllers.files.host(Request(str(tmp_path / "typo.rentz"), on_phones=True))
    assert driver.window.front is driver.play


def test_a_file_from_a_second_start_closes_a_dialog_for_choosing_files(launch, tmp_path):
    write_json(file := tmp_path / "m.rentz", record(SOLO, seed=9))
    driver = launch(game(SOLO, hands=ENDS))
    driver.app.go_home()
    for name in ("matches", "export"):
        driver.click(name)
    driver.app.controllers.files.open_file(file)
    assert not any(dialog.isVisible() for dialog in driver.window.findChildren(QFileDialog))
