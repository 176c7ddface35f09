"""What the server refuses. Each test ends by seeing that the match goes on untouched."""

import contextlib
import json
import socket
from types import SimpleNamespace

import pytest

from rentz_desktop.remote import limits
from tests.matches import ENDS, game
from tools.phone_client import Phone


@pytest.fixture
def served(host_table, connect, wait):
    table = host_table(game(hands=ENDS, actions="tricks"))
    ana, mihai = (connect(table.host).sit(seat) for seat in (0, 1))
    session = table.session
    before = session.game
    stranger = Phone(table.host.link, wait)
    yield SimpleNamespace(host=table.host, ana=ana, mihai=mihai, stranger=stranger)
    assert session.game is before
    assert ana.act("AC") == 204
    wait(lambda: mihai.legal == ["10C", "QC"])


@pytest.fixture
def raw(served):
    """Open a bare connection to the server."""
    with contextlib.ExitStack() as opened:
        place = served.host.pairing.address, served.host.pairing.port
        yield lambda: opened.enter_context(socket.create_connection(place, timeout=30))


def is_closed(connection):
    with contextlib.suppress(ConnectionError):
        while connection.recv(4096):
            pass
    return True


def answer(phone, action="AC"):
    return json.dumps({"type": "answer", "question": phone.state["asked"], "action": action})


@pytest.mark.parametrize("host", ["rebound.example:{port}", "localhost:1", "127.0.0.1", ""])
def test_only_our_own_address_is_taken_as_host(served, host):
    host = host.format(port=served.host.pairing.port)
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert served.stranger.request("GET", "/", headers=headers)[0] == 421
    path, body = f"/say?{served.ana.query}", answer(served.ana).encode()
    assert served.ana.request("POST", path, body, headers)[0] == 421


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", None])
def test_a_message_from_another_origin_is_refused(served, origin):
    headers, ana = {"Origin": origin} if origin else {}, served.ana
    assert ana.request("POST", f"/say?{ana.query}", answer(ana).encode(), headers)[0] == 403
    if origin:
        assert ana.request("GET", f"/events?{ana.query}", headers=headers)[0] == 403


@pytest.mark.parametrize("key", ["", "key=", "key=guess", "key=%C8%99"])
def test_nothing_is_told_or_taken_without_the_key(served, key):
    ana, query = served.ana, f"{key}&phone={served.ana.name}"
    assert ana.request("GET", f"/events?{query}")[0] == 403
    assert ana.request("POST", f"/say?{query}", answer(ana).encode())[0] == 403


def test_only_the_listed_files_are_served_and_under_a_strict_policy(served):
    status, headers, _ = served.stranger.request("GET", "/")
    assert status == 200
    assert headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    others = ["/../pyproject.toml", "/web/../__init__.py", "/%2e%2e/run.py", "/web/", "/say"]
    others += ["/web/protocol.d.ts", "/translations/rentz_ro.qm", "//etc/passwd"]
    assert {served.stranger.request("GET", path)[0] for path in others} == {404}
    assert served.stranger.request("PUT", "/", b"x")[0] == 404


@pytest.mark.parametrize(
    ("wanted", "status", "part"),
    [
        ("0-1", 206, slice(2)),
        ("100-", 206, slice(100, None)),
        ("99999-", 416, None),
        ("x", 416, None),
    ],
)
def test_the_video_is_served_in_the_parts_that_safari_asks_for(served, wanted, status, part):
    whole = served.stranger.request("GET", "/web/blank.mp4")[2]
    got = served.stranger.request("GET", "/web/blank.mp4", headers={"Range": f"bytes={wanted}"})
    assert got[0] == status and (part is None or got[2] == whole[part])


def test_garbage_is_refused(served):
    bodies = [b"{", b"[]", b"null", b"\xff\xfe\x00", b"[" * 1000, b'{"type": ["sit"]}', b"{}"]
    bodies += [b'{"type": "sit", "seat": %s}' % s for s in (b"-1", b"6", b"true", b'"0"', b"NaN")]
    bodies += [answer(served.ana, action).encode() for action in ("", "ZZ", "\ud800", None, 7)]
    path = f"/say?{served.ana.query}"
    assert {served.ana.request("POST", path, body)[0] for body in bodies} == {400}
    assert Phone(served.host.link, served.ana.wait, "short").say("sit", seat=2) == 400


