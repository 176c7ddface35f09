"""The settings. A change takes effect at once."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...storage.settings import Settings, Speed
from ..language import tr
from ..widgets.buttons import Button, Look
from ..widgets.inputs import Segments, Switch
from ..widgets.labels import Caption
from ..widgets.layouts import down
from ..widgets.panels import Dialog


class SettingsDialog(Dialog):
    changed = Signal(object)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window, tr("Settings"), 520)
        self._settings = settings
        speeds = {Speed.SLOW: tr("Slow"), Speed.NORMAL: tr("Usual"), Speed.FAST: tr("Fast")}
        self.speed = Segments(tr("Animation speed"), speeds, settings.speed)
        self.speed.changed.connect(self._announce)
        self.keep_trick, self.four_colours = (
            Switch(settings.keep_trick),
            Switch(settings.four_colours),
        )
        self.keep_trick.toggled.connect(self._announce)
        self.four_colours.toggled.connect(self._announce)
        body = down(
            down(Caption(tr("Animation speed")), self.speed, gap=5),
            self.keep_trick.explained(
                tr("Keep each trick"), tr("It stays on the table until a click")
            ),
            self.four_colours.explained(
                tr("Four-colour deck"), tr("Blue clubs and amber diamonds")
            ),
            gap=16,
        )
        done = Button(tr("Done"), self.accept, Look.GOLD, name="done", key=tr("Enter"))
        self.fill(body, None, done, default=done)

    def _announce(self) -> None:
        self.changed.emit(
            replace(
                self._settings,
                speed=self.speed.value(),
                keep_trick=self.keep_trick.isChecked(),
                four_colours=self.four_colours.isChecked(),
            )
        )
