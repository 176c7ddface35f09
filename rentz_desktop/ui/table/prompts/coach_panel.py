"""What the coach puts on the table: a panel beside the hand, and a mark on an action."""

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.actions import Action, Pick
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.widgets.buttons import Pressable
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import Item, Sized, across, down
from rentz_desktop.ui.widgets.panels import natural_height


class _Sign(Sized):
    def __init__(self, icon: str, colour: str) -> None:
        super().__init__(20, 20)
        self._icon, self._colour = icon, colour

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            images.draw_icon(painter, self._icon, rect.center(), 20, self._colour)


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
        self._fitted_for: object = None
        head = across(_Sign(icon, colour), gap=7).add(Label(title, 16, 700), stretch=1)
        column = down(head, gap=6, margins=(12, 11, 12, 11))
        self._size = THEME.by_size(15, 14) + 2 * large
        self._said = Label(said, self._size) if said else None
        if self._said:
            column.add(self._said)
        self.setLayout(column.add(*more))

    def fit(self, room: QSize) -> None:
        """Make a long reason smaller if it would not fit, but no smaller than at 100% text size."""
        if self._said is None or (room, THEME.text_scale) == self._fitted_for:
            return
        self._fitted_for, size = (room, THEME.text_scale), self._size
        self._said.set_size(size)
        while natural_height(self, room.width()) > room.height():
            if (size := size - 1) * THEME.text_scale < self._size:
                break
            self._said.set_size(size)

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
        with shapes.painting(self) as (painter, _):
            centre = QPointF(17, 17)
            shapes.box(painter, images.square(centre, 32), 16, theme.GOLD, theme.INK, width=2)
            images.draw_icon(painter, "bulb", centre, 20, theme.INK)


def mark_button(prompt: QWidget, action: Action) -> HintMark | None:
    """Mark the button that takes an action, or that leads to it."""
    button = prompt.findChild(Pressable, str(action))
    if button is None and isinstance(action, Pick) and action.blind:
        button = prompt.findChild(Pressable, "blind")
    return HintMark(button) if button else None
