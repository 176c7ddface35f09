"""A line of large type."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.ui.graphics import shapes, text
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.widgets.focus import Readout


class Line(Readout):
    """One line that shrinks to fit instead of wrapping, and draws the deck's suit signs."""

    def __init__(self, height: float, align: float = text.LEFT) -> None:
        super().__init__()
        self._height, self._align = height, align
        self._spans: Sequence[Span] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_spans(self, spans: Sequence[Span]) -> None:
        self._spans = spans
        self.setAccessibleName(text.spoken(spans))
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(0, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            text.draw_line(painter, shapes.inset(rect, 4, 0), self._spans, self._align)
