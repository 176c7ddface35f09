"""What lists and statistics need of each match, cached so that they need not replay them all."""

import contextlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from .. import __version__
from ..engine import Game, RecordError
from ..engine.actions import Contract
from ..engine.setup import Kind, Player
from .files import write_json
from .matches import read_match


@dataclass(frozen=True, slots=True)
class Summary:
    path: Path
    played: datetime  # The last move.
    players: tuple[Player, ...]
    rounds: int
    contracts: list[Contract]  # Of the finished rounds, as are the scores.
    scores: list[list[int]]  # Without doubling.
    totals: list[int]
    final_points: list[int] | None
    helped: bool  # Assisted, or played with open hands.


@dataclass(frozen=True, slots=True)
class Damaged:
    path: Path
    played: datetime
    error: RecordError


def _facts(game: Game) -> dict[str, Any]:
    results = game.table.results
    return {
        "players": [[player.name, str(player.kind)] for player in game.setup.players],
        "rounds": game.setup.rules.rounds,
        "contracts": " ".join(result.pick.contract for result in results),
        "scores": json.dumps([[s // r.pick.factor for s in r.scores] for r in results]),
        "totals": list(game.totals),
        "final_points": game.final_points and list(game.final_points),
        "helped": bool(game.setup.assisted or game.setup.open_hands),
    }


def _summary(path: Path, played: datetime, facts: dict[str, Any]) -> Summary:
    return Summary(
        path,
        played,
        tuple(Player(name, Kind(kind)) for name, kind in facts["players"]),
        facts["rounds"],
        [*map(Contract, facts["contracts"].split())],
        json.loads(facts["scores"]),
        facts["totals"],
        facts["final_points"],
        facts["helped"],
    )


def summarise(paths: Iterable[Path], cache: Path) -> list[Summary | Damaged]:
    """The matches in these files, the latest first. Deleting the cache changes no figure."""
    try:
        known = dict(json.loads(cache.read_bytes()))
    except (OSError, ValueError, TypeError):
        known = {}
    kept: dict[str, Any] = {}
    found: list[Summary | Damaged] = []
    for path in paths:
        try:
            status = path.stat()
        except OSError:  # Another copy of the game has just moved it.
            continue
        key = f"{__version__} {path.name} {status.st_mtime_ns} {status.st_size}"
        played = datetime.fromtimestamp(status.st_mtime)
        try:
            kept[key] = known.get(key) or _facts(read_match(path))
        except RecordError as error:
            found.append(Damaged(path, played, error))
        else:
            found.append(_summary(path, played, kept[key]))
    if kept.keys() != known.keys():
        with contextlib.suppress(OSError):
            write_json(cache, kept)
    return sorted(found, key=lambda match: match.played, reverse=True)
