"""Which of the coach's screens leads to which."""

from dataclasses import replace
from functools import partial

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.coach.ideas import Idea
from rentz_desktop.coach.lessons import Lesson
from rentz_desktop.coach.review import first_rounds
from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match, same_deals
from rentz_desktop.storage.rule_sets import RuleSet
from rentz_desktop.ui.screens.coach.ideas import CatalogueScreen, IdeaDialog
from rentz_desktop.ui.screens.coach.learn import LearnScreen
from rentz_desktop.ui.screens.coach.modes import LessonMode
from rentz_desktop.ui.screens.coach.own_table import (
    rule_set_behind,
    seated,
    solo_player,
    with_prizes_of,
)
from rentz_desktop.ui.screens.coach.report import ReportScreen
from rentz_desktop.ui.screens.coach.statistics import StatisticsScreen
from rentz_desktop.ui.screens.setup.prize_question import ask_for_guessed_prizes
from rentz_desktop.ui.services.analyses import MatchAnalysis

from .context import Context, Controller
from .daily_controller import DailyController
from .practice_table import open_practice_table
from .puzzle_controller import PuzzleController
from .study_controller import StudyController

_SHORT_MATCH_PICKS = 2


class CoachController(Controller):
    def __init__(
        self,
        context: Context,
        daily: DailyController,
        puzzles: PuzzleController,
        study: StudyController,
    ) -> None:
        super().__init__(context)
        self._daily, self._puzzles, self._study = daily, puzzles, study

    def guided_round(self) -> None:
        self.show_lessons()
        self._teach(LESSONS[0])

    def show_lessons(self) -> None:
        practices = self._daily.practice, self._puzzles.practice
        screen = LearnScreen(self._stack, self._preferences, practices)
        screen.past_deals_wanted.connect(self._daily.show_past_deals)
        screen.real_hand_wanted.connect(self._study.show_real_hand)
        self._user_data.daily.changed.connect(screen.retranslate)
        screen.ideas_wanted.connect(self._show_catalogue)
        screen.lesson_wanted.connect(self._teach)
        screen.match_wanted.connect(self.short_match)
        self._stack.open_screen(screen)

    def _teach(self, lesson: Lesson, number: int = 0) -> None:
        scene, is_last = lesson.scenes[number], number + 1 == len(lesson.scenes)
        following = LESSONS[LESSONS.index(lesson) + 1 :]
        mode = LessonMode(lesson, scene, leads_to_lesson=is_last and bool(following))

        def note_passed() -> None:
            passed = {*self._preferences.settings.lessons.split(), lesson.key}
            self._preferences.change(lessons=" ".join(x.key for x in LESSONS if x.key in passed))

        mode.next_wanted.connect(mode.left)
        if is_last:
            mode.passed.connect(note_passed)
        if not is_last:
            mode.next_wanted.connect(lambda: self._teach(lesson, number + 1))
        elif following:
            mode.next_wanted.connect(lambda: self._teach(following[0]))
        open_practice_table(self._context, scene.game(), mode, scene.opponents())

    def _show_catalogue(self) -> None:
        screen = CatalogueScreen(self._stack)
        screen.idea_wanted.connect(self.show_idea)
        self._stack.open_screen(screen)

    def show_idea(self, idea: Idea, person: str = "") -> None:
        """Open an idea's lesson, which leads to its puzzles if this person has any to try."""
        has_puzzles = self._puzzles.count_of_idea(idea.id, person)
        pose = partial(self._puzzles.pose_idea, idea.id, person) if has_puzzles else None
        self._stack.open_dialog(IdeaDialog(self._stack, idea, pose))

    def short_match(self) -> None:
        settings = self._preferences.settings
        players = seated(settings, solo_player(settings), Kind.EASY, seats=4)
        self._current.start(
            new_match(players, Rules.parse(len(players), {"picks": _SHORT_MATCH_PICKS}))
        )

    def show_statistics(self) -> None:
        screen = StatisticsScreen(self._stack, self._user_data, self._analyses, self._preferences)
        screen.match_wanted.connect(self._start_at_own_table)
        screen.idea_wanted.connect(self.show_idea)
        screen.dialog_wanted.connect(self._stack.open_dialog)
        self._stack.open_screen(screen)

    def _start_at_own_table(self, game: Game) -> None:
        """Start a match that has had no set-up, after asking for any prizes that are a guess."""
        rules = game.setup.rules

        def start(answered: RuleSet) -> None:
            self._preferences.keep_rule_set(answered)
            setup = replace(game.setup, rules=with_prizes_of(answered, rules))
            self._current.start(Game.begin(setup))

        if rule_set := rule_set_behind(self._preferences.settings, rules):
            ask_for_guessed_prizes(self._stack, rule_set, rules, start)
        else:
            self._current.start(game)

    def analysis_of(self, name: str, game: Game, rounds: int) -> MatchAnalysis:
        """The analysis of the first `rounds` rounds of the match whose file has this name."""
        return MatchAnalysis(self, self._analyses, name, first_rounds(game, rounds))

    def show_report(self, analysis: MatchAnalysis) -> None:
        screen = ReportScreen(self._stack, analysis)
        screen.review_wanted.connect(
            lambda number, moment: self._study.show_round(
                analysis, number, moment, screen.who.currentData()
            )
        )
        screen.guess_wanted.connect(lambda mistakes: self._study.guess_first(analysis, mistakes))
        screen.replay_wanted.connect(lambda: self._current.start(same_deals(analysis.game)))
        screen.idea_wanted.connect(self.show_idea)
        self._stack.open_screen(screen)

    def show_review(self, analysis: MatchAnalysis, number: int) -> None:
        """Open the study board at round `number`. The analysis becomes the board's own."""
        analysis.setParent(self._study.show_round(analysis, number))
