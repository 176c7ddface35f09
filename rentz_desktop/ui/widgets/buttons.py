"""Buttons. A double click counts once and a held key once, so no slip answers two questions."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from rentz_desktop.ui.graphics import shapes, text, theme
from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import tr

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PRESS_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)
ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Pressable(QAbstractButton):
    """A button that subclasses paint. It sets no text, so an "&" in a label makes no shortcut."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.shows_focus = False
        self.confirms = False  # A first click only selects it.
        self._is_cancelled = False  # Whether the present mouse press will be ignored.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def is_lit(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.shows_focus)

    @property
    def appearance(self) -> tuple[bool, ...]:
        """All that the pointer and the keyboard change in how the button is painted."""
        return self.isEnabled(), self.is_lit, self.isDown(), self.shows_focus

    def on_click(self, act: Callable[[], object]) -> None:
        self.clicked.connect(lambda: self.select() if self._awaits_selection else act())

    def select(self) -> None:
        self.clearFocus()
        self.setFocus(Qt.FocusReason.TabFocusReason)

    @property
    def _awaits_selection(self) -> bool:
        return self.confirms and not self.shows_focus

    def cancel_press(self) -> None:
        """If the mouse is holding the button down, letting go will do nothing."""
        self._is_cancelled = True
        self.setDown(False)

    def hitButton(self, position: QPoint) -> bool:
        return not self._is_cancelled and super().hitButton(position)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_cancelled = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.autoRepeat():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.shows_focus = event.reason() in _BY_KEY
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.shows_focus = False
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            self.draw(painter, rect)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Paint in design pixels. Without an override, the button is transparent."""

    def draw_focus(self, painter: QPainter, rect: QRectF, radius: float = 10) -> None:
        if self.shows_focus:
            shapes.focus_ring(painter, rect, radius)


class Look(Enum):
    PLAIN = auto()
    GOLD = auto()
    RED = auto()
    BARE = auto()


class Button(Pressable):
    def __init__(
        self,
        label: str = "",
        act: Callable[[], object] | None = None,
        look: Look = Look.PLAIN,
        *,
        name: str = "",
        icon: str = "",
        key: str = "",
        height: float = 42,
    ) -> None:
        super().__init__()
        self.look, self.key = look, key
        self._label, self._icon, self._height = "", icon, height
        self._painting = KeptPainting()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_label(label)
        if act:
            self.on_click(act)

    def set_label(self, label: str, *, shown: bool = True) -> None:
        if (self.accessibleName(), self._label) == (label, label if shown else ""):
            return
        self._label = label if shown else ""
        self.setAccessibleName(label)
        self.setToolTip("" if shown else text.plain_tip(label))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        if not self._label:
            return THEME.size(self._height, self._height)
        padding = 16 if self.look is Look.BARE else THEME.by_size(32, 24)
        width = text.line_width(self._spans(theme.TEXT)) + self._key_width() + padding
        return THEME.size(width, self._height)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        narrowest = round(hint.width() * 0.85 / THEME.text_scale)
        return QSize(max(hint.height(), narrowest), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.paint(self, (self._label, self.key, self.look, self.appearance), self.draw)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = draw_face(painter, rect, self.look, self)
        room = shapes.inset(rect, 5, 0).adjusted(0, 0, -self._key_width(), 0)
        used = text.draw_line(painter, room, self._spans(colour), text.CENTRE)
        if self.key:
            cap = QRectF(used.right() + 10, rect.center().y() - 11, self._key_width() - 10, 22)
            shapes.box(painter, cap, 5, None, theme.tinted(colour, 0.55))
            text.draw_line(painter, cap, [Span(self.key, 12, 600, colour)], text.CENTRE)
        self.draw_focus(painter, rect)

    def _spans(self, colour: str) -> list[Span]:
        size = 17 if self._height > 44 else 15
        label = Span(self._label, size, 600, colour, gap=7 if self._icon else 0)
        return [text.icon(self._icon, 20, colour), label] if self._icon else [label]

    def _key_width(self) -> float:
        return text.line_width([Span(self.key, 12, 600)]) + 24 if self.key else 0


def default_button(label: str, act: Callable[[], object], name: str, height: float = 42) -> Button:
    """The gold button that Enter presses, with that key shown on it."""
    return Button(label, act, Look.GOLD, name=name, key=tr("Enter"), height=height)


def draw_face(painter: QPainter, rect: QRectF, look: Look, button: Pressable) -> str:
    """Paint a button's background. Returns the colour for what stands on it."""
    if not button.isEnabled():
        if look is not Look.BARE:
            shapes.box(painter, rect, 10, theme.PANEL, theme.LINE, dashed=True)
        return "#7F908B"
    fill, edge, colour = {
        Look.PLAIN: (theme.RAISED, theme.LINE, theme.TEXT),
        Look.GOLD: (theme.GOLD, None, theme.INK),
        Look.RED: (theme.RED, None, theme.TEXT),
        Look.BARE: (theme.RAISED, None, theme.TEXT),
    }[look]
    light = 88 if button.isDown() else 100
    if button.is_lit and not button.isDown():
        light = 145 if fill == theme.RAISED else 108
    if look is not Look.BARE or light != 100:
        shapes.box(painter, rect, 10, QColor(fill).lighter(light), edge)
    return colour
