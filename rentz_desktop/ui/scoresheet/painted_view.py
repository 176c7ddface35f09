"""A table view whose cells and header are painted in design pixels."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME

from .sheet_model import Index, Role, SheetModel


class _Header(QHeaderView):
    def __init__(self, view: "PaintedView") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return THEME.size(0, self._view.HEAD)

    def paintSection(self, painter: QPainter, area: QRect, section: int) -> None:
        label = self.model().headerData(section, self.orientation())
        seat = self.model().headerData(section, self.orientation(), Role.SEAT)
        painter.fillRect(area, QColor(theme.PANEL))
        with shapes.zoomed(painter, area) as rect:
            if seat is None:
                text.draw_line(painter, shapes.inset(rect, 6, 0), [text.caption(label)])
            else:
                self._view.draw_seat(painter, rect, seat, label)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "PaintedView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        with shapes.zoomed(painter, option.rect) as rect:
            self._view.draw_cell(painter, rect, index)
            if option.state & QStyle.StateFlag.State_HasFocus:
                shapes.box(painter, rect, 6, None, theme.GOLD, width=2)


class PaintedView(QTableView):
    """The first column holds labels, and the others share the rest of the width."""

    HEAD = 48

    def __init__(self, model: SheetModel) -> None:
        super().__init__()
        self.setHorizontalHeader(_Header(self))
        self.setItemDelegate(_Delegate(self))
        self.setModel(model)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        model.modelReset.connect(self._fit)

    def label_width(self, width: float) -> float:
        raise NotImplementedError

    def row_height(self, height: float) -> float:
        raise NotImplementedError

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        raise NotImplementedError

    def draw_seat(self, painter: QPainter, rect: QRectF, seat: int, name: str) -> None:
        text.draw_line(painter, shapes.row(rect, 13), [text.emblem(seat, 22)], text.CENTRE)
        label = Span(name, 12, 600, theme.MUTED, is_name=True)
        text.draw_line(painter, shapes.inset(shapes.row(rect, 35), 2, 0), [label], text.CENTRE)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.model():
            self._fit()

    def _fit(self) -> None:
        size, columns = self.viewport().size(), self.model().columnCount()
        labels = THEME.px(self.label_width(size.width() / THEME.zoom))
        for column in range(columns):
            self.setColumnWidth(
                column, (size.width() - labels) // (columns - 1) if column else labels
            )
        height = self.row_height(size.height() / THEME.zoom) * THEME.zoom
        self.verticalHeader().setDefaultSectionSize(int(height))
