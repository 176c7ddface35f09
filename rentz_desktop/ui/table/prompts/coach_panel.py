"""What the coach puts on the table: a panel beside the hand, and a mark on an action."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from rentz_desktop.engine.actions import Action, Pick
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.widgets.buttons import Pressable
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import Item, Sized, across, down, holder
from rentz_desktop.ui.widgets.panels import natural_height, scrolling

_SMALLEST_TYPE = 13
_LOWEST_WITH_TEXT, _LOWEST_WITH_TABLE = 170, 260  # A lower panel shows too little as it scrolls.
_UP_DOWN = Qt.Key.Key_Up, Qt.Key.Key_Down


class _Sign(Sized):
    def __init__(self, icon: str, colour: str) -> None:
        super().__init__(20, 20)
        self._icon, self._colour = icon, colour

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            images.draw_icon(painter, self._icon, rect.center(), 20, self._colour)


class _Words(QScrollArea):
    """A text and the notes or table under it, which scroll if given less than their height."""

    def __init__(self, label: Label, notes: Sequence[QLabel]) -> None:
        super().__init__()
        self._label, self._content = label, holder(down(label, *notes, gap=6))
        label.setVisible(bool(label.text()))
        scrolling(self._content, self)
        self.setSizePolicy(label.sizePolicy())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._content.heightForWidth(width)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def set_size(self, size: float) -> None:
        font = self._label.font()
        self._label.set_size(size)
        if self._label.font() != font:
            self.updateGeometry()


class CoachPanel(QWidget):
    """The coach's words. A screen reader says them only on Tab, since the whole room may hear."""

    def __init__(
        self,
        name: str,
        icon: str,
        title: str,
        said: str,
        *more: Item,
        colour: str = theme.GOLD,
        large: bool = False,
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setAccessibleDescription(said)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._colour = colour
        self._fitting: dict[object, float] = {}
        head = across(_Sign(icon, colour), gap=7).add(Label(title, 16, 700), stretch=1)
        column = down(head, gap=6, margins=(12, 11, 12, 11))
        self._size = THEME.by_size(15, 14) + 2 * large
        self._lowest = _LOWEST_WITH_TEXT if said else _LOWEST_WITH_TABLE + THEME.growth(25)
        notes = [item for item in more if isinstance(item, QLabel)]
        self._said = _Words(Label(said, self._size), notes)
        self.setLayout(column.add(self._said, *(item for item in more if item not in notes)))

    def type_size_in(self, room: QSize) -> float:
        """The largest type in which all of the panel fits, or 0 if even the smallest is too big."""
        key = room.width(), room.height(), THEME.text_scale, THEME.zoom
        if key not in self._fitting:  # Each try asks for a new layout, which leads back here.
            sizes = (self._size - step for step in range(int(self._size - self._smallest) + 1))
            self._fitting[key] = next((size for size in sizes if self._fits(size, room)), 0)
        return self._fitting[key]

    def is_readable_in(self, room: QSize) -> bool:
        """Whether the panel fits, or shows enough at a time as it scrolls."""
        return room.height() >= THEME.px(self._lowest) or bool(self.type_size_in(room))

    def fit(self, room: QSize) -> None:
        """Make a long reason smaller if it would not fit."""
        self._said.set_size(self.type_size_in(room) or self._smallest)

    @property
    def _smallest(self) -> float:
        return _SMALLEST_TYPE / THEME.text_scale

    def _fits(self, size: float, room: QSize) -> bool:
        self._said.set_size(size)
        return natural_height(self, room.width()) <= room.height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows scroll a reason or a table that does not fit."""
        event.ignore()
        if self._said.verticalScrollBar().maximum() and event.key() in _UP_DOWN:
            self._said.keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.TEXT if self.hasFocus() else self._colour
        with shapes.painting(self) as (painter, rect):
            shapes.box(painter, rect, 14, theme.PANEL, edge, width=2)


class HintMark(QWidget):
    """A bulb on the corner of a button."""

    def __init__(self, button: QWidget) -> None:
        super().__init__(button)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.installEventFilter(self)
        self.resize(button.size())
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            size = min(32, 0.45 * rect.height())  # On a low button, more would cover its label.
            centre = QPointF(size / 2 + 1, size / 2 + 1)
            disc = images.square(centre, size)
            shapes.box(painter, disc, size / 2, theme.GOLD, theme.INK, width=2)
            images.draw_icon(painter, "bulb", centre, size * 5 / 8, theme.INK)


def mark_button(prompt: QWidget, action: Action) -> HintMark | None:
    """Mark the button that takes an action, or that leads to it."""
    button = prompt.findChild(Pressable, str(action))
    if button is None and isinstance(action, Pick) and action.blind:
        button = prompt.findChild(Pressable, "blind")
    return HintMark(button) if button else None
