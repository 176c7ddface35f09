"""What `rentz replay` and `rentz review` print."""

import sys
from collections.abc import Callable

from wcwidth import ljust, rjust, width

from .coach.hints import Hint, explained
from .coach.review import judge, mistakes
from .engine import Game
from .engine.setup import Setup
from .engine.sheet import Adjustment
from .storage.matches import Match


def review(game: Game, words: Callable[[Hint, Setup], str] | None = None) -> list[str]:
    """A line for each mistake. Tabs separate the fields, since a name may hold spaces.

    With `words` for a reason, each line also has the id of its idea, and the reason.
    """
    rounds, setup, lines = range(1, len(game.table.sheet.results) + 1), game.setup, []
    for v in mistakes(verdict for number in rounds for verdict in judge(game, number)):
        fields = [v.round, setup.players[v.seat].name, v.played, v.best, v.loss]
        if words:
            view = game.deals[v.deal - 1].history()[v.action - 1].view(v.seat)
            fields += v.idea or "-", words(explained(view, v.options, v.played), setup)
        lines.append("\t".join(map(str, fields)))
    return lines


def replay(match: Match) -> list[str]:
    sheet = match.sheet
    rows: list[list[object]] = [["Round", *(player.name for player in match.setup.players)]]
    for entry, number, _ in sheet.lines:
        if isinstance(entry, Adjustment):
            rows.append([f"   {entry.note}", *entry.scores])
        else:
            name = sheet.rules.given_name(entry.pick.contract) or entry.pick.contract
            rows.append([f"{number:>2} {'neve:' if entry.pick.blind else ''}{name}", *entry.scores])
    rows.append(["Totals", *sheet.totals])
    if sheet.final_points is not None and sheet.rules.stake:
        rows.append(["Final points", *sheet.final_points])
    printed = [[_printable(cell) for cell in row] for row in rows]
    first, *widths = (max(map(width, column)) for column in zip(*printed, strict=True))
    return ["  ".join([ljust(label, first), *map(rjust, rest, widths)]) for label, *rest in printed]


def _printable(cell: object) -> str:
    """The text with the escapes that a plain console needs, which count towards its width."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return str(cell).encode(encoding, "backslashreplace").decode(encoding)
