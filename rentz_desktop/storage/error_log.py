"""The log file for unexpected errors. Nothing is ever sent anywhere."""

import contextlib
import sys
import traceback
from datetime import datetime
from pathlib import Path

from rentz_desktop import __version__


class ErrorLog:
    def __init__(self, path: Path, system: str) -> None:
        """`system` names the versions of the GUI library and the operating system."""
        self.path, self._system = path, system
        self._seen: set[str] = set()

    def add(self, error: BaseException) -> bool:
        """Log an error unless the same one was logged in this run. Return whether it was new."""
        report = "".join(traceback.format_exception(error))
        if report in self._seen:
            return False
        self._seen.add(report)
        versions = f"Rentz {__version__}, {self._system}"
        with contextlib.suppress(OSError):
            print(report, file=sys.stderr)
        with contextlib.suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{report}\n")
        return True
