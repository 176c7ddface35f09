"""The user's matches as the screens see them: the files, and any moves that are not saved yet."""

from __future__ import annotations

import sys
from datetime import UTC, datetime
from pathlib import Path

from rentz_desktop.engine import RecordError
from rentz_desktop.storage.matches import (
    PAD_SUFFIX,
    Match,
    MatchFile,
    MatchStore,
    last_played_first,
    played_now,
    read_match,
    suffix_of,
)
from rentz_desktop.storage.summaries import Damaged, Summary, facts_of, summary_of
from rentz_desktop.storage.summary_cache import SummaryCache, first_unfinished
from rentz_desktop.ui.text.translation import tr

from .match_locks import MatchLocks
from .notices import Notices
from .save_queue import SaveQueue


class SavedMatches:
    def __init__(self, folder: Path, save_queue: SaveQueue, notices: Notices) -> None:
        self.store = MatchStore(folder / "matches")
        self.pad_store = MatchStore(folder / "pads", PAD_SUFFIX)  # Older releases never look there.
        self.locks = MatchLocks(folder / "locks")
        self._folder, self._save_queue, self._notices = folder, save_queue, notices
        self._newest: dict[MatchFile, Match] = {}  # The last that was given for each file.

    @property
    def unsaved(self) -> dict[MatchFile, Match]:
        """The matches whose last save failed."""
        return {file: g for file, g in self._newest.items() if file in self._save_queue.failed}

    def store_of(self, path: Path) -> MatchStore:
        return self.pad_store if path.suffix == PAD_SUFFIX else self.store

    def paths(self) -> list[Path]:
        """Every record and pad, deleted ones too."""
        return self.store.paths() + self.pad_store.paths()

    def has_any(self) -> bool:
        return self.store.has_any() or self.pad_store.has_any()

    def is_deleted(self, path: Path) -> bool:
        return self.store_of(path).is_deleted(path)

    def new_file(self, match: Match) -> MatchFile:
        return (self.pad_store if suffix_of(match) == PAD_SUFFIX else self.store).new_file()

    def file_at(self, path: Path) -> MatchFile:
        return self.store_of(path).file_at(path)

    def locate(self, path: Path) -> Path:
        return self.store_of(path).locate(path)

    def save(self, file: MatchFile, match: Match) -> None:
        dated = self._newest[file] = played_now(match)
        self._save_queue.write(file, lambda: file.save(dated))

    def delete(self, path: Path) -> None:
        """Raises OSError."""
        self.store_of(path).delete(path)
        # A save that is still waiting would bring the match back, so this replaces it.
        self._save_queue.write(self.file_at(path), lambda: None)

    def read(self, path: Path) -> Match | None:
        """One of the user's matches, with any moves that could not be saved."""
        self._flush()
        return self.unsaved.get(self.file_at(path)) or self.read_file(self.locate(path))

    def read_file(self, path: Path) -> Match | None:
        """Any record or pad. If it cannot be read, the user is told why."""
        try:
            return read_match(path)
        except RecordError as error:
            print(f"rentz: {path}: {error}", file=sys.stderr)
            self._notices.report(tr("This file could not be opened"), path, error)
            return None

    def summary_cache(self) -> SummaryCache:
        return SummaryCache(self._folder / "summaries.cache")

    def unsaved_summaries(self) -> list[Summary]:
        self._flush()
        return [
            summary_of(file.path, facts_of(match), datetime.now(UTC))._replace(is_saved=False)
            for file, match in self.unsaved.items()
        ]

    def last_unfinished(self) -> Summary | None:
        """The match that Continue offers. Newer matches that are damaged get one notice."""
        unsaved = [match for match in self.unsaved_summaries() if match.final_points is None]
        stored, damaged = self._find_unfinished()
        if self._notices.note_faults(f"{file.path.name} {file.error}" for file in damaged):
            self._report_damaged(damaged)
        return max(filter(None, (*unsaved, stored)), key=lambda match: match.played, default=None)

    def claim(self, path: Path, *, from_other_computer: bool = False) -> bool:
        """Become the one running copy that may change this match, and let go of any other."""
        self.release(but=path)
        return self.locks.take(path, from_other_computer=from_other_computer)

    def release(self, but: Path | None = None) -> None:
        """A match with unsaved moves stays locked, or saving it could overwrite another copy's."""
        self._flush()
        self.locks.release(keep=filter(None, (but, *(file.path for file in self.unsaved))))

    def close(self) -> None:
        self._flush()
        self._find_unfinished()  # This fills the cache, so that the next start replays no match.
        self.locks.release()

    def _flush(self) -> None:
        self._save_queue.flush()
        self._newest = self.unsaved

    def _find_unfinished(self) -> tuple[Summary | None, list[Damaged]]:
        stored = last_played_first(self.store.unfinished() + self.pad_store.unfinished())
        current = (path for path in stored if MatchFile(path) not in self.unsaved)
        return first_unfinished(current, self._folder / "continue.cache")

    def _report_damaged(self, damaged: list[Damaged]) -> None:
        if len(damaged) == 1:
            title = tr("A saved match could not be opened")
            self._notices.report(title, damaged[0].path, damaged[0].error)
        else:
            said = tr("They have been left as they are. Matches shows each one with its cause.")
            self._notices.post(tr("%n saved match(es) could not be opened", "", len(damaged)), said)
