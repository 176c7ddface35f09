"""The losses in one player's latest matches. They arrive bit by bit, as rounds are analysed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.coach.analysis_store import AnalysisStore
from rentz_desktop.coach.losses import losses_in
from rentz_desktop.coach.rating import RatedMatch
from rentz_desktop.coach.statistics import seat_of
from rentz_desktop.engine import Game, RecordError
from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.text.translation import tr

from .analyses import Analyses

_MOST_MATCHES = 50  # Each new version of the opponents has to analyse these again.

_Seat = tuple[Summary, int]


class RatedMatches(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, analyses: Analyses) -> None:
        super().__init__(parent)
        self._analyses = analyses
        self._seats: list[_Seat] = []
        self._found: dict[Path, RatedMatch] = {}
        self._unanalysed: list[Path] = []  # The first of them is being analysed.
        self._task = Task(self, Priority.HINT)
        self._task.yielded.connect(self._on_read)
        self._task.done.connect(self._analyse_next)
        self._is_waiting = False  # Whether the running analysis was started from here.
        analyses.finished.connect(self._on_analysed)

    @property
    def matches(self) -> list[RatedMatch]:
        return list(self._found.values())

    @property
    def progress(self) -> str:
        """What to tell the user while matches are missing."""
        if not (self._task.is_running or self._unanalysed):
            return ""
        said = tr("Analysing the matches: {done} of {count}")
        return said.format(done=len(self._found), count=len(self._seats))

    def follow(self, matches: Sequence[Summary], name: str) -> None:
        """Start on this player's rated matches, the latest first, unless they are as before."""
        latest = matches[:_MOST_MATCHES]
        seats = [(match, seat) for match in latest if (seat := seat_of(match, name)) is not None]
        if seats != self._seats:
            self.stop()
            self._seats, self._found = seats, {}
            self._read(seats, is_final=False)

    def stop(self) -> None:
        self._task.cancel()
        if self._is_waiting:
            self._analyses.stop()
        self._unanalysed, self._is_waiting = [], False

    def _read(self, seats: list[_Seat], *, is_final: bool) -> None:
        store = self._analyses.store
        self._task.start(lambda cancelled: _read_all(store, seats, is_final))

    def _on_read(self, found: tuple[Path, RatedMatch | None]) -> None:
        path, match = found
        if match:
            self._found[path] = match
        else:
            self._unanalysed.append(path)
        self.changed.emit()

    def _analyse_next(self) -> None:
        if self._unanalysed:
            self._is_waiting = True
            self._analyses.catch_up(self._unanalysed[:1])
        self.changed.emit()

    def _on_analysed(self) -> None:
        if self._is_waiting:
            self._is_waiting, path = False, self._unanalysed.pop(0)
            self._read([seat for seat in self._seats if seat[0].path == path], is_final=True)


def _read_all(
    store: AnalysisStore, seats: list[_Seat], is_final: bool
) -> Iterator[tuple[Path, RatedMatch | None]]:
    """None stands for a match that lacks some of its analysis, unless no more is to come."""
    for summary, seat in seats:
        rounds = store.read(summary.path.name)
        if len(rounds) < summary.played_rounds and not is_final:
            yield summary.path, None
            continue
        try:
            game = read_match(summary.path)
        except RecordError:  # Another running Rentz has just moved the file.
            continue
        if isinstance(game, Game):
            yield summary.path, RatedMatch(summary.played, list(losses_in(game, rounds, seat)))
