"""Moving to a new computer. The folder of `launch` is the new one."""

import ast
import errno
import io
import json
import os
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

import rentz_desktop
from rentz_desktop.engine import RecordError
from rentz_desktop.engine.errors import Cause
from rentz_desktop.storage import moving_file
from rentz_desktop.storage.daily import DailyEntry, DailyResult
from rentz_desktop.storage.groups import Group
from rentz_desktop.storage.matches import played_now, read_match
from rentz_desktop.storage.settings import Language, Speed
from rentz_desktop.storage.summary_cache import SummaryCache
from rentz_desktop.ui.screens.moving.progress_dialog import ProgressDialog
from rentz_desktop.ui.services import moving
from rentz_desktop.ui.services.moving import Moving
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import set_language
from tests.evenings import evening_pad
from tests.matches import ENDS, game
from tests.pads import KING, QUEENS, pad
from tests.storage.test_released import RELEASED
from tests.ui.looking import choose_file
from tests.ui.setting_up import rule_set

FIXTURE = RELEASED / "data-1.rentzdata"
CARRIED = {"matches", "pads", "pictures", "settings.json"} | {
    f"{name}.json" for name in ("daily", "groups", "profiles", "puzzles")
}
# Secrets of phones, what is worked out again, and what concerns only the running program.
LEFT_BEHIND = {"phones.json", "analyses", "errors.log", "locks"}
LEFT_BEHIND_SUFFIXES = (".cache", ".lock")
RESULT = DailyResult(-120, 45, False)


def finish(steps):
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


class Computer:
    """A data folder with its services, and no window."""

    def __init__(self, folder):
        self.owner, self.folder = QObject(), folder
        self.data = UserData(self.owner, folder)
        self.preferences = Preferences(self.owner, self.data, None)
        self.store, self.moving = self.data.matches.store, Moving(self.data, self.preferences)

    def save_all(self):
        finish(self.moving.save_all(path := self.folder.with_suffix(moving_file.SUFFIX)))
        return path

    def bring_in(self, path):
        arrival = finish(self.moving.read(path))
        finish(self.moving.add_files(arrival))
        self.moving.add_the_rest(arrival)
        self.data.save_queue.flush()

    def matches(self):
        return sorted(map(read_match, self.store.paths()), key=lambda m: str(m.to_record()))


@pytest.fixture
def old(tmp_path):
    yield Computer(tmp_path / "old")
    set_language(Language.SYSTEM)


@pytest.fixture
def new(tmp_path):
    yield Computer(tmp_path / "data")
    set_language(Language.SYSTEM)


def files_in(folder):
    found = (p for p in folder.rglob("*") if p.is_file() and p.suffix not in LEFT_BEHIND_SUFFIXES)
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}


def begun(match):
    return replace(match, setup=replace(match.setup, id="one", started="2026-03-06T18:00:00Z"))


def repacked(changes, method=zipfile.ZIP_DEFLATED):
    """The fixture with other parts, and a header that counts them. None removes a part."""
    with zipfile.ZipFile(FIXTURE) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    head = json.loads(parts["rentz-data.json"])
    head["parts"] += sum(name not in parts for name in changes)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in (parts | {"rentz-data.json": json.dumps(head)} | changes).items():
            if content is not None:
                archive.writestr(name, content)
    return packed.getvalue()


def test_every_kind_of_stored_file_is_carried_or_left_behind_on_purpose():
    """A new `folder / "name"` anywhere in the game has to join one of the two sets above."""
    named = set()
    for source in Path(rentz_desktop.__file__).parent.rglob("*.py"):
        if "folder" in (code := source.read_text("utf-8")) and " / " in code:
            nodes = [*ast.walk(ast.parse(code))]
            constants = {
                ast.unparse(node.targets[0]): node.value
                for node in nodes
                if isinstance(node, ast.Assign)
            }
            for node in nodes:
                match node:
                    case ast.BinOp(left, ast.Div(), right) if "folder" in ast.unparse(left):
                        name = constants.get(ast.unparse(right), right)
                        named |= {name.value} if isinstance(name, ast.Constant) else set()
    kinds = {name for name in named if not name.endswith(LEFT_BEHIND_SUFFIXES)}
    assert kinds - {"finished", "deleted"} == CARRIED | LEFT_BEHIND


