"""Logs an unexpected error and tells the user of it. Nothing is ever sent anywhere."""

from __future__ import annotations

from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from rentz_desktop.ui.widgets.panels import Dialog

from .main_window import MainWindow

if TYPE_CHECKING:
    from rentz_desktop.engine import Game


class CrashReporter(QObject):
    _noted = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._dialog: Dialog | None = None
        # This is queued, because the error may have come in the middle of painting.
        self._noted.connect(self._offer_report, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """This serves as `sys.excepthook`. An error that repeats is reported only once."""
        if self._window.user_data.errors.add(error):
            self._noted.emit(self._window.play.match.session.game if self._window.play else None)

    def _offer_report(self, game: Game | None) -> None:
        from .crash_dialog import crash_dialog  # The file dialogs would slow the start.

        if self._dialog not in self._window.dialogs:
            self._dialog = crash_dialog(self._window, game)
            self._window.open_dialog(self._dialog)
