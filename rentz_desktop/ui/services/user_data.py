"""The user's data folder, and the services that read and write it."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject

from rentz_desktop.storage.cache_file import CacheFile
from rentz_desktop.storage.daily import DailyEntry, daily_file
from rentz_desktop.storage.files import delete_old_drafts
from rentz_desktop.storage.groups import Group, groups_file
from rentz_desktop.storage.matches import Match
from rentz_desktop.storage.profiles import profiles_file
from rentz_desktop.storage.puzzles import Progress, puzzles_file

from .match_data import MatchData
from .match_exports import MatchExports
from .stored_entries import StoredEntries


class UserData(MatchData):
    """The whole data folder. Only the one window that holds the folder's lock has this.

    A file of entries is read at first use, when a fault in it can be told in the user's language.
    """

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent, folder, CacheFile(folder / "notices.cache"))
        self.exports = MatchExports(self.matches, self.notices)

    def matches_at_risk(self) -> list[Match]:
        """The matches with moves that are neither saved nor exported."""
        self.save_queue.flush()
        return [g for g in self.matches.unsaved.values() if not self.exports.is_exported(g)]

    @cached_property
    def daily(self) -> StoredEntries[DailyEntry]:
        return StoredEntries(daily_file(self.folder), self.save_queue, self.notices)

    @cached_property
    def puzzles(self) -> StoredEntries[Progress]:
        return StoredEntries(puzzles_file(self.folder), self.save_queue, self.notices)

    @cached_property
    def profiles(self) -> StoredEntries[str]:
        return StoredEntries(profiles_file(self.folder), self.save_queue, self.notices)

    @cached_property
    def groups(self) -> StoredEntries[Group]:
        return StoredEntries(groups_file(self.folder), self.save_queue, self.notices)

    def close(self) -> None:
        super().close()
        self.matches.find_unfinished()  # So that the next start replays no match.
        delete_old_drafts(self.folder)
