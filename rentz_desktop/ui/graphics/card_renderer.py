"""The pixmaps of the cards. Each takes up to a frame to bake, so it can be ordered ahead."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.runtime.assets import read_asset

from . import images, svg
from .pixmap_cache import PixmapCache
from .theme import THEME

ASK_EVERY_MS = 3  # For what has been ordered.
_SHADOW_LAYERS = 6
_AT_ONCE = 2  # And one more that is urgent, which so never waits behind many that are not.


class Order(NamedTuple):
    asset: str
    width: float
    angle: float
    scale: float


_cards = PixmapCache(megabytes=6)
_pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="kiln")
_ordered: dict[Order, Future[QImage]] = {}


def order_of(card: Card | None, width: float, angle: float, scale: float) -> Order:
    """For a face, or the back, with its angle and shadow baked in."""
    deck = "four-colour" if THEME.four_colours else "two-colour"
    asset = f"cards/{deck}/{card}.svg" if card else "cards/back.svg"
    return Order(asset, width, angle, scale)


def pixmap(order: Order) -> QPixmap:
    """Now, even if it must be baked on this thread."""
    return _cards.find(order) or _cards.store(order, bake(order))


def has(order: Order) -> bool:
    _unload(last=order)
    return _cards.find(order) is not None


def place(order: Order, *, urgent: bool = True) -> bool:
    """Whether its `pixmap` is ready. If not, another thread starts on it when it has room."""
    if has(order):
        return True
    if order not in _ordered and len(_ordered) < _AT_ONCE + urgent:
        _ordered[order] = _pool.submit(bake, order)
    return False


def _unload(last: Order) -> None:
    """Put what has been finished into the cache, so that nothing pushes `last` out."""
    for order in sorted(_ordered, key=lambda order: order == last):
        if _ordered[order].done():
            _cards.store(order, _ordered.pop(order).result())


def bake(order: Order) -> QImage:
    """On either thread: it touches nothing that it has not made itself."""
    asset, width, angle, scale = order

    def paint(painter: QPainter) -> None:
        painter.rotate(angle)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 16))
        for layer in range(_SHADOW_LAYERS):
            spread = width * images.CARD_SHADOW * layer / _SHADOW_LAYERS
            radius = width * images.CARD_CORNER + spread
            shadow = images.card_rect(width).adjusted(-spread, -spread, spread, spread)
            painter.drawRoundedRect(shadow.translated(0, width * 0.02), radius, radius)
        svg.render(painter, read_asset(asset), images.card_rect(width))

    return images.image(images.card_bounds(width, angle), scale, paint)
