"""What the window expects of everything that fills it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class Screen(QWidget):
    """The window calls `close` when it removes a screen, so `closeEvent` is where work stops."""

    closed = Signal()  # The user wants to go back to the screen beneath.

    def retranslate(self) -> None:
        """Set every text again, in the present language."""

    def set_in_front(self, in_front: bool) -> None:
        """Hear that a dialog or another screen now covers this one, or no longer does."""
