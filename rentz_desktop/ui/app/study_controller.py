"""The study board, the guesses at one's own mistakes, and advice on a real hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from rentz_desktop.coach.review import Verdict, retry_from
from rentz_desktop.coach.study import reason_after_guess
from rentz_desktop.engine import Game
from rentz_desktop.engine.rules import Preset
from rentz_desktop.ui.screens.coach.own_table import solo_setup
from rentz_desktop.ui.screens.study.exercise import Exercise, ExerciseMode
from rentz_desktop.ui.screens.study.real_hand_form import RealHandEntry
from rentz_desktop.ui.screens.study.screen import StudyScreen
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr

from .context import Context, Controller
from .practice_table import open_practice_table


class StudyController(Controller):
    idea_wanted = Signal(object, str)  # An idea, and the name of the person who wants its lesson.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._real_hand: RealHandEntry | None = None

    def show_real_hand(self) -> None:
        from rentz_desktop.ui.screens.study.real_hand import RealHandScreen  # It loads the kernel.

        settings = self._preferences.settings
        usual, houses = solo_setup(settings), (*Preset, *settings.rule_sets)
        entry = self._real_hand = self._real_hand or RealHandEntry(usual.house, len(usual.players))
        if entry.house not in houses:  # The set has been edited or deleted.
            entry.house = Preset.STANDARD
        screen = RealHandScreen(self._stack, entry, houses)
        screen.idea_wanted.connect(lambda idea: self.idea_wanted.emit(idea, ""))
        self._stack.open_screen(screen)

    def show_round(
        self, analysis: MatchAnalysis, number: int, moment: int = 0, seat: int | None = None
    ) -> StudyScreen:
        """Study round `number`. The user can go on to all the rounds of the analysis."""
        screen = self._new_board(analysis.game, analysis)
        screen.guess_wanted.connect(lambda mistakes: self.guess_first(analysis, mistakes))
        screen.open(number, moment, seat)
        self._stack.open_screen(screen)
        return screen

    def show_puzzle(self, game: Game) -> None:
        """Study a puzzle, from the decision at which its game stands."""
        screen = self._new_board(game, None)
        screen.open(1)
        screen.board.go_to(len(screen.board.line) - 1)
        self._stack.open_screen(screen)

    def guess_first(
        self, analysis: MatchAnalysis, mistakes: Sequence[Verdict], done: int = 0, right: int = 0
    ) -> None:
        """Pose each mistake again in turn. Of the `done` so far, so many were put `right`."""
        if done == len(mistakes):
            said = tr("You put right {right} of {count}.").format(right=right, count=done)
            self._stack.tell(tr("Guess first"), said)
            return
        verdict, rules = mistakes[done], analysis.game.setup.rules
        deal = analysis.game.deals[verdict.deal - 1].history()[verdict.action - 1]
        exercise = Exercise(
            retry_from(analysis.game, deal, verdict.seat),
            [option.action for option in verdict.options if not option.is_worse],
            partial(reason_after_guess, deal.view(verdict.seat), verdict.options),
            tr("Mistake {number} of {count}").format(number=done + 1, count=len(mistakes)),
            tr("Guess first"),
        )
        mode = self.pose(exercise, analysis.game.setup.players[verdict.seat].name)

        def note(is_right: bool) -> None:
            said = tr("In the match you chose {card}.")
            mode.note = said.format(card=coach_phrases.quoted(verdict.played, rules))
            mode.next_wanted.connect(
                lambda: self.guess_first(analysis, mistakes, done + 1, right + is_right)
            )

        mode.answered.connect(note)
        mode.board_wanted.connect(
            lambda: self.show_round(analysis, verdict.round, verdict.moment, verdict.seat)
        )

    def pose(self, exercise: Exercise, person: str) -> ExerciseMode:
        """Show an exercise, whose table is left when the user wants the next."""
        mode = ExerciseMode(exercise)
        mode.next_wanted.connect(mode.left)
        mode.idea_wanted.connect(lambda idea: self.idea_wanted.emit(idea, person))
        open_practice_table(self._context, exercise.game, mode)
        return mode

    def _new_board(self, game: Game, analysis: MatchAnalysis | None) -> StudyScreen:
        screen = StudyScreen(self._stack, game, analysis, self._preferences)
        screen.column.dialog_wanted.connect(self._stack.open_dialog)
        screen.column.idea_wanted.connect(
            lambda idea: self.idea_wanted.emit(idea, screen.who.currentText())
        )
        return screen
