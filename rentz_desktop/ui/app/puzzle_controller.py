"""The puzzles: whose they are, which comes next, and noting each answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from rentz_desktop import clock
from rentz_desktop.coach.profiles import Profiles
from rentz_desktop.coach.puzzle_making import why_best
from rentz_desktop.coach.puzzles import PuzzleBook, Selection, after_check, after_try
from rentz_desktop.engine import RecordError
from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.puzzles import Progress
from rentz_desktop.ui.screens.coach.learn import Practice, PracticeState
from rentz_desktop.ui.screens.coach.own_table import seated, solo_player
from rentz_desktop.ui.screens.coach.puzzles import PuzzlesScreen
from rentz_desktop.ui.screens.study.exercise import Exercise, ExerciseMode
from rentz_desktop.ui.services.puzzle_checker import PuzzleChecker
from rentz_desktop.ui.services.puzzle_finder import PuzzleFinder
from rentz_desktop.ui.text import puzzles
from rentz_desktop.ui.text.translation import tr

from .context import Context, Controller
from .study_controller import StudyController


class PuzzleController(Controller):
    def __init__(self, context: Context, study: StudyController) -> None:
        super().__init__(context)
        self._stored, self._study = self._user_data.puzzles, study
        self.finder = PuzzleFinder(self, self._user_data, self._analyses)
        self.practice = Practice("puzzles", "bulb", self._state, self.show_puzzles)

    def show_puzzles(self) -> None:
        screen = PuzzlesScreen(self._stack, self._book_of)
        checker = PuzzleChecker(screen, self._stored)
        awaited = ""  # The key of the puzzle that the user has asked for, while it is checked.

        def show_players() -> None:
            people = self._people()
            chosen = screen.who.currentText()
            screen.show_players(sorted(people), chosen if chosen in people else people[0])

        def due(book: PuzzleBook) -> list[Progress]:
            nonlocal awaited
            first = next(iter(book.due), None)
            if first is None or first.puzzle.is_checked:
                return book.due
            checker.start(awaited := first.key)
            return []

        def pose_due() -> None:
            self._pose_next(screen.who.currentText(), due)

        def on_checked(key: str) -> None:
            if key != awaited or self._stack.front is not screen:
                return
            if self._book_of(screen.who.currentText()).due:
                pose_due()
            else:
                said = tr("A closer look has found no card clearly best, so it is withdrawn.")
                self._stack.tell(tr("Puzzle"), said)

        def pose_starters(selection: Selection) -> None:
            self._pose_next(screen.who.currentText(), lambda book: book.untried(selection))

        checker.checked.connect(on_checked)
        checker.start()
        show_players()
        on_change = self._stored.changed.connect(show_players)
        screen.destroyed.connect(lambda: QObject.disconnect(on_change))
        screen.due_wanted.connect(pose_due)
        screen.starters_wanted.connect(pose_starters)
        self._stack.open_screen(screen)
        self.finder.look_back()

    def count_of_idea(self, idea: str, person: str = "") -> int:
        """How many puzzles of an idea a person can try today. The default is who played last."""
        return len(self._book_of(person or self._people()[0]).of_idea(idea))

    def pose_idea(self, idea: str, person: str = "") -> None:
        """Open those puzzles, one after another."""
        self._pose_next(person or self._people()[0], lambda book: book.of_idea(idea))

    def _state(self) -> PracticeState:
        book = self._book_of(self._people()[0])
        if due := len(book.due):
            return PracticeState(tr("Puzzles"), tr("%n puzzle(s) waiting", "", due), True)
        detail = puzzles.coming(book.coming) or puzzles.solved(*book.solved(Selection()))
        return PracticeState(tr("Puzzles"), detail, not book.has_tried_today)

    def _typed_names(self) -> list[str]:
        """Whoever has a puzzle due comes first, and then whoever played or solved last."""
        solo = solo_player(self._preferences.settings)
        entries = sorted(
            self._stored.entries.values(),
            key=lambda each: (each.is_due(clock.today()), each.met, each.player == solo),
            reverse=True,
        )
        return [*dict.fromkeys((*(each.player for each in entries), solo))]

    def _profiles(self) -> Profiles:
        return Profiles(self._user_data.profiles.entries, self._typed_names())

    def _people(self) -> list[str]:
        profiles = self._profiles()
        return [*dict.fromkeys((*map(profiles.of, self._typed_names()), *profiles.names))]

    def _book_of(self, person: str) -> PuzzleBook:
        return PuzzleBook(self._stored.entries.values(), self._profiles(), person, clock.today())

    def _pose_next(self, person: str, choose: Callable[[PuzzleBook], list[Progress]]) -> None:
        """Show the first of the puzzles that `choose` lists, if any is left."""
        for progress in choose(self._book_of(person))[:1]:
            try:
                mode = self._pose(person, progress)
            except RecordError as error:
                self._set_aside(progress, error)
            else:
                mode.next_wanted.connect(lambda: self._pose_next(person, choose))

    def _pose(self, person: str, progress: Progress) -> ExerciseMode:
        puzzle, settings = progress.puzzle, self._preferences.settings
        seat = puzzle.seat()
        game = puzzle.game(seated(settings, person, Kind.HARD, len(puzzle.hands), seat))
        words = tr("Puzzle"), puzzles.title(puzzle)
        exercise = Exercise(game, puzzle.answers, partial(why_best, puzzle), *words)
        mode = self._study.pose(exercise, person)

        def note(is_right: bool) -> None:
            tried = after_try(progress, is_right, clock.today())
            mode.note = puzzles.outlook(tried, clock.today())
            self._stored.change({tried.key: tried})

        mode.answered.connect(note)
        mode.board_wanted.connect(lambda: self._study.show_puzzle(game))
        return mode

    def _set_aside(self, progress: Progress, error: RecordError) -> None:
        """A puzzle that was damaged in the file stays there, but is no longer due."""
        self._stored.change({progress.key: after_check(progress, None)})
        said = tr("The cause: {cause}.").format(cause=error.message(tr))
        self._stack.tell(tr("This puzzle is damaged, and has been set aside"), said)
