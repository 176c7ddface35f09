import argparse
import zipfile
from functools import partial
from pathlib import Path

from tqdm.contrib.concurrent import process_map

from rentz_desktop.ai import weights
from rentz_desktop.engine.contracts import Contract
from tools.compiling import compile_module

# More where more is at stake and there is more to learn. The longest jobs start first.
_DEALS = {
    Contract.TOTALS_MINUS: 2_200_000,
    Contract.TOTALS_PLUS: 1_800_000,
    Contract.QUEENS: 900_000,
    Contract.DIAMONDS: 900_000,
    Contract.KING: 900_000,
    Contract.RENTZ: 1_200_000,
    Contract.TRICKS: 500_000,
    Contract.TEN_OF_CLUBS: 400_000,
    Contract.WHIST: 300_000,
}
_NAIVE_DEALS = 250_000


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.opponents", description="Learn the weights.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the number of deals")
    parser.add_argument("--output", type=Path, default=Path(str(weights.FILE)))
    options = parser.parse_args()

    compile_module("tools/opponents/learner.py")
    from .training import train

    deals = [round(options.effort * count) for count in _DEALS.values()]
    job = partial(train, naive_deals=round(options.effort * _NAIVE_DEALS), seed=options.seed)
    results = process_map(job, _DEALS, deals, desc="contracts")
    with zipfile.ZipFile(options.output, "w") as archive:
        for entries in results:
            for name, content in entries.items():
                # A bare ZipInfo has a fixed date, so the same weights make the same file.
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    print(f"Wrote {options.output}, {options.output.stat().st_size // 1024} KiB.")


if __name__ == "__main__":
    main()
