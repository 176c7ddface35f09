"""The rules, to read in the game."""

import html

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QListWidget, QTextBrowser, QWidget

from ...engine.actions import Contract
from ...engine.rules import Rules
from .. import theme
from ..language import tr
from ..rulebook import chapters
from ..theme import THEME
from ..widgets.bar import Page
from ..widgets.layouts import down
from ..widgets.panels import Panel


class RulesScreen(Page):
    def __init__(self, parent: QWidget, rules: Rules, contract: Contract | None = None) -> None:
        super().__init__(parent)
        self._rules, self._contract = rules, contract
        self._contents, self.text = QListWidget(), QTextBrowser()
        self._contents.setFrameShape(QFrame.Shape.NoFrame)
        self._contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents.currentRowChanged.connect(lambda row: self.text.scrollToAnchor(f"c{row}"))
        self.text.setFrameShape(QFrame.Shape.NoFrame)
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
        self._contents.clear()
        self._contents.setFont(THEME.font(16, 600))
        self._contents.setSpacing(THEME.px(5))
        self.text.setFont(THEME.font(17))
        heading = (
            f"color: {theme.GOLD}; font-size: {THEME.font(23).pixelSize()}px; font-weight: 700"
        )
        page = []
        for index, chapter in enumerate(chapters(self._rules)):
            self._contents.addItem(chapter.title)
            title = f'<a name="c{index}">{html.escape(chapter.title)}</a>'
            page.append(f'<p style="{heading}; margin-top: {THEME.px(24)}px">{title}</p>')
            page += [
                f'<p style="line-height: 120%">{html.escape(p)}</p>' for p in chapter.paragraphs
            ]
        self.text.setHtml("".join(page))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.retranslate()

    def showEvent(self, event: QShowEvent) -> None:
        contracts = [chapter.contract for chapter in chapters(self._rules)]
        self._contents.setCurrentRow(contracts.index(self._contract))
