"""The grid of who has picked which contract."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span

from .painted_view import PaintedView
from .sheet_model import Index, Role


class PicksView(PaintedView):
    def label_width(self, width: float) -> float:
        return min(220, max(150, width * 0.38))

    def row_height(self, height: float) -> float:
        return max(20, min(42, height / max(1, self.model().rowCount())))

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        if not index.column():
            sign = text.icon(index.data(Role.ICON), 19, theme.MUTED)
            text.draw_line(
                painter,
                shapes.inset(rect, 6, 0),
                [sign, Span(index.data(), 15, 600, gap=9, is_name=True)],
            )
            return
        box = shapes.inset(rect, max(3, (rect.width() - 76) / 2), rect.height() / 10)
        if index.data(Role.ROUND):
            shapes.box(painter, box, 6, "#283F40")
            spans = [text.icon("check", 13), Span(index.data(), 13, 600, gap=2)]
            text.draw_line(painter, box, spans, text.CENTRE)
        else:
            shapes.box(painter, box, 6, None, theme.BRIGHT_LINE, dashed=True)
