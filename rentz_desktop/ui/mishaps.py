"""What happens after an error that nobody foresaw. Nothing is ever sent anywhere."""

import contextlib
import platform
import sys
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

import PySide6
from PySide6.QtCore import QObject, Qt, Signal

from .. import __version__
from ..engine import Game
from ..storage.files import write_json
from .keeper import breakable
from .language import tr
from .widgets.buttons import Button, Look
from .widgets.file_dialogs import ask_to_save
from .widgets.labels import Label
from .widgets.layouts import down
from .widgets.panels import Dialog
from .window import MainWindow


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

    def _offer_report(self, game: Game | None) -> None:
        if any(dialog.objectName() == "mishap" for dialog in self._window.dialogs):
            return
        dialog = Dialog(self._window, tr("Something went wrong"), 620)
        dialog.setObjectName("mishap")
        said = tr(
            "This is a fault in Rentz. Your match is saved, and Continue takes it up again. The "
            "details are in the file below; nothing has been sent anywhere."
        )
        home = Button(tr("Home"), dialog.accept, Look.GOLD, name="home", key=tr("Enter"))
        home.on_click(self._window.go_home)
        export = (
            [Button(tr("Export for a bug report…"), self._exporter(dialog, game), name="export")]
            if game
            else []
        )
        dialog.fill(
            down(Label(said, 16), Label(breakable(self._log), 14)),
            *export,
            None,
            home,
            default=home,
        )
        self._window.open_dialog(dialog)

    def _exporter(self, dialog: Dialog, game: Game) -> Callable[[], None]:
        def write(path: Path) -> None:
            failed = tr("The match could not be exported")
            self._window.keeper.attempt(failed, lambda: write_json(path, game.to_record()))

        title, kind = tr("Export the match"), tr("Rentz matches")
        return lambda: ask_to_save(dialog, title, kind, "bug-report.rentz", write)
