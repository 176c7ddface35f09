"""Qt's own input widgets, painted in the game's look."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPalette, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QRadioButton,
    QSizePolicy,
    QWidget,
)

from rentz_desktop.ui.graphics import images, shapes, text, theme
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import tr

from .buttons import ARROWS, Pressable
from .labels import Caption, Label
from .layouts import Box, across, down

_Value = TypeVar("_Value")
CHOSEN = "#EAE2CE"
_MOST_IN_A_ROW = 9


def field_height() -> float:
    return THEME.by_size(40, 36) + THEME.growth(6)


def make_transparent(widget: QWidget) -> None:
    palette = widget.palette()
    for role in (QPalette.ColorRole.Base, QPalette.ColorRole.Window):
        palette.setColor(role, Qt.GlobalColor.transparent)
    widget.setPalette(palette)


def draw_field(widget: QWidget, focused: bool, wrong: bool = False) -> None:
    edge = theme.LOSS if wrong else theme.GOLD if focused else theme.LINE
    with shapes.painting(widget) as (painter, rect):
        shapes.box(painter, rect, 10, theme.RAISED, edge, width=2 if focused or wrong else 1.2)


def explained(title: str, note: str, control: QWidget) -> Box:
    """A row with a control's name and meaning beside it."""
    words = down(Label(title, 16, 700), gap=0)
    if note:
        words.add(Label(note, 13, colour=theme.MUTED))
    return across().add(words, stretch=1).add(control)


