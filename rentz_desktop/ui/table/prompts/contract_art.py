"""A small still life of cards for each contract."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from rentz_desktop.engine.actions import Contract, parse_action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.layouts import Sized

_FANS = {
    Contract.KING: "KH",
    Contract.QUEENS: "QS QH QC QD",
    Contract.DIAMONDS: "9D 10D AD",
    Contract.TRICKS: "- - -",
    Contract.WHIST: "AC AH AS",
    Contract.TEN_OF_CLUBS: "10C",
}
# A Totals shows the first three of these that it adds up, or the whole fan of its only part.
_TOTALS = {
    Contract.TOTALS_MINUS: {"diamonds": "AD", "queens": "QS", "king": "KH"},
    Contract.TOTALS_PLUS: {"king": "KH", "diamonds": "AD", "queens": "QH"},
}
_RARER_PARTS = {"ten-of-clubs": "10C", "tricks": "-", "whist": "-"}
_COLUMNS = ("10S QS JS", "9H 10H AH KH QH JH", "KC QC JC")


def is_won(rules: Rules, contract: Contract) -> bool:
    return sum(rules.parts(contract).values()) >= 0


def _cards(notation: str) -> list[Card | None]:
    faces = (None if word == "-" else parse_action(word) for word in notation.split())
    return [face if isinstance(face, Card) else None for face in faces]


def fan_of(rules: Rules, contract: Contract) -> list[Card | None]:
    """The cards that stand for a trick contract. None is a card face down."""
    parts = list(rules.parts(contract))
    if len(parts) == 1:
        return _cards(_FANS[parts[0]])
    shown = [card for part, card in (_TOTALS[contract] | _RARER_PARTS).items() if part in parts]
    return sorted(_cards(" ".join(shown[:3])), key=lambda card: card is not None)


def draw_contract(
    painter: QPainter, card_painter: CardPainter, rect: QRectF, rules: Rules, contract: Contract
) -> None:
    won = is_won(rules, contract)
    shapes.box(painter, rect, 9, "#17453C" if won else "#3C1820")
    centre, side = rect.center(), min(rect.width(), rect.height() * 0.95)
    across, down = QPointF(rect.width() / 2, 0), QPointF(0, rect.height() / 2)
    painter.setBrush(QColor(255, 255, 255, 12))
    painter.drawPolygon([centre - across, centre - down, centre + across, centre + down])
    if contract is Contract.RENTZ:
        width = side * 0.27
        for column, notation in enumerate(_COLUMNS):
            for card in filter(None, _cards(notation)):
                spot = QPointF((column - 1) * 1.12, (11.5 - card.rank) * 0.31) * width
                card_painter.draw(painter, card, centre + spot, width)
        return
    cards = fan_of(rules, contract)
    width = side * (0.6 if len(cards) == 1 else 0.48)
    for index, face in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        spot = QPointF(offset * 0.25, offset * offset * 0.03) * width
        card_painter.draw(painter, face, centre + spot, width, offset * 9)
    if contract in _TOTALS:
        badge = images.square(centre + QPointF(-0.28, 0.28) * side, side * 0.26)
        shapes.box(painter, badge, side, "#1F7A55" if won else theme.MADDER, theme.TEXT, width=2)
        images.draw_icon(
            painter, "plus" if won else "minus", badge.center(), side * 0.22, theme.TEXT
        )


class ContractArt(Sized):
    def __init__(self, rules: Rules, contract: Contract, side: float) -> None:
        super().__init__(side, side)
        self._rules, self._contract = rules, contract
        self._card_painter = CardPainter(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            draw_contract(painter, self._card_painter, rect, self._rules, self._contract)
