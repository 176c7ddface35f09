"""A player's puzzles: those that are due today, and the starter puzzles by grade and contract."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.puzzles import PuzzleBook, Selection, starters
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.storage.puzzles import Grade
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.screens.home.screen import LargeButton
from rentz_desktop.ui.text import puzzles
from rentz_desktop.ui.text.contracts import describe_built_in
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import Look
from rentz_desktop.ui.widgets.inputs import Dropdown, Segments
from rentz_desktop.ui.widgets.labels import Caption, Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.new_day import NewDayWatcher
from rentz_desktop.ui.widgets.panels import Panel


class PuzzlesScreen(Page):
    due_wanted = Signal()
    starters_wanted = Signal(object)  # A `Selection`.

    def __init__(self, parent: QWidget, book_of: Callable[[str], PuzzleBook]) -> None:
        super().__init__(parent)
        self._book_of = book_of
        self.who = Dropdown()
        self.who.activated.connect(self.retranslate)
        NewDayWatcher(self)
        self.tools.add(self.who)
        self.grade = Segments[Grade | None]("", dict.fromkeys((None, *Grade), ""), None)
        self.grade.changed.connect(self.retranslate)
        self._due = LargeButton("due", "play", Look.GOLD)
        self._due.on_click(self.due_wanted.emit)
        self._own_caption, self._starters_caption = Caption(), Caption()
        self._own_note = Label("", 15, colour=theme.MUTED)
        contracts = (None, *dict.fromkeys(puzzle.contract for puzzle in starters()))
        self._sets = {c: LargeButton(c or "mixed", "") for c in contracts}
        columns = down(gap=6), down(gap=6)
        for index, (contract, button) in enumerate(self._sets.items()):
            button.on_click(partial(self._start, contract))
            columns[2 * index // len(self._sets)].add(button)
        own = down(self._own_caption, across(gap=12).add(self._due, self._own_note, stretch=1))
        head = across(self._starters_caption, None, self.grade)
        grid = across(gap=12).add(*columns, stretch=1)
        panels = Panel(down(own, margins=14)), Panel(down(head, grid, gap=8, margins=14))
        self.body.add(down(None, *panels, None, gap=12))

    def show_players(self, names: Sequence[str], chosen: str) -> None:
        if [*names] != [*map(self.who.itemText, range(self.who.count()))]:
            self.who.clear()
            self.who.addItems(names)
        self.who.setCurrentIndex(names.index(chosen))
        self.who.setVisible(len(names) > 1)
        self.retranslate()

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self.retranslate()
            self.setFocus()

    def retranslate(self) -> None:
        super().retranslate()
        book = self._book_of(self.who.currentText())
        self.title.setText(tr("Puzzles"))
        self.who.setAccessibleName(tr("Player"))
        self.grade.setAccessibleName(tr("Difficulty"))
        for grade, segment in self.grade.buttons.items():
            segment.setText(puzzles.grade_name(grade))
        self._show_due(book)
        self._show_starters(book)
        self.setFocusProxy(self._due if book.due else self._sets[None])

    def _show_due(self, book: PuzzleBook) -> None:
        count = len(book.due)
        self._own_caption.setText(tr("Your mistakes"))
        self._due.set_words(tr("Solve today’s puzzles"), tr("%n puzzle(s) waiting", "", count))
        self._due.setVisible(count > 0)
        solved = book.mistakes_solved
        lines = (
            "" if count or not book.coming else tr("Done for today"),
            puzzles.coming(book.coming),
            tr("%n mistake(s) put right for good", "", solved) if solved else "",
        )
        explained = tr(
            "Each clear mistake in your matches becomes a puzzle. It comes back until you have "
            "got it right three times in a row."
        )
        self._own_note.setText("\n".join(filter(None, lines)) or explained)

    def _show_starters(self, book: PuzzleBook) -> None:
        self._starters_caption.setText(tr("Starter puzzles"))
        for contract, button in self._sets.items():
            selection = Selection(contract, self.grade.value())
            described = describe_built_in(contract) if contract else None
            has_new = bool(book.untried(selection))
            button.icon_name = (described.icon if described else "list") if has_new else "check"
            name = described.name if described else tr("All contracts")
            button.set_words(name, puzzles.solved(*book.solved(selection)))
            button.setEnabled(has_new)

    def _start(self, contract: Contract | None) -> None:
        self.starters_wanted.emit(Selection(contract, self.grade.value()))
