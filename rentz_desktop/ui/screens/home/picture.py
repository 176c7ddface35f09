"""The picture on the home screen: three court cards on the felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import JACK, KING_OF_HEARTS, QUEEN, Card, Suit
from rentz_desktop.ui.graphics import felt, images, shapes
from rentz_desktop.ui.widgets.card_painter import CardPainter


class HomePicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._card_painter = CardPainter(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        felt.paint_felt(self)
        with shapes.painting(self) as (painter, rect):
            side, centre = min(rect.width(), rect.height()) * 0.93, rect.center() + QPointF(5, 0)
            felt.draw_rhombus(painter, images.square(centre, side))
            for card, offset, width, angle in (
                (Card(Suit.DIAMONDS, QUEEN), QPointF(-0.275, 0.027) * side, 0.32, -11),
                (Card(Suit.SPADES, JACK), QPointF(0.275, 0.027) * side, 0.32, 11),
                (KING_OF_HEARTS, QPointF(0, -8), 0.38, 0),
            ):
                self._card_painter.draw(painter, card, centre + offset, side * width, angle)
            images.draw_band(painter, QRectF(0, 0, shapes.band_height(), rect.height()))
