"""Telling whether two files hold the same match, and which has come further."""

import json
import uuid
from dataclasses import replace
from typing import TypeVar

from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.sheet import Adjustment, Result

from .matches import Match

_Match = TypeVar("_Match", bound=Match)


def first_copy(match: _Match) -> _Match:
    """A match from a file, as one of the user's own. The same match always gives the same id."""
    setup = match.setup
    content = json.dumps(setup.id or [_beginning(match), moves(match)], sort_keys=True)
    return replace(match, setup=replace(setup, id=str(uuid.uuid5(uuid.NAMESPACE_OID, content))))


def continues(later: Match, earlier: Match) -> bool:
    """Whether a match has every move of another, and began in the same way."""
    played = moves(earlier)
    has_moves = _beginning(later) == _beginning(earlier) and moves(later)[: len(played)] == played
    return has_moves and later.sheet.is_complete >= earlier.sheet.is_complete


def is_same(own: Match, match: Match) -> bool:
    """Whether one of the user's matches is another state of this one, corrected or not."""
    if own.setup.id in (match.setup.id, first_copy(match).setup.id):
        # A pad's names and rules can be corrected. A game with others was only made from its file.
        are_pads = isinstance(own, Pad) and isinstance(match, Pad)
        return own.setup.started == match.setup.started and (
            are_pads or _beginning(own) == _beginning(match)
        )
    return continues(own, match) or continues(match, own)


def is_ahead(match: Match, own: Match) -> bool:
    """Whether a match has come further than the user's state of it, other than by an undo."""
    is_undone = (
        own.setup.assisted
        and not match.setup.assisted
        and own.setup.id == first_copy(match).setup.id
    )
    return continues(match, own) and not continues(own, match) and not is_undone


def start_of(match: Match) -> str:
    """A key that every state of a match has, and few other matches."""
    return start_in({"started": match.setup.started, "seed": match.setup.seed})


def start_in(content: object) -> str:
    """`start_of` the match in parsed JSON, found without checking or replaying it."""
    data = content if isinstance(content, dict) else {}
    return f"{data.get('started')!a} {data.get('seed', 0)!a}"


def moves(match: Match) -> list[str]:
    """All that has happened in a match, in order. A later deal counts from its first action."""
    if isinstance(match, Pad):
        return [_written(line.entry) for line in match.sheet.lines]
    deals = (deal for deal in match.deals if deal.actions or deal is match.deals[0])
    words = [word for d in deals for word in (" ".join(d.notation[0]), *d.notation[1].split())]
    return [*words, "stop"] if match.is_stopped else words


def _beginning(match: Match) -> list[object]:
    """What a match was set up with. Rules at their defaults are left out, as new ones will be."""
    setup = match.setup
    rules = replace(setup.rules, picks=setup.planned_picks or setup.rules.picks)
    players = [[player.name, player.kind] for player in setup.players_at(0, 0)]
    house = {key: value for key, value in rules.to_record().items() if not rules.is_default(key)}
    return [isinstance(match, Pad), setup.started, setup.seed, setup.first_chooser, players, house]


def _written(entry: Result | Adjustment) -> str:
    what = entry.note if isinstance(entry, Adjustment) else f"{entry.chooser} {entry.pick}"
    return f"{what} {entry.scores}"
