"""The summaries of all stored matches. Those that are not in the cache arrive bit by bit."""

from collections.abc import Iterator, Sequence
from threading import Event

from PySide6.QtCore import QObject, Signal

from ..storage.summaries import Damaged, Summary
from .errand import Errand
from .keeper import Keeper
from .language import tr

_AT_ONCE = 4  # Replays that a screen may wait for.
_A_BATCH = 100


class Library(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, keeper: Keeper) -> None:
        super().__init__(parent)
        self._keeper = keeper
        self._errand = Errand(self, poll_ms=200)
        self._errand.found.connect(self._on_found)
        self._errand.finished.connect(self.changed)
        self.reload()

    @property
    def progress(self) -> str:
        """What to tell the user while matches are missing."""
        said = tr("Reading the matches: {done} of {count}")
        missing = self._errand.is_running
        return said.format(done=len(self.entries), count=self._count) if missing else ""

    def reload(self) -> None:
        keeper = self._keeper
        self._errand.cancel()
        self.entries: Sequence[Summary | Damaged] = keeper.summaries(_AT_ONCE)
        self._count = len(keeper.matches.paths())
        if len(self.entries) < self._count:
            self._errand.start(lambda cancelled: _batches(keeper, cancelled))

    def _on_found(self, batches: Sequence[Sequence[Summary | Damaged]]) -> None:
        self.entries = batches[-1]
        self.changed.emit()


def _batches(keeper: Keeper, cancelled: Event) -> Iterator[list[Summary | Damaged]]:
    known = 0
    while len(entries := keeper.summaries(_A_BATCH, cancelled)) > known:
        known = len(entries)
        yield entries
