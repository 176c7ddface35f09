"""Which matches of a moving file this computer lacks, and where each of them goes."""

import contextlib
import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rentz_desktop.engine import RecordError

from . import copies, dates
from .all_data import Steps
from .files import parse_json, read_bytes
from .match_store import MatchStore
from .matches import Match, is_usual_name, new_name, parse_match
from .moving_file import reading_part
from .summary_cache import cached_form


class NewMatch(NamedTuple):
    """A match or pad to add, as a file of its own."""

    path: Path
    content: bytes
    facts: str  # For the cache of summaries, so that the match is replayed only once.
    is_second_state: bool  # This computer has the match too, but without some of these moves.


class MatchMerge(NamedTuple):
    new: list[NewMatch]
    names: dict[str, str]  # From the name of each match in the file to the name that it has here.


def merge_matches(
    store: MatchStore, unsaved: Mapping[Path, Match], arriving: Mapping[PurePosixPath, bytes]
) -> Steps[MatchMerge]:
    """Work out what to add, and write nothing. Raises RecordError for a match that is not valid."""
    own, merge = _OwnMatches(unsaved), MatchMerge([], {})
    paths = [path for path in store.paths() if path not in unsaved]
    total, taken = len(paths) + len(arriving), {path.name for path in (*paths, *unsaved)}
    for done, path in enumerate(paths):
        yield done / total
        own.note(path)
    for done, (place, content) in enumerate(arriving.items(), len(paths)):
        yield done / total
        if not (kept := own.by_content.get(content)):
            with reading_part(place):
                match = parse_match(content, place.suffix)
            states = dict(own.states_of(match))
            kept = next((path for path, state in states.items() if _covers(state, match)), None)
        if not kept:
            is_free = is_usual_name(place.name) and place.name not in taken
            name = place.name if is_free else new_name(place.suffix)
            kept = store.path_for(place.with_name(name), match.sheet.is_complete)
            merge.new.append(NewMatch(kept, content, cached_form(match), bool(states)))
            taken.add(name)
        merge.names[place.name] = kept.name
    return merge


class _OwnMatches:
    """This computer's matches, deleted ones too. Only those that are asked about are replayed."""

    def __init__(self, unsaved: Mapping[Path, Match]) -> None:
        self.by_content: dict[bytes, Path] = {}
        self._unsaved, self._parse = unsaved, functools.lru_cache(maxsize=256)(parse_match)
        self._by_start = defaultdict[str, list[tuple[Path, bytes]]](list)

    def note(self, path: Path) -> None:
        with contextlib.suppress(RecordError):
            content = read_bytes(path)
            self.by_content[content] = path
            self._by_start[copies.start_in(parse_json(content))].append((path, content))

    def states_of(self, match: Match) -> Iterator[tuple[Path, Match]]:
        found = dict(self._unsaved)
        for path, content in self._by_start.get(copies.start_of(match), ()):
            with contextlib.suppress(RecordError):
                found[path] = self._parse(content, path.suffix)
        return ((path, own) for path, own in found.items() if copies.is_same(own, match))


def _covers(own: Match, match: Match) -> bool:
    """Whether the user's state has all that the match has, played on or corrected since."""
    is_as_long = len(copies.moves(own)) >= len(copies.moves(match))
    return copies.continues(own, match) or (is_as_long and _last_played(own) > _last_played(match))


def _last_played(match: Match) -> datetime:
    time = match.setup.last_played
    return dates.parse_time(time) if time else dates.EARLIEST
