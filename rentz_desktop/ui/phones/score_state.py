"""What a phone shows of the scores: the result of a round or a match, and the sheet."""

from collections.abc import Sequence
from functools import lru_cache

from rentz_desktop.engine.parts import LAST_TRICK, SUITS
from rentz_desktop.engine.payments import payments
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.scoring import ScoredPart
from rentz_desktop.engine.sheet import Adjustment, Line, ScoreSheet, places
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.match.shown.result import ResultRow, round_rows, standings
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.bidi import isolated
from rentz_desktop.ui.text.parts import part_name, part_symbol
from rentz_desktop.ui.text.score_pad import LineWording, line_wordings
from rentz_desktop.ui.text.translation import speaking, tr

from .state_parts import Json, named_person, person, points


def result(table: Table, players: Sequence[Player]) -> Json | None:
    """The result of the round or the match, if one has just ended."""
    if table.phase is not Phase.ROUND_OVER:
        return match_result(table, players) if table.is_scored else None
    rows = [(row, _taken(table, row)) for row in round_rows(table)]
    return _result(*narration.round_result(table, players), tr("Round"), rows, players)


def match_result(table: Table, players: Sequence[Player]) -> Json:
    rows = [(row, terms.place(row.place)) for row in standings(table.sheet)]
    caption = tr("Final") if table.rules.stake else ""
    shown = _result(*narration.match_result(table, players), caption, rows, players)
    return shown | {"payments": _payments(table.sheet, players)}


def _result(
    title: str,
    said: str,
    caption: str,
    rows: Sequence[tuple[ResultRow, str]],
    players: Sequence[Player],
) -> Json:
    return {
        "title": title,
        "text": said,
        "payments": [],
        "caption": caption,
        "rows": [
            {
                **person(players, row.seat),
                "detail": detail,
                "points": None if row.points is None else points(row.points),
                "total": terms.number(row.total),
            }
            for row, detail in rows
        ],
    }


def _payments(scores: ScoreSheet, players: Sequence[Player]) -> list[str]:
    final = scores.final_points or ()
    said = [
        tr("{payer} pays {payee} %n point(s).", "", amount).format(
            payer=terms.short(players[payer]), payee=terms.short(players[payee])
        )
        for payer, payee, amount in payments(final)
    ]
    if sum(final):
        said.append(tr("Losers pay their final points, and winners share that in proportion."))
    return said


def placings(scores: ScoreSheet) -> list[Json]:
    """Each seat's place by the totals so far, or nothing while all are level."""
    placed = places(scores.totals)
    return [{"number": n, "name": terms.place(n)} for n in placed] if max(placed) > 1 else []


def _taken(table: Table, row: ResultRow) -> str:
    return ", ".join(map(_scored_part, row.taken)) or narration.without_parts(table, row.seat)


def _scored_part(scored: ScoredPart) -> str:
    if scored.part == LAST_TRICK:
        return part_name(LAST_TRICK)
    if scored.part in SUITS:
        return f"{part_symbol(scored.part)}×{scored.count}"
    return " ".join(map(terms.card_sign, scored.cards)) or tr("%n trick(s)", "", scored.count)


@lru_cache(maxsize=8)  # It stays the same for a whole round.
def sheet(scores: ScoreSheet, players: tuple[Player, ...], language: Language) -> Json:
    rules, final = scores.rules, scores.final_points if scores.rules.stake else None
    with speaking(language):
        lines = zip(scores.lines, line_wordings(scores, players), strict=True)
        coming = tr("Chooser: {name}").format(name=terms.short(players[scores.next_chooser]))
        return {
            "players": [person(players, seat) for seat in range(len(players))],
            "rounds": [_line(line, words, rules.neve_factor, players) for line, words in lines],
            "totals": [*map(terms.number, scores.totals)],
            "places": placings(scores),
            "final": {"title": tr("Final"), "points": [*map(points, final)]} if final else None,
            "next": ""
            if scores.is_complete
            else f"{terms.round_of(len(scores.results) + 1, scores.rounds)} · {coming}",
        }


def _line(line: Line, words: LineWording, factor: int, players: Sequence[Player]) -> Json:
    entry = line.entry
    figures = {"points": [*map(points, entry.scores)], "totals": [*map(terms.number, line.totals)]}
    if isinstance(entry, Adjustment):
        return {"title": words.title, "chooser": None, "remark": "", **figures}
    neve = tr("×{factor} neve").format(factor=factor) if entry.pick.blind else ""
    return {
        "title": f"{line.number}. {isolated(words.title)}",
        "chooser": named_person(entry.chooser, words.chooser, players),
        "remark": terms.dotted(neve, words.remark),
        **figures,
    }
