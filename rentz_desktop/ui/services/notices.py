"""Telling the user that a file could not be read or written."""

import contextlib
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import RecordError
from rentz_desktop.storage.files import write_bytes
from rentz_desktop.ui.text.translation import tr


def breakable(path: Path) -> str:
    """A path that can wrap in a message, because it has an invisible space after each separator."""
    return re.sub(r"([/\\])", "\\1\u200b", str(path))


class Notices(QObject):
    posted = Signal(str, str)  # A title and a message.

    def __init__(self, parent: QObject, file: Path) -> None:
        """`file` lists the faults that the user has already been told of, one on each line."""
        super().__init__(parent)
        self._file, self._told = file, set[str]()
        with contextlib.suppress(OSError):
            self._told.update(file.read_text("ascii", errors="replace").splitlines())

    def post(self, title: str, message: str) -> None:
        self.posted.emit(title, message)

    def report(self, title: str, path: Path, error: RecordError) -> None:
        said = tr("{path}\n\nThe cause: {cause}. The file has been left as it is.")
        self.post(title, said.format(path=breakable(path), cause=error.message(tr)))

    def attempt(self, title: str, act: Callable[[], object]) -> bool:
        """Do something to a file now. If it fails, tell the user and return False."""
        try:
            act()
        except OSError as error:
            self.post(title, tr("The cause: {cause}.").format(cause=error.strerror or error))
            return False
        return True

    def note_faults(self, faults: Iterable[str]) -> bool:
        """Remember these faults, and return whether any of them is new to the user."""
        if not (new := set(map(ascii, faults)) - self._told):
            return False
        self._told |= new
        with contextlib.suppress(OSError):
            write_bytes(self._file, "\n".join(sorted(self._told)).encode())
        return True
