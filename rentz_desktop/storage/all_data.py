"""All of a user's data as one value, which a moving file carries to another computer."""

from collections.abc import Generator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar

from rentz_desktop.engine import RecordError

from .daily import DailyEntry
from .files import as_json, read_bytes
from .groups import Group
from .match_store import MatchStore
from .matches import Match, is_usual_name, new_name
from .pictures import PictureUse, picture_path
from .puzzles import Progress
from .settings import Settings
from .summaries import Summary
from .summary_cache import SummaryCache

_Result = TypeVar("_Result")
Steps = Generator[float, None, _Result]  # Long work, which yields the share of it that is done.

PICTURES = tuple(picture_path(Path(), use).as_posix() for use in PictureUse)


class Lists(NamedTuple):
    """The entries of each file of entries, under the name of that file."""

    daily: Mapping[str, DailyEntry]
    groups: Mapping[str, Group]
    profiles: Mapping[str, str]
    puzzles: Mapping[str, Progress]


class AllData(NamedTuple):
    """All that a user has made or chosen. Files go by their place in the data folder."""

    settings: Settings
    lists: Lists
    matches: Mapping[PurePosixPath, bytes]  # Score pads too, and deleted ones.
    pictures: Mapping[PurePosixPath, bytes]


def gather_pictures(folder: Path) -> dict[PurePosixPath, bytes]:
    """The user's own pictures. Raises OSError."""
    places = map(PurePosixPath, PICTURES)
    return {place: (folder / place).read_bytes() for place in places if (folder / place).is_file()}


def gather_matches(
    folder: Path, cache: SummaryCache, unsaved: Mapping[Path, Match]
) -> Steps[tuple[dict[PurePosixPath, bytes], Sequence[Path]]]:
    """The content of every match and pad, and the paths of those that cannot be read."""
    store, found, damaged = MatchStore(folder), dict[PurePosixPath, bytes](), []
    paths = sorted({*store.paths(), *unsaved})
    for done, path in enumerate(paths):
        yield done / len(paths)
        content = (
            as_json(unsaved[path].to_record()) if path in unsaved else _stored(path, store, cache)
        )
        if content:
            found[_place_for(store, path, found)] = content
        else:
            damaged.append(path)
    cache.save()
    return found, damaged


def _stored(path: Path, store: MatchStore, cache: SummaryCache) -> bytes | None:
    """The content of a match's file, if that is valid."""
    if not isinstance(summary := cache.read(path), Summary):
        return None
    try:
        # A match with no start goes by the date of its file, which has to move into it.
        return (
            read_bytes(path) if summary.origin else as_json(store.file_at(path).read().to_record())
        )
    except RecordError:
        return None


def _place_for(
    store: MatchStore, path: Path, taken: Mapping[PurePosixPath, bytes]
) -> PurePosixPath:
    """Where a match goes. One that the user has put into the folder may have any name."""
    place = store.place_of(path)
    is_fit = is_usual_name(place.name) and place not in taken
    return place if is_fit else place.with_name(new_name(path.suffix))
