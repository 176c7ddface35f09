"""The file of one match, which is a record or a score pad."""

import contextlib
import os
import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from rentz_desktop.engine import Game, pad_record, record
from rentz_desktop.engine.pad import Pad

from . import dates
from .files import as_json, move_file, parse_json, read_bytes, write_bytes

Match = Game | Pad  # With the screen's cards, or with real ones.
_Match = TypeVar("_Match", bound=Match)

RECORD_SUFFIX = ".rentz"
PAD_SUFFIX = ".rentzpad"
FINISHED = "finished"  # The folder of finished matches, inside that of their kind.


def read_match(path: Path) -> Match:
    """Raises RecordError for anything but a valid record or pad."""
    return parse_match(read_bytes(path), path.suffix)


def parse_match(content: bytes, suffix: str) -> Match:
    """The match in the content of a file with this suffix. Raises RecordError."""
    data = parse_json(content)
    name = data.get("format") if isinstance(data, dict) else None
    # A file that says neither gets the message that its suffix leads the user to expect.
    is_pad = name == pad_record.FORMAT or (name != record.FORMAT and suffix == PAD_SUFFIX)
    return Pad.from_record(data) if is_pad else Game.from_record(data)


def suffix_of(match: Match) -> str:
    return PAD_SUFFIX if isinstance(match, Pad) else RECORD_SUFFIX


def played_now(match: _Match) -> _Match:
    """The match with the time of its last move. A file's own date changes when it is copied."""
    now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}"
    return replace(match, setup=replace(match.setup, last_played=now))


def new_name(suffix: str) -> str:
    """A name that no match's file has. A record's own id may hold anything, so it is not used."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}{suffix}"


def is_usual_name(name: str) -> bool:
    """Whether `new_name` could have made this name, which is then safe on every system."""
    return bool(re.fullmatch(r"[0-9]{4}(-[0-9]{2}){2}-[0-9]{6}-[0-9a-f]{8}\.rentz(pad)?", name))


def move_into(folder: Path, path: Path) -> Path:
    """Move a match's file, under a new name if its own is taken there. Raises OSError."""
    folder.mkdir(exist_ok=True)
    target = folder / (new_name(path.suffix) if (folder / path.name).exists() else path.name)
    move_file(path, target)
    return target


class MatchFile:
    """The file in which one match is kept. It replaces only what it has read or written itself.

    `path` changes when the match ends, and when another file has taken its place, as when a backup
    is copied back. That other file stays as it is.
    """

    def __init__(self, folder: Path, path: Path) -> None:
        """`folder` is where the unfinished matches of this kind lie."""
        self.path, self._folder = path, folder
        self._content: bytes | None = None  # What was read or written last.

    def read(self) -> Match:
        """Raises RecordError."""
        content = read_bytes(self.path)
        match, self._content = parse_match(content, self.path.suffix), content
        if match.setup.last_played or match.setup.started:
            return match
        # Such a match goes by the date of its file, which the next save would change.
        time = datetime.now(UTC)
        with contextlib.suppress(OSError):
            time = dates.of_file(self.path.stat())
        return replace(match, setup=replace(match.setup, last_played=time.isoformat()))

    def save(self, match: Match) -> None:
        """Raises OSError."""
        if self.path.exists() and self.path.read_bytes() != self._content:
            self.path = self._folder / new_name(self.path.suffix)
        content = as_json(match.to_record())
        write_bytes(self.path, content)
        self._content = content
        folder = self._folder / FINISHED if match.sheet.is_complete else self._folder
        if self.path.parent != folder:
            with contextlib.suppress(OSError):  # The match is saved, and is listed wherever it is.
                self.path = move_into(folder, self.path)