def test_a_file_of_version_1_brings_every_kind_and_a_move_loses_none(old, new):
    old.bring_in(FIXTURE)
    assert {Path(name).parts[0] for name in files_in(old.folder)} == CARRIED
    assert old.preferences.settings.real_cards_table.rules.rentz_prizes == (500, 250, 100, 0)
    assert (-465, -480, -180, -315) in [match.sheet.totals for match in old.matches()]
    assert sum(map(old.store.is_deleted, old.store.paths())) == 1
    new.bring_in(old.save_all())
    assert files_in(new.folder) == files_in(old.folder)


def test_a_match_that_was_brought_in_is_not_replayed_again_for_the_list(new):
    own = new.store.add(pad(KING))
    new.save_all()
    new.bring_in(FIXTURE)
    found = {path: new.data.matches.summary_cache().find(path) for path in new.store.paths()}
    assert own in found
    assert found == {path: SummaryCache(new.folder / "empty.cache").read(path) for path in found}


def test_the_second_time_changes_nothing(new):
    new.preferences.change(rule_sets=(rule_set("Ca la bunica"),))
    new.bring_in(FIXTURE)
    before = files_in(new.folder)
    new.bring_in(FIXTURE)
    new.bring_in(new.save_all())
    assert files_in(new.folder) == before


def test_no_secret_of_a_phone_is_in_the_file(old):
    old.bring_in(FIXTURE)
    shutil.copy(RELEASED / "phones.json", old.folder)
    with zipfile.ZipFile(old.save_all()) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert b"an-example-of-a-key" not in everything and b"0123456789abcdef" not in everything


def test_a_setting_is_brought_only_where_none_was_chosen(old, new):
    old.preferences.change(speed=Speed.SLOW, volume=10, full_screen=True, lessons="king queens")
    new.preferences.change(speed=Speed.FAST, lessons="rentz king")
    new.bring_in(old.save_all())
    settings = new.preferences.settings
    assert (settings.speed, settings.volume, settings.full_screen) == (Speed.FAST, 10, False)
    assert settings.lessons == "rentz king queens"


def test_other_rules_of_the_same_name_are_both_kept_and_a_set_up_follows_its_own(old, new):
    old.bring_in(FIXTURE)
    theirs = old.preferences.settings.real_cards_table.house
    new.preferences.change(rule_sets=(rule_set(theirs.name),))
    new.bring_in(FIXTURE)
    settings = new.preferences.settings
    assert settings.rule_sets[0] == rule_set(theirs.name)
    assert settings.real_cards_table.house == theirs._replace(name=f"{theirs.name} (2)")


def test_entries_that_are_here_stay_and_the_others_join_them(old, new):
    old.data.profiles.change({"Ana": "Bunica", "Buni": "Bunica", "Bunica": "Bunica"})
    new.data.profiles.change({"Ana": "Ana", "Bunica": "Ana"})
    old.data.groups.change({"a": Group("Vineri", scale=(1,) * 6), "b": Group("Luni")})
    new.data.groups.change({"a": Group("Vineri"), "c": Group("luni")})
    old.data.daily.change({day: DailyEntry("x", RESULT) for day in ("2026-01-01", "2026-01-02")})
    own = {"2026-01-01": DailyEntry("y"), "2026-01-02": DailyEntry("z", RESULT._replace(total=0))}
    new.data.daily.change(own)
    new.bring_in(old.save_all())
    assert new.data.profiles.entries == dict.fromkeys(["Ana", "Bunica", "Buni"], "Ana")
    groups = {"a": Group("Vineri"), "c": Group("luni"), "b": Group("Luni (2)")}
    assert new.data.groups.entries == groups
    assert new.data.daily.entries == own | {"2026-01-01": DailyEntry("y", RESULT)}


