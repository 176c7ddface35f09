"""What `rentz host` does alike in a window and in a terminal."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from rentz_desktop.engine import Game, RecordError
from rentz_desktop.storage.matches import Match, read_match
from rentz_desktop.ui.services.match_data import MatchData
from rentz_desktop.ui.services.match_saver import MatchSaver
from rentz_desktop.ui.services.saved_matches import MatchInUse, OpenHere
from rentz_desktop.ui.text.translation import tr

from .request import StartFailed


def match_to_host(data: MatchData, path: Path) -> tuple[Match, MatchSaver]:
    """The match or pad in a file, with all that has been played here since, rematches too.

    Raises StartFailed and OpenHere.
    """
    own = data.matches.store.own_path(path)
    try:
        in_file = read_match(own or path)
        if isinstance(in_file, Game) and not in_file.setup.human_seats:
            said = tr("{file}: the computer plays every seat, so no phone can join")
            raise StartFailed(said.format(file=path))
        matches = data.matches
        if any(rescued.match == in_file for rescued in data.rescues.waiting()):
            return in_file, matches.restore(in_file)
        stored, saver = (
            matches.open(own) if own else matches.take_in(in_file, matches.find(in_file))
        )
        stored, saver = _latest_rematch(data, stored, saver)
    except RecordError as error:
        raise StartFailed(f"{path}: {error.message(tr)}") from None
    except OpenHere:
        raise
    except MatchInUse as in_use:
        said = tr("{file}: another running Rentz has this match open, or has left {lock} behind")
        raise StartFailed(said.format(file=path, lock=in_use.lock.path)) from None
    match = data.rescues.later_than(saver.path, stored) or stored
    if match is not stored:
        saver.save(match)
    return match, saver


def _latest_rematch(data: MatchData, match: Match, saver: MatchSaver) -> tuple[Match, MatchSaver]:
    """The match that the same phones came to last. Raises MatchInUse and RecordError."""
    visited = {saver.path}
    while match.sheet.is_complete and (pairing := data.pairings.stored(match.setup.id)):
        following = data.matches.store.named(pairing.next_file)
        if following is None or following in visited:
            break
        visited.add(following)
        saver.release()
        match, saver = data.matches.open(following)
    return match, saver


@contextlib.contextmanager
def opening_port() -> Iterator[None]:
    """Turn the error of a port that cannot be opened into StartFailed."""
    try:
        yield
    except OSError as error:
        raise StartFailed(tr("no phone can join: {cause}").format(cause=error.strerror)) from None
