"""The user's data, and what to tell them when it cannot be read or written."""

import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from ..engine import Game, RecordError
from ..storage.matches import MatchFile, MatchStore, read_match
from ..storage.settings import Settings, SettingsFile
from ..storage.summaries import Damaged, Summary, summarise
from .language import speak, tr


class Keeper(QObject):
    troubled = Signal(str, str)  # A title and a message.

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self.matches = MatchStore(folder / "matches")
        self._folder = folder
        self._settings = SettingsFile(folder / "settings.json")
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._unwritten: dict[Hashable, Callable[[], None]] = {}
        self._failing = False
        self._named: set[Path] = set()

    def load_settings(self) -> Settings:
        try:
            return self._settings.load()
        except RecordError as error:
            speak(Settings().language)
            self.report(tr("Your settings could not be read"), self._settings.path, error)
            return Settings()

    def unfinished_match(self) -> tuple[Game, MatchFile] | None:
        self.flush()
        latest = self.matches.latest()
        for path, error in latest.damaged:
            if path not in self._named:
                self._named.add(path)
                self.report(tr("A saved match could not be opened"), path, error)
        return latest.match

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

    def report(self, title: str, path: Path, error: RecordError) -> None:
        said = tr("{path}\n\nThe cause: {cause}. The file has been left as it is.")
        self.troubled.emit(title, said.format(path=path, cause=error.message(tr)))

    def save_settings(self, settings: Settings) -> None:
        self._write_soon(self._settings, lambda: self._settings.save(settings))

    def save_match(self, file: MatchFile, game: Game) -> None:
        self._write_soon(file, lambda: file.save(game))

    def flush(self) -> None:
        """Wait until everything is on the disk."""
        self._writer.submit(int).result()

    def _write_soon(self, file: Hashable, save: Callable[[], None]) -> None:
        """Write on another thread, so that a slow disk holds up no animation."""
        self._unwritten[file] = save
        self._writer.submit(self._write, file)

    def _write(self, file: Hashable) -> None:
        """Write a file's newest content. Warn once when saving starts to fail, and keep trying."""
        if (save := self._unwritten.pop(file, None)) is None:
            return
        try:
            save()
        except OSError as error:
            said = tr("{folder}\n\nThe cause: {cause}. You can play on; every move tries again.")
            if not self._failing:
                said = said.format(folder=self._folder, cause=error.strerror)
                self.troubled.emit(tr("Rentz cannot save"), said)
            self._failing = True
        else:
            self._failing = False
