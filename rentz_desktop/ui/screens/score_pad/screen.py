"""The score pad between rounds: the sheet, beside the next chooser or the result."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.pad_edits import credited_names
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.open_match.pad import OpenPad
from rentz_desktop.ui.scoresheet.scores_model import ScoreSheetModel, TotalsModel
from rentz_desktop.ui.scoresheet.scores_view import ScoreSheetView, TotalsLine
from rentz_desktop.ui.table.prompts.results import match_over
from rentz_desktop.ui.text import score_pad, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import ENTER_KEYS, Button, Look
from rentz_desktop.ui.widgets.commands import Command
from rentz_desktop.ui.widgets.labels import Label, announce
from rentz_desktop.ui.widgets.layouts import down, holder
from rentz_desktop.ui.widgets.panels import Panel, scrolling

from .chooser_panel import ChooserPanel


class PadScreen(Page):
    contract_chosen = Signal(object)  # The contract of the next round.
    correction_wanted = Signal(int)  # The place of an entry on the sheet.
    chart_wanted = Signal()
    export_wanted = Signal()
    evening_wanted = Signal()
    same_people_wanted = Signal()
    menu_wanted = Signal()

    has_basic_commands = True

    def __init__(self, parent: QWidget, open_pad: OpenPad) -> None:
        super().__init__(parent)
        self.open_pad = open_pad
        self._rounds, self._totals = ScoreSheetModel(self), TotalsModel(self)
        self.view = ScoreSheetView(self._rounds)
        self.view.clicked.connect(self._correct_current_line)
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.verticalScrollBar().rangeChanged.connect(self.view.scrollToBottom)
        self._note = Label("", 14, colour=theme.MUTED, centred=True)
        sheet = down(gap=0, margins=(12, 8, 12, 8)).add(self.view, stretch=1)
        self.body.add(Panel(sheet.add(TotalsLine(self.view, self._totals), self._note)))
        self._side = QWidget(self)
        self.body.add(self._side, stretch=6)
        self._undo = Button(act=self._undo_last_change, name="undo", icon="undo", height=36)
        self._chart = Button(act=self.chart_wanted.emit, name="sheet", icon="chart", height=36)
        self._menu = Button(act=self.menu_wanted.emit, name="menu", icon="menu", height=36)
        self.tools.add(self._undo, self._chart, self._menu)
        tools = {Command.UNDO: self._undo, Command.SCORES: self._chart}
        self.offer(lambda: {c: button.click for c, button in tools.items() if button.isEnabled()})
        open_pad.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        players, sheet = self.open_pad.players, self.open_pad.sheet
        where = terms.round_of(len(sheet.results) + 1, sheet.rounds)
        self.title.setText(tr("The match is over") if sheet.is_complete else where)
        self.back.set_label(tr("Home"))
        self._undo.set_label(score_pad.undo_label(self.open_pad.last_change))
        self._undo.setEnabled(self.open_pad.last_change is not None)
        self._chart.set_label(tr("Score sheet"))
        self._menu.set_label(tr("Menu"))
        self._note.setText(tr("Tap a round to correct it.") if sheet.results else "")
        self.view.setAccessibleName(tr("Score sheet"))
        for model in (self._rounds, self._totals):
            model.show_match(players, sheet)
        self.view.setCurrentIndex(self._rounds.index(len(sheet.lines) - 1, 0))
        self.view.scrollToBottom()
        self._replace_side()
        self.commands_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self._menu.click()  # One Esc too many must not close the pad, which would end undo.
        elif event.key() in ENTER_KEYS and self.view.hasFocus():
            self._correct_current_line()
        elif isinstance(self._side, ChooserPanel):
            self._side.take_key(event)

    def _replace_side(self) -> None:
        players, sheet, old = self.open_pad.players, self.open_pad.sheet, self._side
        if sheet.is_complete:
            share = Button(tr("Share…"), self.export_wanted.emit, name="export")
            again = Button(
                tr("Same people again"), self.same_people_wanted.emit, Look.GOLD, name="again"
            )
            result = match_over(Table.dealt(sheet), players, [share, again], self._result_note())
            self._side = scrolling(holder(down(None, result, None, gap=0)))
            self._side.setFocusProxy(result)
        else:
            self._side = ChooserPanel(self.open_pad.match, self.contract_chosen.emit)
        self.body.replaceWidget(old, self._side)
        self.body.setStretch(0, 6 if sheet.is_complete else max(6, 2 + len(players)))
        self.setFocusProxy(self._side)
        had_focus = old.isAncestorOf(self.window().focusWidget() or self)
        old.hide()
        old.deleteLater()
        self._side.show()
        if had_focus:
            self.setFocus()

    def _result_note(self) -> QWidget | None:
        """For whom a seat that was taken over counts, and the way to the evening's sum."""
        pad, lines = self.open_pad.match, list[QWidget]()
        said = tr("In the statistics, {name}’s result counts for {other}, who played more of it.")
        for player, other in zip(pad.setup.players, credited_names(pad), strict=True):
            if other != player.name:
                words = said.format(
                    name=terms.short(player), other=terms.short(replace(player, name=other))
                )
                lines.append(Label(words, 14, colour=theme.MUTED))
        if pad.evening:
            lines.append(
                Button(tr("The whole evening"), self.evening_wanted.emit, name="evening", height=36)
            )
        return holder(down(*lines, gap=4, margins=(0, 4, 0, 0))) if lines else None

    def _undo_last_change(self) -> None:
        self.open_pad.undo()
        self.setFocus()
        self._note.setText(tr("The last change has been undone."))
        announce(self, self._note.text())

    def _correct_current_line(self) -> None:
        if 0 <= (row := self.view.currentIndex().row()) < len(self.open_pad.sheet.lines):
            self.correction_wanted.emit(row)
