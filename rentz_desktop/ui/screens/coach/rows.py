"""A list of things to open, each with two lines of text and a figure."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.scoresheet.sheet_model import ROOT, Index
from rentz_desktop.ui.widgets.buttons import PRESS_KEYS


@dataclass(frozen=True, slots=True)
class Row:
    value: object
    title: str
    detail: str
    figure: str = ""
    colour: str = theme.TEXT  # The colour of the figure.
    stands_out: bool = False


class RowsModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[Row] = ()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        row = self.rows[index.row()]
        return ". ".join(filter(None, (row.title, row.detail, row.figure)))


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: RowsModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return THEME.size(0, 58 + THEME.growth(8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, state = self._model.rows[index.row()], QStyle.StateFlag
        fill = theme.HOVER if option.state & state.State_MouseOver else theme.RAISED
        edge, width = (theme.GOLD, 2.5) if option.state & state.State_HasFocus else (theme.LINE, 1)
        with shapes.zoomed(painter, option.rect) as area:
            shapes.box(painter, shapes.inset(area, 2, 3), 10, fill, edge, width=width)
            room = shapes.inset(area, 12, 0)
            figure = [Span(row.figure, 22 if row.stands_out else 17, 700, row.colour)]
            figure.append(text.icon("next", 16, theme.MUTED, gap=4))
            room.setRight(text.draw_line(painter, room, figure, text.RIGHT).left() - 6)
            title = Span(row.title, 15, 700, theme.GOLD if row.stands_out else theme.TEXT)
            text.draw_line(painter, shapes.row(room, area.height() * 0.33), [title])
            detail = Span(row.detail, 14, 400, theme.MUTED)
            text.draw_line(painter, shapes.row(room, area.height() * 0.68), [detail])


class Rows(QListView):
    opened = Signal(object)  # A row's value.

    def __init__(self, name: str) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName(name)
        self.rows = RowsModel(self)
        self.setModel(self.rows)
        self.setItemDelegate(_Delegate(self.rows))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Keep the selection and the scroll position while the list grows."""
        current, scrolled = max(0, self.currentIndex().row()), self.verticalScrollBar().value()
        self.rows.show_rows(rows)
        self.setCurrentIndex(self.rows.index(min(current, len(rows) - 1)))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._open(self.currentIndex())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done all that a double click should."""

    def _open(self, index: Index) -> None:
        if index.isValid():
            self.opened.emit(self.rows.rows[index.row()].value)
