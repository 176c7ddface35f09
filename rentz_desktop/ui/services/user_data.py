"""The user's data folder, and the services that read and write it."""

from functools import cached_property
from pathlib import Path

import PySide6
from PySide6.QtCore import QObject, QSysInfo

from rentz_desktop.storage.daily import DailyEntry, daily_file
from rentz_desktop.storage.error_log import ErrorLog
from rentz_desktop.storage.files import delete_old_drafts
from rentz_desktop.storage.matches import Match
from rentz_desktop.storage.profiles import profiles_file
from rentz_desktop.storage.puzzles import Progress, puzzles_file
from rentz_desktop.ui.text.translation import tr

from .analyses import Analyses
from .match_exports import MatchExports
from .notices import Notices, breakable
from .save_queue import SaveQueue
from .saved_matches import SavedMatches
from .stored_entries import StoredEntries


class UserData(QObject):
    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self.folder = folder
        system = f"PySide6 {PySide6.__version__}, {QSysInfo.prettyProductName()}"
        self.errors = ErrorLog(folder / "errors.log", system)
        self.notices = Notices(self, folder / "notices.cache")
        self.save_queue = SaveQueue(self)
        self.matches = SavedMatches(folder, self.save_queue, self.notices)
        self.exports = MatchExports(self.matches, self.notices)
        self._warned_of_any = self._warned_of_match = False
        self.save_queue.tried.connect(self._on_tried)

    @cached_property
    def analyses(self) -> Analyses:
        return Analyses(self, self.folder / "analyses")

    def matches_at_risk(self) -> list[Match]:
        """The matches with moves that are neither saved nor exported."""
        self.save_queue.flush()
        return [g for g in self.matches.unsaved.values() if not self.exports.is_exported(g)]

    @cached_property
    def daily(self) -> StoredEntries[DailyEntry]:
        """It is read at first use, when a fault in it can be told in the user's language."""
        return StoredEntries(daily_file(self.folder), self.save_queue, self.notices)

    @cached_property
    def puzzles(self) -> StoredEntries[Progress]:
        return StoredEntries(puzzles_file(self.folder), self.save_queue, self.notices)

    @cached_property
    def profiles(self) -> StoredEntries[str]:
        return StoredEntries(profiles_file(self.folder), self.save_queue, self.notices)

    def close(self) -> None:
        if "analyses" in vars(self):
            self.analyses.stop()
        self.matches.close()
        delete_old_drafts(self.folder)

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
