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
        """The copies with moves that the data folder lacks, the furthest first.

        The others have served their purpose, and are deleted.
        """
        found: list[Rescued] = []
        everyone = self._folders.read_all()
        for rescued in sorted(everyone, key=lambda each: -len(copies.moves(each.match))):
            kept = (*self._matches.store.likely_copies(rescued.match), *found)
            if any(copies.continues(match, rescued.match) for _, match in kept):
                rescued.delete()
            else:
                found.append(rescued)
        return found

    def furthest(self, match: Match) -> Match:
        """A match with any later moves of it that were rescued."""
        later = (each.match for each in self.waiting() if copies.continues(each.match, match))
        return next(later, match)


def _print(said: str) -> None:
    with contextlib.suppress(OSError):  # The terminal may have closed.
        print(f"rentz: {said}", file=sys.stderr, flush=True)
