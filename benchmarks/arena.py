"""Measure one contestant among a field of others, in points a round, with 95% intervals.

`deals` measures card play alone. Each deal is played under one contract with the contender in each
seat in turn, and its points are counted above the fair share. With `--control`, that contestant
plays the same deals, and the difference is also given.

`decisions` compares the contender's card play with the control's, with less noise. The field
must be `policy`, and plays every deal itself. Wherever the two would choose different cards, both
cards are valued in many possible hands. So each decision is judged alone, not as part of a plan.

`matches` measures everything. Each match is played twice on the same deals, with the contender and
then the control in the same seat, and the difference is counted.

The deals come from the engine's shuffle, which training does not use. With `--own`, the contracts
are the own contracts that are held out from training.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import sqrt
from operator import sub
from statistics import fmean, stdev

from tqdm.contrib.concurrent import process_map

from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import BUILT_IN, OWN
from rentz_desktop.engine.rules import Preset, Rules
from tools.compiling import compile_module
from tools.opponents.own_contracts import held_out

from . import contestants
from .comparison import Comparison
from .contestants import contestant

Samples = list[list[float]]  # There is one row of figures for each seed.


def interval(samples: Sequence[float]) -> str:
    # This is Student's t quantile, to within 0.01 for ten samples or more.
    quantile = 1.96 + 2.5 / (len(samples) - 1)
    return f"{fmean(samples):+.1f} ±{quantile * stdev(samples) / sqrt(len(samples)):.1f}"


def _sample(measure: Callable[[int], list[float]], seeds: range) -> Samples:
    return list(process_map(measure, seeds, chunksize=1, leave=False))


def _print_by_contract(title: str, rules: Rules, rows: Samples) -> None:
    print(f"{title}, {len(rows)} deals a contract: {interval([*map(fmean, rows)])} a deal")
    for contract, figures in zip(rules.contracts, zip(*rows, strict=True), strict=True):
        print(f"  {rules.given_name(contract) or contract:<22}{interval(figures)}")


def _rules(options: argparse.Namespace) -> Rules:
    settings = options.preset.settings(options.seats) | {"neve": options.neve}
    if options.contract:
        settings |= {"contracts": options.contract}
    if options.own:
        own = held_out(options.seats)
        settings |= {"own": own, "contracts": list(OWN[: len(own)])}
    return Rules.parse(options.seats, settings)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.arena",
        description=__doc__,
        epilog=f"{contestants.__doc__}\nThe baselines: random, meek, follower, thumb and ismcts.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("mode", choices=["deals", "decisions", "matches"])
    parser.add_argument("contender")
    parser.add_argument("field")
    parser.add_argument("--control", help="the contestant to compare with; by default, the field")
    parser.add_argument(
        "--watched",
        type=int,
        default=0,
        metavar="ROUNDS",
        help="let the contender see this many rounds of the field before each single deal",
    )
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
    if options.mode == "decisions" and field != "policy":
        parser.error("decisions can be valued only when the field is policy")
    if options.mode == "matches" and options.watched:
        parser.error("--watched is for single deals, since a match has earlier deals of its own")
    if "ismcts" in f"{contender} {field} {control}":
        compile_module("benchmarks/baselines/ismcts.py")

    rules, seeds = _rules(options), range(options.seed, options.seed + options.count)
    comparison = Comparison(rules, contender, control, field, options.watched)
    contracts = "held-out own contracts" if options.own else options.preset
    title = f"{contender} among {field}, {rules.seats} seats, {contracts}"
    if options.mode == "matches":
        points, finals = zip(*_sample(comparison.matches, seeds), strict=True)
        print(f"{title}, {len(points)} matches, against {control} in the same seat:")
        print(f"  {interval(points)} points a round, {interval(finals)} final points a match")
    elif options.mode == "decisions":
        gains = _sample(comparison.decisions, seeds)
        _print_by_contract(f"{title}, against the choices of {control}", rules, gains)
    else:
        edges = _sample(comparison.deals, seeds)
        _print_by_contract(title, rules, edges)
        if options.control:
            usual = _sample(replace(comparison, contender=control, watched=0).deals, seeds)
            _print_by_contract(f"{control} in its place", rules, usual)
            gains = [[*map(sub, *pair)] for pair in zip(edges, usual, strict=True)]
            _print_by_contract("The difference", rules, gains)


if __name__ == "__main__":
    main()
