"""What the window expects of everything that fills it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from .commands import Handlers


class Screen(QFrame):
    """One screen of the window. The window closes it on removal, so work stops in `closeEvent`.

    It is a frame, because screen readers say a frame's name when the focus enters it.
    """

    closed = Signal()  # The user wants to go back to the screen beneath.
    commands_changed = Signal()  # The screen now offers other commands.

    has_basic_commands = False  # Whether the settings, the rules and the keys open from here.
    has_side_column = False  # Whether a column stands beside a table, which needs a wider design.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._offers: list[Callable[[], Handlers]] = []

    def offer(self, handlers: Callable[[], Handlers]) -> None:
        """Add a function that says which commands can be given here now, and what they do."""
        self._offers.append(handlers)

    def commands(self) -> Handlers:
        return {command: act for offer in self._offers for command, act in offer().items()}

    @property
    def is_loading(self) -> bool:
        """Whether what the screen is to show is still being read in the background."""
        return False

    def retranslate(self) -> None:
        """Set every text again, in the present language."""

    def set_in_front(self, in_front: bool) -> None:
        """Hear that a dialog or another screen now covers this one, or no longer does."""
