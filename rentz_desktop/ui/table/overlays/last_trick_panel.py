"""The panel in a corner of the table: the last trick, or what the ends do in Rentz."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.rules import AceRule, Rules
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.text import narration
from rentz_desktop.ui.text.translation import tr

from .trick_panel import TrickPanel


def _legend(rules: Rules) -> list[tuple[str, str]]:
    lines = []
    if rules.ace is not AceRule.NONE:
        again = tr("play again") if rules.ace is AceRule.MUST else tr("may play again")
        lines.append((tr("Ace"), again))
    if rules.skip:
        lines.append((str(rules.lowest_rank), tr("next player waits")))
    return lines


class LastTrickPanel(TrickPanel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._legend: list[tuple[str, str]] = []

    def present(self, state: SceneState) -> None:
        table = state.table
        legend = _legend(table.rules) if state.mode is SceneMode.COLUMNS else []
        self.setVisible(bool(table.tricks or legend))
        self.show_trick(tr("Last trick"), table.tricks[-1] if table.tricks else None, state)
        if not table.tricks:
            self.set_facts(narration.contract_name(table), "; ".join(map(", ".join, legend)))
        if legend != self._legend:
            self._legend = legend
            self.update()

    def content(self) -> object:
        return super().content(), self._legend

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        for index, (card, effect) in enumerate(self._legend):
            line = shapes.row(rect, rect.height() / 2 + (index - (len(self._legend) - 1) / 2) * 26)
            text.draw_line(painter, line, [Span(card, 15, 700)])
            line.setLeft(line.left() + 42)
            text.draw_line(painter, line, [Span(effect, 15, colour=theme.MUTED)])
