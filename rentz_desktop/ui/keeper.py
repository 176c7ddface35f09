"""The user's data, and what to tell them when it cannot be read or written."""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QLockFile, QObject, Signal

from ..engine import RecordError
from ..storage.files import sweep_drafts, write_bytes
from ..storage.matches import MatchFile, MatchStore, read_match
from ..storage.settings import Settings, SettingsFile
from ..storage.summaries import Damaged, Summary, first_unfinished, summarise
from .language import speak, tr
from .writer import Writer

if TYPE_CHECKING:
    from ..engine import Game


def breakable(path: Path) -> str:
    """A path that can wrap in a message: it has an invisible space after each separator."""
    return re.sub(r"([/\\])", "\\1\u200b", str(path))


class Keeper(QObject):
    troubled = Signal(str, str)  # A title and a message.
    saved = Signal(object)  # A game, once saving it has been tried.

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self.matches = MatchStore(folder / "matches")
        self._folder = folder
        self._settings = SettingsFile(folder / "settings.json")
        self._locks = folder / "locks"
        self._held: dict[str, QLockFile] = {}  # By the name of a match's file.
        self._writer = Writer(self)
        self._writer.failing.connect(self._warn)
        self._writer.tried.connect(self.saved)
        self._named: set[Path] = set()

    def load_settings(self) -> Settings:
        try:
            return self._settings.load()
        except RecordError as error:
            speak(Settings().language)
            self.report(tr("Your settings could not be read"), self._settings.path, error)
            return Settings()

    def unfinished_match(self) -> Summary | None:
        """The one that was played last."""
        unfinished, damaged = self._find_unfinished()
        for file in damaged:
            if file.path not in self._named:
                self._named.add(file.path)
                self.report(tr("A saved match could not be opened"), file.path, file.error)
        return unfinished

    def summaries(self, most: int, cancelled: Event | None = None) -> list[Summary | Damaged]:
        self.flush()
        return summarise(self.matches.paths(), self._folder / "summaries.cache", most, cancelled)

    def attempt(self, title: str, act: Callable[[], object]) -> bool:
        """Do something to a file now, and tell the user if it fails."""
        try:
            act()
        except OSError as error:
            said = tr("The cause: {cause}.").format(cause=error.strerror or error)
            self.troubled.emit(title, said)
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
        return self._unsaved().get(path.name) or self.read(path)

    def report(self, title: str, path: Path, error: RecordError) -> None:
        said = tr("{path}\n\nThe cause: {cause}. The file has been left as it is.")
        self.troubled.emit(title, said.format(path=breakable(path), cause=error.message(tr)))

    def save_settings(self, changes: Mapping[str, Any]) -> None:
        self._writer.write(tuple(changes), lambda: self._settings.update(changes))

    def save_match(self, file: MatchFile, game: Game, delay_ms: int = 0) -> None:
        self._writer.write(file, lambda: file.save(game), game, delay_ms)

    def delete_match(self, path: Path) -> None:
        """Raises OSError."""
        self.matches.delete(path)
        self._writer.write(self.matches.file_at(path), lambda: None)  # An owed save would undo it.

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

        self._writer.write(name, write)

    def close(self) -> None:
        self._find_unfinished()  # Into the cache, so that the next start replays no match.
        sweep_drafts(self._folder)
        self.release()

    def flush(self) -> None:
        """Wait until everything is on the disk, if it can be."""
        self._writer.flush()

    def claim(self, path: Path) -> bool:
        """Become the one running copy that may change this match, and let go of any other."""
        if path.name in self._held:
            self.release(but=path.name)
            return True
        self.release()
        with contextlib.suppress(OSError):
            self._locks.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self._locks / f"{path.stem}.lock"))
        lock.setStaleLockTime(0)  # A lock is stale only when its process has gone.
        if lock.tryLock(0):
            self._held[path.name] = lock
        # Where no lock can be made at all, no match can be overwritten either.
        if lock.error() != QLockFile.LockError.LockFailedError:
            return True
        said = tr("Leave it there first, so that neither window overwrites the other’s moves.")
        self.troubled.emit(tr("This match is open in another window"), said)
        return False

    def release(self, but: str = "") -> None:
        """A match with unsaved moves stays ours, or saving them could overwrite another copy's."""
        if others := self._held.keys() - {but}:
            for name in others - self._unsaved().keys():
                self._held.pop(name).unlock()

    def _unsaved(self) -> dict[str, Game]:
        owed = self._writer.flush().items()
        return {f.path.name: cast("Game", game) for f, game in owed if isinstance(f, MatchFile)}

    def _find_unfinished(self) -> tuple[Summary | None, list[Damaged]]:
        self.flush()
        return first_unfinished(self.matches.unfinished(), self._folder / "continue.cache")

    def _warn(self, error: OSError) -> None:
        said = tr("{folder}\n\nThe cause: {cause}. You can play on; every move tries again.")
        said = said.format(folder=breakable(self._folder), cause=error.strerror)
        self.troubled.emit(tr("Rentz cannot save"), said)
