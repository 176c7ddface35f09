"""The `rentz` command. Each command imports only its own code, so the reports need no window."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from ipaddress import IPv4Address
from pathlib import Path

from . import __version__
from .engine import Game, RecordError
from .storage.matches import read_match
from .ui.app.request import Request, StartFailed
from .ui.text.bidi import plain

_REPORTS = {
    "replay": "Print a match's scores.",
    "review": "Print the humans' mistakes in finished rounds, costliest first.",
}
_INTERRUPTED = 130  # What shells report after Ctrl+C.


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console has ș and ț.
    try:
        return _run_command(arguments) if arguments else _run_qt(Request())
    except KeyboardInterrupt:
        return _INTERRUPTED


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        self.exit(_write(self.format_help()))


def _run_command(arguments: Sequence[str]) -> int:
    if (report := arguments[0]) in _REPORTS:
        parser = _Parser(f"rentz {report}", description=_REPORTS[report])
        takes = "a .rentz record" + (" or .rentzpad score pad" if report == "replay" else "")
        parser.add_argument("file", metavar="FILE", type=Path, help=takes)
        if report == "review":
            parser.add_argument("--why", action="store_true", help="add each idea and reason")
        return _print_report(report, **vars(parser.parse_args(arguments[1:])))

    if arguments[0] == "host":
        return _host(arguments[1:])

    parser = _Parser(
        "rentz",
        description="Play Rentz, the Romanian card game.",
        epilog="Without a window, `rentz replay FILE` prints the scores of a match, and"
        " `rentz review FILE` the mistakes in it. `rentz host FILE` puts a match on phones.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="open this record, pad or moving file"
    )
    what.add_argument(
        "--self-test", action="store_true", help="play a whole match in the window, then exit"
    )
    options = parser.parse_args(arguments)
    if options.version:
        return _print_version()
    return _run_qt(Request(str(options.file.absolute() if options.file else "")), options.self_test)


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
        if isinstance(error, BrokenPipeError):  # The reader closed the pipe, as `head` does.
            return 0
        return _fail(f"the output cannot be written: {error.strerror}")
    return 0


def _print_report(report: str, file: Path, why: bool = False) -> int:
    from . import reports

    try:
        match = read_match(file)
    except RecordError as error:
        return _fail(f"{file}: {error}")
    if report == "replay":
        lines = reports.replay(match)
    elif isinstance(match, Game) and why:
        from .storage.settings import Language
        from .ui.text import coach_phrases, translation

        with translation.speaking(Language.ENGLISH):
            lines = reports.review(match, coach_phrases.reason)
    elif isinstance(match, Game):
        lines = reports.review(match)
    else:
        return _fail(f"{file}: a score pad holds no cards, so there is nothing to review")
    return _write("".join(f"{line}\n" for line in lines))


def _host(arguments: Sequence[str]) -> int:
    parser = _Parser(
        "rentz host",
        description="Play a match with the hands on phones, or keep a score pad from them. The"
        " first line that is printed is the address to join. It also runs with no display.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="a .rentz record or a .rentzpad")
    parser.add_argument(
        "--listen", metavar="ADDRESS", type=_address, help="an IPv4 address of this computer"
    )
    parser.add_argument("--port", metavar="N", type=_port, help="0 takes any that is free")
    options = parser.parse_args(arguments)
    return _run_qt(Request(str(options.file.absolute()), True, options.listen, options.port))


def _address(text: str) -> str:
    try:
        return str(IPv4Address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like 192.168.1.5") from None


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _has_display() -> bool:
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, wanted))


def _run_qt(request: Request, is_self_test: bool = False) -> int:
    """Run whatever needs Qt: the window, its self-test, or a match on phones."""
    if not _has_display() and not request.on_phones:
        if not is_self_test:
            return _fail("there is no display to open a window on; start it from a desktop.")
        print("There is no display, so the window is drawn off screen.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # Qt's event loop collects garbage; see ui/runtime/gc_control.py.
    try:
        from .ui.app import startup
    except ImportError as error:
        return _fail(f"Qt cannot be loaded: {error}")
    try:
        if is_self_test:
            from .ui.app import self_test

            return self_test.run()
        if not _has_display():
            from .ui.app import terminal_host

            return terminal_host.run(request, _say)
        return startup.play(request, _say)
    except StartFailed as failure:
        return _fail(plain(str(failure)))


def _say(sentence: str) -> int:
    return _write(plain(sentence))


def _fail(message: str) -> int:
    print(f"rentz: {message}", file=sys.stderr)
    return 1
