"""What a table may agree to change in the middle of a match."""

from collections.abc import Sequence
from dataclasses import replace

from .game import Game
from .setup import Player


def with_players(game: Game, players: Sequence[Player]) -> Game:
    return replace(game, setup=replace(game.setup, players=tuple(players)))


def earliest_finish(game: Game) -> int:
    """The first round after which everyone will have picked equally often."""
    table = game.table
    begun = len(table.results) + (table.pick is not None and not table.is_scored)
    return max(1, -(-begun // table.rules.seats)) * table.rules.seats


def finishing_early(game: Game) -> Game:
    """The match, shortened to its earliest finish. Deals beyond that are dropped."""
    rounds, rules = earliest_finish(game), game.setup.rules
    setup = replace(game.setup, rules=replace(rules, picks=rounds // rules.seats))
    deals = tuple(deal for deal in game.deals if deal.table.round_number <= rounds)
    return Game.from_record(Game(setup, deals).to_record())
