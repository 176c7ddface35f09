"""The part of the user's data folder that one match needs."""

from pathlib import Path

import PySide6
from PySide6.QtCore import QObject, QSysInfo

from rentz_desktop.storage.cache_file import CacheFile
from rentz_desktop.storage.error_log import ErrorLog
from rentz_desktop.ui.text.translation import tr

from .notices import Notices, breakable
from .pairings import Pairings
from .rescues import Rescues
from .save_queue import SaveQueue
from .saved_matches import SavedMatches


class MatchData(QObject):
    """Matches and their phones. Each is written under a lock, so this is safe beside a window."""

    def __init__(self, parent: QObject, folder: Path, told: CacheFile | None = None) -> None:
        """`told` remembers the faults in files that the user has been told of."""
        super().__init__(parent)
        self.folder = folder
        system = f"PySide6 {PySide6.__version__}, {QSysInfo.prettyProductName()}"
        self.errors = ErrorLog(folder / "errors.log", system)
        self.notices = Notices(self, told)
        self.save_queue = SaveQueue(self)
        self.matches = SavedMatches(folder, self.save_queue, self.notices)
        self.pairings = Pairings(folder, self.save_queue)
        self.rescues = Rescues(folder, self.matches)
        self._warned_of_any = self._warned_of_match = False
        self.save_queue.tried.connect(self._on_tried)

    def close(self) -> None:
        self.matches.close()

    def _on_tried(self, error: Exception | None) -> None:
        """Warn once, and once more if at first only the settings failed and now a match does."""
        of_match = bool(error and self.matches.unsaved)
        if error and (not self._warned_of_any or (of_match and not self._warned_of_match)):
            cause = error.strerror if isinstance(error, OSError) else None
            if not cause:
                self.errors.add(error)
            said = tr("{folder}\n\nThe cause: {cause}. You can play on; every move tries again.")
            said = said.format(folder=breakable(self.folder), cause=cause or repr(error))
            self.notices.post(tr("Rentz cannot save"), said)
        self._warned_of_any, self._warned_of_match = bool(error), of_match
