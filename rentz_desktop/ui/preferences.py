"""The settings in force: kept on disk, and applied to what the whole program shares."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ..storage.settings import Settings
from .keeper import Keeper
from .language import speak
from .pace import INSTANT, Pace
from .sounds import Sounds
from .theme import THEME


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, keeper: Keeper, tempo: Pace | None) -> None:
        """A `tempo` overrides the speed in the settings."""
        super().__init__(parent)
        self._keeper, self._tempo = keeper, tempo
        self.sounds = Sounds(self)
        self._apply(keeper.load_settings())

    @property
    def tempo(self) -> Pace:
        return self._tempo or Pace.of(self.settings)

    def change(self, **changes: Any) -> None:
        if (settings := replace(self.settings, **changes)) != self.settings:
            self._apply(settings)
            self._keeper.save_settings(changes)
            self.changed.emit()

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        speak(settings.language)
        THEME.four_colours, THEME.text_scale = settings.four_colours, settings.text_size / 100
        THEME.animated = self.tempo != INSTANT
        self.sounds.volume = settings.volume if settings.sound else 0
