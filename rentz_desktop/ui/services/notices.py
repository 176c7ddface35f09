"""Telling the user that a file could not be read or written."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.errors import Cause
from rentz_desktop.engine.fields import OnFault
from rentz_desktop.storage.cache_file import CacheFile
from rentz_desktop.ui.text.translation import tr

_MOST_CAUSES = 3


def breakable(path: Path) -> str:
    """A path that can wrap in a message, because it has an invisible space after each separator."""
    return re.sub(r"([/\\])", "\\1\u200b", str(path))


class Notices(QObject):
    """The messages about files. The window shows them, and the terminal prints them."""

    posted = Signal(str, str)  # A title and a message.

    def __init__(self, parent: QObject, told: CacheFile | None) -> None:
        """`told` lists the faults that the user has already been told of, one on each line."""
        super().__init__(parent)
        self._file, self._told = told, set(told.read() if told else ())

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
            self.post_failure(title, error)
            return False
        return True

    def post_failure(self, title: str, error: OSError) -> None:
        self.post(title, tr("The cause: {cause}.").format(cause=error.strerror or error))

    def note_faults(self, faults: Iterable[str]) -> bool:
        """Remember these faults, and return whether any of them is new to the user."""
        if not (new := set(map(ascii, faults)) - self._told):
            return False
        self._told |= new
        if self._file:
            self._file.write(sorted(self._told))
        return True

    @contextlib.contextmanager
    def reading(self, path: Path) -> Iterator[OnFault]:
        """Collect the faults in a file of the user's, and tell of them once it has been read.

        A RecordError means that nothing of the file can be used. It goes no further than here.
        """
        faults: list[RecordError] = []
        try:
            yield faults.append
        except RecordError as error:
            said = tr(
                "{path}\n\nThe cause: {cause}. Rentz goes on without this file. If it saves a new "
                "one, it keeps this one under another name."
            )
            faults, is_news = [error], True
        else:
            said = tr("{path}\n\nThe cause: {cause}. The rest of the file is in use.")
            is_news = self.note_faults(f"{path.name} {fault}" for fault in faults)
        if any(fault.cause is Cause.NEWER_VERSION for fault in faults):
            is_news = True
            said = tr(
                "{path}\n\nThis file is from a newer version of Rentz, and stays as it is. What "
                "you change in it now lasts only until you quit."
            )
        if is_news:
            cause = "; ".join(fault.message(tr) for fault in faults[:_MOST_CAUSES])
            title = tr("A file could not be read in full")
            self.post(title, said.format(path=breakable(path), cause=cause))
