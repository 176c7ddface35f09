"""The one saved match or pad that a window has open."""

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.pad import Pad
from rentz_desktop.storage.matches import Match
from rentz_desktop.ui.phones.adapters import Place
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.preferences import Preferences

from .game import OpenGame
from .pad import OpenPad


class CurrentMatch(QObject):
    """Opens one match at a time, and tells the controllers of each."""

    opened = Signal(object)  # An `OpenGame` or an `OpenPad`, which is about to start.

    def __init__(self, parent: QObject, data: MatchData, preferences: Preferences) -> None:
        super().__init__(parent)
        self._data, self._preferences = data, preferences
        self.open_match: OpenGame | OpenPad | None = None

    def start(self, match: Match) -> None:
        """Begin a new match, in a new file."""
        self.open(match, self._data.matches.create(match))

    def open(self, match: Match, saver: MatchSaver, phones_at: Place | None = None) -> None:
        """Close any other match, and open this one. Raises OSError if phones cannot be used."""
        self.close()
        owner: OpenGame | OpenPad
        if isinstance(match, Pad):
            owner = OpenPad(self, self._data, self._preferences, match, saver)
        else:
            owner = OpenGame(self, self._data, self._preferences, match, saver)
        try:
            if phones_at:
                owner.use_phones(phones_at)
        except OSError:
            owner.close()
            raise
        self.open_match = owner
        self.opened.emit(owner)
        owner.start()

    def close(self) -> None:
        closing, self.open_match = self.open_match, None
        if closing:
            closing.close()
