"""What the home screen, lists and statistics need of a match, cached so that none replays it."""

import contextlib
import json
import math
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, NamedTuple

from .. import __version__
from ..engine import RecordError
from ..engine.setup import Kind, Player
from .files import write_json
from .matches import read_match

if TYPE_CHECKING:
    from ..engine import Game

_FORM = 2  # Of a cached entry.


class Summary(NamedTuple):
    path: Path
    played: datetime  # The last move.
    started: datetime  # Or the last move, where the record does not say.
    players: tuple[Player, ...]
    rounds: int
    played_rounds: int
    # For each contract, its finished rounds, and then each seat's sum in them without doubling.
    by_contract: dict[str, list[int]]
    totals: list[int]
    final_points: list[int] | None
    helped: bool  # Assisted, or played with open hands.


class Damaged(NamedTuple):
    path: Path
    played: datetime
    error: RecordError


def _facts(game: "Game") -> dict[str, Any]:
    by_contract: dict[str, list[int]] = {}
    for result in game.table.results:
        row = [1, *(score // result.pick.factor for score in result.scores)]
        so_far = by_contract.get(result.pick.contract, [0] * len(row))
        by_contract[result.pick.contract] = [a + b for a, b in zip(so_far, row, strict=True)]
    return {
        "started": game.setup.started,
        "players": [[player.name, str(player.kind)] for player in game.setup.players],
        "rounds": game.setup.rules.rounds,
        "played_rounds": len(game.table.results),
        "by_contract": by_contract,
        "totals": list(game.totals),
        "final_points": game.final_points and list(game.final_points),
        "helped": bool(game.setup.assisted or game.setup.open_hands),
    }


def _summary(path: Path, played: datetime, facts: dict[str, Any]) -> Summary:
    started = datetime.fromisoformat(facts["started"]) if facts["started"] else played.astimezone()
    return Summary(
        path,
        played,
        started if started.tzinfo else started.replace(tzinfo=UTC),
        tuple(Player(name, Kind(kind)) for name, kind in facts["players"]),
        facts["rounds"],
        facts["played_rounds"],
        facts["by_contract"],
        facts["totals"],
        facts["final_points"],
        facts["helped"],
    )


def summarise(
    paths: Iterable[Path], cache: Path, most: float = math.inf, cancelled: Event | None = None
) -> list[Summary | Damaged]:
    """The matches in these files, the latest first. Deleting the cache changes no figure.

    Of those that are not in the cache, it replays `most`, and leaves the others out.
    """
    try:
        known = dict(json.loads(cache.read_bytes()))
    except (OSError, ValueError, TypeError):
        known = {}
    kept: dict[str, str] = {}
    found: list[Summary | Damaged] = []
    for path in sorted(paths, key=lambda path: path.name, reverse=True):
        try:
            status = path.stat()
        except OSError:  # Another copy of the game has just moved it.
            continue
        key = f"{__version__} {_FORM} {path.name} {status.st_mtime_ns} {status.st_size}"
        played = datetime.fromtimestamp(status.st_mtime)
        with contextlib.suppress(KeyError, TypeError, ValueError):  # Not cached, or spoiled.
            found.append(_summary(path, played, json.loads(known[key])))
            kept[key] = known[key]
        if key in kept or most <= 0 or (cancelled and cancelled.is_set()):
            continue
        try:
            kept[key] = json.dumps(_facts(read_match(path)))
        except RecordError as error:
            found.append(Damaged(path, played, error))
        else:
            found.append(_summary(path, played, json.loads(kept[key])))
            most -= 1
    if kept != known:
        with contextlib.suppress(OSError):
            write_json(cache, kept)
    return sorted(found, key=lambda match: match.played, reverse=True)


def first_unfinished(paths: Iterable[Path], cache: Path) -> tuple[Summary | None, list[Damaged]]:
    """The first of these matches that can be continued, and the damaged ones before it."""
    damaged: list[Damaged] = []
    for path in paths:
        match summarise([path], cache):
            case [Damaged() as unreadable]:
                damaged.append(unreadable)
            case [Summary(final_points=None) as unfinished]:
                return unfinished, damaged
    return None, damaged
