"""The whole deck as buttons, with a row for each suit."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine.cards import TABLE_SIZES, Card, deck
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import ARROWS, Pressable
from rentz_desktop.ui.widgets.layouts import across, down


class _CardKey(Pressable):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card, self._is_own, self._is_played = card, False, False
        self.setObjectName(str(card))
        self.setAccessibleName(terms.card_name(card))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_state(self, *, is_own: bool, is_played: bool) -> None:
        self._is_own, self._is_played = is_own, is_played
        said = tr("Played") if is_played else tr("My cards") if is_own else ""
        self.setAccessibleDescription(said)
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(0, 52)

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, 36)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill, ink = theme.GOLD if self._is_own else theme.PAPER, THEME.suit_colour(self._card.suit)
        if self._is_played:
            shapes.box(painter, rect, 6, None, theme.BRIGHT_LINE, dashed=True)
            ink = theme.MUTED
        else:
            edge = theme.GAIN if self.is_lit else theme.TEXT if self._is_own else None
            shapes.box(painter, rect, 6, fill, edge, width=3)
        label = Span(terms.card_sign(self._card), 17, 700, ink)
        text.draw_line(painter, shapes.inset(rect, 3), [label], text.CENTRE)
        self.draw_focus(painter, rect, 6)


class DeckGrid(QWidget):
    """Tab stops here once, and the arrows move among the cards."""

    tapped = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._keys = {card: _CardKey(card) for card in deck(max(TABLE_SIZES))}
        self._rows: list[list[_CardKey]] = []
        column = down(gap=4)
        for suit in terms.SUIT_ORDER:
            keys = (key for card, key in self._keys.items() if card.suit is suit)
            column.add(across(gap=4).add(*keys, stretch=1))
        for card, key in self._keys.items():
            key.on_click(partial(self.tapped.emit, card))
        self.setLayout(column)

    def show_cards(self, seats: int, own: Collection[object], played: Collection[object]) -> None:
        cards = deck(seats)
        self._rows = [[self._keys[c] for c in cards if c.suit is suit] for suit in terms.SUIT_ORDER]
        stop = next((key for key in self._keys.values() if key.hasFocus()), self._rows[0][0])
        for card, key in self._keys.items():
            key.setVisible(card in cards)
            key.show_state(is_own=card in own, is_played=card in played)
        self._stop_at(stop)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arrow = Qt.Key(event.key())
        rows = enumerate(self._rows)
        places = [(r, c) for r, row in rows for c, key in enumerate(row) if key.hasFocus()]
        if arrow not in ARROWS or not places:
            event.ignore()
            return
        (row, column), is_upright = places[0], arrow in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        keys = self._rows[(row + ARROWS[arrow] * is_upright) % len(self._rows)]
        key = keys[(column + ARROWS[arrow] * (not is_upright)) % len(keys)]
        self._stop_at(key)
        key.select()

    def _stop_at(self, stop: _CardKey) -> None:
        for key in self._keys.values():
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if key is stop else Qt.FocusPolicy.NoFocus)
