"""Which of the coach's screens leads to which."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from ...coach.curriculum import LESSONS
from ...coach.lessons import Lesson
from ...coach.review import Verdict, branch, first_rounds
from ...engine import Game
from ...engine.actions import Contract
from ...engine.deal import Deal
from ...engine.rules import Rules
from ...engine.setup import Kind, Player
from ...engine.table import Table
from ...storage.matches import as_practice, new_match, same_deals
from ..keeper import Keeper
from ..preferences import Preferences
from ..screens.rules import RulesScreen
from ..screens.seats_form import usual_players
from ..shell import Shell
from . import export
from .learn import LearnScreen
from .report import ReportScreen
from .review import ReviewScreen
from .side_table import LessonTable, RetryTable, SideTable
from .statistics import StatisticsScreen

_SHORT_MATCH_PICKS = 2


class Guide(QObject):
    def __init__(
        self,
        shell: Shell,
        keeper: Keeper,
        preferences: Preferences,
        start: Callable[[Game], object],
    ) -> None:
        """`start` begins a match that is saved like any other."""
        super().__init__(shell)
        self._shell, self._keeper, self._preferences = shell, keeper, preferences
        self._start = start

    def guided_round(self) -> None:
        self.show_lessons()
        self._teach(LESSONS[0])

    def show_lessons(self) -> None:
        screen = LearnScreen(self._shell, self._preferences)
        screen.lesson_wanted.connect(self._teach)
        screen.match_wanted.connect(self.short_match)
        self._shell.open_page(screen)

    def _teach(self, lesson: Lesson, scene: int = 0) -> None:
        table = LessonTable(self._shell, lesson, lesson.scenes[scene], self._preferences)

        def go_on() -> None:
            table.closed.emit()
            if scene + 1 < len(lesson.scenes):
                self._teach(lesson, scene + 1)

        def note_passed() -> None:
            passed = {*self._preferences.settings.lessons.split(), lesson.key}
            self._preferences.change(lessons=" ".join(x.key for x in LESSONS if x.key in passed))

        if scene + 1 == len(lesson.scenes):
            table.passed.connect(note_passed)
        table.next_wanted.connect(go_on)
        self._sit_at(table)

    def _sit_at(self, table: SideTable) -> None:
        def show_rules() -> None:
            pick = table.table.pick
            rules = RulesScreen(self._shell, table.table.rules, pick.contract if pick else None)
            self._shell.open_page(rules)

        table.board.bar.heading.on_click(show_rules)
        self._shell.open_screen(table, table.closed)
        table.session.start()

    def short_match(self) -> None:
        players = [p if p.is_human else replace(p, kind=Kind.EASY) for p in usual_players(1)]
        self._start(new_match(players, Rules.parse(len(players), {"picks": _SHORT_MATCH_PICKS})))

    def show_statistics(self) -> None:
        screen = StatisticsScreen(self._shell, self._keeper)
        screen.practice_wanted.connect(self._practise)
        self._shell.open_page(screen)

    def _practise(self, name: str, contract: str) -> None:
        """A round of it from each place at the table. It does not count as an unaided match."""
        table = self._preferences.settings.solo_table
        rules = table.rules if table else Rules.parse(4, {})
        others = [p.name for p in (*usual_players(0), *(table.players if table else ()))]
        others = [other for other in dict.fromkeys(others) if other != name]
        players = [Player(name, Kind.HUMAN), *(Player(other, Kind.HARD) for other in others)]
        rules = replace(rules, contracts=(Contract(contract),), picks=1, neve=False)
        self._start(as_practice(new_match(players[: rules.seats], rules)))

    def show_report(self, game: Game, rounds: int) -> None:
        """Of the first so many rounds, which are finished."""
        game = first_rounds(game, rounds)
        screen = ReportScreen(self._shell, game)

        def review(number: int, moment: int) -> None:
            self._review(game, number, moment, {r.number: r.verdicts for r in screen.rounds})

        screen.review_wanted.connect(review)
        screen.replay_wanted.connect(lambda: self._start(same_deals(game.setup)))
        self._shell.open_page(screen)

    def show_review(self, game: Game, rounds: int, number: int) -> None:
        """One of the first so many rounds, which are finished."""
        self._review(first_rounds(game, rounds), number, 0, {})

    def _review(
        self, game: Game, number: int, moment: int, judged: Mapping[int, Sequence[Verdict]]
    ) -> None:
        screen = ReviewScreen(self._shell, game, self._preferences, judged)
        screen.retry_wanted.connect(lambda deal, seat: self._retry(game, deal, seat))
        screen.dialog_wanted.connect(self._shell.open_dialog)
        self._shell.open_screen(screen, screen.closed)
        screen.open(number, moment)

    def _retry(self, game: Game, deal: Deal, seat: int) -> None:
        was = game.round_scores[deal.table.round_number - 1][seat]
        table = RetryTable(self._shell, branch(game, deal, seat), self._preferences, was)

        def again() -> None:
            table.closed.emit()
            self._retry(game, deal, seat)

        table.again_wanted.connect(again)
        self._sit_at(table)

    def offer_export(self, players: Sequence[Player], table: Table) -> None:
        export.offer(self._shell, self._keeper, players, table)
