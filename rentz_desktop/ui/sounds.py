"""The sounds of the table. Without QtMultimedia or an audio device, there are none."""

import importlib
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, qInstallMessageHandler

from .assets import asset_path

NAMES = ("deal", "play", "trick", "round", "match")


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.volume = 0  # Per cent.
        self._effects: dict[str, Any] | None = None

    def prepare(self) -> None:
        """Loading takes a moment: a table does it before it moves, and a silent game never."""
        if self.volume and self._effects is None:
            self._effects = self._load()

    def play(self, name: str) -> None:
        self.prepare()
        if self.volume and self._effects and (effect := self._effects.get(name)):
            effect.setVolume((self.volume / 100) ** 2)  # The ear is not linear.
            effect.play()

    def _load(self) -> dict[str, Any]:
        from PySide6.QtCore import QUrl

        # Qt reports each sound system that it does not find, which is nothing to worry about.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        earlier = qInstallMessageHandler(lambda kind, context, message: None)
        try:
            media = importlib.import_module("PySide6.QtMultimedia")
            if not media.QMediaDevices.audioOutputs():
                return {}
            effects = {name: media.QSoundEffect(self) for name in NAMES}
            for name, effect in effects.items():
                effect.setSource(QUrl.fromLocalFile(asset_path(f"sounds/{name}.wav")))
        except ImportError:
            return {}
        finally:
            qInstallMessageHandler(earlier if callable(earlier) else None)
        return effects
