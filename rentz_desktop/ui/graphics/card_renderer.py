"""The pictures of the cards. Each takes up to a frame to draw, so a thread draws them."""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.runtime.assets import read_asset
from rentz_desktop.ui.runtime.tasks import Priority, Task

from . import images, own_picture, shapes, svg, theme
from .looks import CardBack, OwnPicture
from .pixmap_cache import PixmapCache
from .theme import THEME

_SHADOW_LAYERS = 6
_EDGE = "#B3A27E"
_MARGIN = 0.04  # Around a picture on the back, as a share of the width.


class CardSpec(NamedTuple):
    """All that a card's pixmap depends on. The angle and the shadow are part of the pixmap."""

    art: str | OwnPicture  # The name of an asset, or a picture.
    width: float
    angle: float
    scale: float  # Device pixels to a design pixel.

    @classmethod
    def of(cls, card: Card | None, width: float, angle: float, scale: float) -> "CardSpec":
        """The face of a card in the user's deck, or the back for None."""
        if card is None:
            return cls.of_back(THEME.back, width, angle, scale)
        deck = "four-colour" if THEME.four_colours else "two-colour"
        return cls(f"cards/{deck}/{card}.svg", width, angle, scale)

    @classmethod
    def of_back(
        cls, back: CardBack | OwnPicture, width: float, angle: float, scale: float
    ) -> "CardSpec":
        return cls(back.asset if isinstance(back, CardBack) else back, width, angle, scale)


class CardRenderer(QObject):
    rendered = Signal(object, object)  # A spec that was requested, and its pixmap.
    finished = Signal()  # No request is left.

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.cache = PixmapCache(megabytes=3)
        self._requests: dict[Hashable, list[CardSpec]] = {}
        self._task = Task(self, Priority.PICTURE)
        self._task.done.connect(self._on_done)

    @property
    def is_busy(self) -> bool:
        return self._task.is_running

    def render_now(self, spec: CardSpec) -> QPixmap:
        return self.cache.find(spec) or self.cache.store(spec, draw_card(spec))

    def request(self, client: Hashable, specs: Iterable[CardSpec], *, urgent: bool = False) -> None:
        """Render these cards in order, in place of those that this client asked for before."""
        self._requests.pop(client, None)
        mine = {client: list(specs)}
        self._requests = mine | self._requests if urgent else self._requests | mine
        if not self.is_busy:
            self._start_next()

    def _start_next(self) -> None:
        self._requests = {client: specs for client, specs in self._requests.items() if specs}
        if self._requests:
            spec = next(iter(self._requests.values())).pop(0)
            self._task.start(lambda cancelled: (spec, draw_card(spec)))

    def _on_done(self, result: tuple[CardSpec, QImage]) -> None:
        spec, image = result
        for specs in self._requests.values():
            specs[:] = [other for other in specs if other != spec]
        self._start_next()
        self.rendered.emit(spec, self.cache.store(spec, image))
        if not self.is_busy:
            self.finished.emit()


card_renderer = cache(CardRenderer)  # The program has one, which is made when first needed.


def draw_card(spec: CardSpec) -> QImage:
    """Draw a card. That is safe on any thread, because it shares no Qt object."""
    art, width, angle, scale = spec

    def paint(painter: QPainter) -> None:
        painter.rotate(angle)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 16))
        for layer in range(_SHADOW_LAYERS):
            spread = width * images.CARD_SHADOW * layer / _SHADOW_LAYERS
            radius = width * images.CARD_CORNER + spread
            shadow = images.card_rect(width).adjusted(-spread, -spread, spread, spread)
            painter.drawRoundedRect(shadow.translated(0, width * 0.02), radius, radius)
        if isinstance(art, OwnPicture):
            _draw_own_back(painter, art, width, scale)
        else:
            svg.render(painter, read_asset(art), images.card_rect(width))

    return images.image(images.card_bounds(width, angle), scale, paint)


def _draw_own_back(painter: QPainter, picture: OwnPicture, width: float, scale: float) -> None:
    """The picture within a margin of paper, as the other backs have."""
    card, radius = images.card_rect(width), width * images.CARD_CORNER
    shapes.box(painter, card, radius, theme.PAPER, _EDGE, width=width / 125)
    field = shapes.inset(card, width * _MARGIN)
    image = own_picture.covering(picture, (field.size() * scale).toSize())
    shapes.image_box(painter, field, radius / 2, image)
