"""All that the coach works out about one finished round. It is slow to make, and so is stored."""

import zlib
from dataclasses import dataclass
from statistics import fmean
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.seating import deals_of, who_played

from .review import Verdict, judge


@dataclass(frozen=True, slots=True)
class RoundAnalysis:
    number: int
    key: int  # The `round_key` of the round that was analysed.
    pick: Pick
    humans: tuple[int, ...]  # The seats in which a person made a choice.
    edges: tuple[int, ...]  # The points above the average that each seat's hand could expect.
    verdicts: tuple[Verdict, ...]


def round_key(game: Game, number: int) -> int:
    """A checksum of a finished round. It changes if the round is undone and played otherwise."""
    deals = [deal.notation for deal in deals_of(game, number).values()]
    content = deals, game.sheet.running_totals[number], _humans(game, number)
    return zlib.crc32(ascii(content).encode())


def analyse_round(game: Game, number: int, cancelled: Event | None = None) -> RoundAnalysis | None:
    """The analysis of a finished round, or None if it was cancelled."""
    verdicts = tuple(judge(game, number, cancelled=cancelled))
    if cancelled and cancelled.is_set():
        return None
    pick, (_, deal) = game.sheet.results[number - 1].pick, deals_of(game, number).popitem()
    key, humans = round_key(game, number), _humans(game, number)
    return RoundAnalysis(number, key, pick, humans, _edges(deal), verdicts)


def _humans(game: Game, number: int) -> tuple[int, ...]:
    return tuple(seat for seat, kinds in enumerate(who_played(game, number)) if Kind.HUMAN in kinds)


def _edges(deal: Deal) -> tuple[int, ...]:
    """Each hand is appraised alone. One seat's gain is the others' loss, so the sum is made 0."""
    # Importing here keeps the opponents' kernel from loading on the GUI thread.
    from rentz_desktop.ai.hand_value import expected_edge

    start = next(before for before in deal.history() if isinstance(before.legal[0], Card))
    edges = [expected_edge(start.view(seat)) for seat in range(len(deal.dealt))]
    return tuple(round(edge - fmean(edges)) for edge in edges)
