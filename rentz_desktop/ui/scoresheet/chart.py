"""The chart of running totals. Each line has its own dashes and ends in an emblem."""

import itertools
import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .scores_model import TotalsModel
from .sheet_model import Role

_DASHES: tuple[list[float], ...] = ([], [4, 2.5], [0.1, 2], [5, 2, 0.1, 2], [8, 3], [2, 2.5])
_LABEL_HEIGHT = 21


def round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that cuts the span into at most so many parts."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))


def spread_out(wanted: list[float], apart: float, bottom: float) -> list[float]:
    """Move ascending positions just enough to keep them `apart`, and above `bottom`."""
    placed = list(itertools.accumulate(wanted, lambda above, y: max(y, above + apart)))
    return [min(y, bottom - apart * (len(placed) - 1 - i)) for i, y in enumerate(placed)]


class Chart(QWidget):
    def __init__(self, model: TotalsModel) -> None:
        super().__init__()
        self._model = model
        model.modelReset.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        model = self._model
        lines = [
            [model.index(row, seat).data(Role.TOTAL) for row in range(model.rowCount())]
            for seat in range(model.columnCount())
        ]
        with shapes.painting(self) as (painter, rect):
            text.draw_line(painter, shapes.row(rect, 10), [text.caption(tr("Running totals"))])
            if model.rowCount() > 1:
                self._draw_chart(painter, rect.adjusted(48, 32, -rect.width() * 0.24, -24), lines)
            else:
                waiting = Span(tr("No round has ended yet"), colour=theme.MUTED)
                text.draw_line(painter, rect, [waiting], text.CENTRE)

    def _draw_chart(self, painter: QPainter, plot: QRectF, lines: list[list[int]]) -> None:
        low, high, rounds = min(map(min, lines)), max(map(max, lines)), len(lines[0]) - 1
        high = max(high, low + 10)

        def at(played: int, total: float) -> QPointF:
            y = plot.bottom() - plot.height() * (total - low) / (high - low)
            return QPointF(plot.left() + plot.width() * played / rounds, y)

        step = round_step(high - low, max(2, min(6, int(plot.height() / 30))))
        for total in range(math.ceil(low / step) * step, high + 1, step):
            y = at(0, total).y()
            shapes.divider(painter, plot, y, theme.LINE if total else theme.BRIGHT_LINE)
            label = Span(terms.number(total), 12, colour=theme.MUTED)
            text.draw_line(painter, QRectF(0, y - 10, plot.left() - 6, 20), [label], text.RIGHT)
        for played in range(0, rounds + 1, round_step(rounds, 6)):
            below = QRectF(at(played, 0).x() - 15, plot.bottom() + 4, 30, 20)
            text.draw_line(painter, below, [Span(str(played), 12, colour=theme.MUTED)], text.CENTRE)
        margin = QRectF(plot.right() + 6, plot.bottom() + 4, plot.width() * 0.33, 20)
        text.draw_line(
            painter, margin.adjusted(10, 0, 0, 0), [Span(tr("round"), 12, 400, theme.MUTED)]
        )
        for seat, totals in enumerate(lines):
            pen = QPen(QColor(theme.SEATS[seat][1]), 2.2, c=Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            pen.setDashPattern(_DASHES[seat])
            painter.setPen(pen)
            painter.drawPolyline([at(played, total) for played, total in enumerate(totals)])
        order = sorted(range(len(lines)), key=lambda seat: -lines[seat][-1])
        ends = spread_out(
            [at(rounds, lines[s][-1]).y() for s in order], _LABEL_HEIGHT, plot.bottom() - 6
        )
        for seat, y in zip(order, ends, strict=True):
            name = str(self._model.headerData(seat, Qt.Orientation.Horizontal))
            margin.moveTop(y - 10)
            text.draw_line(
                painter, margin, [text.emblem(seat, 19), Span(name, 14, 600, gap=5, is_name=True)]
            )
