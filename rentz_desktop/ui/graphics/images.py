"""Pictures from the SVG assets, made at the screen's own resolution and cached."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from rentz_desktop.ui.runtime.assets import read_asset

from .pixmap_cache import PixmapCache
from .theme import SEATS, THEME

CARD_ASPECT = 7 / 5
CARD_CORNER = 0.068
CARD_SHADOW = 0.07  # How far the shadow reaches, as a share of the card's width.

_cache = PixmapCache(megabytes=3)


@lru_cache(maxsize=32)
def _svg(name: str, colour: str = "") -> QSvgRenderer:
    return QSvgRenderer(read_asset(f"{name}.svg").replace(b"currentColor", colour.encode()))


def image(size: QSizeF, scale: float, paint: Callable[[QPainter], None]) -> QImage:
    """An image of what `paint` draws around the origin, with `scale` device pixels to a unit."""
    # Even sides put the middle between pixels, so that a centred picture stays sharp.
    half = QSize(math.ceil(size.width() * scale / 2), math.ceil(size.height() * scale / 2))
    made = QImage(half.expandedTo(QSize(1, 1)) * 2, QImage.Format.Format_ARGB32_Premultiplied)
    made.fill(0)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half.width(), half.height())
        painter.scale(scale, scale)
        paint(painter)
    return made.copy()  # That leaves out the engine that painted it, with its buffers.


def cached_image(
    key: Hashable, size: QSizeF, scale: float, paint: Callable[[QPainter], None]
) -> QPixmap:
    """The same as `image`, but drawn only once for each key, size and scale."""
    key = key, size.toTuple(), scale
    return _cache.find(key) or _cache.store(key, image(size, scale, paint))


def card_rect(width: float) -> QRectF:
    """The outline of a card whose centre is the origin."""
    return QRectF(-width / 2, -width * CARD_ASPECT / 2, width, width * CARD_ASPECT)


def card_bounds(width: float, angle: float) -> QSizeF:
    """The room that a turned card needs, with its shadow."""
    reach = width * CARD_SHADOW * 1.5
    padded = card_rect(width).adjusted(-reach, -reach, reach, reach)
    return QTransform().rotate(angle).mapRect(padded).size()


def draw_cached(
    painter: QPainter, key: Hashable, rect: QRectF, draw: Callable[[QPainter, QRectF], None]
) -> None:
    """Paint what `draw` puts in the rect. It runs only once for each key, size and text size."""

    def paint(inner: QPainter) -> None:
        draw(inner, rect.translated(-rect.center()))

    pixmap = cached_image((key, THEME.text_scale), rect.size(), scale_of(painter), paint)
    draw_pixmap(painter, pixmap, rect.center())


def draw_picture(painter: QPainter, name: str, rect: QRectF, colour: str = "") -> None:
    draw_cached(
        painter, (name, colour), rect, lambda inner, at: _svg(name, colour).render(inner, at)
    )


def draw_icon(painter: QPainter, name: str, centre: QPointF, size: float, colour: str) -> None:
    draw_picture(painter, f"icons/{name}", square(centre, size), colour)


def draw_emblem(painter: QPainter, seat: int, centre: QPointF, size: float) -> None:
    draw_picture(painter, emblem(seat), square(centre, size))


def emblem(seat: int) -> str:
    return f"emblems/{SEATS[seat][0]}"


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def picture_pixmap(name: str, side: int, colour: str = "") -> QPixmap:
    rect, svg = square(QPointF(), side), _svg(name, colour)
    return cached_image((name, colour), rect.size(), 1, lambda painter: svg.render(painter, rect))


def draw_band(painter: QPainter, rect: QRectF) -> None:
    """The woven band, along the longer side of `rect`."""
    upright = rect.height() > rect.width()
    length, thickness = sorted((rect.width(), rect.height()), reverse=True)
    scale = scale_of(painter)
    stitch = max(1, round(thickness * scale / 5))  # Whole pixels, or the stitches blur.
    tile = QRectF(-4 * stitch, -4 * stitch, 8 * stitch, 5 * stitch)
    size = QSizeF(8 * stitch, 8 * stitch)
    pixmap = cached_image("band", size, 1, lambda inner: _svg("band").render(inner, tile))
    painter.save()
    painter.translate(rect.topRight() if upright else rect.topLeft())
    painter.rotate(90 if upright else 0)
    painter.scale(1 / scale, 1 / scale)
    painter.drawTiledPixmap(QRectF(0, 0, length * scale, 5 * stitch), pixmap)
    painter.restore()


def scale_of(painter: QPainter) -> float:
    """Device pixels to one of the painter's units."""
    return painter.deviceTransform().m11()


def draw_pixmap(painter: QPainter, pixmap: QPixmap, centre: QPointF) -> None:
    """Draw a pixmap on whole device pixels, so that it stays sharp."""
    to_device = painter.deviceTransform()
    at = to_device.map(centre).toPoint()
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0], combine=True)  # Unscaled is much quicker.
    painter.drawPixmap(at.x() - pixmap.width() // 2, at.y() - pixmap.height() // 2, pixmap)
    painter.restore()
