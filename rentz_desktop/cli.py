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

_INTERRUPTED = 130  # What shells report after Ctrl+C.


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has ș and ț.
    try:
        return _obey(arguments) if arguments else _open_window(None, self_test=False)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _obey(arguments: Sequence[str]) -> int:
    import argparse

    class Parser(argparse.ArgumentParser):
        def print_help(self, file: object = None) -> None:
            self.exit(_write(self.format_help()))

    commands = {
        "replay": ("Print a match's scores.", _score_sheet),
        "review": ("Print the humans' mistakes in finished rounds, costliest first.", _mistakes),
    }
    if arguments[0] in commands:
        description, describe = commands[arguments[0]]
        parser = Parser(f"rentz {arguments[0]}", description=description)
        parser.add_argument("file", metavar="FILE", type=Path, help="a .rentz record")
        return _print(parser.parse_args(arguments[1:]).file, describe)

    parser = Parser(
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
    return _write(f"Rentz {__version__} ({search})\n")


def _write(text: str) -> int:
    """Print a command's result, and return its exit status."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would try again as it exits, and print a traceback then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader has had enough, as `head` does.
            return 0
        return _fail(f"the output cannot be written: {error.strerror}")
    return 0


def _print(path: Path, describe: Callable[[Game], list[str]]) -> int:
    from .engine import RecordError
    from .storage.matches import read_match

    try:
        game = read_match(path)
    except RecordError as error:
        return _fail(f"{path}: {error}")
    return _write("".join(f"{line}\n" for line in describe(game)))


def _mistakes(game: Game) -> list[str]:
    """Tabs part the fields, since a name may hold spaces but no tab."""
    from .coach.review import judge, mistakes

    rounds, players = range(1, len(game.table.sheet.results) + 1), game.setup.players
    found = mistakes(verdict for number in rounds for verdict in judge(game, number))
    return [
        f"{v.round}\t{players[v.seat].name}\t{v.played}\t{v.hint.best}\t{v.loss}" for v in found
    ]


def _score_sheet(game: Game) -> list[str]:
    from wcwidth import rjust, width

    # The columns are measured after the escapes that a plain console needs.
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    names = (
        p.name.encode(encoding, "backslashreplace").decode(encoding) for p in game.setup.players
    )
    rows: list[list[object]] = [["Round", *names]]
    rows += [[f"{n:>2} {r.pick}", *r.scores] for n, r in enumerate(game.table.sheet.results, 1)]
    rows.append(["Totals", *game.totals])
    if game.final_points is not None:
        rows.append(["Final points", *game.final_points])
    first, *widths = (
        max(width(str(cell)) for cell in column) for column in zip(*rows, strict=True)
    )
    return [
        "  ".join([f"{label:<{first}}", *map(rjust, map(str, cells), widths)])
        for label, *cells in rows
    ]


def _open_window(file: Path | None, self_test: bool) -> int:
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, wanted)):
        if not self_test:
            return _fail("there is no display to open a window on; start it from a desktop.")
        print("There is no display, so the window is drawn off screen.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # `ui.collector` takes over, and the imports leave nothing to collect.
    try:
        from .ui.app import startup
    except ImportError as error:
        return _fail(f"Qt cannot be loaded: {error}")
    return startup.self_test() if self_test else startup.play(file)


def _fail(message: str) -> int:
    print(f"rentz: {message}", file=sys.stderr)
    return 1
