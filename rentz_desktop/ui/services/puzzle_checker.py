"""Checks stored puzzles again, if an earlier release made them with a smaller search."""

from collections.abc import Iterator
from dataclasses import replace
from threading import Event

from PySide6.QtCore import QObject, Signal

from rentz_desktop.coach.puzzle_making import checked_again
from rentz_desktop.coach.puzzles import after_check, starters
from rentz_desktop.engine import RecordError
from rentz_desktop.storage.puzzles import Progress, Puzzle
from rentz_desktop.ui.runtime.tasks import Priority, Task

from .stored_entries import StoredEntries


class PuzzleChecker(QObject):
    """Checks the unsolved puzzles in the background. Their tries and dates stay as they are."""

    checked = Signal(str)  # The key of an entry.

    def __init__(self, parent: QObject, stored: StoredEntries[Progress]) -> None:
        super().__init__(parent)
        self._stored = stored
        self._task = Task(self, Priority.ANALYSIS)
        self._task.yielded.connect(self._note)

    def start(self, first: str = "") -> None:
        """Begin with the entry that has the key `first`. A starter just gets today's answers."""
        known = {puzzle.id: puzzle for puzzle in starters()}
        old = [p for p in self._stored.entries.values() if p.due and not p.puzzle.is_checked]
        same = (p for p in old if p.puzzle.grade and p.puzzle.id in known)
        renewed = {p.key: after_check(p, known[p.puzzle.id]) for p in same}
        self._stored.change(renewed)
        waiting = sorted((p for p in old if p.key not in renewed), key=lambda p: p.key != first)
        self._task.start(lambda cancelled: _check_all(waiting, cancelled))

    def _note(self, found: tuple[str, Puzzle | None]) -> None:
        key, puzzle = found
        if progress := self._stored.entries.get(key):
            self._stored.change({key: after_check(progress, puzzle)})
        self.checked.emit(key)


def _check_all(waiting: list[Progress], cancelled: Event) -> Iterator[tuple[str, Puzzle | None]]:
    for progress in waiting:
        try:
            yield progress.key, checked_again(progress.puzzle, cancelled)
        except RecordError:  # The user is told of the damage when the puzzle is posed.
            yield progress.key, replace(progress.puzzle, is_checked=True)
