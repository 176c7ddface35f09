"""A score pad as the phones' content."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from rentz_desktop.engine.pad import Pad
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services.preferences import Preferences

from . import score_state
from .content import Content
from .state_parts import Json


class PadContent(Content):
    """Every phone shows the pad's sheet, and none can change it."""

    def __init__(self, parent: QObject, pad: Callable[[], Pad], preferences: Preferences) -> None:
        super().__init__(parent, preferences)
        self._pad = pad

    def state_for(self, phone: str, language: Language) -> Json:
        pad = self._pad()
        return {"view": "pad", "sheet": score_state.sheet(pad.sheet, pad.setup.players, language)}
