"""Small signs for what a seat has taken."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.parts import SUITS
from rentz_desktop.engine.scoring import ScoredPart
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.parts import part_symbol

_GAP = 4
_PADDING = 9

Chip = list[Span]


def _card_chips(scored: ScoredPart, grouped: bool) -> list[Chip]:
    symbol = part_symbol(scored.part)
    if scored.part in SUITS:
        return [[_in_colour(f"{symbol}×{scored.count}", scored.cards[0])]]
    cards = THEME.hand_order.sorted(scored.cards)
    if grouped and len(cards) > 1:
        suits = (_in_colour(terms.sign(card.suit), card) for card in cards)
        return [[Span(symbol, 13, 700, theme.INK), *suits]]
    return [[_in_colour(terms.card_sign(card), card)] for card in cards]


def _in_colour(said: str, card: Card) -> Span:
    return Span(said, 13, 700, THEME.suit_colour(card.suit))


def chips(scored_parts: Sequence[ScoredPart], grouped: bool) -> list[Chip]:
    """A chip for each card that scores. A suit shares one, and so does a rank when `grouped`."""
    return [chip for scored in scored_parts for chip in _card_chips(scored, grouped)]


def chips_width(labels: Sequence[Chip]) -> float:
    return sum(text.line_width(label) + _PADDING + _GAP for label in labels)


def draw_chips(painter: QPainter, rect: QRectF, labels: Sequence[Chip]) -> float:
    """Draw chips from the left, smaller if they must be. Returns where they end."""
    scale = min(1, rect.width() / max(1, chips_width(labels)))
    painter.save()
    painter.translate(rect.left(), rect.center().y())
    painter.scale(scale, scale)
    x = 0.0
    for label in labels:
        chip = QRectF(x, -10, chips_width([label]) - _GAP, 20)
        shapes.box(painter, chip, 4, theme.PAPER)
        text.draw_line(painter, chip, label, text.CENTRE)
        x = chip.right() + _GAP
    painter.restore()
    return rect.left() + x * scale
