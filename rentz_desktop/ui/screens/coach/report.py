"""The match report: the total split into its causes, the mistakes, and the way into each round."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.idea_costs import idea_costs
from rentz_desktop.coach.report import SeatReport, seat_report
from rentz_desktop.coach.review import Verdict
from rentz_desktop.engine.table import Phase
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.inputs import Dropdown
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Panel

from .charts import Bar, Bars, Progress
from .ideas import CostlyIdeas
from .rows import Row, Rows

_COSTLIEST = 3


class ReportScreen(Page):
    review_wanted = Signal(int, int)  # A round, and a moment in it.
    guess_wanted = Signal(object)  # The verdicts on a seat's mistakes.
    replay_wanted = Signal()
    idea_wanted = Signal(object, str)  # An idea, and the player who missed it.

    def __init__(self, parent: QWidget, analysis: MatchAnalysis) -> None:
        """The analysis becomes the screen's own. Its game holds only finished rounds."""
        super().__init__(parent)
        self._analysis, game = analysis, analysis.game
        self._game, self._rules, self._results = game, game.setup.rules, game.sheet.results
        self._stopped = False
        analysis.setParent(self)
        analysis.changed.connect(self.retranslate)
        self.who = Dropdown()
        for seat in game.setup.human_seats or range(game.setup.rules.seats):
            self.who.addItem(game.setup.players[seat].name, seat)
        self.who.currentIndexChanged.connect(self.retranslate)
        self._captions = Caption(), Caption(), Caption()
        self._skill, self._none = Label(), Label(colour=theme.MUTED)
        self._bars, self._progress = Bars(0.5), Progress()
        self._stop = Button(act=self._switch, name="stop", height=36)
        self._replay = Button(act=self.replay_wanted.emit, name="replay", height=36)
        self._guess = Button(act=self._ask_to_guess, name="guess", height=36)
        self.mistakes, self.list = Rows("mistake-list"), Rows("round-list")
        self.mistakes.opened.connect(lambda v: self.review_wanted.emit(v.round, v.moment))
        self.list.opened.connect(lambda number: self.review_wanted.emit(number, 0))
        self.ideas = CostlyIdeas()
        self.ideas.idea_wanted.connect(lambda i: self.idea_wanted.emit(i, self.who.currentText()))

        self.tools.add(self.who, self._replay)
        summary = down(self._captions[0], gap=6, margins=14).add(self._bars)
        summary.add(self._skill, across(self._progress, self._stop))
        head = across(self._captions[1], None, self._guess)
        worst = down(head, self._none, gap=6, margins=14).add(self.mistakes, stretch=1)
        rounds = down(self._captions[2], gap=6, margins=14).add(self.list, stretch=1)
        self.body.add(down(Panel(summary), gap=12).add(Panel(worst), stretch=1), stretch=6)
        right = down(gap=12).add(self.ideas, stretch=4).add(Panel(rounds), stretch=5)
        self.body.add(right, stretch=5)
        # The deals of a match in play are not over yet, and would give the next rounds away.
        self._replay.setVisible(game.table.phase is Phase.MATCH_OVER)
        self.setFocusProxy(self.mistakes)
        self.retranslate()

    @property
    def is_complete(self) -> bool:
        return self._analysis.is_complete

    def showEvent(self, event: QShowEvent) -> None:
        if not self._stopped:
            self._analysis.complete()

    def _ask_to_guess(self) -> None:
        self.guess_wanted.emit([row.value for row in self.mistakes.rows.rows])

    def _switch(self) -> None:
        self._stopped = not self._stopped
        if self._stopped:
            self._analysis.stop()
        else:
            self._analysis.complete()
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        seat, rounds = self.who.currentData(), self._analysis.rounds
        done, count = len(rounds), len(self._results)
        own = [each for number, each in rounds.items() if self._is_own(number, seat)]
        report = seat_report(self._game.sheet, own, seat)
        self.title.setText(tr("Match report"))
        self.who.setAccessibleName(tr("Player"))
        self._replay.set_label(tr("Play these deals again"))
        titles = tr("Where your total came from"), tr("The costliest moments"), tr("Review a round")
        for caption, title in zip(self._captions, titles, strict=True):
            caption.setText(title)
        self.mistakes.setAccessibleName(titles[1])
        self.list.setAccessibleName(titles[2])
        said = tr("Rounds analysed: {done} of {count}").format(done=done, count=count)
        self._progress.show_share(said, done / count)
        self._stop.set_label(tr("Continue") if self._stopped else tr("Stop"))
        if self.is_complete and self._stop.hasFocus():
            self.setFocus()
        self._progress.setHidden(self.is_complete)
        self._stop.setHidden(self.is_complete)
        self._sum_up(report, titles[0])
        self._guess.set_label(tr("Guess first"))
        self._guess.setEnabled(bool(report.mistakes))
        self._none.setText(tr("No mistakes."))
        self._none.setHidden(bool(report.mistakes) or not self.is_complete)
        self.mistakes.show_rows([self._mistake(*each) for each in enumerate(report.mistakes)])
        self.ideas.show_costs(idea_costs(report.mistakes))
        self.list.show_rows([self._round(number, seat) for number in range(1, count + 1)])

    def _is_own(self, number: int, seat: int) -> bool:
        """A round that the computer played in a person's seat is not that person's."""
        humans = self._analysis.rounds[number].humans
        return seat in humans or seat not in self._game.setup.human_seats

    def _sum_up(self, report: SeatReport, title: str) -> None:
        parts = (
            (tr("Your cards, against average ones"), report.luck),
            (tr("Your decisions"), -report.lost),
            (tr("Chance and the others’ play"), report.chance),
        )
        bars = [Bar(name, n, terms.signed(n), theme.points_colour(n)) for name, n in parts]
        total = Bar(tr("Your total"), report.total, terms.signed(report.total), theme.GOLD)
        average = Bar(
            tr("The table’s average"), report.average, terms.signed(report.average), theme.MUTED
        )
        self._bars.show_bars(title, [average, *bars, total])
        skill = tr("Decisions: {decisions}. Mistakes among them: {mistakes}.")
        if not report.mistakes:
            skill = tr("Decisions: {decisions}. None was a mistake.") if report.decisions else ""
        self._skill.setText(skill.format(mistakes=len(report.mistakes), decisions=report.decisions))

    def _mistake(self, rank: int, verdict: Verdict) -> Row:
        pick = self._results[verdict.round - 1].pick
        title = coach_phrases.round_title(verdict.round, pick, self._rules)
        lost, detail = terms.signed(-verdict.loss), coach_phrases.missed(verdict, self._rules)
        return Row(verdict, title, detail, lost, theme.LOSS, stands_out=rank < _COSTLIEST)

    def _round(self, number: int, seat: int) -> Row:
        result, detail = self._results[number - 1], "…"
        analysis = self._analysis.rounds.get(number)
        if analysis and not self._is_own(number, seat):
            detail = tr("Played by the computer")
        elif analysis:
            report = seat_report(self._game.sheet, [analysis], seat)
            parts = map(terms.signed, (report.average, report.luck, -report.lost, report.chance))
            detail = tr("Average {0}, cards {1}, decisions {2}, chance {3}").format(*parts)
        score = result.scores[seat]
        title = f"{number}. {coach_phrases.action_name(result.pick, self._rules)}"
        return Row(number, title, detail, terms.signed(score), theme.points_colour(score))
