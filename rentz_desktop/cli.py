"""The `rentz` command. Each of its uses imports only what it needs, Qt above all."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from . import __version__

if TYPE_CHECKING:
    from .engine import Game


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has ș and ț.
    return _obey(arguments) if arguments else _open_window(None, self_test=False)


def _obey(arguments: Sequence[str]) -> int:
    import argparse

    commands = {
        "replay": ("Print a match's scores.", _score_sheet),
        "review": ("Print the humans' mistakes in finished rounds, costliest first.", _mistakes),
    }
    if arguments[0] in commands:
        description, describe = commands[arguments[0]]
        parser = argparse.ArgumentParser(f"rentz {arguments[0]}", description=description)
        parser.add_argument("file", metavar="FILE", type=Path, help="a .rentz record")
        return _print(parser.parse_args(arguments[1:]).file, describe)

    parser = argparse.ArgumentParser(
        "rentz",
        description="Play Rentz, the Romanian card game.",
        epilog="Without a window, `rentz replay FILE` prints the scores of a match, and"
        " `rentz review FILE` the mistakes in it.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="open a copy of this .rentz record"
    )
    what.add_argument(
        "--self-test", action="store_true", help="play a whole match in the window, then exit"
    )
    options = parser.parse_args(arguments)
    return _print_version() if options.version else _open_window(options.file, options.self_test)


def _print_version() -> int:
    from .ai.kernel import is_compiled

    search = "compiled search" if is_compiled() else "reduced search, not compiled"
    print(f"Rentz {__version__} ({search})")
    return 0


def _print(path: Path, describe: Callable[[Game], str]) -> int:
    from .engine import RecordError
    from .storage.matches import read_match

    try:
        game = read_match(path)
    except RecordError as error:
        return _fail(f"{path}: {error}")
    if said := describe(game):
        print(said)
    return 0


def _mistakes(game: Game) -> str:
    """Tabs part the fields, since a name may hold spaces but no tab."""
    from .coach.review import judge, mistakes

    rounds, players = range(1, len(game.table.results) + 1), game.setup.players
    found = mistakes(verdict for number in rounds for verdict in judge(game, number))
    return "\n".join(
        f"{v.round}\t{players[v.seat].name}\t{v.played}\t{v.hint.best}\t{v.loss}" for v in found
    )


def _score_sheet(game: Game) -> str:
    rows: list[list[object]] = [["Round", *(player.name for player in game.setup.players)]]
    rows += [[f"{n:>2} {r.pick}", *r.scores] for n, r in enumerate(game.table.results, 1)]
    rows.append(["Totals", *game.totals])
    if game.final_points is not None:
        rows.append(["Final points", *game.final_points])
    first, *widths = (max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True))
    return "\n".join(
        f"{label:<{first}}" + "".join(f"  {c:>{w}}" for c, w in zip(cells, widths, strict=True))
        for label, *cells in rows
    )


def _open_window(file: Path | None, self_test: bool) -> int:
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, wanted)):
        if not self_test:
            return _fail("there is no display to open a window on; start it from a desktop.")
        print("There is no display, so the window is drawn off screen.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # `ui.collector` takes over, and the imports leave nothing to collect.
    try:
        from .ui import app
    except ImportError as error:
        return _fail(f"Qt cannot be loaded: {error}")
    return app.self_test() if self_test else app.play(file)


def _fail(message: str) -> int:
    print(f"rentz: {message}", file=sys.stderr)
    return 1
