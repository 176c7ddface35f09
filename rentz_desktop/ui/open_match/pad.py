"""The owner of a score pad that is being kept."""

from PySide6.QtCore import QObject

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.ui.phones.host import PhoneHost
from rentz_desktop.ui.phones.pad_content import PadContent
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.preferences import Preferences

from .base import OpenMatch


class OpenPad(OpenMatch):
    """An open score pad. It keeps its earlier states, for undo."""

    def __init__(
        self,
        parent: QObject,
        data: MatchData,
        preferences: Preferences,
        pad: Pad,
        saver: MatchSaver,
    ) -> None:
        super().__init__(parent, data, preferences, saver)
        self._states = [pad]
        self.changed.connect(self._save)

    @property
    def match(self) -> Pad:
        return self._states[-1]

    @property
    def sheet(self) -> ScoreSheet:
        return self.match.sheet

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.setup.players

    @property
    def can_undo(self) -> bool:
        return len(self._states) > 1

    def change(self, pad: Pad) -> None:
        if pad != self.match:
            self._states.append(pad)
            self.changed.emit()

    def undo(self) -> None:
        """Take back the last change made since the pad was opened, if there is one."""
        if self.can_undo:
            self._states.pop()
            self.changed.emit()

    def _make_content(self, host: PhoneHost) -> PadContent:
        content = PadContent(self, lambda: self.match, self._preferences)
        self.changed.connect(content.changed)
        return content
