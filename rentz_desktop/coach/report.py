"""Skill and luck in a match: what each player lost by mistakes, and what the cards were worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from threading import Event

from rentz_desktop.ai.levels import coach_params, params_of
from rentz_desktop.ai.player import ComputerPlayer
from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.seating import deals_of, who_played
from rentz_desktop.engine.shuffle import player_seed

from .review import Verdict, judge, mistakes


@dataclass(frozen=True, slots=True)
class RoundReport:
    """The verdicts on one round, with its real scores and those of two computer replays."""

    number: int
    humans: frozenset[int]  # The seats in which a person made a choice.
    verdicts: tuple[Verdict, ...]
    scores: tuple[int, ...]
    par: tuple[int, ...]  # The scores with Expert in every human's seat.
    all_hard: tuple[int, ...]  # The scores with Hard in every seat, so only the cards differ.


@dataclass(frozen=True, slots=True)
class SeatReport:
    """One seat's figures, summed over the analysed rounds."""

    decisions: int
    mistakes: list[Verdict]  # The costliest first.
    total: int
    par: int  # The total that Expert scored with the same cards.
    average: int  # The average total of all seats.
    luck: int  # The seat's lead over the average when Hard plays every seat.

    @property
    def loss_per_decision(self) -> float:
        return sum(mistake.loss for mistake in self.mistakes) / max(1, self.decisions)


def analyse(game: Game, cancelled: Event, first: int = 1) -> Iterator[RoundReport]:
    """A report on each finished round, starting with round `first`."""
    for number in range(first, len(game.table.sheet.results) + 1):
        verdicts = tuple(judge(game, number, cancelled=cancelled))
        kinds = who_played(game, number)
        humans = frozenset(seat for seat, played in enumerate(kinds) if Kind.HUMAN in played)
        experts = [
            Kind.EXPERT if Kind.HUMAN in played else max(played, key=list(Kind).index)
            for played in kinds
        ]
        par = _replay_scores(game, number, experts, cancelled)
        all_hard = _replay_scores(game, number, [Kind.HARD] * len(kinds), cancelled)
        if cancelled.is_set():
            return
        yield RoundReport(number, humans, verdicts, game.round_scores[number - 1], par, all_hard)


def seat_report(rounds: Sequence[RoundReport], seat: int) -> SeatReport:
    verdicts = [verdict for each in rounds for verdict in each.verdicts if verdict.seat == seat]
    return SeatReport(
        len(verdicts),
        mistakes(verdicts),
        sum(each.scores[seat] for each in rounds),
        sum(each.par[seat] for each in rounds),
        round(sum(fmean(each.scores) for each in rounds)),
        round(sum(each.all_hard[seat] - fmean(each.all_hard) for each in rounds)),
    )


def _replay_scores(
    game: Game, number: int, levels: Sequence[Kind], cancelled: Event
) -> tuple[int, ...]:
    """The scores when computers of these levels replay a round with the same cards and contract."""
    setup, (position, played) = game.setup, deals_of(game, number).popitem()
    params = [coach_params() if level is Kind.EXPERT else params_of(level) for level in levels]
    players = [ComputerPlayer(each, player_seed(setup.seed, s)) for s, each in enumerate(params)]
    deal = next(before for before in played.history() if isinstance(before.legal[0], Card))
    while (seat := deal.to_move) is not None:
        if cancelled.is_set():
            return ()
        done = len(deal.actions)
        was = setup.players_at(position, done + 1)[seat].kind
        if was is levels[seat] and deal.actions == played.actions[:done]:
            deal = deal.apply(played.actions[done])  # Reuse this level's move in this position.
        else:
            deal = deal.apply(players[seat].choose(deal.view(seat), cancelled))
    return deal.table.sheet.results[-1].scores
