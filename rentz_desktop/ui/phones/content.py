"""What the host can put on the phones."""

from collections.abc import Collection

from PySide6.QtCore import QObject, Signal

from rentz_desktop.remote.messages import Message
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services.preferences import Preferences

from .state_parts import Json


class Content(QObject):
    """A match, or a score pad."""

    changed = Signal()
    changed_for = Signal(str)  # The one phone that has something new to show.

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        preferences.changed.connect(self.changed)

    @property
    def deck(self) -> str:
        """The folder of the cards' pictures."""
        return "four-colour" if self._preferences.settings.four_colours else "two-colour"

    def state_for(self, phone: str, language: Language) -> Json:
        """What a phone's page shows. `tr` speaks the page's language during the call."""
        raise NotImplementedError

    def hear(self, phone: str, message: Message) -> bool:
        return False

    def set_present(self, phones: Collection[str]) -> None:
        """Hear which phones have the page open."""

    def close(self) -> None:
        self.deleteLater()
