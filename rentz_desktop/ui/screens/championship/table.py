"""The standings as a painted table, for the screen and for the picture."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.coach.championship import Championship, StandingsRow
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import championship as words
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

_RANK_WIDTH = 44
_FIGURE_SHARES = (0.12, 0.11, 0.12, 0.15, 0.12)  # Of the table's width.
_TALLEST_ROW = 68


def _lowest_row() -> float:
    return 38 + THEME.growth(8)


class StandingsTable(Readout):
    """The rows of the standings. Their `heads` are a widget apart, which need not scroll."""

    def __init__(self) -> None:
        super().__init__()
        self.heads = _Heads(self)
        self._shown: Championship | None = None

    def show_standings(self, shown: Championship) -> None:
        self._shown = shown
        self.heads.show_labels(words.figure_heads(shown))
        self.set_facts(tr("Standings"), ". ".join(words.standings_lines(shown)))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, _lowest_row() * len(self._shown.rows if self._shown else ()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.heads.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (shown := self._shown) or not shown.rows:
            return
        with shapes.painting(self) as (painter, rect):
            height = min(_TALLEST_ROW, rect.height() / len(shown.rows))
            step = height * THEME.zoom
            first, last = int(event.rect().top() / step), int(event.rect().bottom() / step)
            for index, row in enumerate(shown.rows[first : last + 1], first):
                line = QRectF(0, index * height, rect.width(), height)
                if index % 2 == 0:
                    shapes.box(painter, line, 8, theme.RAISED)
                _draw_row(painter, line, *_cells(shown, row, 22 if height > 56 else 18))


class _Heads(QWidget):
    """The headings over the columns of a table."""

    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self._table = table
        self._labels: Sequence[str] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_labels(self, labels: Sequence[str]) -> None:
        self._labels = labels
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(0, 24 + THEME.growth(4))

    def paintEvent(self, event: QPaintEvent) -> None:
        name, *heads = (Span(each, 14, 600, theme.MUTED) for each in (tr("Player"), *self._labels))
        with shapes.painting(self) as (painter, rect):
            rect.setWidth(self._table.width() / THEME.zoom)
            _draw_row(painter, rect, Span(), [name], heads)


def _cells(
    shown: Championship, row: StandingsRow, size: float
) -> tuple[Span, list[Span], list[Span]]:
    """A row's rank, name and figures. Whoever leads has a crown, and is in gold."""
    colour = theme.GOLD if row.rank == 1 else theme.TEXT
    name = [Span(row.name, size, 700, colour, is_name=True)]
    if row.rank == 1:
        name.append(text.icon("crown", size, colour, gap=8))
    points, *others = map(terms.number, words.figures(shown, row))
    figures = [Span(points, size + 2, 700, colour), *(Span(each, size - 1) for each in others)]
    if shown.has_stake:
        figures[-1] = Span(terms.signed(row.stake), size - 1, 600, theme.points_colour(row.stake))
    return Span(str(row.rank), size - 1, 600, theme.MUTED), name, figures


def _draw_row(
    painter: QPainter, line: QRectF, rank: Span, name: Sequence[Span], figures: Sequence[Span]
) -> None:
    room = line.adjusted(0, 0, -14, 0)
    widths = [room.width() * share for share in _FIGURE_SHARES]
    for figure, width in reversed([*zip(figures, widths, strict=False)]):
        cell = room.adjusted(room.width() - width + 8, 0, 0, 0)
        text.draw_line(painter, cell, [figure], text.RIGHT)
        room.setRight(room.right() - width)
    text.draw_line(painter, QRectF(0, line.top(), _RANK_WIDTH, line.height()), [rank], text.RIGHT)
    text.draw_line(painter, room.adjusted(_RANK_WIDTH + 14, 0, 0, 0), name)
