"""The file that defines the groups of the championship. It holds none of their figures."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from rentz_desktop.engine import fields
from rentz_desktop.engine.errors import Cause, RecordError

from .profiles import read_name
from .versioned import EntryFile

_VERSION = 1
USUAL_SCALE = (10, 6, 4, 3, 2, 1)
MOST_POINTS = 999  # For one place, with either sign.
MOST_MEMBERS = 200
MOST_SEASONS = 200


class Group(NamedTuple):
    """People who keep standings together, and how they count."""

    name: str = ""  # Without one, the group is called "Everyone" in the user's language.
    members: tuple[str, ...] = ()  # Without any, everyone who plays is a member.
    scale: tuple[int, ...] = USUAL_SCALE  # The points by place. Later places get the last.
    season_starts: tuple[date, ...] = ()  # In order. Before the first, a season is a year.


def groups_file(folder: Path) -> EntryFile[Group]:
    """Each key is a group's id, which stays when the group is renamed."""
    return EntryFile(folder / "groups.json", _VERSION, _read, _write)


def _write(group: Group) -> dict[str, object]:
    return ({"name": group.name} if group.name else {}) | {
        "members": list(group.members),
        "scale": list(group.scale),
        "season_starts": [day.isoformat() for day in group.season_starts],
    }


def _read(key: str, value: object) -> Group:
    data = fields.mapping(key, value)
    members = _list(data, "members", MOST_MEMBERS)
    scale = _list(data, "scale", len(USUAL_SCALE)) or USUAL_SCALE
    starts = _list(data, "season_starts", MOST_SEASONS)
    points = [fields.integer("scale", each, -MOST_POINTS, MOST_POINTS) for each in scale]
    return Group(
        fields.optional(data, "name", read_name) or "",
        tuple(read_name("members", member) for member in members),
        (*points, *points[-1:] * (len(USUAL_SCALE) - len(points))),
        tuple(sorted({fields.day("season_starts", day) for day in starts})),
    )


def _list(data: Mapping[str, object], key: str, most: int) -> Sequence[object]:
    if len(values := fields.sequence(key, data.get(key, []))) > most:
        raise RecordError(Cause.LONG_LIST, key=key, most=most)
    return values
