"""Saving all of the user's data to a moving file, and bringing such a file in."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar

from rentz_desktop.storage.all_data import AllData, Lists, Steps, gather_matches, gather_pictures
from rentz_desktop.storage.files import write_bytes
from rentz_desktop.storage.match_merge import MatchMerge, merge_matches
from rentz_desktop.storage.moving_file import read_moving_file, write_moving_file

from .merging import entries_to_add, settings_to_add
from .preferences import Preferences
from .user_data import UserData

_Result = TypeVar("_Result")


class Arrival(NamedTuple):
    """A moving file that has been read and checked, with the files that it would add."""

    data: AllData
    matches: MatchMerge
    pictures: Mapping[PurePosixPath, bytes]


class Additions(NamedTuple):
    """What a moving file adds to the settings and the lists."""

    settings: Mapping[str, Any]
    lists: Lists


class Moving:
    """Call each method on the GUI thread. The `Steps` that it returns may run on any other."""

    def __init__(self, user_data: UserData, preferences: Preferences) -> None:
        self._user_data, self._preferences = user_data, preferences
        self._folder, self._matches = user_data.folder, user_data.matches

    def save_all(self, path: Path) -> Steps[Sequence[Path]]:
        """The steps give the matches that were too damaged to take, or raise as the writer does."""
        self._user_data.save_queue.flush()
        settings, lists, unsaved = self._preferences.settings, self._lists, self._matches.unsaved

        def steps() -> Steps[Sequence[Path]]:
            gathering = gather_matches(self._folder, self._matches.summary_cache(), unsaved)
            matches, damaged = yield from _scaled(gathering, 0, 0.8)
            data = AllData(settings, lists, matches, gather_pictures(self._folder))
            yield from _scaled(write_moving_file(path, data), 0.8, 1)
            return damaged

        return steps()

    def read(self, path: Path) -> Steps[Arrival]:
        """The steps write nothing. They raise RecordError if any part of the file is bad."""
        self._user_data.save_queue.flush()
        store, unsaved = self._matches.store, self._matches.unsaved

        def steps() -> Steps[Arrival]:
            data = yield from _scaled(read_moving_file(path), 0, 0.05)
            matches = yield from _scaled(merge_matches(store, unsaved, data.matches), 0.05, 1)
            pictures = {p: c for p, c in data.pictures.items() if not (self._folder / p).exists()}
            return Arrival(data, matches, pictures)

        return steps()

    def additions(self, arrival: Arrival) -> Additions:
        return Additions(
            settings_to_add(self._preferences.settings, arrival.data.settings),
            entries_to_add(self._lists, arrival.data.lists, arrival.matches.names),
        )

    def add_files(self, arrival: Arrival) -> Steps[None]:
        """Write the new matches and pictures. The steps raise OSError."""
        cache, matches = self._matches.summary_cache(), arrival.matches.new
        for done, match in enumerate(matches):
            yield done / len(matches)
            write_bytes(match.path, match.content)
            cache.add(match.path, match.facts)
        if matches:
            cache.save()
        for place, content in arrival.pictures.items():
            write_bytes(self._folder / place, content)

    def add_the_rest(self, arrival: Arrival) -> None:
        """Add to the settings and the lists, which may name the files of `add_files`."""
        settings, lists = self.additions(arrival)
        for name, entries in lists._asdict().items():
            getattr(self._user_data, name).change(entries)
        self._preferences.change(**settings)
        self._preferences.reload_pictures()

    @property
    def _lists(self) -> Lists:
        return Lists(*(getattr(self._user_data, name).entries for name in Lists._fields))


def _scaled(steps: Steps[_Result], start: float, end: float) -> Steps[_Result]:
    """The steps, as the part of a longer work that lies between these shares."""
    while True:
        try:
            yield start + (end - start) * next(steps)
        except StopIteration as stop:
            result: _Result = stop.value
            return result