def test_what_is_not_http_is_dropped_in_silence(raw, caplog):
    long_header = b"GET / HTTP/1.1\r\nA: " + b"a" * 2 * limits.HEADER_BYTES + b"\r\n\r\n"
    for garbage in (b"\x16\x03\x01\x02\x00" * 40, b"GET / HTTP/9\r\n\r\n", long_header):
        connection = raw()
        connection.sendall(garbage)
        assert is_closed(connection)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_long_message_is_refused(served):
    body = answer(served.ana).encode().ljust(limits.MESSAGE_BYTES + 1)
    assert served.ana.request("POST", f"/say?{served.ana.query}", body)[0] == 413


def test_a_stale_answer_an_illegal_card_and_another_seats_move_are_refused(served):
    ana, mihai, asked = served.ana, served.mihai, served.ana.state["asked"]
    assert ana.say("answer", question=asked + "0", action="AC") == 409
    assert ana.act("10C") == ana.act("refuse") == ana.act("continue") == 409
    for other in (mihai, served.stranger):
        assert other.say("answer", question=asked, action="AC", seat=0) == 409
    assert mihai.say("sit", seat=0) == mihai.say("sit", seat=2) == 409
    assert served.stranger.say("sit", seat=5) == served.stranger.say("undo", move="1.0.1") == 409


def test_the_short_code_gives_the_key_and_guessing_has_to_wait(served):
    def send(code):
        return served.stranger.request("POST", "/code", json.dumps({"code": code}).encode())

    code = served.host.code
    assert json.loads(send(code.spaced)[2]) == {"key": served.host.pairing.key}
    assert [send("ș")[0] for _ in range(limits.WRONG_CODES)] == [403] * limits.WRONG_CODES
    assert send(code.digits)[0] == 429


def test_the_host_itself_can_use_localhost(served):
    own = served.stranger.place.replace("127.0.0.1", "localhost")
    path, headers = f"/say?{served.stranger.query}", {"Host": own, "Origin": f"http://{own}"}
    assert served.stranger.request("POST", path, b'{"type": "ping"}', headers)[0] == 204


def test_a_flood_is_refused_and_costs_the_players_nothing(served, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 20)
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 0)
    assert [served.stranger.say("ping") for _ in range(22)] == [204] * 20 + [429] * 2


def test_connections_over_the_limit_are_closed(served, raw, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(limits, "CONNECTIONS_PER_ADDRESS", 6)
        *_, surplus = (raw() for _ in range(7))
        assert is_closed(surplus)


def test_pages_over_the_limit_are_refused(served, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    assert served.stranger.request("GET", f"/events?{served.stranger.query}")[0] == 503


def test_a_silent_connection_and_a_half_sent_request_are_closed(host_table, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.2)
    host = host_table(game()).host
    head = f"POST /code HTTP/1.1\r\nHost: {host.place}\r\nOrigin: http://{host.place}\r\n"
    for sent in ("", head, head + "Content-Length: 50\r\n\r\n{"):
        with socket.create_connection(("127.0.0.1", host.pairing.port), timeout=30) as connection:
            connection.sendall(sent.encode())
            assert is_closed(connection)


def test_a_phone_that_falls_silent_with_its_socket_open_is_away(
    host_table, connect, wait, monkeypatch
):
    table = host_table(game())
    ana = connect(table.host).sit(0)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.01)
    ana.say("ping")
    wait(lambda: table.phones.seating.away == {0})


def test_a_further_tab_replaces_a_phones_oldest(served, connect, monkeypatch):
    monkeypatch.setattr(limits, "PAGES_PER_PHONE", 1)
    monkeypatch.setattr(limits, "PAGES", 3)
    tabs = [connect(served.host, "a" * 32) for _ in range(3)]
    tabs[-1].sit(2)
    assert [tab.state["view"] for tab in tabs] == ["seats", "seats", "play"]
