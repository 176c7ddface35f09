"""What a phone shows of the scores: the result of a round or a match, and the sheet."""

from collections.abc import Sequence
from functools import lru_cache

from rentz_desktop.engine.parts import LAST_TRICK, SUITS
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.scoring import ScoredPart
from rentz_desktop.engine.sheet import ScoreSheet, places
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.text.parts import part_name, part_symbol
from rentz_desktop.ui.text.translation import speaking, tr

from .state_parts import Json, person, points


def result(table: Table, players: Sequence[Player]) -> Json | None:
    if not table.is_scored:
        return None
    totals, seats = table.sheet.totals, range(len(players))
    scores: Sequence[int] | None
    if table.phase is Phase.ROUND_OVER:
        title, said = narration.round_result(table, players)
        caption, scores = tr("Round"), table.sheet.results[-1].scores
        order = list(table.out) or sorted(seats, key=lambda seat: -table.points(seat))
        details = [_taken(table, seat) for seat in seats]
    else:
        title, said = narration.match_result(table, players)
        caption, scores = (
            (tr("Final"), table.sheet.final_points) if table.rules.stake else ("", None)
        )
        order = sorted(seats, key=lambda seat: -totals[seat])
        details = [*map(terms.place, places(totals))]
    return {
        "title": title,
        "text": said,
        "caption": caption,
        "rows": [
            {
                **person(players, seat),
                "detail": details[seat],
                "points": points(scores[seat]) if scores else None,
                "total": terms.number(totals[seat]),
            }
            for seat in order
        ],
    }


def _taken(table: Table, seat: int) -> str:
    if table.is_rentz:
        return narration.without_parts(table, seat)
    return ", ".join(map(_scored_part, table.scored_parts(seat)))


def _scored_part(scored: ScoredPart) -> str:
    if scored.part == LAST_TRICK:
        return part_name(LAST_TRICK)
    if scored.part in SUITS:
        return f"{part_symbol(scored.part)}×{scored.count}"
    return " ".join(map(terms.card_sign, scored.cards)) or tr("%n trick(s)", "", scored.count)


@lru_cache(maxsize=4)  # It stays the same for a whole round.
def sheet(scores: ScoreSheet, players: tuple[Player, ...], language: Language) -> Json:
    rules, final = scores.rules, scores.final_points if scores.rules.stake else None
    rounds = zip(scores.results, scores.running_totals[1:], strict=True)
    with speaking(language):
        neve = tr("×{factor} neve").format(factor=rules.neve_factor)
        coming = tr("Chooser: {name}").format(name=terms.short(players[scores.next_chooser]))
        return {
            "players": [person(players, seat) for seat in range(len(players))],
            "rounds": [
                {
                    "title": f"{number}. {describe(each.pick.contract, rules).name}",
                    "chooser": person(players, each.chooser),
                    "neve": neve if each.pick.blind else "",
                    "points": [*map(points, each.scores)],
                    "totals": [*map(terms.number, totals)],
                }
                for number, (each, totals) in enumerate(rounds, 1)
            ],
            "totals": [*map(terms.number, scores.totals)],
            "final": {"title": tr("Final"), "points": [*map(points, final)]} if final else None,
            "next": ""
            if scores.is_complete
            else f"{terms.round_of(len(scores.results) + 1, rules.rounds)} · {coming}",
        }
