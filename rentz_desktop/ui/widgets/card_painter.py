"""The cards that a widget paints itself, apart from the cloth."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics import card_renderer, images, shapes, theme
from rentz_desktop.ui.graphics.theme import THEME

_Peg = tuple[Card | None, float]  # A card at an angle.


class CardPainter(QObject):
    """A card that the kiln has not finished is blank, or stretched, until the next painting."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._held: dict[_Peg, tuple[card_renderer.Order, QPixmap]] = {}
        self._wanted: dict[_Peg, card_renderer.Order] = {}
        self.is_unfinished = False  # The last painting.
        self._fetching = QTimer(self, interval=card_renderer.ASK_EVERY_MS)
        self._fetching.timeout.connect(self._fetch)

    def stock(self, cards: Iterable[Card], width: float, scale: float) -> None:
        """Have these upright cards ready for a later painting, and no others."""
        orders: dict[_Peg, card_renderer.Order] = {
            (c, 0): card_renderer.order_of(c, width, 0, scale) for c in cards
        }
        self._held = {peg: held for peg, held in self._held.items() if peg in orders}
        ready = {order for order, _ in self._held.values()}
        self._wanted = {peg: order for peg, order in orders.items() if order not in ready}
        if self._wanted and THEME.animated:
            self._keep_fetching()

    def draw(
        self, painter: QPainter, card: Card | None, centre: QPointF, width: float, angle: float = 0
    ) -> None:
        peg, order = (
            (card, angle),
            card_renderer.order_of(card, width, angle, images.scale_of(painter)),
        )
        held = self._held.get(peg)
        if not (held and held[0] == order) and (card_renderer.has(order) or not THEME.animated):
            held = self._held[peg] = order, card_renderer.pixmap(order)
        if held and held[0] == order:
            self._wanted.pop(peg, None)
            images.stamp(painter, held[1], centre)
            return
        self._wanted[peg], self.is_unfinished = order, True
        self._keep_fetching()
        painter.save()
        painter.translate(centre)
        if held:
            _draw_stretched(painter, *held, width)
        else:
            painter.rotate(angle)
            stock = theme.STOCK if card else theme.MADDER
            shapes.box(
                painter, images.card_rect(width), width * images.CARD_CORNER, stock, theme.MUTED
            )
        painter.restore()

    def _keep_fetching(self) -> None:
        if not self._fetching.isActive():  # To start it again would put it off.
            self._fetching.start()

    def _fetch(self) -> None:
        for peg, order in list(self._wanted.items()):
            if not card_renderer.place(order, urgent=False):
                return
            self._held[peg] = self._wanted.pop(peg), card_renderer.pixmap(order)
        self._fetching.stop()
        if self.is_unfinished and isinstance(widget := self.parent(), QWidget):
            self.is_unfinished = False
            widget.update()


def _draw_stretched(
    painter: QPainter, baked: card_renderer.Order, pixmap: QPixmap, width: float
) -> None:
    target = QRectF(QPointF(), QSizeF(pixmap.size()) * width / baked.width / baked.scale)
    target.moveCenter(QPointF())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
