"""The deal of the day: a short match that follows from the date alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules

from .factories import new_match
from .opponents import opponents_of

SEAT = 0  # The user's.
_KINDS = (Kind.HUMAN, Kind.HARD, Kind.HARD, Kind.HARD)
_RULES = Rules.parse(len(_KINDS), {"picks": 1})
ROUNDS = _RULES.rounds


def daily_match(day: date, names: Sequence[str]) -> Game:
    """The match of this date. The first of the four names is the user's."""
    return _match(day, [*map(Player, names, _KINDS)])


def expert_totals(day: date, cancelled: Event) -> Iterator[int]:
    """Expert's total after each round, when it plays the user's seat against the same opponents."""
    kinds = (Kind.EXPERT if kind is Kind.HUMAN else kind for kind in _KINDS)
    game = _match(day, [Player(str(seat), kind) for seat, kind in enumerate(kinds)])
    players = opponents_of(game.setup)
    while (seat := game.to_move) is not None and not cancelled.is_set():
        before, game = game, game.apply(players[seat].choose(game.view(seat), cancelled))
        if len(game.round_scores) > len(before.round_scores):
            yield game.totals[SEAT]


def _match(day: date, players: Sequence[Player]) -> Game:
    seed, first_chooser = int(f"{day:%Y%m%d}"), day.toordinal() % len(players)
    setup = new_match(players, _RULES).setup
    return Game.begin(replace(setup, seed=seed, first_chooser=first_chooser))
