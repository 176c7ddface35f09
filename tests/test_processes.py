"""Several starts on one data folder, and programs that are told to end."""

import json
import re
import signal
import sys
from pathlib import Path

import pytest

from rentz_desktop.engine import Game
from rentz_desktop.storage.matches import read_match
from tests.matches import ENDS, record
from tests.programs import Programs, outcome
from tools.phone_client import Phone, seated, sleep_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it would use the real data folder")
BOTH_WAYS = pytest.mark.parametrize("display", [False, True], ids=["no display", "a window"])


@pytest.fixture
def programs(tmp_path):
    yield (programs := Programs(tmp_path))
    programs.close()


@pytest.fixture
def file(programs):
    return programs.write("evening.rentz", record(hands=ENDS, actions="tricks"))


def play(link, seat, card, name=""):
    """Play one card from a phone, and return the phone's name."""
    phone = Phone(link, name=name).connect()
    try:
        if not name:
            phone.sit(seat)
        sleep_until(lambda: phone.legal)
        assert phone.act(card) == 204
    finally:
        phone.close()
    return phone.name


def test_a_second_start_hands_its_file_to_the_first_and_ends(programs, file):
    first, _ = programs.host(file)
    other = programs.write("other.rentz", record(hands=ENDS, actions="queens"))
    programs.environment["TMPDIR"] = str(programs.folder)
    for arguments in ([], [other], [other]):
        assert outcome(programs.start(*arguments))[0] == 0
    assert outcome(first, signal.SIGTERM)[0] == 0
    assert programs.stored() == ["queens", "tricks"]
    assert not list(programs.data.rglob("*.lock"))
    assert json.loads((programs.data / "settings.json").read_bytes())["window"]


def test_a_window_hosts_for_a_later_start_and_reports_its_failure(programs, file):
    first = programs.start()
    sleep_until((programs.data / "window.lock").exists)
    second, link = programs.host(file)
    assert outcome(second)[0] == 0
    play(link, 0, "AC")
    status, _, errors = outcome(programs.host(programs.write("bad.rentz", []))[0])
    assert (status, "bad.rentz" in errors) == (1, True)
    assert outcome(first, signal.SIGINT)[0] == 0
    assert programs.stored() == ["tricks AC"]


def test_a_killed_window_keeps_neither_the_folder_nor_its_match(programs, file):
    first, link = programs.host(file)
    with seated(link, [0, 1]) as (ana, mihai):
        sleep_until(lambda: ana.legal)
        ana.act("AC")
        sleep_until(lambda: mihai.legal)  # The next move waits until the last is saved.
    outcome(first, signal.SIGKILL)
    second, link = programs.host(file)
    assert link and outcome(second, signal.SIGTERM)[0] == 0
    assert programs.stored() == ["tricks AC"]


def test_a_terminal_beside_a_window_writes_only_its_own_match_and_phones(programs, file):
    window, link = programs.host(file)
    play(link, 0, "AC")
    status, _, errors = outcome(programs.host(file, display=False)[0])
    assert (status, "another running Rentz" in errors) == (1, True)
    before = {path: path.read_bytes() for path in programs.data.rglob("*") if path.is_file()}
    other = programs.write("other.rentz", record(hands=ENDS, actions="queens"))
    terminal, link = programs.host(other, display=False)
    play(link, 0, "9C")
    assert outcome(terminal, signal.SIGTERM)[0] == 0
    changed = {path.name for path, content in before.items() if path.read_bytes() != content}
    assert changed == {"phones.json", "last-played.cache"}
    outcome(window, signal.SIGTERM)
    assert len(json.loads((programs.data / "phones.json").read_bytes())) == 2
    assert programs.stored() == ["queens 9C", "tricks AC"]


@BOTH_WAYS
def test_hosting_again_goes_on_with_the_same_match_and_phones(programs, file, display):
    original, (host, link) = file.read_bytes(), programs.host(file, display=display)
    ana = play(link, 0, "AC")
    assert outcome(host, signal.SIGINT)[0] == 0
    (copy,) = programs.data.rglob("*.rentz")
    for again, seat, card in ((file, 1, "10C"), (copy, 2, "JC")):
        host, link = programs.host(again, display=display)
        play(link, seat, card)
        outcome(host, signal.SIGINT)
    host, link = programs.host(copy, display=display)
    play(link, 0, "9D", ana)
    outcome(host, signal.SIGINT)
    assert (programs.stored(), file.read_bytes()) == (["tricks AC 10C JC 9D"], original)


@pytest.fixture
def cannot_save(programs):
    """A file stands where the folder of matches should be."""
    (obstacle := programs.data / "matches").touch()
    return obstacle


@BOTH_WAYS
def test_a_match_that_cannot_be_saved_is_rescued_and_goes_on(programs, file, cannot_save, display):
    host, link = programs.host(file, display=display)
    play(link, 0, "AC")
    status, output, errors = outcome(host, signal.SIGTERM)
    assert (status, "saved as" in output) == (1, False)
    rescued = Path(re.search("is here: (.*)", errors)[1])
    assert read_match(rescued).deals[0].notation[1] == "tricks AC"
    cannot_save.unlink()
    host, link = programs.host(file, display=display)
    play(link, 1, "10C")
    assert outcome(host, signal.SIGTERM)[0] == 0
    assert (programs.stored(), rescued.exists()) == (["tricks AC 10C"], False)


def test_a_match_that_can_be_written_nowhere_is_printed(programs, file, cannot_save):
    programs.environment |= {"HOME": str(cannot_save), "TMPDIR": str(cannot_save)}
    host, link = programs.host(file, display=False)
    play(link, 0, "AC")
    status, _, errors = outcome(host, signal.SIGINT)
    printed = Game.from_record(json.loads(errors.splitlines()[-1]))
    assert (status, printed.deals[0].notation[1]) == (1, "tricks AC")


@BOTH_WAYS
def test_the_end_is_orderly_when_the_session_has_gone(programs, file, display):
    """The terminal has closed, which sends SIGHUP twice, and so has the session's bus."""
    script = """
import os, signal, wakepy.core.mode
def gone(*arguments):
    os.kill(os.getpid(), signal.SIGHUP)
    raise RuntimeError("the bus is gone")
wakepy.core.mode.deactivate_method = gone
"""
    host, link = programs.host(file, display=display, script=script)
    play(link, 0, "AC")
    assert outcome(host, signal.SIGHUP)[0] == 0
    assert (programs.stored(), list(programs.data.rglob("*.lock"))) == (["tricks AC"], [])


def test_an_empty_key_in_the_file_of_phones_opens_nothing(programs):
    file = programs.write("m.rentz", record() | {"id": "ours"})
    outcome(programs.host(file, display=False)[0], signal.SIGTERM)
    phones = programs.data / "phones.json"
    phones.write_text(re.sub('"key": "[^"]*"', '"key": ""', phones.read_text()))
    _, link = programs.host(*programs.data.rglob("*.rentz"), display=False)
    assert len(link.partition("key=")[2]) >= 22


def test_the_library_that_a_window_lacks_is_named(programs, tmp_path):
    (tmp_path / "libxcb-icccm.so.4").touch()
    programs.environment |= {"QT_QPA_PLATFORM": "xcb", "LD_LIBRARY_PATH": str(tmp_path)}
    status, _, errors = outcome(programs.start())
    # A computer without the X11 libraries lacks another one first.
    assert status == 1 and re.search(r"no window can be opened: \S*lib[\w-]+\.so", errors)
