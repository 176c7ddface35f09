"""Keeping the results of the deal of the day: the user's total at once, and Expert's when known."""

import contextlib
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine import Game, RecordError
from rentz_desktop.match.daily import ROUNDS, SEAT, expert_totals
from rentz_desktop.storage.daily import DailyEntry, DailyResult, result_of
from rentz_desktop.storage.matches import FINISHED, read_match
from rentz_desktop.ui.runtime.tasks import Priority, Task

from .saved_matches import SavedMatches
from .stored_entries import StoredEntries


class ExpertRun(QObject):
    """Expert playing the user's cards of one day, in the background."""

    changed = Signal()

    def __init__(self, parent: QObject, day: date) -> None:
        super().__init__(parent)
        self.totals: list[int] = []  # After each round so far.
        self.task = Task(self, Priority.ANALYSIS)
        self.task.yielded.connect(self._add)
        self.task.start(partial(expert_totals, day))

    def _add(self, total: int) -> None:
        self.totals.append(total)
        self.changed.emit()


class DailyResults(QObject):
    """Writes each day's result. Whatever the program had no time for is done at its next start."""

    def __init__(
        self, parent: QObject, days: StoredEntries[DailyEntry], matches: SavedMatches
    ) -> None:
        super().__init__(parent)
        self._days = days
        self._runs: dict[date, ExpertRun] = {}
        for key, entry in days.entries.items():
            day = date.fromisoformat(key)
            if not entry.result and (game := _finished_game(matches, entry)):
                self.note(day, game)
            elif entry.result and entry.result.expert is None:
                self.expert_for(day)

    def expert_for(self, day: date) -> ExpertRun:
        if day not in self._runs:
            self._runs[day] = ExpertRun(self, day)
            self._runs[day].changed.connect(lambda: self._note_expert(day))
        return self._runs[day]

    def note(self, day: date, game: Game) -> None:
        """Hear of a new state of a day's match. Its first full finish is its result."""
        if game.to_move is None and not (game.is_stopped or result_of(self._days.entries, day)):
            helped = game.setup.is_helped or bool(game.setup.seat_changes)
            self._keep(day, DailyResult(game.totals[SEAT], None, helped))
            self._note_expert(day)

    def leave(self, day: date) -> None:
        """The match has been closed. Expert plays on only if a result waits for its total."""
        result = result_of(self._days.entries, day)
        if not (result and result.expert is None) and (run := self._runs.pop(day, None)):
            run.task.cancel()
            run.deleteLater()

    def _note_expert(self, day: date) -> None:
        result, totals = result_of(self._days.entries, day), self.expert_for(day).totals
        if result and len(totals) == ROUNDS:
            if result.expert is None:
                self._keep(day, result._replace(expert=totals[-1]))
            else:
                totals[-1] = result.expert  # A later release's Expert may differ.

    def _keep(self, day: date, result: DailyResult) -> None:
        entry = self._days.entries[day.isoformat()]
        self._days.change({day.isoformat(): entry._replace(result=result)})


def _finished_game(matches: SavedMatches, entry: DailyEntry) -> Game | None:
    """A day's match, if it has been played to its end, as under `rentz host`."""
    path = matches.store.named(entry.match)
    with contextlib.suppress(RecordError):
        if path and path.parent.name == FINISHED and isinstance(game := read_match(path), Game):
            return game
    return None
