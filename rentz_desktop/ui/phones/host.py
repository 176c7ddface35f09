"""The server as the program uses it."""

import contextlib
import errno
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from rentz_desktop.remote.messages import Message
from rentz_desktop.remote.pairing import Pairing, ShortCode
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text.translation import resolved, speaking, tr

from . import adapters
from .adapters import Place
from .content import Content
from .files import page_files

if TYPE_CHECKING:
    from rentz_desktop.remote.stream import Stream

EVERY_ADDRESS = "0.0.0.0"
_COLLECT_MS = 30_000


class PhoneHost(QObject):
    """Serves one content at a time. It outlasts a session, so a rematch keeps its phones."""

    changed = Signal()  # The address, or the phones that are present.
    _posted = Signal(object)

    def __init__(self, parent: QObject, pairing: Pairing) -> None:
        super().__init__(parent)
        self.pairing, self.code = pairing, ShortCode()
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

    def listen(self, wanted: Place) -> None:
        """Open a port, and close any earlier one. Raises OSError, and then changes nothing."""
        from rentz_desktop.remote.server import Server  # Only phones need aiohttp.

        pairing = self.pairing
        failure = OSError(errno.ENETDOWN, tr("this computer is not on a network"))
        for place in adapters.places_to_try(wanted, pairing):
            try:
                server = Server(place, page_files(), pairing.key, self, self._posted.emit)
            except OSError as error:
                failure = OSError(error.errno, f"{place[0]}:{place[1]}: {_cause(error)}")
            else:
                self.close()
                pairing.address, pairing.port = place[0], server.port
                self._while_listening.enter_context(_awake())
                self._while_listening.callback(server.stop)
                self._while_listening.callback(self._collecting.stop)
                self._collecting.start()
                self._tell_who_is_present()
                return
        raise failure

    def close(self) -> None:
        while self._streams:
            self._streams.pop().send_farewell()
        self._while_listening.close()

    def show(self, content: Content | None) -> None:
        """With None, the phones keep what they show, and whatever they say is refused."""
        if self._content:
            self._content.changed.disconnect(self._publish)
            self._content.changed_for.disconnect(self._publish_to)
        self._content = content
        if content:
            content.changed.connect(self._publish)
            content.changed_for.connect(self._publish_to)
            self._tell_who_is_present()

    @property
    def invitation(self) -> str:
        """What a terminal prints: the link on a line of its own, and then the code."""
        said = tr("Or open {address} and type the code {code}.")
        return f"{self.link}\n{said.format(address=f'http://{self.place}', code=self.code.spaced)}"

    # The server calls the next four.

    def open_stream(self, stream: "Stream") -> None:
        self._streams.append(stream)
        self._tell_who_is_present()

    def close_stream(self, stream: "Stream") -> None:
        if stream in self._streams:
            self._streams.remove(stream)
            self._tell_who_is_present()

    def hear(self, phone: str, message: Message) -> bool:
        return self._content is not None and self._content.hear(phone, message)

    def check_code(self, typed: str) -> bool:
        return self.code.accepts(typed)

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
        for stream in self._streams:
            if self._content and stream.phone == phone:
                with speaking(language := resolved(Language.SYSTEM, [stream.language])):
                    state = self._content.state_for(phone, language)
                stream.send({"deck": self._content.deck, **state})


@contextlib.contextmanager
def _awake() -> Iterator[None]:
    """Keep the computer awake, if its system allows that."""
    from wakepy import keep  # Only phones need it.

    # wakepy 1.0 raises RuntimeError on letting go once the session's bus is gone, as at logout.
    with contextlib.suppress(RuntimeError), keep.presenting(on_fail="pass"):
        yield


def _cause(error: OSError) -> str:
    """The system's own words. `socket.create_server` adds a Python tuple to them."""
    return str(error.strerror).partition(" (while attempting")[0]
