"""The ideas that one player has missed in their latest matches, as far as those are analysed."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from rentz_desktop.coach.analysis_store import AnalysisStore
from rentz_desktop.coach.idea_costs import IdeaCost, idea_costs
from rentz_desktop.coach.statistics import seat_of
from rentz_desktop.storage.summaries import Summary
from rentz_desktop.ui.runtime.tasks import Priority, Task

from .analyses import Analyses

_MOST_MATCHES = 20  # Older mistakes say little about today's play.


class MissedIdeas(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, analyses: Analyses) -> None:
        super().__init__(parent)
        self.costs: list[IdeaCost] = []
        self._store = analyses.store
        self._followed: tuple[Sequence[Summary], str] = (), ""
        self._task = Task(self, Priority.HINT)
        self._task.done.connect(self._on_read)
        analyses.finished.connect(self._read)

    @property
    def is_loading(self) -> bool:
        return self._task.is_running

    def follow(self, matches: Sequence[Summary], name: str) -> None:
        """Start on this player's matches, which come with the latest first."""
        self._followed = matches[:_MOST_MATCHES], name
        self._read()

    def stop(self) -> None:
        self._task.cancel()

    def _read(self) -> None:
        store, (matches, name) = self._store, self._followed
        self._task.start(lambda cancelled: _costs(store, matches, name))

    def _on_read(self, costs: list[IdeaCost]) -> None:
        self.costs = costs
        self.changed.emit()


def _costs(store: AnalysisStore, matches: Sequence[Summary], name: str) -> list[IdeaCost]:
    return idea_costs(
        verdict
        for match in matches
        for analysis in store.read(match.path.name)
        if analysis.number <= match.played_rounds  # A later round has been undone.
        for verdict in analysis.verdicts
        if verdict.seat == seat_of(match, name)
    )
