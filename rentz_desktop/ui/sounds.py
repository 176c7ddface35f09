"""The sounds of the table. Without QtMultimedia or an audio device, there are none."""

import importlib
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

from ..engine import events
from .assets import asset_path

NAMES = ("deal", "play", "trick", "round", "match")
_SOUNDS = {
    events.Dealt: "deal",
    events.Played: "play",
    events.TrickTaken: "trick",
    events.RoundEnded: "round",
    events.MatchEnded: "match",
}


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.volume = 0  # Per cent.
        self._effects: dict[str, Any] | None = None

    def accompany(self, event: events.Event) -> None:
        """The sound depends on the kind of event alone, so it gives nothing away."""
        if name := _SOUNDS.get(type(event)):
            self.play(name)

    def play(self, name: str) -> None:
        if not self.volume:
            return
        if self._effects is None:  # Loading takes a moment, so a silent game never does.
            self._effects = self._load()
        if effect := self._effects.get(name):
            effect.setVolume((self.volume / 100) ** 2)  # The ear is not linear.
            effect.play()

    def _load(self) -> dict[str, Any]:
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
