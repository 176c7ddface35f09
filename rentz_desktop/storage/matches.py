"""The user's matches: one file each, which is a record or a score pad."""

import contextlib
import os
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from rentz_desktop.engine import Game, pad_record, record
from rentz_desktop.engine.errors import RecordError
from rentz_desktop.engine.pad import Pad

from .files import read_json, write_json

Match = Game | Pad  # With the screen's cards, or with real ones.

RECORD_SUFFIX = ".rentz"
PAD_SUFFIX = ".rentzpad"
_FINISHED = "finished"
_DELETED = "deleted"


def read_match(path: Path) -> Match:
    """Raises RecordError for anything but a valid record or pad."""
    data = read_json(path)
    name = data.get("format") if isinstance(data, dict) else None
    # A file that says neither gets the message that its suffix leads the user to expect.
    is_pad = name == pad_record.FORMAT or (name != record.FORMAT and path.suffix == PAD_SUFFIX)
    return Pad.from_record(data) if is_pad else Game.from_record(data)


def suffix_of(match: Match) -> str:
    return PAD_SUFFIX if isinstance(match, Pad) else RECORD_SUFFIX


def played_now(match: Match) -> Match:
    """The match with the time of its last move. A file's own date changes when it is copied."""
    now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}"
    return replace(match, setup=replace(match.setup, last_played=now))


def parse_time(text: str) -> datetime:
    """A time of a record, which is in UTC unless it says otherwise. Raises ValueError."""
    time = datetime.fromisoformat(text)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


class MatchFile(NamedTuple):
    """Where one match is kept. A finished match moves to a folder of its own."""

    path: Path

    def save(self, match: Match) -> None:
        """Raises OSError."""
        finished = self.path.parent / _FINISHED / self.path.name
        home, other = (finished, self.path) if match.sheet.is_complete else (self.path, finished)
        write_json(home, match.to_record())
        other.unlink(missing_ok=True)


class MatchStore:
    """A folder of matches of one kind: records, or pads."""

    def __init__(self, folder: Path, suffix: str = RECORD_SUFFIX) -> None:
        self._folder, self._suffix = folder, suffix

    def new_file(self) -> MatchFile:
        # A record's own id may hold anything, so it never names a file.
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}{self._suffix}"
        return MatchFile(self._folder / name)

    def paths(self) -> list[Path]:
        """Every match, deleted ones too."""
        return list(self._folder.rglob(f"*{self._suffix}"))

    def has_any(self) -> bool:
        return any(self._folder.rglob(f"*{self._suffix}"))

    def file_at(self, path: Path) -> MatchFile:
        return MatchFile(self._folder / path.name)

    def locate(self, path: Path) -> Path:
        """Where a match is now. A late save may have moved it to the folder of finished ones."""
        finished = self._folder / _FINISHED / path.name
        return finished if finished.exists() and not path.exists() else path

    def is_deleted(self, path: Path) -> bool:
        return path.parent == self._folder / _DELETED

    def delete(self, path: Path) -> None:
        """Put a match aside, from where it can be restored. Raises OSError."""
        self._move(path, self._folder / _DELETED)

    def restore(self, path: Path, finished: bool) -> None:
        """Raises OSError."""
        self._move(path, self._folder / _FINISHED if finished else self._folder)

    def _move(self, path: Path, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        target = folder / path.name
        path.rename(folder / self.new_file().path.name if target.exists() else target)

    def unfinished(self) -> list[Path]:
        """The matches that were saved in mid-play."""
        return list(self._folder.glob(f"*{self._suffix}"))


def last_played_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=_last_played, reverse=True)


def _last_played(path: Path) -> float:
    """The date in a record, found without replaying it, or else the date of its file."""
    with contextlib.suppress(RecordError, TypeError, ValueError, KeyError):
        if isinstance(data := read_json(path), dict):
            return parse_time(data.get("last_played") or data["started"]).timestamp()
    try:
        return path.stat().st_mtime
    except OSError:  # Another running Rentz has just moved the file.
        return 0
