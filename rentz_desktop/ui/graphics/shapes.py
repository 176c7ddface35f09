"""The shapes that the whole interface is made of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QWidget

from . import images, text, theme
from .text import Span
from .theme import THEME

Colour = str | QColor | None


@contextmanager
def painting(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter on the widget, and the widget's area, both in design pixels."""
    with QPainter(widget) as painter, zoomed(painter, widget.rect()) as rect:
        yield painter, rect


@contextmanager
def zoomed(painter: QPainter, area: QRect) -> Iterator[QRectF]:
    """Make a painter draw in design pixels, from the area's corner."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.topLeft())
    painter.scale(THEME.zoom, THEME.zoom)
    yield QRectF(0, 0, area.width() / THEME.zoom, area.height() / THEME.zoom)
    painter.restore()


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def row(rect: QRectF, middle: float, height: float = 20) -> QRectF:
    """A strip as wide as `rect`, whose centre lies `middle` below the top of `rect`."""
    return QRectF(rect.left(), rect.top() + middle - height / 2, rect.width(), height)


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Colour,
    edge: Colour = None,
    *,
    width: float = 1.2,
    dashed: bool = False,
) -> None:
    """A rounded rectangle, whose edge lies inside `rect`."""
    pen = QPen(QColor(edge), width) if edge else QPen(Qt.PenStyle.NoPen)
    if dashed:
        pen.setDashPattern([2.5, 2.5])
    painter.setPen(pen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, width / 2) if edge else rect, radius, radius)


def image_box(painter: QPainter, rect: QRectF, radius: float, image: QImage) -> None:
    """A rounded rectangle that is filled with an image. A null image paints nothing."""
    if image.isNull():
        return
    brush = QBrush(image)
    stretch = rect.width() / image.width(), rect.height() / image.height()
    brush.setTransform(QTransform().translate(rect.x(), rect.y()).scale(*stretch))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, radius, radius)


def panel(painter: QPainter, rect: QRectF, band: bool = False) -> None:
    box(painter, rect, 14, theme.PANEL, theme.LINE)
    if band:
        outline = QPainterPath()
        outline.addRoundedRect(rect, 14, 14)
        painter.save()
        painter.setClipPath(outline)
        images.draw_band(painter, QRectF(rect.left(), rect.top(), rect.width(), band_height()))
        painter.restore()


def focus_ring(painter: QPainter, rect: QRectF, radius: float) -> None:
    """A light line and a dark one, so that it shows on any ground."""
    box(painter, rect, radius, None, theme.TEXT, width=2.5)
    box(painter, inset(rect, 2.5), radius - 2, None, theme.PANEL, width=1.5)


def band_height() -> float:
    return THEME.by_size(10, 7.5)


def divider(painter: QPainter, rect: QRectF, y: float, colour: Colour = theme.LINE) -> None:
    """A line across `rect`."""
    painter.setPen(QPen(QColor(colour or theme.LINE), 1.2))
    painter.drawLine(QPointF(rect.left(), y), QPointF(rect.right(), y))


def pill_width(spans: Sequence[Span]) -> float:
    return text.line_width(spans) + 18


def pill(
    painter: QPainter, rect: QRectF, spans: Sequence[Span], fill: str, align: float = text.LEFT
) -> QRectF:
    """A tag as wide as its words, within `rect`. Returns where it lies."""
    width = min(rect.width(), pill_width(spans))
    shape = QRectF(rect.left() + (rect.width() - width) * align, rect.top(), width, rect.height())
    box(painter, shape, shape.height() / 2, fill)
    text.draw_line(painter, inset(shape, 6, 0), spans, text.CENTRE)
    return shape


def neve_spans(label: str) -> list[Span]:
    return [text.icon("neve", 15), Span(label, 12, 700, gap=3)]
