"""A sample hand, in which a click moves a suit."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine.cards import ACE, Card, Suit
from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Look, Pressable, draw_face
from rentz_desktop.ui.widgets.card_painter import CardPainter
from rentz_desktop.ui.widgets.layouts import across

_SAMPLE = [Card(suit, rank) for suit in Suit for rank in (7, 10, ACE)]
_CARD = 60


class _SuitButton(Pressable):
    """The cards of the suit that has one place in the hand."""

    def __init__(self, place: int) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self._card_painter = CardPainter(self)
        self.setObjectName(f"suit-{place}")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return THEME.size(2.2 * _CARD, _CARD * images.CARD_ASPECT + 20)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_face(painter, rect, Look.PLAIN, self)
        for offset, card in enumerate(self.cards, -1):
            centre = rect.center() + QPointF(offset * 0.42 * _CARD, 0)
            self._card_painter.draw(painter, card, centre, _CARD)
        self.draw_focus(painter, rect)


class SuitOrder(QWidget):
    """The suits from left to right. A click moves one to the left, and the first to the end."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._buttons = [_SuitButton(place) for place in range(len(Suit))]
        for place, button in enumerate(self._buttons):
            button.on_click(partial(self._move, place))
            does = tr("Moves it to the left") if place else tr("Moves it to the end")
            button.setAccessibleDescription(does)
        self.setLayout(across(*self._buttons, gap=8))
        preferences.changed.connect(self._show_order)
        self._show_order()

    def _move(self, place: int) -> None:
        suits = list(self._preferences.settings.suit_order)
        new_place = (place - 1) % len(suits)
        suits.insert(new_place, suits.pop(place))
        self._preferences.change(suit_order="".join(suits))
        if self._buttons[place].hasFocus():
            self._buttons[new_place].select()

    def _show_order(self) -> None:
        hand = groupby(self._preferences.settings.hand_order.sorted(_SAMPLE), lambda c: c.suit)
        for place, (suit, cards) in enumerate(hand):
            button = self._buttons[place]
            button.cards = list(cards)
            button.setAccessibleName(f"{terms.place(place + 1)}: {terms.suit_name(suit)}")
            button.update()
