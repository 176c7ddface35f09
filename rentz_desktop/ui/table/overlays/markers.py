"""Small signs for what a seat has taken."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from rentz_desktop.engine.actions import Contract
from rentz_desktop.engine.cards import Suit
from rentz_desktop.engine.scoring import PER_TRICK, Haul
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms

_GAP = 4
_PADDING = 9


def _card_chips(haul: Haul, grouped: bool) -> list[Span]:
    if haul.part is Contract.DIAMONDS:
        return [Span(f"♦×{haul.count}", 13, 700, THEME.ink(Suit.DIAMONDS))]
    if grouped and haul.count > 1:
        return [Span(f"Q×{haul.count}", 13, 700, theme.INK)]
    return [Span(terms.card_sign(card), 13, 700, THEME.ink(card.suit)) for card in haul.cards]


def chips(hauls: Sequence[Haul], grouped: bool) -> list[Span]:
    """A chip for each card that scores. Diamonds share one, and so do queens when `grouped`."""
    return [c for haul in hauls if haul.part not in PER_TRICK for c in _card_chips(haul, grouped)]


def chips_width(labels: Sequence[Span]) -> float:
    return sum(text.line_width([label]) + _PADDING + _GAP for label in labels)


def draw_chips(painter: QPainter, rect: QRectF, labels: Sequence[Span]) -> float:
    """Draw chips from the left, smaller if they must be. Returns where they end."""
    scale = min(1, rect.width() / max(1, chips_width(labels)))
    painter.save()
    painter.translate(rect.left(), rect.center().y())
    painter.scale(scale, scale)
    x = 0.0
    for label in labels:
        chip = QRectF(x, -10, chips_width([label]) - _GAP, 20)
        shapes.box(painter, chip, 4, theme.STOCK)
        text.draw_line(painter, chip, [label], text.CENTRE)
        x = chip.right() + _GAP
    painter.restore()
    return rect.left() + x * scale
