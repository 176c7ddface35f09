"""Painting cards in an ordinary widget, outside the table's scene."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.graphics.card_renderer import CardSpec, card_renderer

_Key = tuple[Card | None, float]  # A card, or None for a back, and its angle.


class CardPainter(QObject):
    """Keeps the pixmaps of a widget's cards, and repaints the widget when missing ones arrive.

    Until then, a card is painted blank, or stretched from its last size.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self.arrivals = 0  # How often the widget has had to be repainted for its cards.
        self._is_outdated = False  # Whether a card has been painted without its own pixmap.
        self._pixmaps: dict[_Key, tuple[CardSpec, QPixmap]] = {}
        self._missing: dict[_Key, CardSpec] = {}
        card_renderer().rendered.connect(self._on_rendered)

    def prepare(self, cards: Iterable[Card], width: float, scale: float) -> None:
        """Get these upright cards ready for a later painting, and forget all others."""
        specs: dict[_Key, CardSpec] = {(c, 0): CardSpec.of(c, width, 0, scale) for c in cards}
        self._pixmaps = {key: kept for key, kept in self._pixmaps.items() if key in specs}
        self._missing = {}
        for key, spec in specs.items():
            self._find(key, spec)

    def draw(
        self, painter: QPainter, card: Card | None, centre: QPointF, width: float, angle: float = 0
    ) -> None:
        spec = CardSpec.of(card, width, angle, images.scale_of(painter))
        kept = self._find((card, angle), spec)
        if kept and kept[0] == spec:
            images.draw_pixmap(painter, kept[1], centre)
            return
        self._is_outdated = True
        painter.save()
        painter.translate(centre)
        if kept:
            target = QRectF(
                QPointF(), QSizeF(kept[1].size()) * width / kept[0].width / kept[0].scale
            )
            target.moveCenter(QPointF())
            painter.drawPixmap(target, kept[1], QRectF(kept[1].rect()))
        else:
            painter.rotate(angle)
            stock, radius = theme.PAPER if card else theme.RED, width * images.CARD_CORNER
            shapes.box(painter, images.card_rect(width), radius, stock, theme.MUTED)
        painter.restore()

    def _find(self, key: _Key, spec: CardSpec) -> tuple[CardSpec, QPixmap] | None:
        """The best pixmap that there is now. If it is not the right one, that one is requested."""
        self._missing.pop(key, None)
        if key not in self._pixmaps or self._pixmaps[key][0] != spec:
            if pixmap := card_renderer().cache.find(spec):
                self._keep(key, spec, pixmap)
            else:
                self._missing[key] = spec
                card_renderer().request(id(self), self._missing.values())
        return self._pixmaps.get(key)

    def _on_rendered(self, spec: CardSpec, pixmap: QPixmap) -> None:
        for key in [key for key, wanted in self._missing.items() if wanted == spec]:
            self._keep(key, self._missing.pop(key), pixmap)

    def _keep(self, key: _Key, spec: CardSpec, pixmap: QPixmap) -> None:
        self._pixmaps[key] = spec, pixmap
        if self._is_outdated and not self._missing:
            self._is_outdated = False
            self.arrivals += 1
            self._widget.update()
