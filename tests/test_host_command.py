"""`rentz host`, as another process."""

import json
import os
import socket
import sys

import pytest

from rentz_desktop.cli import main
from rentz_desktop.ui.app.request import Request, StartFailed
from rentz_desktop.ui.app.terminal_host import host_in_terminal
from tests.matches import ENDS, record
from tools.phone_client import Host, Phone, seated, sleep_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it would use the real data folder")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "m.rentz").write_text(json.dumps(record(hands=ENDS, actions="tricks")))
    return path


@pytest.mark.parametrize("in_window", [False, True], ids=["no display", "a window"])
def test_it_prints_the_address_plays_a_copy_and_ends_in_good_order(file, tmp_path, in_window):
    original, host = file.read_bytes(), Host(file, tmp_path, in_window=in_window)
    try:
        assert host.link.startswith(f"http://127.0.0.1:{host.port}/?key=")
        with seated(host.link, [0, 1]) as (ana, mihai):
            sleep_until(lambda: ana.legal)
            ana.act("AC")
            sleep_until(lambda: mihai.legal)
    finally:
        assert host.stop() == 0
    (copy,) = (tmp_path / "rentz-desktop").rglob("*.rentz")
    assert json.loads(copy.read_text())["deals"][0]["actions"] == "tricks AC"
    assert file.read_bytes() == original


def ask_for_seat(host, phone, seat, name):
    phone.say("sit", seat=seat)
    while f"the seat of {name}" not in (line := host.read_line()):
        assert line


@pytest.mark.parametrize("late", [b"y\n", b"y"], ids=["a line", "half a line"])
def test_a_yes_at_the_terminal_counts_only_for_the_request_that_was_shown(file, tmp_path, late):
    typing, keyboard = os.openpty()
    host = Host(file, tmp_path, keyboard=keyboard)
    try:
        with seated(host.link, [0, 1]):
            other = Phone(host.link).connect()
            ask_for_seat(host, other, 0, "Ana")
            other.say("leave")
            os.write(typing, late)
            assert os.read(typing, 1) == b"y"  # The echo shows that the terminal has it.
            ask_for_seat(host, other, 1, "Mihai")
            os.write(typing, b"\n")
            sleep_until(lambda: other.state["note"] == "You did not get that seat.")
            ask_for_seat(host, other, 0, "Ana")
            os.write(typing, b"y\n")
            sleep_until(lambda: other.legal)
            other.close()
    finally:
        host.stop()
        os.close(typing)
        os.close(keyboard)


def test_a_port_that_is_taken_is_named_and_no_copy_is_left(file, tmp_path, capfd):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        host = Host(file, tmp_path, port)
        host.process.communicate(timeout=60)
    assert (host.link, host.process.returncode) == ("", 1)
    assert f"rentz: no phone can join: 127.0.0.1:{port}: " in capfd.readouterr().err
    assert not list((tmp_path / "rentz-desktop").rglob("*.rentz"))


@pytest.mark.parametrize("option", [["--port", "65536"], ["--listen", "my-laptop"]])
def test_a_bad_option_is_named(file, option, capsys):
    with pytest.raises(SystemExit):
        main(["host", str(file), *option])
    assert repr(option[1]) in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "JSON"),
        (json.dumps(record(["easy"] * 3)), "every seat"),
    ],
    ids=["damaged", "computers"],
)
def test_a_file_that_cannot_be_hosted_gets_its_cause(qapp, file, tmp_path, content, cause):
    file.write_text(content)
    with pytest.raises(StartFailed, match=cause):
        host_in_terminal(qapp, tmp_path / "data", Request(str(file)), print)
