"""The user's data, and what to tell them when it cannot be read or written."""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import PySide6
from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.errors import Cause
from rentz_desktop.storage.error_log import ErrorLog
from rentz_desktop.storage.files import as_json, replace_file, sweep_drafts, write_bytes
from rentz_desktop.storage.matches import MatchFile, MatchStore, played_now, read_match
from rentz_desktop.storage.settings import Settings, SettingsFile
from rentz_desktop.storage.summaries import Damaged, Summary, facts_of, summary_of
from rentz_desktop.storage.summary_cache import SummaryCache, first_unfinished
from rentz_desktop.ui.text.translation import set_language, tr

from .match_locks import MatchLocks
from .save_queue import SaveQueue

if TYPE_CHECKING:
    from rentz_desktop.engine import Game


def breakable(path: Path) -> str:
    """A path that can wrap in a message: it has an invisible space after each separator."""
    return re.sub(r"([/\\])", "\\1\u200b", str(path))


class UserData(QObject):
    problem = Signal(str, str)  # A title and a message.
    saved = Signal(object)  # A game, once saving it has been tried.

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self.matches = MatchStore(folder / "matches")
        self.errors = ErrorLog(folder / "errors.log", f"PySide6 {PySide6.__version__}")
        self.locks = MatchLocks(folder / "locks")
        self._folder = folder
        self._settings = SettingsFile(folder / "settings.json")
        self._save_queue = SaveQueue(self)
        self._save_queue.tried.connect(self._on_tried)
        self._warned_of_any = self._warned_of_match = False
        self._exported: list[Game] = []
        # The faults in files that the user has heard of, one a line.
        self._told = set(self.recall("notices").decode(errors="replace").splitlines())

    def load_settings(self) -> Settings:
        faults: list[RecordError] = []
        path = breakable(self._settings.path)
        try:
            settings = self._settings.load(faults.append)
        except RecordError as error:
            set_language(Settings().language)
            said = tr(
                "{path}\n\nThe cause: {cause}. Rentz starts with the usual settings. If it saves "
                "new ones, it keeps this file under another name."
            )
            said = said.format(path=path, cause=error.message(tr))
            self.problem.emit(tr("Your settings could not be read"), said)
            return Settings()
        set_language(settings.language)
        if any(fault.cause is Cause.NEWER_VERSION for fault in faults):
            said = tr(
                "{path}\n\nThis file is from a newer version of Rentz, and stays as it is. What "
                "you change in the settings now lasts only until you quit."
            )
            self.problem.emit(tr("These settings are from a newer Rentz"), said.format(path=path))
        elif self._is_news([str(fault) for fault in faults]):
            said = tr("{path}\n\nThe cause: {cause}. All your other settings are in use.")
            said = said.format(path=path, cause="; ".join(f.message(tr) for f in faults[:3]))
            self.problem.emit(tr("Some settings could not be read"), said)
        return settings

    def unfinished_match(self) -> Summary | None:
        """The one that was played last. Damaged ones that stand before it get one notice."""
        unsaved = [match for match in self.unsaved_summaries() if match.final_points is None]
        stored, damaged = self._find_unfinished()
        if self._is_news([f"{file.path.name} {file.error}" for file in damaged]):
            self._report_damaged(damaged)
        return max(filter(None, (*unsaved, stored)), key=lambda match: match.played, default=None)

    def summary_cache(self) -> SummaryCache:
        return SummaryCache(self._folder / "summaries.cache")

    def unsaved_summaries(self) -> list[Summary]:
        """The matches with moves that the disk does not take."""
        self.flush()
        return [
            summary_of(file.path, facts_of(game), datetime.now(UTC))._replace(is_saved=False)
            for file, game in self._unsaved.items()
        ]

    def unprotected_matches(self) -> list[Game]:
        """The matches with moves that are neither saved nor exported."""
        self.flush()
        exported = [game.deals for game in self._exported]
        return [game for game in self._unsaved.values() if game.deals not in exported]

    def is_saved(self, file: MatchFile) -> bool:
        return file not in self._unsaved

    @property
    def can_save(self) -> bool:
        return not self._unsaved

    def export(self, game: Game, target: Path) -> bool:
        """Returns whether it worked. If not, the user has been told why."""
        failed = tr("The match could not be exported")
        if done := self.attempt(failed, lambda: replace_file(target, as_json(game.to_record()))):
            self._exported.append(game)
        return done

    def export_stored(self, path: Path, target: Path) -> bool:
        """A match with all that was played in it, or a damaged file as it is."""
        if game := self._unsaved.get(self.matches.file_at(path)):
            return self.export(game, target)
        failed = tr("The match could not be exported")
        stored = self.matches.locate(path)
        return self.attempt(failed, lambda: replace_file(target, stored.read_bytes()))

    def attempt(self, title: str, act: Callable[[], object]) -> bool:
        """Do something to a file now, and tell the user if it fails."""
        try:
            act()
        except OSError as error:
            said = tr("The cause: {cause}.").format(cause=error.strerror or error)
            self.problem.emit(title, said)
            return False
        return True

    def read(self, path: Path) -> Game | None:
        try:
            return read_match(path)
        except RecordError as error:
            print(f"rentz: {path}: {error}", file=sys.stderr)
            self.report(tr("This file could not be opened"), path, error)
            return None

    def read_stored(self, path: Path) -> Game | None:
        """One of the user's matches, with any moves that the disk has not taken yet."""
        self.flush()
        return self._unsaved.get(self.matches.file_at(path)) or self.read(self.matches.locate(path))

    def report(self, title: str, path: Path, error: RecordError) -> None:
        said = tr("{path}\n\nThe cause: {cause}. The file has been left as it is.")
        self.problem.emit(title, said.format(path=breakable(path), cause=error.message(tr)))

    def save_settings(self, changes: Mapping[str, Any]) -> None:
        self._save_queue.write(tuple(changes), lambda: self._settings.update(changes))

    def save_match(self, file: MatchFile, game: Game, delay_ms: int = 0) -> None:
        dated = played_now(game)
        self._save_queue.write(file, lambda: file.save(dated), dated, delay_ms)

    def delete_match(self, path: Path) -> None:
        """Raises OSError."""
        self.matches.delete(path)
        self._save_queue.write(
            self.matches.file_at(path), lambda: None
        )  # An owed save would undo it.

    def recall(self, name: str) -> bytes:
        """What `remember` was given under this name, or nothing."""
        try:
            return (self._folder / f"{name}.cache").read_bytes()
        except OSError:
            return b""

    def remember(self, name: str, content: bytes) -> None:
        """Keep something that only saves time. A failure is not worth a warning."""

        def write() -> None:
            with contextlib.suppress(OSError):
                write_bytes(self._folder / f"{name}.cache", content)

        self._save_queue.write(name, write)

    def close(self) -> None:
        self.flush()
        self._find_unfinished()  # Into the cache, so that the next start replays no match.
        sweep_drafts(self._folder)
        self.locks.release()

    def flush(self) -> None:
        """Wait until everything is on the disk, if it can be."""
        self._save_queue.flush()

    def claim(self, path: Path, *, from_other_computer: bool = False) -> bool:
        """Become the one running copy that may change this match, and let go of any other."""
        self.release(but=path)
        return self.locks.take(path, from_other_computer=from_other_computer)

    def release(self, but: Path | None = None) -> None:
        """A match with unsaved moves stays ours, or saving them could overwrite another copy's."""
        self.flush()
        self.locks.release(keep=filter(None, (but, *(file.path for file in self._unsaved))))

    @property
    def _unsaved(self) -> dict[MatchFile, Game]:
        unwritten = self._save_queue.unwritten.items()
        return {file: cast("Game", game) for file, game in unwritten if isinstance(file, MatchFile)}

    def _find_unfinished(self) -> tuple[Summary | None, list[Damaged]]:
        current = (path for path in self.matches.unfinished() if self.is_saved(MatchFile(path)))
        return first_unfinished(current, self._folder / "continue.cache")

    def _is_news(self, faults: list[str]) -> bool:
        """Whether the user has not yet heard of one of these, at this start or an earlier one."""
        if self._told >= set(map(ascii, faults)):
            return False
        self._told.update(map(ascii, faults))
        self.remember("notices", "\n".join(sorted(self._told)).encode())
        return True

    def _report_damaged(self, damaged: list[Damaged]) -> None:
        if len(damaged) == 1:
            self.report(tr("A saved match could not be opened"), damaged[0].path, damaged[0].error)
            return
        said = tr("They have been left as they are. Matches shows each one with its cause.")
        self.problem.emit(tr("%n saved match(es) could not be opened", "", len(damaged)), said)

    def _on_tried(self, content: object, error: Exception | None) -> None:
        """Warn once, and again if what failed was only the settings and now it is a match."""
        of_match = bool(error and self._unsaved)
        if error and (not self._warned_of_any or (of_match and not self._warned_of_match)):
            self._warn(error)
        self._warned_of_any, self._warned_of_match = bool(error), of_match
        self.saved.emit(content)

    def _warn(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) else None
        if not cause:
            self.errors.add(error)
        said = tr("{folder}\n\nThe cause: {cause}. You can play on; every move tries again.")
        said = said.format(folder=breakable(self._folder), cause=cause or repr(error))
        self.problem.emit(tr("Rentz cannot save"), said)
