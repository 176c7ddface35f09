"""Writing a match to a file of the user's choice."""

from pathlib import Path

from rentz_desktop.storage.files import as_json, replace_file
from rentz_desktop.storage.matches import Match
from rentz_desktop.ui.text.translation import tr

from .notices import Notices
from .saved_matches import SavedMatches


class MatchExports:
    """Writes matches to files. An export returns whether it worked, and tells the user if not."""

    def __init__(self, matches: SavedMatches, notices: Notices) -> None:
        self._matches, self._notices = matches, notices
        self._exported: list[Match] = []

    def export(self, match: Match, target: Path) -> bool:
        failed = tr("The match could not be exported")
        done = self._notices.attempt(
            failed, lambda: replace_file(target, as_json(match.to_record()))
        )
        if done:
            self._exported.append(match)
        return done

    def export_stored(self, path: Path, target: Path) -> bool:
        """Export a match with all that was played in it, or a damaged file as it is."""
        if match := self._matches.unsaved.get(path):
            return self.export(match, target)
        stored = self._matches.store.own_path(path) or path
        failed = tr("The match could not be exported")
        return self._notices.attempt(failed, lambda: replace_file(target, stored.read_bytes()))

    def is_exported(self, match: Match) -> bool:
        return match in self._exported
