"""Logs an unexpected error and tells the user of it. Nothing is ever sent anywhere."""

from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from rentz_desktop.storage.matches import Match
from rentz_desktop.ui.widgets.panels import Dialog

from .application import Application
from .crash_dialog import crash_dialog


class CrashReporter(QObject):
    _noted = Signal(object)

    def __init__(self, app: Application) -> None:
        super().__init__(app)
        self._app = app
        self._dialog: Dialog | None = None
        # This is queued, because the error may have come in the middle of painting.
        self._noted.connect(self._offer_report, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serve as `sys.excepthook`. An error that repeats is reported only once."""
        if self._app.user_data.errors.add(error):
            self._noted.emit(self._app.open_match)

    def _offer_report(self, match: Match | None) -> None:
        if self._dialog not in self._app.window.dialogs:
            self._dialog = crash_dialog(self._app, match)
            self._app.window.open_dialog(self._dialog)
