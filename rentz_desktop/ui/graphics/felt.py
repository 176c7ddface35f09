"""Painting the table's felt."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QGradient, QPainter, QPen, QRadialGradient, Qt

from . import theme

_STITCH_PITCH = 15
_STITCH_ARM = 2.2


def draw_felt(painter: QPainter, rect: QRectF) -> None:
    gradient = QRadialGradient(0.5, 0.48, 0.72)
    gradient.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    for position, colour in theme.FELT:
        gradient.setColorAt(position, QColor(colour))
    painter.fillRect(rect, gradient)


def draw_rhombus(painter: QPainter, rect: QRectF) -> None:
    """A darker rhombus within `rect`, hemmed with cross-stitch."""
    centre, x, y = rect.center(), QPointF(rect.width() / 2, 0), QPointF(0, rect.height() / 2)
    corners = [-x, -y, x, y]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 14))
    painter.drawPolygon([centre + corner * 0.96 for corner in corners])
    painter.setPen(QPen(theme.tinted(theme.GAIN, 0.13), 2.2, c=Qt.PenCapStyle.RoundCap))
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        side = QLineF(centre + start, centre + end)
        count = max(1, round(side.length() / _STITCH_PITCH))
        for point in (side.pointAt(index / count) for index in range(count)):
            for arm in (QPointF(_STITCH_ARM, _STITCH_ARM), QPointF(_STITCH_ARM, -_STITCH_ARM)):
                painter.drawLine(point - arm, point + arm)
