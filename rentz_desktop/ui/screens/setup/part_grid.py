"""The deck laid out by suit and rank, for tapping what counts in a contract."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.engine.cards import ACE, Card, rank_letter
from rentz_desktop.engine.parts import CARDS, LAST_TRICK, RANKS, SUITS, TRICK, Part
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.parts import part_symbol
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Pressable
from rentz_desktop.ui.widgets.layouts import Sized, across, down

from .card_worth import worth

_MOVES = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


def _in_words(part: Part) -> str:
    if part in CARDS:
        return terms.card_name(CARDS[part])
    if part in SUITS:
        return tr("Every card of {suit}").format(suit=terms.suit_name(SUITS[part]))
    if part in RANKS:
        return tr("{rank}, in every suit").format(rank=part)
    return tr("Each trick") if part == TRICK else tr("The last trick")


class _Cell(Pressable):
    """A part, with its points. It is checked if it has points of its own."""

    focused = Signal()

    def __init__(self, part: Part) -> None:
        super().__init__()
        self.part, self.points = part, 0
        self._is_trick = part in (TRICK, LAST_TRICK)
        self.setObjectName(f"part-{part}")
        self.setAccessibleName(_in_words(part))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return THEME.size(48, 38 if self._is_trick else 44 + THEME.growth(8))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        card, fill, colour = CARDS.get(self.part), theme.RAISED, theme.TEXT
        if self.isChecked():
            fill, colour = theme.GOLD, theme.INK
        elif card and self.points:
            fill, colour = theme.PAPER, THEME.suit_colour(card.suit)
        elif self.is_lit:
            fill = theme.HOVER
        elif card:
            fill = theme.SUNKEN
        shapes.box(painter, rect, 7, fill, theme.LINE if card else theme.BRIGHT_LINE)
        self._draw_words(painter, shapes.inset(rect, 3), colour)
        self.draw_focus(painter, rect, 7)

    def _draw_words(self, painter: QPainter, room: QRectF, colour: str) -> None:
        suit = CARDS[self.part].suit if self.part in CARDS else SUITS.get(self.part)
        if colour == theme.TEXT and suit is not None and THEME.suit_colour(suit) == theme.RED:
            colour = theme.LOSS
        label = _in_words(self.part) if self._is_trick else part_symbol(self.part)
        title = Span(label, 21 if self.part in SUITS else 16, 700, colour)
        points = Span(terms.signed(self.points), 14, 700, theme.INK)
        if not (self.points or self.isChecked()):
            text.draw_line(painter, room, [title], text.CENTRE)
        elif self._is_trick:
            text.draw_line(painter, room, [title, points._replace(gap=10)], text.CENTRE)
        else:
            half = room.height() / 2
            text.draw_line(painter, room.adjusted(0, 0, 0, -half), [title], text.CENTRE)
            text.draw_line(painter, room.adjusted(0, half, 0, 0), [points], text.CENTRE)


class PartGrid(QWidget):
    """Ranks head the columns and suits the rows. Tab stops once, and the arrows move within."""

    tapped = Signal(str)

    def __init__(self, lowest_rank: int) -> None:
        super().__init__()
        ranks = range(lowest_rank, ACE + 1)
        self._rows: list[list[Part]] = [
            [rank_letter(rank) for rank in ranks],
            *([s.letter, *(str(Card(s, rank)) for rank in ranks)] for s in terms.SUIT_ORDER),
            [TRICK, LAST_TRICK],
        ]
        self.cells = {part: _Cell(part) for row in self._rows for part in row}
        rows = [across(gap=4).add(*map(self.cells.get, row), stretch=1) for row in self._rows]
        rows[0].insertWidget(0, Sized(), stretch=1)  # The corner above the suits.
        self.setLayout(down(*rows, gap=4))
        for part, cell in self.cells.items():
            cell.clicked.connect(lambda _=False, part=part: self.tapped.emit(part))
            cell.focused.connect(lambda part=part: self._stop_tab_at(part))
        self._stop_tab_at(self._rows[0][0])

    def show_points(self, spoken: Mapping[Part, int]) -> None:
        for part, cell in self.cells.items():
            cell.points = worth(CARDS[part], spoken) if part in CARDS else spoken.get(part, 0)
            cell.setChecked(part in spoken)
            cell.setAccessibleDescription(terms.signed(cell.points) if cell.points else "")
            cell.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (move := _MOVES.get(Qt.Key(event.key()))) is None:
            event.ignore()
            return
        row = next(index for index, parts in enumerate(self._rows) if self._stop in parts)
        # Columns are counted from the right, because the row of ranks starts one place later.
        from_right = len(self._rows[row]) - self._rows[row].index(self._stop) - move[1]
        parts = self._rows[(row + move[0]) % len(self._rows)]
        self.cells[parts[-min(max(from_right, 1), len(parts))]].select()

    def _stop_tab_at(self, stop: Part) -> None:
        self._stop = stop
        for part, cell in self.cells.items():
            cell.setFocusPolicy(Qt.FocusPolicy.TabFocus if part == stop else Qt.FocusPolicy.NoFocus)
