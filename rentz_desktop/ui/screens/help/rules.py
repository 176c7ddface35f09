"""The rules, to read in the game."""

import html

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAccessible, QFocusEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QListWidget, QTextEdit, QWidget

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.rulebook import chapters
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Panel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack


class _Text(QTextEdit):
    """A text view that keeps the same paragraph at its top when the size or language changes."""

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._top, self._is_adjusting = 0, False
        self.verticalScrollBar().valueChanged.connect(self._note_the_top)
        self.verticalScrollBar().rangeChanged.connect(self._return_to_the_top)

    def rewrite(self, page: str) -> None:
        top = self._top
        self.setHtml(page)
        self.document().size()  # Lays all of it out.
        self._top = top
        self._return_to_the_top()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader reads by the caret, which a text that cannot be edited lacks."""
        if QAccessible.isActive():
            by_keyboard = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.setTextInteractionFlags(self.textInteractionFlags() | by_keyboard)
            # Orca does not announce a text whose caret moves before the focus has arrived.
            QTimer.singleShot(0, self, self._put_caret_at_the_top)
        super().focusInEvent(event)

    def _put_caret_at_the_top(self) -> None:
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(self._top)))

    def _note_the_top(self) -> None:
        if not self._is_adjusting:
            self._top = self.cursorForPosition(QPoint(0, THEME.px(8))).blockNumber()

    def _return_to_the_top(self) -> None:
        block = self.document().findBlockByNumber(self._top)
        y = self.document().documentLayout().blockBoundingRect(block).top() if self._top else 0
        self._is_adjusting = True
        self.verticalScrollBar().setValue(round(y))
        self._is_adjusting = False


class RulesScreen(Page):
    def __init__(self, parent: QWidget, rules: Rules, contract: Contract | None = None) -> None:
        super().__init__(parent)
        self._rules, self._contract = rules, contract
        self._contents, self.text = QListWidget(), _Text()
        self._contents.setFrameShape(QFrame.Shape.NoFrame)
        self._contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents.currentRowChanged.connect(lambda row: self.text.scrollToAnchor(f"c{row}"))
        self.body.add(Panel(down(self._contents, margins=14)), stretch=1)
        self.body.add(Panel(down(self.text, margins=(24, 12, 12, 12))), stretch=3)
        self.setFocusProxy(self.text)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        self.title.setText(tr("Rules"))
        self.subtitle.setText(tr("for a table of {seats}").format(seats=self._rules.seats))
        self._contents.setAccessibleName(tr("Contents"))
        self.text.setAccessibleName(tr("Rules"))
        self._contents.setFont(THEME.font(16, 600))
        self._contents.setSpacing(THEME.px(5))
        self.text.setFont(THEME.font(17))
        heading = (
            f"color: {theme.GOLD}; font-size: {THEME.font(23).pixelSize()}px; font-weight: 700"
        )
        page = []
        for index, chapter in enumerate(chapters(self._rules)):
            title = f'<a name="c{index}">{html.escape(chapter.title)}</a>'
            page.append(f'<p style="{heading}; margin-top: {THEME.px(24)}px">{title}</p>')
            page += [
                f'<p style="line-height: 120%">{html.escape(p)}</p>' for p in chapter.paragraphs
            ]
        self.text.rewrite("".join(page))
        with QSignalBlocker(self._contents):
            row = self._contents.currentRow()
            self._contents.clear()
            self._contents.addItems([chapter.title for chapter in chapters(self._rules)])
            self._contents.setCurrentRow(row)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.retranslate()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # It is spontaneous when the window is restored.
            contracts = [chapter.contract for chapter in chapters(self._rules)]
            self._contents.setCurrentRow(contracts.index(self._contract))


def open_rules(stack: ScreenStack, table: Table | None = None) -> None:
    """Show the rules of a table, at its contract. With no table, show the usual rules for four."""
    contract = table.pick.contract if table and table.pick else None
    stack.open_screen(RulesScreen(stack, table.rules if table else Rules.parse(4, {}), contract))
