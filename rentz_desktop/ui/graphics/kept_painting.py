"""Keeping what a widget has painted, because Python is slow to paint it again."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from . import shapes
from .theme import THEME

_Draw = Callable[[QPainter, QRectF], None]


class KeptPainting:
    """A widget's picture, for when a card passes beneath it or the window's edge is dragged."""

    def __init__(self) -> None:
        self._pixmap = QPixmap()
        self._drawn_for: object = None

    def paint(self, widget: QWidget, content: object, draw: _Draw) -> None:
        pixmap = self.pixmap(widget, content, draw)
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, pixmap)

    def pixmap(self, widget: QWidget, content: object, draw: _Draw) -> QPixmap:
        """The picture. `draw` runs, in design pixels, only if `content` or the look is new."""
        size, ratio = widget.size(), widget.devicePixelRatioF()
        layout = size, ratio, THEME.zoom, THEME.compact, THEME.text_scale
        wanted = content, layout, THEME.four_colours, THEME.back, THEME.hand_order, QLocale()
        if wanted != self._drawn_for:
            self._drawn_for = wanted
            if self._pixmap.size() != size * ratio:
                self._pixmap = QPixmap(size * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as painter, shapes.zoomed(painter, widget.rect()) as rect:
                draw(painter, rect)
        return self._pixmap
