"""A panel that shows a past trick: its cards, who played them, and who took it."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.tricks import Trick
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.focus import Readout


def _card_width() -> float:
    return THEME.by_size(48, 40)


class TrickPanel(Readout):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.edge: str | None = None
        self._title, self._points = "", 0
        self._names: list[str] = []
        self._trick: Trick | None = None
        self._card_painter = CardPainter(self)
        self._painting = KeptPainting()

    def show_trick(self, title: str, trick: Trick | None, state: SceneState) -> None:
        cards = [*(trick.cards if trick else ()), *state.table.trick.cards]  # The next trick too.
        self._card_painter.prepare(cards, _card_width(), THEME.zoom * self.devicePixelRatioF())
        names = [player.name for player in state.players]
        if (title, trick, names) == (self._title, self._trick, self._names):
            return
        self._title, self._trick, self._names = title, trick, names
        self._points = state.table.trick_points(trick) if trick else 0
        plays = trick.plays if trick else ()
        lines = (terms.with_commas((names[seat], terms.card_name(card))) for seat, card in plays)
        self.set_facts(title, "; ".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(THEME.by_size(240, 200), THEME.by_size(134, 108))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def content(self) -> object:
        """All that `draw` depends on."""
        return self._title, self._trick, self._names, self._points, self._card_painter.arrivals

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.paint(self, (self.content(), self.edge), self._draw_panel)

    def _draw_panel(self, painter: QPainter, area: QRectF) -> None:
        shapes.box(painter, area, 14, theme.BACKING, self.edge)
        self.draw(painter, shapes.inset(area, THEME.by_size(14, 10), 0))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not (trick := self._trick):
            return
        head = shapes.row(rect, THEME.by_size(19, 15))
        title = head.adjusted(0, 0, -head.width() * 0.44, 0)
        head.setLeft(text.draw_line(painter, title, [text.caption(self._title)]).right() + 6)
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
