"""Train the opponents' networks by self-play, for all contracts or for some."""

import argparse
import math
import zipfile
from collections import ChainMap
from functools import partial
from pathlib import Path

from rentz_desktop.ai import weights
from rentz_desktop.ai.weights import NETWORK_NAMES, NetworkName, OwnKind
from rentz_desktop.engine.contracts import Contract

from .archive import read_entries, write_entries

try:
    import scipy  # noqa: F401  The refiners need it, and a late error would waste an hour.
    from tqdm.contrib.concurrent import process_map

    from tools.compiling import compile_module
except ModuleNotFoundError as error:
    raise SystemExit(
        f"Training needs {error.name}: python -m pip install -c constraints.txt -e '.[train]'"
    ) from None

_RefinerPlan = list[tuple[Contract, int, Contract | None]]

# A contract gets more deals if more is at stake in it and there is more to learn.
_DEALS: dict[NetworkName, int] = {
    Contract.TOTALS_MINUS: 2_200_000,
    Contract.TOTALS_PLUS: 1_800_000,
    Contract.RENTZ: 1_200_000,
    OwnKind.LOSS: 1_200_000,
    OwnKind.REVERSE_LAYOUT: 600_000,
    OwnKind.LAST_TRICK_LOSS: 500_000,
    OwnKind.LAST_TRICK_GAIN: 500_000,
    Contract.TRICKS: 500_000,
    Contract.TEN_OF_CLUBS: 400_000,
    Contract.WHIST: 300_000,
}
_DEFAULT_DEALS = 900_000
_NAIVE_DEALS = 250_000
# The refiners learn in two stages. A line gives the contract, its number of batches, and whose
# refiner it starts from. The small contracts learn much faster from that of Totals Minus.
_REFINER_STAGES: tuple[_RefinerPlan, ...] = (
    [
        (Contract.TOTALS_PLUS, 14_000, None),
        (Contract.TOTALS_MINUS, 14_000, None),
        (Contract.RENTZ, 10_000, None),
    ],
    [
        (Contract.DIAMONDS, 4_500, Contract.TOTALS_MINUS),
        (Contract.QUEENS, 4_000, Contract.TOTALS_MINUS),
        (Contract.KING, 3_500, Contract.TOTALS_MINUS),
        (Contract.TRICKS, 2_000, Contract.TOTALS_MINUS),
    ],
)
_QUICK_EFFORT = 0.1
_SHIPPED = Path(str(weights.FILE))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m tools.opponents", description=__doc__)
    parser.add_argument(
        "--contract",
        action="append",
        choices=[name.value for name in NETWORK_NAMES],
        help="train only this contract, or this kind of own contract; may be repeated",
    )
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--effort", type=float, default=1.0, help="scales the number of deals")
    effort.add_argument(
        "--quick",
        action="store_const",
        dest="effort",
        const=_QUICK_EFFORT,
        help=f"an effort of {_QUICK_EFFORT}, which takes a few minutes a contract",
    )
    parser.add_argument(
        "--keep-policies", action="store_true", help="train only the guesses and the refiners"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=_SHIPPED, help="the archive to write")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if not 0 < options.effort < math.inf:
        parser.error("the effort must be a number above 0")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error("the output must be a file in a folder that exists")
    entries: dict[str, bytes] = {}
    if options.contract or options.keep_policies:
        source = options.output if options.output.exists() else _SHIPPED
        try:
            entries = read_entries(source)
        except (weights.WeightsError, zipfile.BadZipFile, OSError) as error:
            parser.error(f"cannot keep the other contracts of {source}: {error}")

    for module in ("optimizer", "learner", "mixed_table"):
        compile_module(f"tools/opponents/{module}.py")
    names = [name for name in NETWORK_NAMES if not options.contract or name in options.contract]
    if not options.keep_policies:
        entries |= _train_policies(names, options.effort, options.seed)
    for stage in _REFINER_STAGES:
        if plan := [line for line in stage if line[0] in names]:
            entries |= _train_refiners(plan, options.effort, options.seed, entries)
    write_entries(options.output, entries)
    print(f"Wrote {options.output}, {options.output.stat().st_size // 1024} KiB.")


def _train_policies(names: list[NetworkName], effort: float, seed: int) -> dict[str, bytes]:
    from .training import train  # It imports modules that have to be compiled first.

    deals = {name: math.ceil(effort * _DEALS.get(name, _DEFAULT_DEALS)) for name in names}
    longest_first = sorted(deals, key=deals.__getitem__, reverse=True)
    job = partial(train, naive_deals=math.ceil(effort * _NAIVE_DEALS), seed=seed)
    trained = process_map(job, longest_first, map(deals.get, longest_first), desc="policies")
    return dict(ChainMap(*trained))


def _train_refiners(
    plan: _RefinerPlan, effort: float, seed: int, entries: dict[str, bytes]
) -> dict[str, bytes]:
    from .refiner_training import train  # It imports modules that have to be compiled first.

    contracts, full_batches, starts = zip(*plan, strict=True)
    batches = [math.ceil(effort * full) for full in full_batches]
    job = partial(train, entries=entries, seed=seed)
    return dict(ChainMap(*process_map(job, contracts, batches, starts, desc="refiners")))


if __name__ == "__main__":
    main()
