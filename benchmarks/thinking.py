"""Time a level's decisions in whole matches with neve, and how long they hold up another thread."""

import argparse
import sys
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from tqdm import tqdm

from rentz_desktop.ai import create_player
from rentz_desktop.ai.kernel import is_compiled
from rentz_desktop.ai.player import LEVELS
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules

from .uncompiled import ignore_compiled_kernel

_FRAME = 1 / 60


def time_decisions(level: str, rounds: int, all_contracts: bool) -> dict[str, list[float]]:
    """Seconds for each decision that had a choice, at every table size."""
    # These load the kernel, so they must wait for --uncompiled.
    from tools.opponents.own_contracts import held_out

    from .contestants import new_game

    times = defaultdict(list)
    for seats in tqdm(TABLE_SIZES, leave=False):
        more = {"own": held_out(seats), "contracts": list(Contract)} if all_contracts else {}
        rules = Rules.parse(seats, {"neve": True, "ace": "may", **more})
        player = create_player(level)
        game = new_game(rules, seats)
        while game.to_move is not None and len(game.table.sheet.results) < rounds:
            view = game.view(game.to_move)
            wall, cpu = time.perf_counter(), time.thread_time()
            action = player.choose(view)
            if len(view.legal) > 1:
                times["wall"].append(time.perf_counter() - wall)
                times["thread's CPU"].append(time.thread_time() - cpu)
                if view.is_private:
                    times["private ones, wall"].append(times["wall"][-1])
            game = game.apply(action)
    return times


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.thinking", description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--rounds", type=int, default=42, help="at most, at each table size")
    parser.add_argument("--uncompiled", action="store_true", help="as with no compiler")
    parser.add_argument("--all-contracts", action="store_true", help="nine built-in and eight own")
    options = parser.parse_args()
    if options.uncompiled:
        ignore_compiled_kernel()

    sys.setswitchinterval(0.0005)  # The game's window sets the same interval.
    delays, done = [], threading.Event()
    with ThreadPoolExecutor(1) as worker:
        timing = worker.submit(time_decisions, options.level, options.rounds, options.all_contracts)
        timing.add_done_callback(lambda _: done.set())
        while not done.is_set():
            due = time.perf_counter() + _FRAME
            time.sleep(_FRAME)
            delays.append(time.perf_counter() - due)

    print(f"{options.level}, {'compiled' if is_compiled() else 'not compiled'}, in ms:")
    for name, times in (timing.result() | {"delay of a 60 Hz timer": delays}).items():
        times.sort()
        median, nearly_all, worst = (
            1000 * times[int(q * (len(times) - 1))] for q in (0.5, 0.99, 1)
        )
        print(f"  {name:<23}median {median:.1f}, 99% {nearly_all:.1f}, worst {worst:.1f}", end="")
        print(f" (of {len(times)})")


if __name__ == "__main__":
    main()
