"""The user's matches as the screens see them: the files, and any moves that are not saved yet."""

import contextlib
import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.pad import Pad
from rentz_desktop.storage import copies
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.matches import Match, MatchFile, read_match
from rentz_desktop.storage.summaries import Damaged, Summary, facts_of, summary_of
from rentz_desktop.storage.summary_cache import SummaryCache, first_unfinished
from rentz_desktop.ui.text.translation import tr

from .file_lock import FileLock
from .match_saver import MatchSaver
from .notices import Notices
from .save_queue import SaveQueue


class MatchInUse(Exception):
    """Another running copy of the game has locked the match."""

    def __init__(self, lock: FileLock) -> None:
        super().__init__()
        self.lock = lock


class OpenHere(MatchInUse):
    """This very program has the match open."""


class Stored(NamedTuple):
    """One of the user's matches, and where it is."""

    path: Path
    match: Match


class SavedMatches:
    """Reads matches, and hands out the one `MatchSaver` through which each may be changed."""

    def __init__(self, folder: Path, save_queue: SaveQueue, notices: Notices) -> None:
        self.store = MatchStore(folder)
        self._folder, self._save_queue, self._notices = folder, save_queue, notices
        self._savers: list[MatchSaver] = []  # Those that are in use, or have moves to save.
        save_queue.tried.connect(self._release_saved)

    @property
    def unsaved(self) -> dict[Path, Match]:
        """The matches whose last save failed."""
        return {saver.path: match for saver in self._savers if (match := saver.unsaved)}

    def create(self, match: Match) -> MatchSaver:
        """A place for a new match. Nothing is written until it is saved."""
        file = self.store.new_file(match)
        return self._saver(file, self._lock(file.path))

    def open(self, path: Path) -> tuple[Match, MatchSaver]:
        """One of the user's matches, to go on with. Raises MatchInUse and RecordError."""
        self._flush()
        for saver in self._savers:
            if saver.path == path and saver.is_in_use:
                raise OpenHere(saver.lock)
            if saver.path == path and (match := saver.unsaved):
                saver.is_in_use = True
                return match, saver
        # The file is read only once it is locked, since another copy may have played on.
        lock, file = self._lock(path), self.store.file_at(self._locate(path))
        try:
            match = file.read()
        except RecordError:
            lock.release()
            raise
        # Phones are remembered by a match's id, which a record need not have.
        return match if match.setup.id else copies.first_copy(match), self._saver(file, lock)

    def find(self, match: Match) -> Stored | None:
        """The user's own state of a match that comes from a file: the furthest, if any."""
        self._flush()
        known = dict(self.store.likely_copies(match)) | self.unsaved
        related = (Stored(*each) for each in known.items() if copies.is_same(each[1], match))
        return max(related, key=lambda each: len(copies.moves(each.match)), default=None)

    def take_in(self, match: Match, found: Stored | None) -> tuple[Match, MatchSaver]:
        """A match from a file, or what has become of it here, which `find` has given.

        Where the file has come further, it takes the place of the user's own state.
        Raises MatchInUse and RecordError.
        """
        if not found:
            return copies.first_copy(match), self.create(match)
        own, saver = self.open(found.path)
        if copies.is_ahead(match, own):
            assisted = own.setup.assisted or match.setup.assisted
            own = replace(match, setup=replace(match.setup, id=own.setup.id, assisted=assisted))
            saver.save(own)
        return own, saver

    def keep(self, match: Match, found: Stored | None) -> Path:
        """Store a match from a file, as `take_in` gives it. Raises MatchInUse and RecordError."""
        own, saver = self.take_in(match, found)
        saver.save(own)
        saver.release()
        return saver.path

    def restore(self, match: Match) -> MatchSaver:
        """Put a state of one of the user's matches in its place. Raises MatchInUse and RecordError.

        A stored state with other moves goes to the deleted matches.
        """
        self._flush()
        known = dict(self.store.likely_copies(match)) | self.unsaved
        path = next((p for p, own in known.items() if own.setup.id == match.setup.id), None)
        own, saver = self.open(path) if path else (match, self.create(match))
        if not copies.continues(match, own):
            with contextlib.suppress(OSError):  # The folder may still take nothing.
                self.store.delete(self.store.add(own))
        saver.save(match)
        return saver

    def delete(self, path: Path) -> None:
        """Raises MatchInUse and OSError."""
        self._flush()
        if path in self.unsaved:  # Its moves could not be restored.
            raise OSError(0, tr("This match is not saved."))
        lock = self._lock(path)
        try:
            self.store.delete(self._locate(path))
        finally:
            lock.release()

    def read(self, path: Path) -> Match | None:
        """One of the user's matches, with any moves that could not be saved."""
        self._flush()
        return self.unsaved.get(path) or self.read_file(self._locate(path))

    def read_file(self, path: Path) -> Match | None:
        """Any record or pad. If it cannot be read, the user is told why."""
        try:
            return read_match(path)
        except RecordError as error:
            self.report_unreadable(path, error)
            return None

    def report_unreadable(self, path: Path, error: RecordError) -> None:
        print(f"rentz: {path}: {error}", file=sys.stderr)
        self._notices.report(tr("This file could not be opened"), path, error)

    def summary_cache(self) -> SummaryCache:
        return SummaryCache(self._folder / "summaries.cache")

    def unsaved_summaries(self) -> list[Summary]:
        self._flush()
        return [
            summary_of(path, facts_of(match), datetime.now(UTC))._replace(is_saved=False)
            for path, match in self.unsaved.items()
        ]

    def sheets_of(self, evening: str | None) -> dict[Path, Pad]:
        """The linked score pads of one evening."""
        if not evening:
            return {}
        self._flush()
        known = (dict(self.store.sheets_of(evening)) | self.unsaved).items()
        return {path: m for path, m in known if isinstance(m, Pad) and m.evening == evening}

    def last_unfinished(self) -> Summary | None:
        """The match that Continue offers. Newer matches that are damaged get one notice."""
        unsaved = [match for match in self.unsaved_summaries() if match.final_points is None]
        stored, damaged = self.find_unfinished()
        if self._notices.note_faults(f"{file.path.name} {file.error}" for file in damaged):
            self._report_damaged(damaged)
        return max(unsaved, key=lambda match: match.played, default=stored)

    def find_unfinished(self) -> tuple[Summary | None, list[Damaged]]:
        """The stored match to continue, and the damaged ones before it. The answer is cached."""
        current = [path for path in self.store.unfinished() if path not in self.unsaved]
        return first_unfinished(
            current, self._folder / "continue.cache", self.store.last_played_name()
        )

    def close(self) -> None:
        self._flush()
        for saver in self._savers:
            saver.lock.release()

    def _locate(self, path: Path) -> Path:
        """Where a match is now. A late save may have moved it to the folder of finished ones."""
        return path if path.exists() else self.store.named(path.name) or path

    def _lock(self, path: Path) -> FileLock:
        lock = FileLock(self._folder / "locks" / f"{path.stem}.lock")
        if not lock.take():
            raise MatchInUse(lock)
        return lock

    def _saver(self, file: MatchFile, lock: FileLock) -> MatchSaver:
        self._savers.append(MatchSaver(file, lock, self.store, self._save_queue))
        return self._savers[-1]

    def _flush(self) -> None:
        self._save_queue.flush()
        self._release_saved()

    def _release_saved(self) -> None:
        for saver in [each for each in self._savers if not (each.is_in_use or each.unsaved)]:
            saver.lock.release()
            self._savers.remove(saver)

    def _report_damaged(self, damaged: list[Damaged]) -> None:
        if len(damaged) == 1:
            title = tr("A saved match could not be opened")
            self._notices.report(title, damaged[0].path, damaged[0].error)
        else:
            said = tr("They have been left as they are. Matches shows each one with its cause.")
            self._notices.post(tr("%n saved match(es) could not be opened", "", len(damaged)), said)
