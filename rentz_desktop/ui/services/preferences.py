"""The settings in force: kept on disk, and applied to what the whole program shares."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.settings import Settings
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import set_language

from .sounds import Sounds
from .timing import INSTANT, Pace
from .user_data import UserData


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, user_data: UserData, pace: Pace | None) -> None:
        """A `pace` overrides the speed in the settings."""
        super().__init__(parent)
        self._user_data, self._pace = user_data, pace
        self.sounds = Sounds(self)
        self._apply(user_data.load_settings())

    @property
    def pace(self) -> Pace:
        return self._pace or Pace.of(self.settings)

    def change(self, **changes: Any) -> None:
        if (settings := replace(self.settings, **changes)) != self.settings:
            self._apply(settings)
            self._user_data.save_settings(changes)
            self.changed.emit()

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        set_language(settings.language)
        THEME.four_colours, THEME.text_scale = settings.four_colours, settings.text_size / 100
        THEME.animated = self.pace != INSTANT
        self.sounds.volume = settings.volume if settings.sound else 0
