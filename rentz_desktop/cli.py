"""The `rentz` command. Qt is imported only when a window is wanted."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import __version__
from .ai.kernel import is_compiled
from .engine import Game, RecordError
from .storage.matches import read_match


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has ș and ț.
    if arguments and arguments[0] == "replay":
        parser = argparse.ArgumentParser("rentz replay", description="Print a match's scores.")
        parser.add_argument("file", metavar="FILE", type=Path, help="a .rentz record")
        return _replay(parser.parse_args(arguments[1:]).file)

    parser = argparse.ArgumentParser(
        "rentz",
        description="Play Rentz, the Romanian card game.",
        epilog="`rentz replay FILE` prints the scores of a match, without a window.",
    )
    search = "compiled search" if is_compiled() else "reduced search, not compiled"
    parser.add_argument("--version", action="version", version=f"Rentz {__version__} ({search})")
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="open a copy of this .rentz record"
    )
    what.add_argument(
        "--self-test", action="store_true", help="play a whole match in the window, then exit"
    )
    options = parser.parse_args(arguments)
    return _open_window(options.file, options.self_test)


def _replay(path: Path) -> int:
    try:
        game = read_match(path)
    except RecordError as error:
        return _fail(f"{path}: {error}")
    print(_score_sheet(game))
    return 0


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
    try:
        from .ui import app
    except ImportError as error:
        return _fail(f"Qt cannot be loaded: {error}")
    return app.self_test() if self_test else app.play(file)


def _fail(message: str) -> int:
    print(f"rentz: {message}", file=sys.stderr)
    return 1
