"""Measure one contestant among a field of others, in points a round, with 95% intervals.

`deals` measures card play alone. Each deal is played under one contract with the contender in each
seat in turn, and its points are counted above the fair share.

`matches` measures everything. Each match is played twice on the same deals, with the contender and
then a control in the same seat, and the difference is counted.

The deals come from the engine's shuffle, which training does not use. With `--own`, the contracts
are the own contracts that are held out from training.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from tqdm.contrib.concurrent import process_map

from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import BUILT_IN, OWN
from rentz_desktop.engine.rules import Preset, Rules
from rentz_desktop.engine.shuffle import player_seed
from tools.compiling import compile_module
from tools.opponents.own_contracts import held_out

from . import contestants
from .contestants import contestant, new_game


def play(rules: Rules, seed: int, rounds: int, seat: int, contender: str, field: str) -> Game:
    names = [contender if other == seat else field for other in range(rules.seats)]
    players = [contestant(name, player_seed(seed, other)) for other, name in enumerate(names)]
    game = new_game(rules, seed)
    while game.to_move is not None and len(game.table.sheet.results) < rounds:
        game = game.apply(players[game.to_move](game.view(game.to_move)))
    return game


def duplicate_deal(contender: str, field: str, rules: Rules, seed: int) -> list[float]:
    """The contender's points above the fair share in each contract, with one deal for each."""
    edges = []
    for index, contract in enumerate(rules.contracts):
        settings = {"contracts": [contract], "picks": 1, "refusals": 0, "neve": False}
        only = Rules.parse(rules.seats, rules.to_record() | settings)
        deal = seed * len(rules.contracts) + index
        games = [play(only, deal, 1, seat, contender, field) for seat in range(rules.seats)]
        edges.append(fmean(_above_others(game.totals, seat) for seat, game in enumerate(games)))
    return edges


def duplicate_match(
    contender: str, control: str, field: str, rules: Rules, seed: int
) -> tuple[float, float]:
    """What the contender gains over the control: in points a round, and in final points."""
    seat, gains = seed % rules.seats, []
    for name in (contender, control):
        game = play(rules, seed, rules.rounds, seat, name, field)
        assert game.final_points is not None
        gains.append((_above_others(game.totals, seat) / rules.rounds, game.final_points[seat]))
    (points, final), (usual_points, usual_final) = gains
    return points - usual_points, final - usual_final


def interval(samples: Sequence[float]) -> str:
    # This is Student's t quantile, to within 0.01 for ten samples or more.
    quantile = 1.96 + 2.5 / (len(samples) - 1)
    return f"{fmean(samples):+.1f} ±{quantile * stdev(samples) / sqrt(len(samples)):.1f}"


def _above_others(totals: Sequence[int], seat: int) -> float:
    return totals[seat] - fmean(totals)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.arena",
        description=__doc__,
        epilog=f"{contestants.__doc__}\nThe baselines are random, meek, thumb and ismcts.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("mode", choices=["deals", "matches"])
    parser.add_argument("contender")
    parser.add_argument("field")
    parser.add_argument("--control", help="in matches; one of the field unless given")
    parser.add_argument("--count", type=int, default=100, help="matches, or deals a contract")
    parser.add_argument("--seats", type=int, choices=TABLE_SIZES, default=4)
    parser.add_argument("--preset", type=Preset, choices=list(Preset), default=Preset.STANDARD)
    parser.add_argument(
        "--contract",
        action="append",
        choices=[contract.value for contract in BUILT_IN],
        help="play only this contract; may be repeated",
    )
    parser.add_argument("--neve", action="store_true")
    parser.add_argument("--own", action="store_true", help="play the held-out own contracts")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first of COUNT in a row")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    contender, field, control = options.contender, options.field, options.control or options.field
    try:
        for name in (contender, field, control):
            contestant(name, 0)
    except ValueError as error:
        parser.error(str(error))
    if options.count < 10:
        parser.error("an interval needs a count of at least 10")
    if "ismcts" in f"{contender} {field} {control}":
        compile_module("benchmarks/baselines/ismcts.py")

    settings = options.preset.settings(options.seats) | {"neve": options.neve}
    if options.contract:
        settings |= {"contracts": options.contract}
    if options.own:
        own = held_out(options.seats)
        settings |= {"own": own, "contracts": list(OWN[: len(own)])}
    rules = Rules.parse(options.seats, settings)
    seeds = range(options.seed, options.seed + options.count)
    contracts = "held-out own contracts" if options.own else options.preset
    title = f"{contender} among {field}, {rules.seats} seats, {contracts}"
    if options.mode == "deals":
        deal = partial(duplicate_deal, contender, field, rules)
        rows = process_map(deal, seeds, chunksize=1, leave=False)
        print(f"{title}, {len(rows)} deals a contract: {interval([*map(fmean, rows)])} a deal")
        for contract, edges in zip(rules.contracts, zip(*rows, strict=True), strict=True):
            print(f"  {rules.given_name(contract) or contract:<22}{interval(edges)}")
    else:
        match = partial(duplicate_match, contender, control, field, rules)
        points, finals = zip(*process_map(match, seeds, chunksize=1, leave=False), strict=True)
        print(f"{title}, {len(points)} matches, against {control} in the same seat:")
        print(f"  {interval(points)} points a round, {interval(finals)} final points a match")


if __name__ == "__main__":
    main()
