"""The panel in a corner of the table: the last trick, or what the ends do in Rentz."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.rules import AceRule, Rules
from rentz_desktop.engine.tricks import Trick
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.focus import Readout


def _legend(rules: Rules) -> list[tuple[str, str]]:
    lines = []
    if rules.ace is not AceRule.NONE:
        again = tr("play again") if rules.ace is AceRule.MUST else tr("may play again")
        lines.append((tr("Ace"), again))
    if rules.skip:
        lines.append((str(rules.lowest_rank), tr("next player waits")))
    return lines


def _card_width() -> float:
    return THEME.by_size(48, 40)


class LastTrickPanel(Readout):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._names: list[str] = []
        self._trick: Trick | None = None
        self._points = 0
        self._card_painter = CardPainter(self)
        self._legend: list[tuple[str, str]] = []

    def present(self, state: SceneState) -> None:
        table = state.table
        trick = table.tricks[-1] if table.tricks else None
        legend = _legend(table.rules) if state.mode is SceneMode.COLUMNS else []
        self.setVisible(bool(trick or legend))
        self._names = [player.name for player in state.players]
        lines = [f"{self._names[s]}, {terms.card_name(c)}" for s, c in trick.plays] if trick else []
        title = tr("Last trick") if trick else narration.contract_name(table)
        self.set_facts(title, "; ".join(lines or map(", ".join, legend)))
        cards = [*(trick.cards if trick else ()), *table.trick.cards]  # The next trick too.
        self._card_painter.prepare(cards, _card_width(), THEME.zoom * self.devicePixelRatioF())
        if (trick, legend) != (self._trick, self._legend):
            self._trick, self._legend = trick, legend
            self._points = table.trick_points(trick) if trick else 0
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, area):
            shapes.box(painter, area, 14, theme.tinted(theme.PANEL, 0.72))
            rect = shapes.inset(area, THEME.by_size(14, 10), 0)
            if self._trick:
                self._draw_trick(painter, rect, self._trick)
            for index, (card, effect) in enumerate(self._legend):
                line = shapes.row(
                    rect, rect.height() / 2 + (index - (len(self._legend) - 1) / 2) * 26
                )
                text.draw_line(painter, line, [Span(card, 15, 700)])
                line.setLeft(line.left() + 42)
                text.draw_line(painter, line, [Span(effect, 15, colour=theme.MUTED)])

    def _draw_trick(self, painter: QPainter, rect: QRectF, trick: Trick) -> None:
        head = shapes.row(rect, THEME.by_size(19, 15))
        title = head.adjusted(0, 0, -head.width() * 0.44, 0)
        head.setLeft(text.draw_line(painter, title, [text.caption(tr("Last trick"))]).right() + 6)
        taker = Span(self._names[trick.winner], 13, 600, is_name=True)
        points = Span(terms.signed(self._points), 13, 700, theme.points_colour(self._points), gap=5)
        text.draw_line(painter, head, [taker, points], text.RIGHT)

        width, count = _card_width(), len(trick.cards)
        step = min(width + 14, (rect.width() - width) / (count - 1))
        y = head.bottom() + 4 + width * images.CARD_ASPECT / 2
        for index, (seat, card) in enumerate(trick.plays):
            x = rect.center().x() + (index - (count - 1) / 2) * step
            self._card_painter.draw(painter, card, QPointF(x, y), width)
            room = min(step, width + 10)
            below = QRectF(x - room / 2, rect.bottom() - THEME.by_size(28, 22), room, 20)
            took = [text.icon("check", 12)] if seat == trick.winner else []
            if step < width + 4:
                who = text.emblem(seat, 16)
            else:
                colour = theme.TEXT if took else theme.MUTED
                who = Span(self._names[seat], 12, 700 if took else 400, colour, is_name=True)
            text.draw_line(painter, below, [*took, who], text.CENTRE)
