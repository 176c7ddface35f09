"""Analyses finished rounds in the background, one match at a time, and stores what it finds."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from rentz_desktop.coach.analysis import RoundAnalysis, analyse_round, round_key
from rentz_desktop.coach.analysis_store import AnalysisStore
from rentz_desktop.engine import Game, RecordError
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.runtime.tasks import Priority, Task

Rounds = dict[int, RoundAnalysis]  # By number.


class Analyses(QObject):
    """A match goes by the name of its file. Nothing runs, not even a timer, once all is done."""

    analysed = Signal(str, object)  # A match's name, and a `RoundAnalysis` that is new.
    finished = Signal()  # All that was asked for has been analysed.

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self.store = AnalysisStore(folder)
        self._name = ""  # The match that was asked about last.
        self._rounds: Rounds = {}  # Its analysis, which is kept even if it could not be stored.
        self._wanted: object = None  # What the task is working on.
        self._task = Task(self, Priority.ANALYSIS)
        self._found = deque[tuple[str, RoundAnalysis]]()  # Stored, and not announced yet.
        self._task.yielded.connect(self._announce)
        self._task.done.connect(self._announce)
        self._task.done.connect(self.finished)

    @property
    def is_running(self) -> bool:
        return self._task.is_running

    def rounds(self, name: str, game: Game) -> Rounds:
        """The finished rounds of this game that have been analysed."""
        return _fitting(self._known(name), game)

    def analyse(self, name: str, game: Game, first: int = 0) -> None:
        """Drop all other work for this game's finished rounds: round `first`, then the newest."""
        last = len(game.sheet.results)
        wanted = name, first, last and round_key(game, last)
        if wanted != self._wanted or not self.is_running:
            self._wanted, known, store = wanted, self._known(name), self.store
            self._start(lambda stop: _complete(store, name, game, known, stop, first))

    def catch_up(self, paths: Iterable[Path]) -> None:
        """Drop all other work, and analyse what is missing of these stored matches, in order."""
        self._wanted, store, waiting = None, self.store, list(paths)
        self._start(lambda cancelled: _complete_all(store, waiting, cancelled))

    def stop(self) -> None:
        self._task.cancel()

    def _known(self, name: str) -> Rounds:
        if name != self._name:
            self._name, self._rounds = name, _stored(self.store, name)
        return dict(self._rounds)

    def _start(self, job: Callable[[Event], Iterator[tuple[str, RoundAnalysis]]]) -> None:
        """A round that is stored as its job is cancelled is announced with those of the next."""
        self._task.start(lambda cancelled: map(self._found.append, job(cancelled)))

    def _announce(self) -> None:
        while self._found:
            name, analysis = self._found.popleft()
            if name == self._name:
                self._rounds[analysis.number] = analysis
            self.analysed.emit(name, analysis)


class MatchAnalysis(QObject):
    """The analysis of one game's finished rounds, which fills in as they are analysed."""

    changed = Signal()

    def __init__(self, parent: QObject, analyses: Analyses, name: str, game: Game) -> None:
        super().__init__(parent)
        self.game, self.rounds = game, analyses.rounds(name, game)
        self._analyses, self._name = analyses, name
        analyses.analysed.connect(self._on_analysed)

    @property
    def is_complete(self) -> bool:
        return len(self.rounds) == len(self.game.sheet.results)

    def complete(self, first: int = 0) -> None:
        """Have the missing rounds analysed, starting with round `first`."""
        if not self.is_complete:
            self._analyses.analyse(self._name, self.game, first)

    def stop(self) -> None:
        self._analyses.stop()

    def _on_analysed(self, name: str, analysis: RoundAnalysis) -> None:
        if name == self._name:
            self.rounds |= _fitting({analysis.number: analysis}, self.game)
            self.changed.emit()


def _stored(store: AnalysisStore, name: str) -> Rounds:
    return {each.number: each for each in store.read(name)}


def _fitting(known: Rounds, game: Game) -> Rounds:
    """Leave out the rounds that are not in this game, or were played otherwise."""
    numbers = (number for number in sorted(known) if number <= len(game.sheet.results))
    return {n: known[n] for n in numbers if known[n].key == round_key(game, n)}


def _complete(
    store: AnalysisStore, name: str, game: Game, known: Rounds, cancelled: Event, first: int = 0
) -> Iterator[tuple[str, RoundAnalysis]]:
    rounds = _fitting(known, game)
    for number in sorted(range(1, len(game.sheet.results) + 1), key=lambda n: (n != first, -n)):
        if number not in rounds and (analysis := analyse_round(game, number, cancelled)):
            rounds[number] = analysis
            store.write(name, rounds.values())
            yield name, analysis
        if cancelled.is_set():
            return


def _complete_all(
    store: AnalysisStore, paths: list[Path], cancelled: Event
) -> Iterator[tuple[str, RoundAnalysis]]:
    for path in paths:
        if cancelled.is_set():
            return
        try:
            match = read_match(path)
        except RecordError:  # The list of matches tells the user about such a file.
            continue
        if isinstance(match, Game):
            yield from _complete(store, path.name, match, _stored(store, path.name), cancelled)
