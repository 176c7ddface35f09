"""The tracker: the cards still out, who has shown a void, and the way to the earlier tricks."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import Suit, rank_letter
from rentz_desktop.engine.table import Phase
from rentz_desktop.match.shown.tracker import TrackedSuit, track
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.scene.state import SceneMode, SceneState
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Pressable
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .trick_list import trick_list

_WIDE = 3  # A tracker that is this many times as wide as it is high has two columns.


def _rows(state: SceneState) -> list[TrackedSuit]:
    hand = state.hand(state.owner)
    return [track(suit, state.table, state.owner, hand) for suit in terms.SUIT_ORDER]


def _in_words(row: TrackedSuit, state: SceneState) -> str:
    ranks = ", ".join(terms.rank_name(card.rank) for card in row.cards) or tr("none left")
    said = f"{terms.suit_name(row.suit)}: {ranks}."
    if not row.void:
        return said
    names = terms.listed([state.players[seat].name for seat in row.void])
    return said + " " + tr("Void: {names}.").format(names=names)


class Tracker(Pressable):
    """The cards that are still out. It shows only in tricks, since columns tell the same."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tracker")
        self._state: SceneState | None = None
        self._painting = KeptPainting()
        self._rows: list[TrackedSuit] = []
        self.on_click(self._list_tricks)
        self.hide()

    def present(self, state: SceneState | None) -> None:
        """Without a state, it is hidden."""
        if state and (state.table.phase is not Phase.PLAYING or state.mode is SceneMode.COLUMNS):
            state = None
        if not (state or self._state):
            return
        self._state, self._rows = state, _rows(state) if state else []
        if self.hasFocus() and not state and (parent := self.parentWidget()):
            parent.setFocus()
        self.setVisible(state is not None)
        facts = " ".join(_in_words(row, state) for row in self._rows) if state else ""
        self.setAccessibleName(tr("Still out") + ": " + facts)
        self.setAccessibleDescription(tr("Show the tricks of this round"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.paint(self, (self._rows, self.appearance), self.draw)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        shapes.box(painter, rect, 14, theme.RAISED if self.is_lit else theme.BACKING)
        inner = shapes.inset(rect, THEME.by_size(14, 10), THEME.by_size(6, 3))
        columns = 2 if rect.width() > _WIDE * rect.height() else 1
        lines = len(Suit) // columns
        if inner.height() > (lines + 1) * THEME.by_size(20, 16):
            head = inner.adjusted(0, 0, 0, -inner.height() * lines / (lines + 1))
            inner.setTop(head.bottom())
            self._draw_head(painter, head)
        else:
            sign = text.draw_line(painter, inner, [text.icon("next", 12, theme.GOLD)], text.RIGHT)
            inner.setRight(sign.left() - 4)
        width, height = (inner.width() + 14) / columns, inner.height() / lines
        for index, row in enumerate(self._rows):
            line, column = divmod(index, columns)
            left, top = inner.left() + column * width, inner.top() + line * height
            self._draw_row(painter, QRectF(left, top, width - 14, height), row)
            if column:
                shapes.box(painter, QRectF(left - 7.5, top, 1, height), 0, theme.BRIGHT_LINE)
        self.draw_focus(painter, rect, 14)

    def _draw_head(self, painter: QPainter, rect: QRectF) -> None:
        more = [Span(tr("Earlier tricks"), 12, 600, theme.GOLD), text.icon("next", 12, theme.GOLD)]
        room = rect.adjusted(rect.width() * 0.45, 0, 0, 0)
        rect.setRight(text.draw_line(painter, room, more, text.RIGHT).left() - 6)
        text.draw_line(painter, rect, [text.caption(tr("Still out"))])

    def _draw_row(self, painter: QPainter, rect: QRectF, row: TrackedSuit) -> None:
        size = THEME.by_size(15, 14)
        if row.void:
            emblems = (text.emblem(seat, size + 1, gap=2) for seat in row.void)
            void = [Span(tr("void"), 12, colour=theme.MUTED), *emblems]
            room = rect.adjusted(rect.width() * 0.45, 0, 0, 0)
            rect.setRight(text.draw_line(painter, room, void, text.RIGHT).left() - 4)
        is_red = row.suit in (Suit.HEARTS, Suit.DIAMONDS)
        spans = [Span(terms.sign(row.suit), size + 1, colour=theme.LOSS if is_red else theme.TEXT)]
        for card in row.cards:
            weight, colour = (700, theme.GOLD) if card in row.scoring else (400, theme.TEXT)
            spans.append(Span(rank_letter(card.rank), size, weight, colour, gap=size / 3))
        if not row.cards:
            spans.append(Span(tr("none left"), 12, colour=theme.MUTED, gap=size / 3))
        text.draw_line(painter, rect, spans)

    def _list_tricks(self) -> None:
        if self._state and isinstance(window := self.window(), ScreenStack):
            window.open_dialog(trick_list(window, self._state))
