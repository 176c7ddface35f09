"""Writing a match to a file of the user's choice."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from rentz_desktop.storage.files import as_json, replace_file
from rentz_desktop.ui.text.translation import tr

from .notices import Notices
from .saved_matches import SavedMatches

if TYPE_CHECKING:
    from rentz_desktop.engine import Game


class MatchExports:
    """An export returns whether it worked. If it did not, the user has been told why."""

    def __init__(self, matches: SavedMatches, notices: Notices) -> None:
        self._matches, self._notices = matches, notices
        self._exported: list[Game] = []

    def export(self, game: Game, target: Path) -> bool:
        failed = tr("The match could not be exported")
        done = self._notices.attempt(
            failed, lambda: replace_file(target, as_json(game.to_record()))
        )
        if done:
            self._exported.append(game)
        return done

    def export_stored(self, path: Path, target: Path) -> bool:
        """Export a match with all that was played in it, or a damaged file as it is."""
        if game := self._matches.unsaved.get(self._matches.store.file_at(path)):
            return self.export(game, target)
        failed, stored = tr("The match could not be exported"), self._matches.store.locate(path)
        return self._notices.attempt(failed, lambda: replace_file(target, stored.read_bytes()))

    def is_exported(self, game: Game) -> bool:
        return any(game.deals == exported.deals for exported in self._exported)
