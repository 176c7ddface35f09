"""Copies of matches that the data folder would not take when the program had to end."""

import contextlib
import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rentz_desktop.engine import RecordError

from .files import as_json, replace_file
from .matches import Match, new_name, read_match, suffix_of


class Rescued(NamedTuple):
    """A rescue copy, and the match in it."""

    path: Path
    match: Match

    def delete(self) -> None:
        """Delete the copy, and its folder if nothing else is in it."""
        with contextlib.suppress(OSError):
            self.path.unlink()
            self.path.parent.rmdir()


def folder_tag(data_folder: Path) -> str:
    """A short word that stands for one data folder, in names that lie outside it."""
    return hashlib.sha256(os.fsencode(os.path.realpath(data_folder))).hexdigest()[:12]


class RescueFolders:
    """The places for rescue copies. They follow from the data folder, where no note can be left."""

    def __init__(self, data_folder: Path, parents: Sequence[Path]) -> None:
        self._folders = [parent / f"rentz-rescue-{folder_tag(data_folder)}" for parent in parents]

    def write(self, match: Match) -> Path | None:
        """Write a copy to the first place that takes it, and return its path."""
        for folder in self._folders:
            with contextlib.suppress(OSError):
                folder.mkdir(mode=0o700, exist_ok=True)
                path = folder / new_name(suffix_of(match))
                replace_file(path, as_json(match.to_record()))
                return path
        return None

    def read_all(self) -> Iterator[Rescued]:
        for folder in self._folders:
            with contextlib.suppress(OSError):
                for path in sorted(folder.iterdir(), reverse=True):
                    with contextlib.suppress(RecordError):
                        yield Rescued(path, read_match(path))
