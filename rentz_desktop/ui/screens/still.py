"""The picture on the home screen: three court cards on the felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ... import __version__
from ...engine.cards import JACK, KING_OF_HEARTS, QUEEN, Card, Suit
from .. import art, paint
from ..keeper import Keeper
from ..theme import THEME

_FORMAT = QImage.Format.Format_RGB32


class Still(QWidget):
    """Drawing it would be a sixth of the start, so its pixels are kept for the next one."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._label = b""  # All that the picture depends on.
        self._picture = QImage()

    def paintEvent(self, event: QPaintEvent) -> None:
        label = f"{__version__} {self.size().toTuple()} {self.devicePixelRatioF()} {THEME}".encode()
        if label != self._label:
            # Only the first size is kept, and not each one that a resize goes through.
            self._picture = self._drawn() if self._label else self._kept(label)
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
            self._label = label
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._picture)

    def _kept(self, label: bytes) -> QImage:
        size, stored = self.size() * self.devicePixelRatioF(), self._keeper.recall("home")
        if stored[4 * size.width() * size.height() :] == label:
            return QImage(stored, size.width(), size.height(), _FORMAT)
        picture = self._drawn()
        self._keeper.remember("home", bytes(picture.constBits()) + label)
        return picture

    def _drawn(self) -> QImage:
        picture = QImage(self.size() * self.devicePixelRatioF(), _FORMAT)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(0)
        with QPainter(picture) as painter, paint.zoomed(painter, self.rect()) as rect:
            _draw(painter, rect)
        return picture


def _draw(painter: QPainter, rect: QRectF) -> None:
    from .. import felt, kiln  # Late, as a start that finds the pixels needs neither.

    felt.draw_felt(painter, rect)
    art.draw_band(painter, QRectF(0, 0, paint.band_height(), rect.height()))
    side, centre = min(rect.width(), rect.height()) * 0.93, rect.center() + QPointF(5, 0)
    felt.draw_rhombus(painter, art.square(centre, side))
    for card, way in ((Card(Suit.DIAMONDS, QUEEN), -1), (Card(Suit.SPADES, JACK), 1)):
        spot = centre + QPointF(way * 0.275, 0.027) * side
        kiln.draw_card(painter, card, spot, side * 0.32, way * 11)
    kiln.draw_card(painter, KING_OF_HEARTS, centre - QPointF(0, 8), side * 0.38)
