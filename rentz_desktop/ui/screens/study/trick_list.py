"""The cards of a round in the order of play: a row for each trick, or for a turn round a layout."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from rentz_desktop.coach.playback import Line, lines_of
from rentz_desktop.engine.cards import HAND_SIZE, Card
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

_NUMBER, _TAKER, _WIDEST_CARD = 14, 56, 50


class Marks(NamedTuple):
    """What stands out in the list."""

    seat: int  # This seat's cards are light, and the others' dark.
    current: Card | None = None
    mistakes: Collection[Card] = ()
    parting: Card | None = None  # The first card that differs from the round as it was played.


def _row_height() -> float:
    return THEME.by_size(26, 22)


class TrickList(Readout):
    card_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("trick-list")
        self._lines: list[Line] = []
        self._seats, self._marks = 1, Marks(0)

    def show_table(self, table: Table, players: tuple[Player, ...], marks: Marks) -> None:
        """List every card that has been played on this table."""
        lines = lines_of(table) + ([Line(table.trick.plays)] if table.trick.cards else [])
        self._lines, self._seats, self._marks = lines, len(players), marks
        said = [coach_phrases.line(line, players) for line in lines]
        if marks.mistakes:
            cards = terms.listed([*map(terms.card_sign, marks.mistakes)])
            said.append(tr("Mistakes: {cards}").format(cards=cards))
        self.set_facts(tr("The tricks of this round"), " ".join(said))
        self.update()

    def places(self) -> Iterator[tuple[QRectF, int, Card]]:
        """Where each card lies, in design pixels, with the seat that played it."""
        room = self.width() / THEME.zoom - _NUMBER - _TAKER
        width, height = min(_WIDEST_CARD, room / self._seats), _row_height()
        for row, line in enumerate(self._lines):
            for column, (seat, card) in enumerate(line.plays):
                yield QRectF(_NUMBER + column * width, row * height, width, height), seat, card

    def sizeHint(self) -> QSize:
        return THEME.size(0, HAND_SIZE * _row_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, _, card in self.places():
            if place.contains(event.position() / THEME.zoom):
                self.card_chosen.emit(card)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            for number, line in enumerate(self._lines, 1):
                row = shapes.row(rect, (number - 0.5) * _row_height(), 14)
                text.draw_line(painter, row, [Span(str(number), 12, 600, theme.MUTED)])
                if line.taker is not None:
                    row.setLeft(row.right() - _TAKER + 3)
                    row.setLeft(text.draw_line(painter, row, [text.emblem(line.taker, 16)]).right())
                    points = Span(
                        terms.signed(line.points), 13, 700, theme.points_colour(line.points)
                    )
                    text.draw_line(painter, row, [points], text.RIGHT)
            for place, seat, card in self.places():
                self._draw_card(painter, place, seat, card)

    def _draw_card(self, painter: QPainter, place: QRectF, seat: int, card: Card) -> None:
        marks, face = self._marks, shapes.inset(place, 1)
        is_red = THEME.suit_colour(card.suit) != theme.INK
        fill, ink = theme.HOVER, theme.LOSS if is_red else theme.TEXT
        if seat == marks.seat:
            fill, ink = theme.PAPER, THEME.suit_colour(card.suit)
        label = terms.card_sign(card)
        if card == marks.parting:
            fill, ink, label = theme.GOLD, theme.INK, f"{label}*"
        if card in marks.mistakes:
            fill, ink, label = theme.RED, theme.TEXT, f"{label}?"
        shapes.box(painter, face, 4, fill)
        text.draw_line(painter, shapes.inset(face, 1, 3), [Span(label, 13, 700, ink)], text.CENTRE)
        if card == marks.current:
            shapes.box(painter, place, 5, None, theme.GOLD, width=2.5)
