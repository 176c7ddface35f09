"""Three court cards on the felt, for the home screen."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter

from rentz_desktop.engine.cards import JACK, KING_OF_HEARTS, QUEEN, Card, Suit
from rentz_desktop.ui.graphics import card_renderer, felt, images


def three_cards(pixels: QSize, scale: float) -> QImage:
    """On any thread, with `scale` pixels to a design pixel."""
    picture = QImage(pixels, QImage.Format.Format_RGB32)
    rect = QRectF(QPointF(), QSizeF(pixels) / scale)
    side, centre = min(rect.width(), rect.height()) * 0.93, rect.center() + QPointF(5, 0)
    with QPainter(picture) as painter:
        felt.draw_felt(painter, QRectF(picture.rect()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        felt.draw_rhombus(painter, images.square(centre, side))
        painter.resetTransform()
        for card, offset, width, angle in (
            (Card(Suit.DIAMONDS, QUEEN), QPointF(-0.275, 0.027) * side, 0.32, -11),
            (Card(Suit.SPADES, JACK), QPointF(0.275, 0.027) * side, 0.32, 11),
            (KING_OF_HEARTS, QPointF(0, -8), 0.38, 0),
        ):
            face = card_renderer.bake(card_renderer.order_of(card, side * width, angle, scale))
            corner = (centre + offset) * scale - QRectF(face.rect()).center()
            painter.drawImage(corner.toPoint(), face)
    return picture
