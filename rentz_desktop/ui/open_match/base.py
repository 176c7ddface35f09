"""What the owners of a played match and of a score pad have in common."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.matches import Match, played_now
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.phones.content import Content
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.preferences import Preferences


class OpenMatch(QObject):
    """A match or pad that is open. It owns its file and lock, the saving, and its phones.

    Subscribe to it, and then call `start`. Nothing is written before that.
    """

    changed = Signal()  # `match` has a new value.
    phones_changed = Signal()  # Phones have started or stopped, or something has changed on them.
    closed = Signal()

    def __init__(
        self, parent: QObject, data: MatchData, preferences: Preferences, saver: MatchSaver | None
    ) -> None:
        """With no `saver`, the match has no file. That suits a lesson, a puzzle or a second try."""
        super().__init__(parent)
        self._data, self._preferences, self._saver = data, preferences, saver
        self.host: PhoneHost | None = None
        self.content: Content | None = None

    @property
    def match(self) -> Match:
        """The newest state. A game holds every secret, so it is for saving and never drawn."""
        raise NotImplementedError

    @property
    def path(self) -> Path | None:
        return self._saver.path if self._saver else None

    @property
    def is_saved(self) -> bool:
        """Whether the latest attempt at saving worked."""
        return self._saver is not None and not self._saver.unsaved

    def start(self) -> None:
        """Save the match as the one played last. A finished one is only looked at, and is not."""
        if not self.match.sheet.is_complete:
            self._save()

    def use_phones(self, place: Place) -> None:
        """Open a port, for the phones that this match has had, if any. Raises OSError."""
        if self.host:
            self.host.listen(place)
            return
        host = PhoneHost(self, self._data.pairings.stored_or_new(self.match.setup.id))
        host.listen(place)
        self.host = host
        host.changed.connect(self._on_phones_changed)
        self._show_on_phones()

    def stop_phones(self) -> None:
        """Close the port, and forget the phones for good."""
        self._close_port()
        self._data.pairings.forget(self.match.setup.id)
        self.phones_changed.emit()

    def close(self) -> None:
        self._close_port()
        if self._saver:
            self._saver.release()
        self.closed.emit()
        self.deleteLater()

    def _make_content(self, host: PhoneHost) -> Content:
        """What the phones are to show."""
        raise NotImplementedError

    def _dated(self) -> Match:
        """The match with the date under which it is saved."""
        return played_now(self.match)

    def _save(self) -> None:
        if self._saver:
            self._saver.save_as_last_played(self._dated())

    def _move_to_new_file(self, following: Match) -> None:
        """Save in a new file from now on. Whoever hosts this match again is led to that one."""
        self._saver = self._data.matches.create(following)
        if self.host:
            led_on = replace(self.host.pairing, next_file=self._saver.path.name)
            self._data.pairings.save(self.match.setup.id, led_on)
            self.host.pairing.next_file = ""

    def _show_on_phones(self) -> None:
        if self.host:
            self.content = self._make_content(self.host)
            self.content.changed.connect(self._on_phones_changed)
            self.content.changed_for.connect(self._on_phones_changed)
            self.host.show(self.content)

    def _take_off_phones(self) -> None:
        """The phones keep what they show, and whatever they say is refused."""
        if self.host and self.content:
            self.host.show(None)
            self.content.close()
            self.content = None

    def _on_phones_changed(self) -> None:
        if self.host:
            self._data.pairings.save(self.match.setup.id, self.host.pairing)
            self.phones_changed.emit()

    def _close_port(self) -> None:
        self._take_off_phones()
        if self.host:
            self.host.close()
            self.host.deleteLater()
            self.host = None
