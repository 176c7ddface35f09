"""What happens after an error that nobody foresaw. Nothing is ever sent anywhere."""

from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from .main_window import MainWindow

if TYPE_CHECKING:
    from rentz_desktop.engine import Game


class CrashReporter(QObject):
    _noted = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        # Queued, because the error may have come in the middle of painting.
        self._noted.connect(self._offer_report, Qt.ConnectionType.QueuedConnection)

    def note(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """An excepthook. An error that comes again and again is reported once."""
        if self._window.user_data.errors.add(error):
            self._noted.emit(self._window.play.session.game if self._window.play else None)

    def _offer_report(self, game: "Game | None") -> None:
        if any(dialog.objectName() == "mishap" for dialog in self._window.dialogs):
            return
        from .crash_dialog import crash_dialog  # Late, as the home screen has no dialog.

        self._window.open_dialog(crash_dialog(self._window, game))
