"""A small picture of cards for each contract."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from rentz_desktop.engine.actions import parse_action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.contracts import OWN, SIMPLE, TOTALS, Contract
from rentz_desktop.engine.parts import cards_of, counts_cards, matches
from rentz_desktop.engine.rules import Rules
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.contracts import describe
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.layouts import Sized


def _cards(notation: str) -> list[Card | None]:
    faces = (None if word == "-" else parse_action(word) for word in notation.split())
    return [face if isinstance(face, Card) else None for face in faces]


def fan_of(rules: Rules, contract: Contract) -> list[Card | None]:
    """The cards that stand for a trick contract. None is a card face down."""
    parts = list(rules.parts(contract))
    alike = [contract] if contract in SIMPLE else [c for c in SIMPLE if [SIMPLE[c].part] == parts]
    if alike:
        return _cards(describe(alike[0], rules).cards)
    # Show a card for each of the first three parts, and prefer those of the contract's own art.
    preferred = [*filter(None, _cards(describe(contract, rules).cards))]
    faces = [card for card in preferred if any(matches(part, card) for part in parts)]
    others = [part for part in parts if not any(matches(part, card) for card in faces)]
    faces += [cards[-1] for part in others if (cards := cards_of(part, rules.seats))]
    backs = [None for part in others if not counts_cards(part)]
    if len(parts) == 1:  # A single rank or suit fills the fan.
        faces += reversed(cards_of(parts[0], rules.seats))
    shown: list[Card | None] = [*dict.fromkeys(faces), *backs]
    return sorted(shown[:3], key=lambda card: card is not None)


def draw_contract(
    painter: QPainter, card_painter: CardPainter, rect: QRectF, rules: Rules, contract: Contract
) -> None:
    is_positive = rules.is_positive(contract)
    shapes.box(painter, rect, 9, "#17453C" if is_positive else "#3C1820")
    centre, side = rect.center(), min(rect.width(), rect.height() * 0.95)
    across, down = QPointF(rect.width() / 2, 0), QPointF(0, rect.height() / 2)
    painter.setBrush(QColor(255, 255, 255, 12))
    painter.drawPolygon([centre - across, centre - down, centre + across, centre + down])
    if rules.prizes(contract):
        width = side * 0.27
        for card in filter(None, _cards(describe(contract, rules).cards)):
            spot = QPointF(
                (terms.SUIT_ORDER.index(card.suit) - 1) * 1.12, (11.5 - card.rank) * 0.31
            )
            card_painter.draw(painter, card, centre + spot * width, width)
    else:
        cards = fan_of(rules, contract)
        width = side * (0.6 if len(cards) == 1 else 0.48)
        for index, face in enumerate(cards):
            offset = index - (len(cards) - 1) / 2
            spot = QPointF(offset * 0.25, offset * offset * 0.03) * width
            card_painter.draw(painter, face, centre + spot, width, offset * 9)
    if contract in TOTALS or contract in OWN:
        badge = images.square(centre + QPointF(-0.28, 0.28) * side, side * 0.26)
        fill, icon = ("#1F7A55", "plus") if is_positive else (theme.RED, "minus")
        shapes.box(painter, badge, side, fill, theme.TEXT, width=2)
        images.draw_icon(painter, icon, badge.center(), side * 0.22, theme.TEXT)


class ContractArt(Sized):
    def __init__(self, rules: Rules, contract: Contract, side: float) -> None:
        super().__init__(side, side)
        self._rules, self._contract = rules, contract
        self._card_painter = CardPainter(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            draw_contract(painter, self._card_painter, rect, self._rules, self._contract)
