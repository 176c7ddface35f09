"""The server as the program uses it. It outlasts a match, so a rematch keeps its phones."""

import contextlib
from collections.abc import Callable, Collection

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from wakepy import keep

from rentz_desktop.remote.messages import Message
from rentz_desktop.remote.pairing import Pairing, ShortCode
from rentz_desktop.remote.server import Server
from rentz_desktop.remote.stream import Stream
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text.translation import resolved, speaking

from . import adapters
from .files import page_files
from .state_parts import Json

EVERY_ADDRESS = "0.0.0.0"
_COLLECT_MS = 30_000


class Content(QObject):
    """What the phones show: a match, or a score pad."""

    changed = Signal()
    changed_for = Signal(str)  # The one phone that has something new to show.

    def state_for(self, phone: str, language: Language) -> Json:
        """What a phone's page shows. `tr` speaks the page's language during the call."""
        raise NotImplementedError

    def hear(self, phone: str, message: Message) -> bool:
        return False

    def set_present(self, phones: Collection[str]) -> None:
        """Hear which phones have the page open."""


class PhoneHost(QObject):
    changed = Signal()  # The address, the code, or the phones that are present.
    _posted = Signal(object)

    def __init__(self, parent: QObject, pairing: Pairing, preferences: Preferences) -> None:
        super().__init__(parent)
        self.pairing, self.code, self._preferences = pairing, ShortCode(), preferences
        self._server: Server | None = None
        self._content: Content | None = None
        self._streams: list[Stream] = []
        self._while_listening = contextlib.ExitStack()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        # Garbage is collected only when this thread wakes, and the server makes some by itself.
        self._collecting = QTimer(self, interval=_COLLECT_MS)

    @property
    def place(self) -> str:
        """The address that people type."""
        address = self.pairing.address
        if address == EVERY_ADDRESS:
            address = next((each.address for each in adapters.find()), adapters.LOOPBACK)
        return f"{address}:{self.pairing.port}"

    @property
    def link(self) -> str:
        """The address with the key, for the QR code."""
        return f"http://{self.place}/?key={self.pairing.key}"

    @property
    def present(self) -> set[str]:
        return {stream.phone for stream in self._streams}

    def listen(self, address: str, port: int, *, or_any_port: bool) -> None:
        """Open the port, and close any earlier one. Raises OSError, and then changes nothing."""
        key, post = self.pairing.key, self._posted.emit
        try:
            server = Server((address, port), page_files(), key, self, post)
        except OSError:
            if not or_any_port:
                raise
            server = Server((address, 0), page_files(), key, self, post)
        self.close()
        self._server, self.pairing.address, self.pairing.port = server, address, server.port
        self._while_listening.enter_context(keep.presenting(on_fail="pass"))
        self._collecting.start()
        self._tell_who_is_present()

    def close(self) -> None:
        if self._server:
            self._streams.clear()
            self._server.stop()
            self._server = None
            self._while_listening.close()
            self._collecting.stop()

    def show(self, content: Content | None) -> None:
        """With None, the phones keep what they show, and whatever they say is refused."""
        self._content = content
        if content:
            content.changed.connect(self._publish)
            content.changed_for.connect(self._publish_to)
            self._tell_who_is_present()

    def renew_code(self) -> None:
        self.code.renew()
        self.changed.emit()

    # The server calls the next four.

    def open_stream(self, stream: Stream) -> None:
        self._streams.append(stream)
        self._tell_who_is_present()

    def close_stream(self, stream: Stream) -> None:
        if stream in self._streams:
            self._streams.remove(stream)
            self._tell_who_is_present()

    def hear(self, phone: str, message: Message) -> bool:
        return self._content is not None and self._content.hear(phone, message)

    def check_code(self, typed: str) -> bool:
        is_right = self.code.accepts(typed)
        self.changed.emit()
        return is_right

    def _run(self, function: Callable[[], None]) -> None:
        function()

    def _tell_who_is_present(self) -> None:
        if self._content:
            self._content.set_present(self.present)
        self._publish()
        self.changed.emit()

    def _publish(self) -> None:
        for phone in self.present:
            self._publish_to(phone)

    def _publish_to(self, phone: str) -> None:
        deck = "four-colour" if self._preferences.settings.four_colours else "two-colour"
        for stream in self._streams:
            if self._content and stream.phone == phone:
                with speaking(language := resolved(Language.SYSTEM, [stream.language])):
                    stream.send({"deck": deck, **self._content.state_for(phone, language)})
