"""The family's results over its evenings with real cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from rentz_desktop.coach.statistics import FamilyRow
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import decimal, tr
from rentz_desktop.ui.widgets.focus import Readout

_HEAD = 30
_ROW = 46
_NAME_SHARE = 0.37


def _cells(row: FamilyRow) -> tuple[str, ...]:
    return row.name, str(row.matches), str(row.wins), decimal(row.average_place, 1)


class FamilyTable(Readout):
    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[FamilyRow] = ()
        self._heads: tuple[str, ...] = ()

    def show_rows(self, title: str, rows: Sequence[FamilyRow]) -> None:
        self._rows = rows
        self._heads = tr("Player"), tr("Matches"), tr("Wins"), tr("Average place")
        said = (", ".join(map(" ".join, zip(self._heads, _cells(r), strict=True))) for r in rows)
        self.set_facts(title, ". ".join(said))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return THEME.size(0, _HEAD + _ROW * max(1, len(self._rows)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            if not self._rows:
                waiting = Span(tr("No match has ended yet"), colour=theme.MUTED)
                text.draw_line(painter, rect, [waiting], text.CENTRE)
                return
            heads = [Span(head, 13, 600, theme.MUTED) for head in self._heads]
            _draw_row(painter, shapes.row(rect, _HEAD / 2, _HEAD), heads)
            for index, row in enumerate(self._rows):
                line = QRectF(0, _HEAD + index * _ROW, rect.width(), _ROW)
                name, *figures = _cells(row)
                shapes.divider(painter, line, line.top())
                spans = [Span(name, 19, 700, is_name=True), *(Span(f, 19, 600) for f in figures)]
                _draw_row(painter, line, spans)


def _draw_row(painter: QPainter, line: QRectF, spans: Sequence[Span]) -> None:
    cell = shapes.inset(line, 4, 0)
    name_width = cell.width() * _NAME_SHARE
    width = (cell.width() - name_width) / (len(spans) - 1)
    cell.setWidth(name_width)
    text.draw_line(painter, cell, spans[:1])
    for span in spans[1:]:
        cell = QRectF(cell.right(), cell.top(), width, cell.height())
        text.draw_line(painter, cell.adjusted(10, 0, 0, 0), [span], text.RIGHT)
