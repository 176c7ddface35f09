"""Splits a seat's total into the average, its cards, its decisions and chance, which add up."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.sheet import ScoreSheet

from .analysis import RoundAnalysis
from .review import Verdict, mistakes


@dataclass(frozen=True, slots=True)
class SeatReport:
    """One seat's figures, summed over some rounds."""

    decisions: int
    mistakes: list[Verdict]  # The costliest first.
    total: int
    average: int  # The average total of all seats.
    luck: int  # How much more than that the seat's hands could expect, picked and played well.

    @property
    def lost(self) -> int:
        """The expected cost of the mistakes."""
        return sum(mistake.loss for mistake in self.mistakes)

    @property
    def chance(self) -> int:
        """The rest: where the hidden cards lay, and how the others played them."""
        return self.total - self.average - self.luck + self.lost


def seat_report(sheet: ScoreSheet, rounds: Iterable[RoundAnalysis], seat: int) -> SeatReport:
    analysed = list(rounds)
    verdicts = [v for each in analysed for v in each.verdicts if v.seat == seat]
    scores = [sheet.results[each.number - 1].scores for each in analysed]
    average = sum(round(fmean(each)) for each in scores)
    # A hand's edge is that of the contract played, so a bad pick would otherwise count twice.
    bad_calls = sum(
        v.loss for v in verdicts if not any(isinstance(o.action, Card) for o in v.options)
    )
    luck = sum(each.edges[seat] for each in analysed) + bad_calls
    total = sum(each[seat] for each in scores)
    return SeatReport(len(verdicts), mistakes(verdicts), total, average, luck)
