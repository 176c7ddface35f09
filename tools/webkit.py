"""WebKit, the engine of every iPhone's browser, driven through WebKitGTK's WebDriver on Linux.

Loopback counts as a secure context, and a home network does not. So the page is opened under
another name, through a relay on loopback that puts the host's own address back.
"""

import contextlib
import json
import os
import shutil
import signal
import socket
import socketserver
import subprocess
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from .phone_client import sleep_until

_LOOPBACK, _INSECURE_NAME = "127.0.0.1", "rentz.test"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The key that WebDriver's standard gives one.


def find_webkit() -> Path | None:
    """Its small browser, if that and all else that is needed has been installed."""
    has_tools = shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
    return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None) if has_tools else None


class WebKitPage:
    """One page, with the few commands that the tests need."""

    def __init__(self, port: int) -> None:
        self._port, self._path = port, "/session"
        self._path += "/" + self._command("", capabilities={})["sessionId"]

    def open(self, link: str) -> None:
        self._command("/url", url=link.replace(_LOOPBACK, _INSECURE_NAME))

    def run(self, script: str) -> Any:
        return self._command("/execute/sync", script=script, args=[])

    def click(self, selector: str) -> None:
        """Click with the real pointer, as soon as there is such an element."""
        sleep_until(lambda: self.run(f"return !!document.querySelector({json.dumps(selector)})"))
        found = self._command("/element", using="css selector", value=selector)
        self._command(f"/element/{found[_ELEMENT]}/click")

    def _command(self, path: str, **details: object) -> Any:
        with contextlib.closing(HTTPConnection(_LOOPBACK, self._port, timeout=60)) as link:
            link.request("POST", self._path + path, json.dumps(details))
            response = link.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value)
        return value


@contextlib.contextmanager
def webkit(link: str, home: Path) -> Iterator[WebKitPage]:
    """The page at a host's link, in a browser that keeps its files under `home`."""
    inspector, driver = _free_port(), _free_port()
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "WEBKIT_INSPECTOR_SERVER": f"{_LOOPBACK}:{inspector}",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no GPU.
    }
    with _relay(urlsplit(link).port or 0) as proxy, contextlib.ExitStack() as running:
        browser = [str(find_webkit()), "--automation", f"--proxy=http://{_LOOPBACK}:{proxy}"]
        target = [f"--host={_LOOPBACK}", f"--port={driver}", f"--target={_LOOPBACK}:{inspector}"]
        programs = {inspector: ["xvfb-run", "-a", *browser], driver: ["WebKitWebDriver", *target]}
        for port, program in programs.items():
            process = subprocess.Popen(program, env=environment, start_new_session=True)
            running.callback(process.wait)
            running.callback(os.killpg, process.pid, signal.SIGTERM)
            sleep_until(lambda: _is_listening(port))  # noqa: B023
        page = WebKitPage(driver)
        page.open(link)
        yield page


@contextlib.contextmanager
def _relay(host_port: int) -> Iterator[int]:
    """A proxy that takes whatever it is asked to the host, and yields its own port."""

    def copy(source: socket.socket, sink: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data.replace(_INSECURE_NAME.encode(), _LOOPBACK.encode()))
            sink.shutdown(socket.SHUT_RDWR)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with contextlib.suppress(OSError), socket.socket() as host:
                host.connect((_LOOPBACK, host_port))
                Thread(target=copy, args=[host, self.request], daemon=True).start()
                copy(self.request, host)

    with socketserver.ThreadingTCPServer((_LOOPBACK, 0), Handler) as server:
        server.daemon_threads = True
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def _free_port() -> int:
    with socket.create_server((_LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((_LOOPBACK, port)) == 0
