"""The folders that hold the user's matches and score pads."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path, PurePath, PurePosixPath

from rentz_desktop.engine import RecordError

from . import copies, dates
from .cache_file import CacheFile
from .files import read_json
from .match_links import MatchLinks
from .matches import (
    FINISHED,
    PAD_SUFFIX,
    RECORD_SUFFIX,
    Match,
    MatchFile,
    move_into,
    new_name,
    read_match,
    suffix_of,
)

_DELETED = "deleted"


class MatchStore:
    """One file for each match, in `matches` or `pads` of the data folder."""

    def __init__(self, data_folder: Path) -> None:
        self._folders = {RECORD_SUFFIX: data_folder / "matches", PAD_SUFFIX: data_folder / "pads"}
        self._last_played_name = CacheFile(data_folder / "last-played.cache")
        self._links = {
            suffix: MatchLinks(folder, suffix, CacheFile(folder.with_suffix(".cache")))
            for suffix, folder in self._folders.items()
        }

    def new_file(self, match: Match) -> MatchFile:
        """A place for a new match. Nothing is written until the file is saved."""
        suffix = suffix_of(match)
        return self.file_at(self._folders[suffix] / new_name(suffix))

    def add(self, match: Match) -> Path:
        """Store a new match at once. Raises OSError."""
        file = self.new_file(match)
        file.save(match)
        return file.path

    def file_at(self, path: Path) -> MatchFile:
        return MatchFile(self._folders[path.suffix], path)

    def paths(self) -> Iterator[Path]:
        """Every match, deleted ones too."""
        for suffix, folder in self._folders.items():
            yield from folder.rglob(f"*{suffix}")

    def unfinished(self) -> list[Path]:
        """The matches that were saved in mid-play, the last played first."""
        found = (p for suffix, folder in self._folders.items() for p in folder.glob(f"*{suffix}"))
        return sorted(found, key=lambda path: dates.recency(_last_played(path)), reverse=True)

    def last_played_name(self) -> str:
        """The name of the file that was noted as played last, if any."""
        return "".join(self._last_played_name.read())

    def note_last_played(self, path: Path) -> None:
        """Remember which match was played last, since a wrong clock makes the dates lie."""
        self._last_played_name.write([path.name])

    def own_path(self, path: Path) -> Path | None:
        """Where a match is now, if this path leads into the store. It may have moved since."""
        real = Path(os.path.realpath(path))
        if (folder := self._folders.get(real.suffix)) is None:
            return None
        if not real.is_relative_to(real_folder := os.path.realpath(folder)):
            return None
        given = folder / real.relative_to(real_folder)
        return given if given.exists() else self.named(real.name)

    def named(self, name: str) -> Path | None:
        """The match whose file has this name, unless it has been deleted."""
        name = Path(name).name
        folder = self._folders.get(Path(name).suffix)
        places = (folder / name, folder / FINISHED / name) if folder else ()
        return next((path for path in places if path.is_file()), None)

    def likely_copies(self, match: Match) -> Iterator[tuple[Path, Match]]:
        """The matches that may be other states of this one. No other match is replayed."""
        return self._read_those(self._links[suffix_of(match)].with_start(copies.start_of(match)))

    def sheets_of(self, evening: str) -> Iterator[tuple[Path, Match]]:
        """The linked score pads of one evening."""
        return self._read_those(self._links[PAD_SUFFIX].with_evening(evening))

    def prepare_searches(self) -> None:
        """Do the slow part of the first search. That is safe on any thread."""
        for links in self._links.values():
            links.read_all()

    def place_of(self, path: Path) -> PurePosixPath:
        """A match's place in a moving file, which tells its kind and whether it is deleted."""
        kind = self._folders[path.suffix].name
        return PurePosixPath(kind, _DELETED if self.is_deleted(path) else "", path.name)

    def path_for(self, place: PurePosixPath, finished: bool) -> Path:
        """Where the match from that place of a moving file belongs."""
        inner = _DELETED if self.is_deleted(place) else FINISHED if finished else ""
        return self._folders[place.suffix] / inner / place.name

    def is_deleted(self, path: PurePath) -> bool:
        return path.parent.name == _DELETED

    def delete(self, path: Path) -> None:
        """Put a match aside, from where it can be restored. Raises OSError."""
        move_into(self._folders[path.suffix] / _DELETED, path)

    def restore(self, path: Path, finished: bool) -> None:
        """Raises OSError."""
        folder = self._folders[path.suffix]
        move_into(folder / FINISHED if finished else folder, path)

    def _read_those(self, paths: Iterable[Path]) -> Iterator[tuple[Path, Match]]:
        for path in paths:
            with contextlib.suppress(RecordError):
                if not self.is_deleted(path):
                    yield path, read_match(path)


def _last_played(path: Path) -> datetime:
    """The date in a record, found without replaying it, or else the date of its file."""
    with contextlib.suppress(RecordError, TypeError, ValueError):
        if isinstance(data := read_json(path), dict):
            return dates.parse_time(str(data.get("last_played") or data.get("started")))
    try:
        return dates.of_file(path.stat())
    except OSError:  # Another running Rentz has just moved the file.
        return dates.EARLIEST
