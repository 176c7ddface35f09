"""What `rentz replay` and `rentz review` print."""

import sys

from wcwidth import rjust, width

from .coach.review import judge, mistakes
from .engine import Game


def review(game: Game) -> list[str]:
    """A line for each mistake. Tabs separate the fields, since a name may hold spaces."""
    rounds, players = range(1, len(game.table.sheet.results) + 1), game.setup.players
    found = mistakes(verdict for number in rounds for verdict in judge(game, number))
    return [
        f"{v.round}\t{players[v.seat].name}\t{v.played}\t{v.hint.best}\t{v.loss}" for v in found
    ]


def replay(game: Game) -> list[str]:
    # The columns are measured after the escapes that a plain console needs.
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    names = (
        p.name.encode(encoding, "backslashreplace").decode(encoding) for p in game.setup.players
    )
    rows: list[list[object]] = [["Round", *names]]
    rows += [[f"{n:>2} {r.pick}", *r.scores] for n, r in enumerate(game.table.sheet.results, 1)]
    rows.append(["Totals", *game.totals])
    if game.final_points is not None:
        rows.append(["Final points", *game.final_points])
    first, *widths = (
        max(width(str(cell)) for cell in column) for column in zip(*rows, strict=True)
    )
    return [
        "  ".join([f"{label:<{first}}", *map(rjust, map(str, cells), widths)])
        for label, *cells in rows
    ]