def test_a_picture_that_is_here_stays(new):
    (new.folder / "pictures").mkdir(parents=True)
    (new.folder / "pictures" / "table.jpg").write_bytes(b"mine")
    new.bring_in(FIXTURE)
    assert (new.folder / "pictures" / "table.jpg").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("there", "here", "are_both_kept"),
    [("9C", "9C", False), ("9C", "9C 10C", False), ("9C 10C", "9C", True), ("9C", "AC", True)],
)
def test_a_match_is_added_only_if_it_has_moves_that_are_not_here(
    old, new, there, here, are_both_kept
):
    theirs, own = (begun(game(hands=ENDS, actions=f"tricks {cards}")) for cards in (there, here))
    path = old.store.add(theirs)
    old.data.daily.change({"2026-01-01": DailyEntry(path.name)})
    new.store.add(own).rename(own_path := new.folder / "matches" / path.name)
    new.bring_in(old.save_all())
    assert read_match(own_path) == own
    assert len(new.matches()) == 1 + are_both_kept
    of_the_day = new.store.named(new.data.daily.entries["2026-01-01"].match)
    assert read_match(of_the_day) == (theirs if are_both_kept else own)


def test_a_pad_that_was_corrected_or_deleted_here_does_not_come_back(old, new):
    old.store.add(begun(pad(KING)))
    old.store.add(evening_pad({"A": 1, "B": 2, "C": 3}, "2026-05-05T18:00:00Z"))
    new.bring_in(path := old.save_all())
    (unfinished,) = new.store.unfinished()
    new.store.delete(next(each for each in new.store.paths() if each != unfinished))
    unfinished.write_text(json.dumps(played_now(begun(pad(QUEENS))).to_record()))
    before = files_in(new.folder)
    new.bring_in(path)
    assert files_in(new.folder) == before


def test_a_match_with_any_name_and_no_date_moves_and_a_damaged_one_is_named(old, new):
    (folder := old.folder / "matches" / "de la Ștefan").mkdir(parents=True)
    (folder / "vineri.rentz").write_text(json.dumps(game(hands=ENDS).to_record()))
    (folder / "torn.rentz").write_text("{")
    path = old.folder.with_suffix(".rentzdata")
    assert finish(old.moving.save_all(path)) == [folder / "torn.rentz"]
    new.bring_in(path)
    new.bring_in(path)
    assert new.matches() == [old.store.file_at(folder / "vineri.rentz").read()]


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 0xFF]) + content[at + 1 :]


BAD_FILES = {
    "empty": (lambda: b"", Cause.EMPTY),
    "a match": ((RELEASED / "match-1.rentz").read_bytes, Cause.NOT_A_MOVING_FILE),
    "another archive": (lambda: repacked({"rentz-data.json": None}), Cause.NOT_A_MOVING_FILE),
    "cut short": (lambda: FIXTURE.read_bytes()[:-300], Cause.MOVING_FILE_DAMAGED),
    "a wrong byte": (lambda: flipped(FIXTURE.read_bytes(), 3000), Cause.MOVING_FILE_DAMAGED),
    "a part is lost": (lambda: repacked({"daily.json": None}), Cause.MOVING_FILE_DAMAGED),
    "packed otherwise": (lambda: repacked({}, zipfile.ZIP_BZIP2), Cause.MOVING_FILE_DAMAGED),
    "newer": (
        lambda: repacked({"rentz-data.json": '{"format": "rentz-data", "version": 2}'}),
        Cause.NEWER_VERSION,
    ),
    "a newer part": (lambda: repacked({"groups.json": '{"version": 99}'}), Cause.NEWER_VERSION),
    "a bad setting": (lambda: repacked({"settings.json": '{"volume": -1}'}), Cause.NOT_IN_RANGE),
    "a bad match": (lambda: repacked({"matches/z.rentz": "[]"}), Cause.NOT_A_RECORD),
    "a huge match": (lambda: repacked({"matches/z.rentz": " " * 2**21}), Cause.TOO_LARGE),
    "a way out": (lambda: repacked({"matches/../../z.rentz": "{}"}), Cause.MOVING_FILE_DAMAGED),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_written(new, tmp_path, fault):
    content, cause = BAD_FILES[fault]
    (path := tmp_path / "bad.rentzdata").write_bytes(content())
    with pytest.raises(RecordError) as refusal:
        new.bring_in(path)
    assert refusal.value.cause is cause
    assert [*files_in(tmp_path)] == [path.name]


@pytest.mark.parametrize("name", ["..\\..\\out.rentz", "C:out.rentz", "CON.rentz"])
def test_a_match_never_keeps_a_name_that_could_lead_elsewhere(new, tmp_path, name):
    record = json.dumps(game(hands=ENDS).to_record())
    (path := tmp_path / "odd.rentzdata").write_bytes(repacked({f"matches/{name}": record}))
    new.bring_in(path)
    assert len(new.matches()) == 5
    assert all(each.name.startswith("20") for each in new.store.paths())


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("MOST_PARTS", 3, Cause.TOO_MANY_PARTS), ("MOST_MEGABYTES", 0.01, Cause.OVER_MEGABYTES)],
)
def test_a_file_over_a_limit_is_neither_written_nor_read(old, monkeypatch, limit, value, cause):
    old.bring_in(FIXTURE)
    monkeypatch.setattr(moving_file, limit, value)
    for act in (old.save_all, lambda: old.bring_in(FIXTURE)):
        with pytest.raises(RecordError) as refusal:
            act()
        assert refusal.value.cause is cause


