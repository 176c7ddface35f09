"""What happens after an error that nobody foresaw. Nothing is ever sent anywhere."""

import contextlib
import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

import PySide6
from PySide6.QtCore import QObject, Qt, Signal

from .. import __version__
from .window import MainWindow

if TYPE_CHECKING:
    from ..engine import Game


class Mishaps(QObject):
    _noted = Signal(object)

    def __init__(self, window: MainWindow, log: Path) -> None:
        super().__init__(window)
        self._window, self._log = window, log
        self._seen: set[str] = set()
        # Queued, because the error may have come in the middle of painting.
        self._noted.connect(self._offer_report, Qt.ConnectionType.QueuedConnection)

    def note(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """An excepthook. An error that comes again and again is reported once."""
        import platform

        report = "".join(traceback.format_exception(error))
        if report in self._seen:
            return
        self._seen.add(report)
        print(report, file=sys.stderr)
        versions = f"Rentz {__version__}, PySide6 {PySide6.__version__}, {platform.platform()}"
        with contextlib.suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{report}\n")
        self._noted.emit(self._window.play.session.game if self._window.play else None)

    def _offer_report(self, game: "Game | None") -> None:
        if any(dialog.objectName() == "mishap" for dialog in self._window.dialogs):
            return
        from .screens.mishap import mishap_dialog  # Late, as the home screen has no dialog.

        self._window.open_dialog(mishap_dialog(self._window, self._log, game))