class Field(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.is_wrong = False
        self.setFrame(False)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        make_transparent(self)
        self._restyle()

    def mark(self, problem: str) -> None:
        """Show the field as wrong while there is a problem."""
        self.is_wrong = bool(problem)
        self.setAccessibleDescription(problem)
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(160, field_height())

    def minimumSizeHint(self) -> QSize:
        return THEME.size(150 + THEME.growth(70), field_height())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._restyle()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_field(self, self.hasFocus(), self.is_wrong)
        super().paintEvent(event)

    def _restyle(self) -> None:
        self.setFont(THEME.font(16, 600))
        self.setTextMargins(THEME.px(10), 0, THEME.px(8), 0)


class Segment(QRadioButton):
    """One of the options of `Segments`."""

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self._take_tab(False)
        self.toggled.connect(self._take_tab)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def _take_tab(self, chosen: bool) -> None:
        """Tab stops once in a row of segments, and the arrows move within it."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def sizeHint(self) -> QSize:
        width = text.line_width([Span(self.text(), 15, 700)]) + 18
        return THEME.size(max(36, width), field_height() - 8)

    def minimumSizeHint(self) -> QSize:
        width = text.line_width([Span(self.text(), 13, 700)], usual=True) + 10 + THEME.growth(8)
        return THEME.size(max(26, width), field_height() - 8)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self.isChecked()
        fill = CHOSEN if chosen else theme.HOVER if self.underMouse() else None
        with shapes.painting(self) as (painter, rect):
            shapes.box(painter, rect, 7, fill, theme.GOLD if self.hasFocus() else None, width=3)
            self.draw(painter, rect, theme.INK if chosen else theme.MUTED)

    def draw(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        """Paint what stands on the segment, in design pixels."""
        label = Span(self.text(), 15, 700 if self.isChecked() else 400, colour)
        text.draw_line(painter, shapes.inset(rect, 3 + THEME.growth(4), 0), [label], text.CENTRE)


class Segments(QFrame, Generic[_Value]):
    """One choice among a few, side by side. As a frame, it has its name said by screen readers."""

    changed = Signal()

    def __init__(self, name: str, labels: Mapping[_Value, str | Segment], value: _Value) -> None:
        """An option that needs more than a label brings its own `Segment`."""
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.buttons = {
            option: Segment(label) if isinstance(label, str) else label
            for option, label in labels.items()
        }
        self._rows = across(*self.buttons.values(), gap=0), across(gap=0)
        self._rows[1].addStretch(0)  # An empty row would squeeze the first to its narrowest.
        self.setLayout(down(*self._rows, gap=0, margins=4))
        self.set_value(value)
        for button in self.buttons.values():
            button.clicked.connect(partial(self._on_clicked, button))

    def value(self) -> _Value:
        return next(option for option, button in self.buttons.items() if button.isChecked())

    def set_value(self, value: _Value) -> None:
        self.buttons[value].setChecked(True)

    def show_only(self, options: Collection[_Value]) -> None:
        """Hide the other options. Many take two rows, with more in the first."""
        in_first = len(options) if len(options) <= _MOST_IN_A_ROW else len(options) * 3 // 5
        for option, button in self.buttons.items():
            button.setVisible(option in options)
        for index, option in enumerate(options):
            if index < in_first:
                self._rows[0].add(self.buttons[option])
            else:
                self._rows[1].add(self.buttons[option], stretch=1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := ARROWS.get(Qt.Key(event.key()))) is None:
            event.ignore()
            return
        shown = [button for button in self.buttons.values() if button.isVisible()]
        button = shown[(shown.index(self.buttons[self.value()]) + step) % len(shown)]
        button.setFocus(Qt.FocusReason.TabFocusReason)
        button.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            shapes.box(painter, rect, 10, theme.SUNKEN, theme.LINE)

    def _on_clicked(self, button: Segment, checked: bool = True) -> None:
        if any(other.hasFocus() for other in self.buttons.values()):
            button.setFocus()  # Or the option that was chosen before would keep its ring.
        self.changed.emit()


class Switch(QCheckBox):
    def __init__(self, on: bool) -> None:
        super().__init__()
        self.setChecked(on)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def explained(self, title: str, note: str) -> Box:
        self.setAccessibleName(title)
        self.setAccessibleDescription(note)
        return explained(title, note, self)

    def sizeHint(self) -> QSize:
        return THEME.size(70, 36)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        on, focused = self.isChecked(), self.hasFocus()
        colour = theme.INK if on else theme.MUTED
        with shapes.painting(self) as (painter, area):
            painter.setOpacity(1 if self.isEnabled() else 0.75)
            rect, edge = shapes.inset(area, 0, 2), theme.GOLD if focused else theme.LINE
            fill = CHOSEN if on else theme.SUNKEN
            shapes.box(painter, rect, 16, fill, edge, width=3 if focused else 1.2)
            knob = QPointF(rect.right() - 16 if on else 16, rect.center().y())
            shapes.box(painter, images.square(knob, 22), 11, colour)
            room = QRectF(6 if on else 28, rect.top(), rect.width() - 34, rect.height())
            label = Span(tr("On") if on else tr("Off"), 12, 700, colour)
            text.draw_line(painter, room, [label], text.CENTRE)


class Chip(Pressable):
    """A word that is ticked or not."""

    def __init__(self, label: str, on: bool) -> None:
        super().__init__()
        self.set_label(label)
        self.setCheckable(True)
        self.setChecked(on)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_label(self, label: str, *, is_name: bool = False) -> None:
        """A label that `is_name` was typed by the user, and may be cut short."""
        self._is_name = is_name
        self.setAccessibleName(label)
        self.update()

    def sizeHint(self) -> QSize:
        return THEME.size(120, field_height() - 4)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        on = self.isChecked()
        fill = CHOSEN if on else theme.HOVER if self.is_lit else theme.SUNKEN
        shapes.box(painter, rect, 8, fill, None if on else theme.LINE)
        colour = theme.INK if on else theme.MUTED
        spans = [text.icon("check" if on else "plus", 15, colour)]
        spans.append(Span(self.accessibleName(), 14, 600, colour, gap=5, is_name=self._is_name))
        text.draw_line(painter, shapes.inset(rect, 8, 0), spans)
        self.draw_focus(painter, rect, 8)


class Dropdown(QComboBox):
    """A list that drops down. The wheel scrolls the page past it, and never changes its choice."""

    design_width = 160

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Qt's default lets the wheel focus it.

    def setAccessibleName(self, name: str) -> None:
        """On Linux, Qt gives screen readers the chosen item in place of a list's name."""
        super().setAccessibleName(name)
        self.setAccessibleDescription(name)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def sizeHint(self) -> QSize:
        return THEME.size(self.design_width, field_height())

    def minimumSizeHint(self) -> QSize:
        return THEME.size(110, field_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_field(self, self.hasFocus())
        with shapes.painting(self) as (painter, rect):
            label = Span(self.currentText(), 16, 600, is_name=True)
            text.draw_line(painter, rect.adjusted(14, 0, -36, 0), [label])
            arrow = QPointF(rect.right() - 22, rect.center().y())
            images.draw_icon(painter, "down", arrow, 18, theme.TEXT)


def captioned(caption: str, widget: QWidget) -> Box:
    """An input under its caption, which is also its name for screen readers."""
    widget.setAccessibleName(caption)
    return down(Caption(caption), widget, gap=5)
