"""A score pad as the phones' content. Every phone shows its sheet, and none can change it."""

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services.open_pad import OpenPad

from . import score_state
from .content import Content
from .state_parts import Json


class PadContent(Content):
    def __init__(self, open_pad: OpenPad) -> None:
        super().__init__(open_pad)
        self._open_pad = open_pad
        open_pad.changed.connect(self.changed)

    def state_for(self, phone: str, language: Language) -> Json:
        sheet = score_state.sheet(self._open_pad.sheet, self._open_pad.players, language)
        return {"view": "pad", "sheet": sheet}
