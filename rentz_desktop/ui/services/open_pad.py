"""The score pad that is being kept, and its earlier states."""

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import ScoreSheet


class OpenPad(QObject):
    """Whatever shows or saves the pad follows `changed`."""

    changed = Signal()

    def __init__(self, parent: QObject, pad: Pad) -> None:
        super().__init__(parent)
        self._states = [pad]

    @property
    def pad(self) -> Pad:
        return self._states[-1]

    @property
    def sheet(self) -> ScoreSheet:
        return self.pad.sheet

    @property
    def players(self) -> tuple[Player, ...]:
        return self.pad.setup.players

    @property
    def can_undo(self) -> bool:
        return len(self._states) > 1

    def change(self, pad: Pad) -> None:
        if pad != self.pad:
            self._states.append(pad)
            self.changed.emit()

    def undo(self) -> None:
        """Take back the last change made since the pad was opened, if there is one."""
        if self.can_undo:
            self._states.pop()
            self.changed.emit()
