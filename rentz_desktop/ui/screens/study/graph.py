"""The graph of the score that a seat could expect, from card to card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from rentz_desktop.coach.study import Expectation
from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

_HEAD = 18
_SCALE = 40  # The width of the figures at the left.
_LEAST_RANGE = 20  # A smaller range of points is not blown up.


def _figure(points: float) -> str:
    return terms.signed(round(points))


class ExpectationGraph(Readout):
    """The line on show is gold, and drops in red at a mistake. Another may lie dashed behind it."""

    moment_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("graph")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._shown: Sequence[Expectation] = ()
        self._behind: Sequence[Expectation] = ()
        self._index, self._length = 0, 1

    def show_lines(
        self, shown: Sequence[Expectation], behind: Sequence[Expectation], index: int, length: int
    ) -> None:
        """The board is at the moment `index`, and the longer line has `length` moments."""
        self._shown, self._behind, self._index, self._length = shown, behind, index, length
        self.set_facts(tr("Expected points"), ", ".join(_figure(each.points) for each in shown))
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(0, THEME.by_size(116, 78))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x() / THEME.zoom
        if self._shown:
            nearest = min(self._shown, key=lambda each: abs(self._x(each.moment) - x))
            self.moment_chosen.emit(nearest.moment)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            head = shapes.row(rect, _HEAD / 2, _HEAD)
            if so_far := [each for each in self._shown if each.moment <= self._index]:
                now = Span(_figure(so_far[-1].points), 14, 700, theme.GOLD)
                head.setRight(text.draw_line(painter, head, [now], text.RIGHT).left() - 6)
            text.draw_line(painter, head, [text.caption(tr("Expected points"))])
            shapes.box(painter, rect.adjusted(_SCALE, _HEAD + 2, 0, 0), 6, theme.SUNKEN)
            cursor = QRectF(self._x(self._index) - 1, _HEAD + 2, 2, rect.height() - _HEAD - 2)
            painter.fillRect(cursor, theme.BRIGHT_LINE)
            if self._shown or self._behind:
                self._draw_lines(painter, rect.adjusted(0, _HEAD + 10, 0, -8))

    def _x(self, moment: int) -> float:
        width = self.width() / THEME.zoom - _SCALE - 16
        return _SCALE + 8 + width * moment / max(1, self._length - 1)

    def _draw_lines(self, painter: QPainter, plot: QRectF) -> None:
        values = [e.points + lost for e in (*self._shown, *self._behind) for lost in (0, e.lost)]
        high = max(values)
        low = min(*values, high - _LEAST_RANGE)

        def at(moment: int, points: float) -> QPointF:
            return QPointF(
                self._x(moment), plot.top() + plot.height() * (high - points) / (high - low)
            )

        def path(line: Sequence[Expectation]) -> list[QPointF]:
            return [at(e.moment, e.points + lost) for e in line for lost in (e.lost, 0)]

        for value in (high, low):
            room = QRectF(0, at(0, value).y() - 8, _SCALE - 4, 16)
            text.draw_line(painter, room, [Span(_figure(value), 12, 400, theme.MUTED)], text.RIGHT)
        painter.setPen(QPen(QColor(theme.MUTED), 1.4, Qt.PenStyle.DashLine))
        painter.drawPolyline(path(self._behind))
        painter.setPen(QPen(QColor(theme.GOLD), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(path(self._shown))
        for each in self._shown:
            if each.lost:
                painter.setPen(QPen(QColor(theme.LOSS), 3))
                painter.drawPolyline(path([each]))
                shapes.box(painter, images.square(at(each.moment, each.points), 9), 4.5, theme.LOSS)
