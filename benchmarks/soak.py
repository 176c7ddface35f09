"""Play whole matches under random house rules. An illegal action or any exception stops it."""

import argparse
import random

from tqdm.contrib.concurrent import process_map

from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.rules import Rules
from tools.house_rules import random_own_contract, random_settings

from .contestants import contestant, new_game

# The random player tests Expert's inference with moves that no sensible player would make.
_CONTESTANTS = ("easy", "normal", "hard", "expert:16", "expert:96:14", "expert:200", "random")


def play(seed: int) -> int:
    """Play one match, and return the number of its actions."""
    rng = random.Random(seed)
    seats = rng.choice(TABLE_SIZES)
    settings = random_settings(rng, seats)
    if rng.random() < 0.2:  # Sometimes use the extreme values that a record allows.
        settings["points"] = {key: rng.choice((1, 10_000)) for key in settings["points"]}
        settings["rentz_prizes"] = sorted(rng.choices((0, 1, 10_000), k=seats), reverse=True)
    if rng.random() < 0.1:  # Sometimes play every contract that a match can have.
        own = [random_own_contract(rng, seats, contract) for contract in OWN]
        settings |= {
            "own": own,
            "contracts": list(Contract),
            "picks": rng.choice((2, len(Contract))),
        }
    players = [contestant(name, seed) for name in rng.choices(_CONTESTANTS, k=seats)]
    game = new_game(Rules.parse(seats, settings), seed)
    try:
        while game.to_move is not None:
            game = game.apply(players[game.to_move](game.view(game.to_move)))
    except Exception as error:
        raise RuntimeError(f"match {seed} failed at {game.to_record()}") from error
    return sum(len(deal.actions) for deal in game.deals)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    actions = process_map(play, range(parser.parse_args().count), chunksize=1, leave=False)
    print(f"{len(actions)} matches, {sum(actions)} actions: all legal, and no exception.")


if __name__ == "__main__":
    main()
