"""The arena's three ways to measure a contender among a field of others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from rentz_desktop.engine import Game
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.shuffle import player_seed
from rentz_desktop.engine.table import Table

from .contestants import Contestant, contestant, new_game
from .expected_points import expected_points


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each public method takes a seed, and gives one sample of each figure that it measures."""

    rules: Rules
    contender: str
    control: str
    field: str
    watched: int = 0  # The contender sees this many rounds of the field before a single deal.

    def deals(self, seed: int) -> list[float]:
        """The contender's points above the fair share, in one deal of each contract."""
        earlier, edges = self._watched_tables(seed), []
        for start in self._single_deals(seed):
            seats = range(self.rules.seats)
            ends = [_play(start, self._seated(start, self.contender, s, earlier), 1) for s in seats]
            edges.append(fmean(map(_edge, ends, seats)))
        return edges

    def decisions(self, seed: int) -> list[float]:
        """What the contender's cards gain over the control's, in one deal of each contract."""
        earlier, gains = self._watched_tables(seed), []
        for start in self._single_deals(seed):
            end = _play(start, self._field_at(start), 1)
            gains.append(sum(self._gain(game, earlier) for game in end.rewind()) / self.rules.seats)
        return gains

    def matches(self, seed: int) -> list[float]:
        """What the contender gains over the control: in points a round, and in final points."""
        start, seat, results = new_game(self.rules, seed), seed % self.rules.seats, []
        for name in (self.contender, self.control):
            end = _play(start, self._seated(start, name, seat), self.rules.rounds)
            assert end.final_points is not None
            results.append((_edge(end, seat) / self.rules.rounds, end.final_points[seat]))
        return [own - usual for own, usual in zip(*results, strict=True)]

    def _gain(self, game: Game, earlier: tuple[Table, ...]) -> float:
        seat = game.to_move
        assert seat is not None
        own = _player(self.contender, game, seat, earlier)(game.view(seat))
        usual = _player(self.control, game, seat)(game.view(seat))
        if own == usual:
            return 0.0
        own_points, usual_points = expected_points(game, [own, usual])
        return own_points - usual_points

    def _single_deals(self, seed: int) -> list[Game]:
        """For each contract, the start of a match that has no other."""
        contracts, games = self.rules.contracts, []
        for index, contract in enumerate(contracts):
            settings = {"contracts": [contract], "picks": 1, "refusals": 0, "neve": False}
            only = Rules.parse(self.rules.seats, self.rules.to_record() | settings)
            games.append(new_game(only, seed * len(contracts) + index))
        return games

    def _watched_tables(self, seed: int) -> tuple[Table, ...]:
        start = new_game(self.rules, seed)
        end = _play(start, self._field_at(start), self.watched)
        return tuple(deal.table for deal in end.deals if deal.to_move is None)

    def _field_at(self, game: Game) -> list[Contestant]:
        return [_player(self.field, game, seat) for seat in range(self.rules.seats)]

    def _seated(
        self, game: Game, name: str, seat: int, earlier: tuple[Table, ...] = ()
    ) -> list[Contestant]:
        players = self._field_at(game)
        players[seat] = _player(name, game, seat, earlier)
        return players


def _player(name: str, game: Game, seat: int, earlier: tuple[Table, ...] = ()) -> Contestant:
    """The contestant for a seat. It is told that the `earlier` deals came before this game."""
    choose = contestant(name, player_seed(game.setup.seed, seat))
    return lambda view: choose(replace(view, earlier=earlier + view.earlier))


def _play(game: Game, players: Sequence[Contestant], rounds: int) -> Game:
    while game.to_move is not None and len(game.table.sheet.results) < rounds:
        game = game.apply(players[game.to_move](game.view(game.to_move)))
    return game


def _edge(game: Game, seat: int) -> float:
    return game.totals[seat] - fmean(game.totals)
