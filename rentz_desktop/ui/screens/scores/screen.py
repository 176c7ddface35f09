"""The score sheet, the chart and the grid of contracts."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.sheet import ScoreSheet
from rentz_desktop.ui.scoresheet.chart import Chart
from rentz_desktop.ui.scoresheet.picks_model import PicksModel
from rentz_desktop.ui.scoresheet.picks_view import PicksView
from rentz_desktop.ui.scoresheet.scores_model import ScoreSheetModel, TotalsModel
from rentz_desktop.ui.scoresheet.scores_view import ScoreSheetView, TotalsLine
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import ENTER_KEYS, Button
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Panel


class ScoresScreen(Page):
    review_wanted = Signal(int)  # A finished round.
    report_wanted = Signal()
    export_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        players: Sequence[Player],
        sheet: ScoreSheet,
        in_play: Pick | None,
        *,
        reviews: bool = True,
    ) -> None:
        """A match with real cards has no `reviews`."""
        super().__init__(parent)
        self._players, self._sheet, self._in_play = players, sheet, in_play
        self.models = ScoreSheetModel(self), TotalsModel(self), PicksModel(self)
        rounds, totals, contracts = self.models
        self._view, self._grid = ScoreSheetView(rounds), PicksView(contracts)
        left = down(gap=0, margins=(12, 8, 12, 4)).add(self._view, stretch=1)
        right = down(gap=16).add(Panel(down(Chart(totals), margins=(16, 12, 10, 8))), stretch=9)
        right.add(Panel(down(self._grid, margins=10)), stretch=11)
        self.body.add(Panel(left.add(TotalsLine(self._view, totals))), stretch=8)
        self.body.add(right, stretch=5)
        last = len(sheet.results)
        self._review = Button(act=lambda: self.review_wanted.emit(last), name="review", height=36)
        self._report = Button(act=self.report_wanted.emit, name="report", height=36)
        self._export = Button(act=self.export_wanted.emit, name="export", height=36)
        for button in (self._review, self._report, self._export):
            button.setEnabled(bool(sheet.results))
        right.add(across(gap=8).add(self._review, self._report, self._export, stretch=1))
        self._review.setVisible(reviews)
        self._report.setVisible(reviews)
        self._view.clicked.connect(self._open_round)
        if reviews:
            self._view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        played, rounds = len(self._sheet.results), self._sheet.rounds
        after = tr("after round {played} of {rounds}").format(played=played, rounds=rounds)
        self.title.setText(tr("Score sheet"))
        self.subtitle.setText(after if played else "")
        self.back.set_label(tr("Back to the table"))
        self._review.set_label(tr("Review"))
        self._report.set_label(tr("Report"))
        self._export.set_label(tr("Export…"))
        self._view.setAccessibleName(tr("Score sheet"))
        self._grid.setAccessibleName(tr("Who has picked what"))
        for model in self.models:
            model.show_match(self._players, self._sheet, self._in_play)

    def _open_round(self) -> None:
        """The round in play has a row, but no review."""
        if 0 < (number := self._view.currentIndex().row() + 1) <= len(self._sheet.results):
            self.review_wanted.emit(number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._open_round()
        super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._view.scrollToBottom()
