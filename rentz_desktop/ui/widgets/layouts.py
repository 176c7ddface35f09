"""Layouts whose spacing follows the theme's zoom."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QSizePolicy, QWidget

from rentz_desktop.ui.graphics.theme import THEME

Margins = float | tuple[float, float, float, float]
Item = QWidget | QLayout | None  # None is a stretch.


class Box(QBoxLayout):
    """A row or a column, with its gap and margins in design pixels. See `across` and `down`."""

    def __init__(
        self, direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: float, margins: Margins
    ) -> None:
        super().__init__(direction)
        self._gap = gap
        self._margins = margins if isinstance(margins, tuple) else (margins,) * 4
        self.add(*items)
        self.rescale()

    def add(self, *items: Item, stretch: int = 0) -> "Box":
        for item in items:
            if item is None:
                self.addStretch(1)
            elif isinstance(item, QLayout):
                self.addLayout(item, stretch)
            else:
                self.addWidget(item, stretch)
        return self

    def rescale(self) -> None:
        self.setSpacing(THEME.px(self._gap))
        self.setContentsMargins(*map(THEME.px, self._margins))


def across(*items: Item, gap: float = 10, margins: Margins = 0) -> Box:
    return Box(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def down(*items: Item, gap: float = 10, margins: Margins = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def holder(layout: QLayout) -> QWidget:
    """A widget around a layout, to show or hide it as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Sized(QWidget):
    """A widget of a fixed size in design pixels. It paints nothing, so it can serve as a gap."""

    def __init__(self, width: float = 0, height: float = 0) -> None:
        super().__init__()
        self._size = width, height
        fixed, free = QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred
        self.setSizePolicy(fixed if width else free, fixed)

    def sizeHint(self) -> QSize:
        return THEME.size(*self._size)


def restyle(root: QWidget) -> None:
    """Tell every widget under `root` that the theme has changed."""
    for box in root.findChildren(Box):
        box.rescale()
    for widget in root.findChildren(QWidget):
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
