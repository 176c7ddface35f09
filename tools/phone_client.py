"""A phone without a browser, and `rentz host` as another process, for tests and benchmarks."""

import contextlib
import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Event, Thread
from typing import Any
from urllib.parse import urlsplit

Wait = Callable[[Callable[[], object]], None]

_PATIENCE_SECONDS = 60
_PING_SECONDS = 4
_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def sleep_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the host did not do what was expected")
        time.sleep(0.001)


@lru_cache(maxsize=16)  # Waiting for a state must not keep a processor busy.
def _parsed(event: bytes) -> Any:
    return json.loads(event.removeprefix(b"data: "))


class Phone:
    """A client that speaks as the page does. With the host in this process, `wait` lets it run."""

    def __init__(self, link: str, wait: Wait = sleep_until, name: str = "") -> None:
        parts = urlsplit(link)
        self.place, self.name, self.wait = parts.netloc, name or secrets.token_hex(16), wait
        self.query = f"{parts.query}&phone={self.name}"
        self.received: list[bytes] = []  # Each state, as it came over the wire.
        self.arrivals: list[float] = []  # When each came, by `time.perf_counter`.
        self._closed = Event()

    @property
    def state(self) -> Any:
        return _parsed(self.received[-1])

    @property
    def legal(self) -> list[str]:
        """The actions whose buttons the page would enable."""
        state = self.state
        if state["view"] != "play":
            return []
        question = state["question"] or {"calls": [], "contracts": []}
        return [
            *(card["card"] for card in state["hand"]["cards"] if card["isLegal"]),
            *(call["action"] for call in question["calls"] if call["isLegal"]),
            *(contract["action"] for contract in question["contracts"]),
            *(["continue"] if state["canContinue"] else []),
        ]

    def connect(self, language: str = "en") -> "Phone":
        before, self._closed = len(self.received), Event()
        connection = HTTPConnection(self.place)
        connection.request("GET", f"/events?{self.query}&language={language}")
        self._socket = connection.sock
        Thread(target=self._read, args=[connection], daemon=True).start()
        Thread(target=self._ping, args=[self._closed], daemon=True).start()
        self.wait(lambda: len(self.received) > before)
        return self

    def close(self) -> None:
        self._closed.set()
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def sit(self, seat: int) -> "Phone":
        self.say("sit", seat=seat)
        self.wait(lambda: self.state["view"] == "play")
        return self

    def act(self, action: str) -> int:
        if action == "continue":
            return self.say("continue")
        return self.say("answer", question=self.state["asked"], action=action)

    def take(self, offer: Mapping[str, Any]) -> int:
        """Press the button of an offer, and say yes to its question."""
        details = dict(offer["message"])
        return self.say(details.pop("type"), **details)

    def choose(self, label: str) -> int:
        """Take the offer that has this label in the menu."""
        return self.take(next(offer for offer in self.state["menu"] if offer["label"] == label))

    def ask_to_undo(self) -> int:
        self.wait(lambda: self.state["undo"])
        return self.say("undo", move=self.state["undo"])

    def reply(self, agrees: bool) -> int:
        """Answer the request that the table has to agree to, once it has come."""
        self.wait(lambda: self.state["request"])
        return self.say("reply", request=self.state["request"]["name"], agrees=agrees)

    def say(self, kind: str, **details: object) -> int:
        """Returns the status of the response."""
        body = json.dumps({"type": kind, **details}).encode()
        return self.request("POST", f"/say?{self.query}", body)[0]

    def request(
        self, method: str, path: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> tuple[int, Mapping[str, str], bytes]:
        if self.wait is sleep_until:
            return self._request(method, path, body, headers)
        with ThreadPoolExecutor(1) as pool:
            response = pool.submit(self._request, method, path, body, headers)
            self.wait(response.done)
            return response.result()

    def _request(
        self, method: str, path: str, body: bytes, headers: Mapping[str, str] | None
    ) -> tuple[int, Mapping[str, str], bytes]:
        headers = {"Origin": f"http://{self.place}"} if headers is None else headers
        with contextlib.closing(HTTPConnection(self.place, timeout=_PATIENCE_SECONDS)) as link:
            link.request(method, path, body or None, headers)
            with link.getresponse() as response:
                return response.status, dict(response.headers), response.read()

    def _read(self, connection: HTTPConnection) -> None:
        ended = contextlib.suppress(OSError, HTTPException)
        with ended, contextlib.closing(connection), connection.getresponse() as response:
            for line in response:
                if line.startswith(b"data: {"):
                    self.arrivals.append(time.perf_counter())
                    self.received.append(line)

    def _ping(self, closed: Event) -> None:
        with contextlib.suppress(OSError, HTTPException):
            while not closed.wait(_PING_SECONDS):
                self._request("POST", f"/say?{self.query}", b'{"type": "ping"}', None)


class Host:
    """`rentz host` on loopback, with its data in `folder`. It has no window unless `in_window`."""

    def __init__(
        self,
        record: Path,
        folder: Path,
        port: int = 0,
        *,
        in_window: bool = False,
        program: Sequence[str] = (sys.executable, "-m", "rentz_desktop"),
        keyboard: int = subprocess.PIPE,
    ) -> None:
        kept = {k: v for k, v in os.environ.items() if in_window or k not in _DISPLAYS}
        self.process = subprocess.Popen(
            [*program, "host", record, "--listen", "127.0.0.1", "--port", str(port)],
            env=kept | {"XDG_DATA_HOME": str(folder), "RENTZ_AUDIO": "null"},
            stdin=keyboard,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.link = self.read_line()
        self.port = urlsplit(self.link).port or 0

    def read_line(self) -> str:
        assert self.process.stdout is not None
        return str(self.process.stdout.readline()).strip()

    def stop(self) -> int:
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate(timeout=_PATIENCE_SECONDS)
        return self.process.returncode


@contextlib.contextmanager
def seated(link: str, seats: Sequence[int], wait: Wait = sleep_until) -> Iterator[list[Phone]]:
    phones = [Phone(link, wait).connect().sit(seat) for seat in seats]
    try:
        yield phones
    finally:
        for phone in phones:
            phone.close()
