"""One window for each data folder. A second start hands what it was given to the first."""

import contextlib
import ctypes
import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from rentz_desktop.storage.cache_file import CacheFile
from rentz_desktop.storage.rescue import folder_tag
from rentz_desktop.ui.services.file_lock import FileLock

from .request import Reply, Request

_PATIENCE_MS = 20_000  # The first window may be starting, or saving before it quits.
_RETRY_SECONDS = 0.1
_MOST_BYTES = 2**16
_ANY_PROCESS = -1  # ASFW_ANY in winuser.h.
_TOKEN = "XDG_ACTIVATION_TOKEN"  # On Wayland, this permits one window to come to the front.


class SingleInstance(QObject):
    """The lock of a data folder, and the socket on which its holder hears from later starts."""

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self._lock, self._name = FileLock(folder / "window.lock"), f"rentz-{folder_tag(folder)}"
        # The socket lies in the temporary folder, which need not be the same for a later start.
        self._address = CacheFile(folder / "window.cache")
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)

    def take_or_hand_over(self, request: Request) -> Reply | None:
        """Returns the reply of the window that has the folder, or None if this start now has it.

        Raises TimeoutError if another start has the folder and does not answer.
        """
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while not deadline.hasExpired():
            for name in (self._name, *self._address.read()):
                if (reply := _hand_over(name, request, deadline)) is not None:
                    return reply
            if self._lock.take(from_other_computer=True):
                QLocalServer.removeServer(self._name)  # A crash leaves its socket behind.
                self._server.listen(self._name)
                if self._address.read() != [self._server.fullServerName()]:
                    self._address.write([self._server.fullServerName()])
                return None
            time.sleep(_RETRY_SECONDS)
        raise TimeoutError

    def answer_with(self, answer: Callable[[Request], Reply]) -> None:
        """From now on, pass the requests of later starts to this function."""

        def accept() -> None:
            while socket := self._server.nextPendingConnection():
                socket.setReadBufferSize(_MOST_BYTES)
                socket.disconnected.connect(socket.deleteLater)
                socket.readyRead.connect(lambda socket=socket: _serve(socket, answer))

        self._server.newConnection.connect(accept)
        accept()

    def release(self) -> None:
        self._server.close()
        self._lock.release()


def _hand_over(name: str, request: Request, deadline: QDeadlineTimer) -> Reply | None:
    socket = QLocalSocket()
    socket.connectToServer(name)
    if not socket.waitForConnected(deadline.remainingTime()):
        return None
    if sys.platform == "win32":  # Only the program that was just started may allow that.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    _send(socket, [os.environ.get(_TOKEN), request])
    while not socket.canReadLine():
        if not socket.waitForReadyRead(deadline.remainingTime()):
            return None
    return Reply(*json.loads(bytes(socket.readLine().data())))


def _serve(socket: QLocalSocket, answer: Callable[[Request], Reply]) -> None:
    if not socket.canReadLine():
        return
    request = None
    with contextlib.suppress(ValueError, TypeError):  # Another release may say something else.
        token, fields = json.loads(bytes(socket.readLine().data()))
        request = Request(*fields)
        if token:
            os.environ[_TOKEN] = token
    if request is not None:
        _send(socket, answer(request))
    socket.disconnectFromServer()


def _send(socket: QLocalSocket, message: object) -> None:
    socket.write(json.dumps(message).encode() + b"\n")
    socket.flush()
