import argparse
import zipfile
from functools import partial
from pathlib import Path

from tqdm.contrib.concurrent import process_map

from rentz_desktop.ai import weights
from rentz_desktop.engine.actions import Contract

from ..compiling import compile_module


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.opponents", description="Learn the weights.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=1_000_000, help="for each contract")
    parser.add_argument("--output", type=Path, default=Path(str(weights.FILE)))
    options = parser.parse_args()

    compile_module("tools/opponents/learner.py")
    from .training import train

    job = partial(train, deals=options.deals, seed=options.seed)
    results = process_map(job, list(reversed(Contract)), desc="contracts")
    with zipfile.ZipFile(options.output, "w") as archive:
        for entries in results:
            for name, content in entries.items():
                # A bare ZipInfo has a fixed date, so the same weights make the same file.
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    print(f"Wrote {options.output}, {options.output.stat().st_size // 1024} KiB.")


if __name__ == "__main__":
    main()
