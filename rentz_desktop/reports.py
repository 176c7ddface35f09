"""What `rentz replay` and `rentz review` print."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from threading import Event

from wcwidth import ljust, rjust, width

from .coach.hints import Hint, explained
from .coach.review import Verdict, judge, mistakes
from .engine import Game
from .engine.setup import Setup
from .engine.sheet import Adjustment
from .storage.matches import Match

_THREADS = 3  # More would only wait for the GIL.


def review(game: Game, words: Callable[[Hint, Setup], str] | None = None) -> list[str]:
    """A line for each mistake. Tabs separate the fields, since a name may hold spaces.

    With `words` for a reason, each line also has the id of its idea, and the reason.
    """
    setup, cancelled = game.setup, Event()

    def mistakes_in(number: int) -> list[tuple[Verdict, Hint | None]]:
        found = mistakes(judge(game, number, cancelled, names_ideas=False))
        return [(v, _reason(game, v, cancelled) if words else None) for v in found]

    # The search lets go of the GIL, so one round's can run while another's reasons are worked out.
    with ThreadPoolExecutor(_THREADS) as pool:
        try:
            by_round = pool.map(mistakes_in, range(1, len(game.round_scores) + 1))
            reasons, lines = dict(chain.from_iterable(by_round)), []
        finally:
            cancelled.set()  # After Ctrl+C, the rounds that have begun end at once.
    for v in mistakes(reasons):
        fields = [v.round, setup.players[v.seat].name, v.played, v.best, v.loss]
        if words and (hint := reasons[v]):
            fields += hint.idea.id if hint.idea else "-", words(hint, setup)
        lines.append("\t".join(map(str, fields)))
    return lines


def _reason(game: Game, mistake: Verdict, cancelled: Event) -> Hint:
    view = game.deals[mistake.deal - 1].history()[mistake.action - 1].view(mistake.seat)
    return explained(view, mistake.options, mistake.played, cancelled)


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
