"""Rescuing the matches that could not be saved, and finding them again."""

import contextlib
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QDir

from rentz_desktop.storage import copies
from rentz_desktop.storage.matches import Match
from rentz_desktop.storage.rescue import Rescued, RescueFolders
from rentz_desktop.ui.text.translation import tr

from .saved_matches import SavedMatches


def rescue_places() -> list[Path]:
    """The home folder comes first, since the temporary one may not outlast a restart."""
    return [Path(QDir.homePath()), Path(QDir.tempPath())]


class Rescues:
    """The rescue copies of one data folder."""

    def __init__(self, folder: Path, matches: SavedMatches) -> None:
        self._folders, self._matches = RescueFolders(folder, rescue_places()), matches

    def write(self, matches: Iterable[Match]) -> None:
        """Keep each match somewhere else and print the path, or else print the match itself."""
        for match in matches:
            known = (each.path for each in self._folders.read_all() if each.match == match)
            if path := next(known, None) or self._folders.write(match):
                said = tr("A match could not be saved. A rescue copy of it is here: {path}")
                _print(said.format(path=path))
            else:
                said = tr(
                    "A match could not be saved anywhere. To keep it, put the next line into a "
                    "file, and open that with Rentz."
                )
                _print(f"{said}\n{json.dumps(match.to_record())}")

    def waiting(self) -> list[Rescued]:
        """The copies that hold something which the data folder lacks, the newest first.

        The others have served their purpose, and are deleted.
        """
        found: list[Rescued] = []
        for rescued in sorted(self._folders.read_all(), key=_written, reverse=True):
            others = (*self._matches.store.likely_copies(rescued.match), *found)
            if any(_supersedes(other, rescued) for other in others):
                rescued.delete()
            else:
                found.append(rescued)
        return found

    def later_than(self, path: Path, match: Match) -> Match | None:
        """The state of a match that was rescued after its file was last written, if any."""
        same = (each for each in self.waiting() if each.match.setup.id == match.setup.id)
        return next(
            (each.match for each in same if _written(each) >= _written((path, match))), None
        )


def _supersedes(other: tuple[Path, Match], rescued: Rescued) -> bool:
    """An older file never does, since what was rescued may be an undo or a removal."""
    is_later = _written(other) > _written(rescued) and copies.continues(other[1], rescued.match)
    return is_later or other[1] == rescued.match


def _written(file: tuple[Path, Match]) -> float:
    try:
        return file[0].stat().st_mtime
    except OSError:  # It has never been written.
        return 0


def _print(said: str) -> None:
    with contextlib.suppress(OSError):  # The terminal may have closed.
        print(f"rentz: {said}", file=sys.stderr, flush=True)
