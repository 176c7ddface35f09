"""The score sheet, and the line of totals under it."""

from itertools import product

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from rentz_desktop.engine.sheet import places
from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.bidi import isolated
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.focus import Readout

from .painted_view import PaintedView
from .scores_model import TotalsModel
from .sheet_model import Index, Role

_NARROW = 106  # Below this, a cell has the round's points above the total instead of beside it.
_GAP = 10  # At least this much stays free between two totals.
_USUAL_DIGITS = 5  # With the sign. Longer numbers get more room.


class ScoreSheetView(PaintedView):
    _growth = 1.0  # How much wider than usual the longest total is.

    def reset(self) -> None:
        super().reset()
        model = self.model()
        cells = product(range(model.rowCount()), range(1, model.columnCount()))
        longest = max((len(model.index(*cell).data() or "") for cell in cells), default=0)
        self._growth = max(1, longest / _USUAL_DIGITS)

    @property
    def _is_stacked(self) -> bool:
        return self.columnWidth(1) < THEME.px(_NARROW * self._growth)

    def label_width(self, width: float) -> float:
        return min(260, max(178, width * 0.32))

    def row_height(self, height: float) -> float:
        return 40 + THEME.growth(14)

    def draw_seat(self, painter: QPainter, rect: QRectF, seat: int, name: str) -> None:
        room, label = shapes.inset(rect, 6, 0), Span(name, 16, 700, gap=6, is_name=True)
        if rect.width() < _NARROW:
            text.draw_line(painter, shapes.row(room, 13), [text.emblem(seat, 22)], text.RIGHT)
            text.draw_line(
                painter, shapes.row(room, 35), [Span(name, 13, 700, is_name=True)], text.RIGHT
            )
        else:
            text.draw_line(painter, room, [text.emblem(seat, 26), label], text.RIGHT)

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        number = index.sibling(index.row(), 0).data(Role.ROUND)
        new_circuit = number and (number - 1) % (self.model().columnCount() - 1) == 0
        shapes.divider(painter, rect, 0.6, theme.LINE if new_circuit else theme.RAISED)
        if index.column():
            painter.fillRect(QRectF(0, 0, 1, rect.height()), theme.HOVER)
            self._draw_score(painter, shapes.inset(rect, 6, 0), index)
        elif number:
            self._draw_round(painter, rect, index)
        else:
            note = Span(index.data(), 15, 600, theme.GOLD, is_name=True)
            text.draw_line(painter, rect.adjusted(30, 0, -4, 0), [note])

    def _draw_round(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        """The contract, over its chooser and any remark."""
        number = Span(str(index.data(Role.ROUND)), 13, colour=theme.MUTED)
        text.draw_line(painter, QRectF(0, 0, 24, rect.height()), [number], text.RIGHT)
        room, factor = rect.adjusted(30, 0, -4, 0), index.data(Role.NEVE)
        above, below = (shapes.row(room, rect.height() * at, 17) for at in (0.29, 0.73))
        style = (400, theme.MUTED) if factor is None else (600, theme.TEXT)
        title = [Span(index.data(), 15, *style, is_name=True)]
        if factor:
            title.append(Span(f"×{factor}", 13, 700, theme.LOSS, gap=6))
        text.draw_line(painter, above, title)
        chooser = Span(index.data(Role.CHOOSER), 13, 400, theme.MUTED, gap=4, is_name=True)
        spans = [text.emblem(index.data(Role.SEAT), 14), chooser]
        if remark := index.data(Role.REMARK):
            # The name gives way first. The tooltip and the round's own page have both in full.
            said = Span(remark, 13, 600, theme.LOSS, is_name=True)
            named = below.adjusted(0, 0, -min(text.line_width([said]), 0.65 * below.width()), 0)
            below.setLeft(text.draw_line(painter, named, spans).right() + 6)
            spans = [said]
        text.draw_line(painter, below, spans)

    def _draw_score(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        if (points := index.data(Role.POINTS)) is None:
            return
        change = Span(terms.signed(points) if points else "·", 12, 600, theme.points_colour(points))
        if self._is_stacked:
            above, below = (shapes.row(rect, rect.height() * at, 17) for at in (0.28, 0.7))
        else:
            above = rect.adjusted(0, 0, -min(62 * self._growth, rect.width() * 0.6), 0)
            below = rect.adjusted(above.width() + 3, 0, 0, 0)
        text.draw_line(painter, above, [change], text.RIGHT)
        text.draw_line(painter, below, [Span(index.data(), 16, 600)], text.RIGHT)


class TotalsLine(Readout):
    """The last row of the totals, under the sheet's columns."""

    def __init__(self, sheet: ScoreSheetView, totals: TotalsModel) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._sheet, self._model = sheet, totals
        totals.modelReset.connect(self._describe)
        sheet.horizontalHeader().sectionResized.connect(self._describe)

    def sizeHint(self) -> QSize:
        return THEME.size(0, 58)

    def _totals(self) -> list[int]:
        row, seats = self._model.rowCount() - 1, range(self._model.columnCount())
        return [self._model.index(row, seat).data(Role.TOTAL) for seat in seats]

    def _describe(self) -> None:
        across = Qt.Orientation.Horizontal
        listed = ", ".join(
            f"{isolated(str(self._model.headerData(seat, across)))} {terms.number(total)}"
            for seat, total in enumerate(self._totals())
        )
        self.setAccessibleName(tr("Total") + ": " + listed)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        totals = self._totals()
        digits = max(_USUAL_DIGITS, *(len(terms.number(total)) for total in totals))
        with shapes.painting(self) as (painter, rect):
            shapes.divider(painter, rect, 1, theme.GOLD)
            text.draw_line(painter, shapes.inset(rect, 6, 0), [Span(tr("Total"), 20, 700)])
            for seat, (total, place) in enumerate(zip(totals, places(totals), strict=True)):
                left = self._sheet.columnViewportPosition(seat + 1) / THEME.zoom
                cell = QRectF(left, 0, self._sheet.columnWidth(seat + 1) / THEME.zoom - 6, 58)
                painter.fillRect(QRectF(left, 3, 1, 55), theme.HOVER)
                cell.setLeft(left + _GAP)
                first, size = place == 1, min(28, cell.width() / (0.68 * digits))
                number = Span(terms.number(total), size, 700, theme.GOLD if first else theme.TEXT)
                rank = Span(terms.place(place), 12, 600, theme.GOLD if first else theme.MUTED)
                text.draw_line(painter, shapes.row(cell, 24), [number], text.RIGHT)
                text.draw_line(painter, shapes.row(cell, 47), [rank], text.RIGHT)
