"""Makes puzzles of a player's clear mistakes, as the rounds are analysed."""

from collections.abc import Iterator
from datetime import date, timedelta
from threading import Event

from PySide6.QtCore import QObject

from rentz_desktop import clock
from rentz_desktop.coach.analysis import RoundAnalysis, round_key
from rentz_desktop.coach.puzzle_making import from_mistake
from rentz_desktop.coach.puzzles import with_mistakes
from rentz_desktop.engine import Game, RecordError
from rentz_desktop.storage.dates import parse_time
from rentz_desktop.storage.matches import RECORD_SUFFIX, read_match
from rentz_desktop.storage.puzzles import Progress
from rentz_desktop.ui.runtime.tasks import Priority, Task

from .analyses import Analyses
from .user_data import UserData

_LOOK_BACK = 5  # This many of the latest matches are analysed when the user asks for puzzles.


class PuzzleFinder(QObject):
    def __init__(self, parent: QObject, user_data: UserData, analyses: Analyses) -> None:
        super().__init__(parent)
        self._user_data, self._analyses = user_data, analyses
        self._waiting: list[tuple[str, RoundAnalysis]] = []
        self._task = Task(self, Priority.ANALYSIS)
        self._task.yielded.connect(self._add)
        self._task.done.connect(self._go_on)
        self._task.failed.connect(self._go_on)  # One odd match must not hide the others.
        analyses.analysed.connect(self._on_analysed)

    def look_back(self) -> None:
        """Analyse what the latest matches lack, as when the user quit before that was done."""
        store = self._user_data.matches.store
        self._user_data.save_queue.flush()
        paths = (p for p in store.paths() if p.suffix == RECORD_SUFFIX and not store.is_deleted(p))
        tomorrow = str(clock.today() + timedelta(1))
        # A name begins with its date, and one in the future came from a wrong clock.
        latest = sorted(paths, key=lambda p: (p.name < tomorrow, p.name), reverse=True)[:_LOOK_BACK]
        self._analyses.catch_up(latest)

    def _on_analysed(self, name: str, analysis: RoundAnalysis) -> None:
        if any(verdict.is_mistake for verdict in analysis.verdicts):
            self._waiting.append((name, analysis))
            if not self._task.is_running:
                self._go_on()

    def _go_on(self) -> None:
        if not self._waiting:
            return
        (name, analysis), today = self._waiting.pop(0), clock.today()
        matches, save_queue = self._user_data.matches, self._user_data.save_queue

        def find(cancelled: Event) -> Iterator[Progress]:
            save_queue.flush()
            path = matches.store.named(name)  # None if it was deleted, or could not be saved.
            try:
                game = read_match(path) if path else None
            except RecordError:
                return
            if isinstance(game, Game):
                yield from _puzzles_in(game, analysis, today, cancelled)

        self._task.start(find)

    def _add(self, progress: Progress) -> None:
        puzzles = self._user_data.puzzles
        puzzles.change(with_mistakes(puzzles.entries.values(), [progress]))


def _puzzles_in(
    game: Game, analysis: RoundAnalysis, today: date, cancelled: Event
) -> Iterator[Progress]:
    number, setup = analysis.number, game.setup
    if number > len(game.sheet.results) or round_key(game, number) != analysis.key:
        return  # The round has been undone.
    last_played = setup.last_played or setup.started
    day = min(today, parse_time(last_played).astimezone().date()) if last_played else today
    for verdict in analysis.verdicts:
        if puzzle := from_mistake(game, verdict, cancelled):
            yield Progress(setup.players[verdict.seat].name, puzzle, day, day)
