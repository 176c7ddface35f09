"""What the window expects of everything that fills it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class Screen(QWidget):
    """One screen of the window. The window closes it on removal, so work stops in `closeEvent`."""

    closed = Signal()  # The user wants to go back to the screen beneath.

    @property
    def is_loading(self) -> bool:
        """Whether what the screen is to show is still being read in the background."""
        return False

    def retranslate(self) -> None:
        """Set every text again, in the present language."""

    def set_in_front(self, in_front: bool) -> None:
        """Hear that a dialog or another screen now covers this one, or no longer does."""