def outcome(driver):
    """The title and the words of the dialog that follows the work."""
    driver.wait(lambda: not isinstance(driver.window.front, ProgressDialog))
    return driver.window.front.accessibleName(), driver.window.front.accessibleDescription()


def test_settings_save_everything_from_the_middle_of_a_match(launch, tmp_path, old):
    driver = launch(game(hands=ENDS, actions="tricks 9C"))
    driver.app.controllers.moving.offer()
    driver.click("save-all")
    choose_file(driver, tmp_path / "all")
    assert outcome(driver)[0] == "The file has been written"
    old.bring_in(tmp_path / "all.rentzdata")
    assert old.matches()[0].to_record()["deals"][0]["actions"] == "tricks 9C"


def test_the_window_shows_what_it_will_add_and_writes_only_after_a_yes(launch, tmp_path):
    driver = launch()
    for name in ("settings", "move", "bring-in"):
        driver.click(name)
    choose_file(driver, FIXTURE)
    title, words = outcome(driver)
    assert title == "This will be added"
    assert words.startswith("2 matches. 1 score pad. 1 deleted match. 1 set of house rules.")
    driver.click("cancel")
    assert not files_in(tmp_path / "data")
    driver.click("matches")
    driver.window.front.import_file(FIXTURE)
    outcome(driver)
    driver.click("add")
    assert outcome(driver)[0] == "Everything has been added"
    driver.click("ok")
    assert driver.find("resume")
    assert driver.app.user_data.daily.entries["2026-12-30"].result.total == -120
    driver.app.controllers.files.open_file(FIXTURE)
    assert outcome(driver)[0] == "There is nothing to add"


def test_the_window_names_the_part_that_is_bad(launch, tmp_path):
    driver = launch()
    (path := tmp_path / "bad.RENTZDATA.zip").write_bytes(repacked({"pads/z.rentzpad": ""}))
    driver.app.controllers.files.open_file(path)
    driver.wait(lambda: driver.find("ok"))
    title, words = outcome(driver)
    assert title == "Nothing has been brought in"
    assert "pads/z.rentzpad: the file is empty" in words


def test_after_a_full_disk_the_same_file_adds_the_rest(launch, monkeypatch):
    driver, written, write = launch(), [], moving.write_bytes

    def write_two(path, content):
        if len(written) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")
        written.append(write(path, content))

    monkeypatch.setattr(moving, "write_bytes", write_two)
    for wanted in ("Only a part has been added", "Everything has been added"):
        driver.app.controllers.files.open_file(FIXTURE)
        outcome(driver)
        driver.click("add")
        assert outcome(driver)[0] == wanted
        driver.click("ok")
        monkeypatch.undo()
    assert len([*driver.app.user_data.matches.store.paths()]) == 4


def test_cancel_while_adding_says_how_to_get_the_rest(launch):
    driver = launch()
    driver.app.controllers.files.open_file(FIXTURE)
    outcome(driver)
    driver.find("add").click()
    driver.find("cancel").click()
    assert outcome(driver) == (
        "Only a part has been added",
        "Bring the file in again to add the rest.",
    )


def test_a_file_that_cannot_be_written_gets_its_cause(launch, tmp_path):
    driver = launch()
    driver.app.controllers.moving.save_all(tmp_path / "no such folder" / "all.rentzdata")
    title, words = outcome(driver)
    assert (title, os.strerror(errno.ENOENT) in words) == ("The file could not be written", True)
