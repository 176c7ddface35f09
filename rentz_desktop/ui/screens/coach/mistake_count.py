"""The line on a result that says how many mistakes there were."""

from rentz_desktop.coach.report import seat_report
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.labels import Label


class MistakeCount(Label):
    """The count for the round on a table, or for all rounds under the match's own result."""

    def __init__(self, analysis: MatchAnalysis, table: Table) -> None:
        super().__init__("", 14, 600, theme.GOLD)
        self.setObjectName("mistake-count")
        self._analysis, last = analysis, len(table.sheet.results)
        self._numbers = range(1 if table.phase is Phase.MATCH_OVER else last, last + 1)
        analysis.setParent(self)
        analysis.changed.connect(self._count)
        analysis.complete()
        self._count()

    def _count(self) -> None:
        game, analysed = self._analysis.game, self._analysis.rounds
        if not all(number in analysed for number in self._numbers):
            self.setText(tr("Analysing…"))
            return
        rounds, seats = [analysed[number] for number in self._numbers], game.setup.human_seats
        reports = {seat: seat_report(game.sheet, rounds, seat) for seat in seats}
        counts = {seat: len(each.mistakes) for seat, each in reports.items() if each.mistakes}
        if not counts:
            self.setText(tr("No mistakes."))
        elif len(seats) == 1:
            said = tr("%n mistake(s), which cost about {points}.", "", counts[seats[0]])
            self.setText(said.format(points=reports[seats[0]].lost))
        else:
            named = (f"{terms.short(game.setup.players[seat])} {n}" for seat, n in counts.items())
            self.setText(tr("Mistakes: {count}").format(count=", ".join(named)))
