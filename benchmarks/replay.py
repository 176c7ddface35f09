"""Time the replay of the longest standard match: six players, 42 rounds."""

import random
import statistics
import timeit

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup


def main() -> None:
    players = tuple(Player(name, Kind.HUMAN) for name in "ABCDEF")
    game, rng = Game.begin(Setup(1, 0, players, Rules.parse(6, {}))), random.Random(1)
    while game.to_move is not None:
        game = game.apply(rng.choice(game.legal_actions()))
    record = game.to_record()
    times = timeit.repeat(lambda: Game.from_record(record), "gc.enable()", repeat=20, number=1)
    actions = sum(len(deal.actions) for deal in game.deals)
    print(f"{actions} actions: median {statistics.median(times):.3f} s, worst {max(times):.3f} s")


if __name__ == "__main__":
    main()
