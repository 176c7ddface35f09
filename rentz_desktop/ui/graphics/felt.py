"""Painting the surface of the table, which is called the felt whatever it looks like."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QGradient, QImage, QPainter, QPen, QPixmap, QRadialGradient, Qt
from PySide6.QtWidgets import QWidget

from . import images, own_picture, theme
from .looks import Cloth, OwnPicture
from .theme import THEME

_STITCH_PITCH = 15
_STITCH_ARM = 2.2
_STOPS = (0, 0.55, 1)
_TILE = 0.3  # The side of a pattern's tile, as a share of the table's height.
_VEIL = QColor(0, 0, 0, 56)  # Over a picture, so that the cards stand out from it.


def draw_surface(table: Cloth | OwnPicture, pixels: QSize, tile: float = _TILE) -> QImage:
    made = QImage(pixels, QImage.Format.Format_RGB32)
    with QPainter(made) as painter:
        if isinstance(table, OwnPicture):
            painter.fillRect(made.rect(), QColor(theme.SHADE))
            painter.drawImage(0, 0, own_picture.covering(table, pixels))
            painter.fillRect(made.rect(), _VEIL)
            return made
        gradient = QRadialGradient(0.5, 0.48, 0.72)
        gradient.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
        for position, colour in zip(_STOPS, table.colours, strict=True):
            gradient.setColorAt(position, QColor(colour))
        painter.fillRect(made.rect(), gradient)
        if table.pattern:
            side = 2 * round(tile * pixels.height() / 2)
            painter.setOpacity(table.opacity)
            painter.setBrushOrigin(made.rect().center())
            painter.fillRect(made.rect(), images.picture_pixmap(f"tables/{table.pattern}", side))
    return made


@lru_cache(maxsize=1)  # Every screen shares it. Freeing it would fragment the heap.
def _surface(table: Cloth | OwnPicture, pixels: QSize) -> QPixmap:
    return QPixmap.fromImage(draw_surface(table, pixels))


def felt_under(widget: QWidget) -> tuple[QPixmap, QRectF]:
    """The felt, and where in the widget it lies. The widget shows its middle.

    While the window's edge is dragged, the felt is cut or stretched, and not drawn again.
    """
    ratio = widget.devicePixelRatioF()
    pixmap = _surface(THEME.table, THEME.size_at_rest * ratio)
    size, room = QSizeF(pixmap.size()), QSizeF(widget.size() * ratio)
    size *= max(1, room.width() / size.width(), room.height() / size.height())
    corner = QPointF((room.width() - size.width()) // 2, (room.height() - size.height()) // 2)
    return pixmap, QRectF(corner / ratio, size / ratio)


def paint_felt(widget: QWidget) -> None:
    pixmap, place = felt_under(widget)
    with QPainter(widget) as painter:
        painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))


def draw_rhombus(painter: QPainter, rect: QRectF) -> None:
    """A darker rhombus within `rect`, hemmed with cross-stitch. A picture of one's own has none."""
    if not isinstance(THEME.table, Cloth):
        return
    centre, x, y = rect.center(), QPointF(rect.width() / 2, 0), QPointF(0, rect.height() / 2)
    corners = [-x, -y, x, y]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 14))
    painter.drawPolygon([centre + corner * 0.96 for corner in corners])
    painter.setPen(QPen(QColor(THEME.table.hem), 2.2, c=Qt.PenCapStyle.RoundCap))
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        side = QLineF(centre + start, centre + end)
        count = max(1, round(side.length() / _STITCH_PITCH))
        for point in (side.pointAt(index / count) for index in range(count)):
            for arm in (QPointF(_STITCH_ARM, _STITCH_ARM), QPointF(_STITCH_ARM, -_STITCH_ARM)):
                painter.drawLine(point - arm, point + arm)
