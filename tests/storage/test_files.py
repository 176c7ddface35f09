import contextlib
import json
import os
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.errors import Cause
from rentz_desktop.storage import files
from rentz_desktop.storage.files import delete_old_drafts, read_json, write_json
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.summary_cache import first_unfinished
from tests.matches import ENDS, game, random_match, record

SIX = record(["human"] * 6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_reads_the_same_however_an_editor_saved_it(tmp_path, encoding):
    text = json.dumps(SIX, ensure_ascii=False, indent="\t", sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "m").write_bytes(text.encode(encoding))
    assert read_match(tmp_path / "m") == game(["human"] * 6)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", Cause.EMPTY),
        (b'{"format": ', Cause.NOT_JSON),
        (b'"\xba"', Cause.NOT_TEXT),
        (b"[]", Cause.NOT_A_RECORD),
        (b"[" * 200_000 + b"]" * 200_000, Cause.TOO_DEEP),
        (b"9" * 5000, Cause.LONG_NUMBER),
        (b" " * (2**20 + 1), Cause.TOO_LARGE),
        (None, Cause.UNREADABLE),
    ],
    ids=lambda value: value.name if isinstance(value, Cause) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "m").write_bytes(content)
    with pytest.raises(RecordError) as refusal:
        read_match(tmp_path / "m")
    assert refusal.value.cause is cause


def test_a_failed_save_leaves_the_last_one_whole(tmp_path, monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    start = game(hands=ENDS)
    file = MatchStore(tmp_path).new_file(start)
    file.save(start)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        file.save(start.apply("king"))
    assert [read_match(path) for path in file.path.parent.iterdir()] == [start]


def test_a_finished_match_is_kept_but_not_continued_unless_it_is_undone(tmp_path):
    *_, last_move, end = random_match(3, 1, picks=1)
    store = MatchStore(tmp_path)
    file = store.new_file(end)
    for moment, continued in ((last_move, True), (end, False), (last_move, True)):
        file.save(moment)
        assert [read_match(path) for path in tmp_path.rglob("*.rentz")] == [moment]
        found, damaged = first_unfinished(store.unfinished(), tmp_path / "cache")
        assert (found and found.path, damaged) == (file.path if continued else None, [])


def test_a_folder_that_denies_writing_gets_one_try(tmp_path, monkeypatch):
    """On Windows such a folder looks writable, and `tempfile` would try name after name."""
    tries = []

    def denied(path, *arguments, **options):
        tries.append(path)
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as windows:
        windows.setattr(
            tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt", "open": denied})
        )
        windows.setattr(Path, "open", denied)
        with pytest.raises(PermissionError):
            write_json(tmp_path / "m", {})
    assert len(tries) == 1


def test_the_match_played_last_comes_first_whatever_the_dates_of_the_files(tmp_path):
    store = MatchStore(tmp_path)
    dates = [
        {"started": "2020-01-01T10:00:00Z", "last_played": "2023-01-01T10:00:00Z"},
        {"started": "2022-01-01T10:00:00"},
        {"started": "2021-01-01T10:00:00Z", "last_played": "2021-06-01T10:00:00Z"},
    ]
    for number, dated in enumerate(dates):
        write_json(tmp_path / "matches" / f"{number}.rentz", record() | dated)
        os.utime(tmp_path / "matches" / f"{number}.rentz", (2e9 + number,) * 2)
    assert [path.stem for path in store.unfinished()] == ["0", "1", "2"]


def test_invalid_unicode_is_written_and_read_back(tmp_path):
    write_json(tmp_path / "odd.json", {"name": "partid\udce3 ș"})
    assert read_json(tmp_path / "odd.json") == {"name": "partid\udce3 ș"}


def test_only_the_games_own_old_temporary_files_are_deleted(tmp_path):
    old, new, foreign = "a" * 16 + ".tmp", "b" * 16 + ".tmp", "notes.tmp"
    for name in (old, new, foreign):
        (tmp_path / name).touch()
    for name in (old, foreign):
        os.utime(tmp_path / name, (1e9, 1e9))
    delete_old_drafts(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {new, foreign}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_replaced_file_keeps_its_link_and_its_mode(tmp_path):
    (target := tmp_path / "target").touch(0o640)
    (link := tmp_path / "link").symlink_to(target)
    files.replace_file(link, b"new")
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")
    assert target.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(("code", "is_saved"), [(5, True), (32, True), (112, False)])
def test_a_file_that_a_scanner_holds_on_windows_is_tried_again(
    tmp_path, monkeypatch, code, is_saved
):
    error, replace = PermissionError(13, "Access is denied"), os.replace
    error.winerror, errors = code, [error, error]

    def held(source, target):
        if errors:
            raise errors.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    with contextlib.suppress(PermissionError):
        write_json(tmp_path / "m", {})
    assert list(tmp_path.iterdir()) == [tmp_path / "m"] * is_saved


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fcntl")
def test_macos_is_asked_to_write_through_to_the_drive(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda handle, request: asked.append(request))
    write_json(tmp_path / "m", {})
    assert asked == [51]
