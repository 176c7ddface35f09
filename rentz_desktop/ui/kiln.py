"""The pixmaps of the cards. Each takes up to a frame to bake, so it can be ordered ahead."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from ..engine.cards import Card
from . import art, svg
from .assets import read_asset
from .pixmaps import PixmapCache
from .theme import THEME

_SHADOW_LAYERS = 6
_AT_ONCE = 2  # So that an urgent order never waits behind many that are not.


class _Order(NamedTuple):
    asset: str
    width: float
    angle: float
    scale: float


_cards = PixmapCache(megabytes=6)
_pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="kiln")
_ordered: dict[_Order, Future[QImage]] = {}
_last_drawn: dict[tuple[str, float], _Order] = {}  # By asset and angle.


def card_pixmap(card: Card | None, width: float, angle: float, scale: float) -> QPixmap:
    """A face, or the back, with its angle and shadow baked in."""
    order = _order(card, width, angle, scale)
    _unload()
    return _cards.find(order) or _cards.store(order, _bake(order))


def order_card(card: Card | None, width: float, angle: float, scale: float) -> bool:
    """Whether `card_pixmap` has it ready. If not, another thread starts on it when it has room."""
    order = _order(card, width, angle, scale)
    # One that has just been finished counts even if the next has pushed it out of the cache.
    if order in _unload() or _cards.find(order):
        return True
    if order not in _ordered and len(_ordered) < _AT_ONCE:
        _ordered[order] = _pool.submit(_bake, order)
    return False


def draw_card(
    painter: QPainter, card: Card | None, centre: QPointF, width: float, angle: float = 0
) -> None:
    order = _order(card, width, angle, art.scale_of(painter))
    last = _last_drawn.get((order.asset, angle), order)
    if THEME.resizing and last != order and (earlier := _cards.find(last)):
        target = QRectF(QPointF(), QSizeF(earlier.size()) * width / last.width / last.scale)
        target.moveCenter(centre)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(target, earlier, QRectF(earlier.rect()))
        painter.restore()
    else:
        _last_drawn[order.asset, angle] = order
        art.stamp(painter, card_pixmap(card, width, angle, order.scale), centre)


def _order(card: Card | None, width: float, angle: float, scale: float) -> _Order:
    deck = "four-colour" if THEME.four_colours else "two-colour"
    asset = f"cards/{deck}/{card}.svg" if card else "cards/back.svg"
    return _Order(asset, width, angle, scale)


def _unload() -> list[_Order]:
    """Put what has been finished into the cache."""
    finished = [order for order, future in _ordered.items() if future.done()]
    for order in finished:
        _cards.store(order, _ordered.pop(order).result())
    return finished


def _bake(order: _Order) -> QImage:
    """On either thread: it touches nothing that it has not made itself."""
    asset, width, angle, scale = order

    def paint(painter: QPainter) -> None:
        painter.rotate(angle)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 16))
        for layer in range(_SHADOW_LAYERS):
            spread = width * art.CARD_SHADOW * layer / _SHADOW_LAYERS
            radius = width * art.CARD_CORNER + spread
            shadow = art.card_rect(width).adjusted(-spread, -spread, spread, spread)
            painter.drawRoundedRect(shadow.translated(0, width * 0.02), radius, radius)
        svg.render(painter, read_asset(asset), art.card_rect(width))

    return art.image(art.card_bounds(width, angle), scale, paint)
