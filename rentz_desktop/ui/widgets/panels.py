"""Panels, and dialogs that lie over the window instead of opening another."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QLayout, QScrollArea, QWidget

from rentz_desktop.ui.graphics import shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import tr

from .buttons import ENTER_KEYS, Button, Look, default_button
from .labels import Label
from .layouts import Box, Item, across, down, holder


class Panel(QFrame):
    def __init__(self, layout: QLayout | None = None, *, band: bool = False) -> None:
        super().__init__()
        self._band = band
        if layout:
            self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            shapes.panel(painter, rect, self._band)


def scrolling(content: QWidget, area: QScrollArea | None = None) -> QScrollArea:
    """An area that scrolls if its content is too tall, and that otherwise does not show."""
    area = area or QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def natural_height(widget: QWidget, width: int) -> int:
    height = widget.heightForWidth(width)
    return height if height > 0 else widget.sizeHint().height()


def centred(size: QSize, within: QRect) -> QRect:
    rect = QRect(within.topLeft(), size)
    rect.moveCenter(within.center())
    return rect


class Dialog(QDialog):
    """A titled panel over a dimmed window. A body that is too tall for the window scrolls."""

    def __init__(self, window: QWidget, title: str, width: float) -> None:
        super().__init__(window)
        self.setWindowFlags(Qt.WindowType.SubWindow)  # Qt keeps Tab inside a subwindow.
        self.setAccessibleName(title)
        self.default: Button | None = None
        self._width, self._is_done = width, False
        close = Button(act=self.dismiss, look=Look.BARE, name="close", icon="close", height=36)
        close.set_label(tr("Close"), shown=False)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._head = across().add(Label(title, THEME.by_size(28, 24), 700), stretch=1).add(close)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setMinimumHeight(1)  # Otherwise a short body takes room from the title.
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._column = down(self._head, gap=12, margins=(24, 22, 24, 20))
        self._column.add(self._scroll, stretch=1)
        self._panel = Panel(self._column, band=True)
        self._panel.setParent(self)
        self._panel.installEventFilter(self)  # A footer grows when it says what is wrong.
        window.installEventFilter(self)
        self.finished.connect(self.deleteLater)

    @property
    def has_unsaved_work(self) -> bool:
        """Whether something has been entered here that closing would lose."""
        return False

    def accept_button(self, label: str, name: str) -> Button:
        """A gold button that closes the dialog, and that Enter presses."""
        self.default = default_button(label, self.accept, name)
        return self.default

    def cancel_button(self) -> Button:
        return Button(tr("Cancel"), self.reject, name="cancel")

    def say(self, words: str) -> Box:
        """A body that begins with a message, which screen readers say when the dialog opens."""
        self.setAccessibleDescription(words)
        return down(Label(words, 16))

    def fill(self, body: QLayout, *footer: Item, default: Button | None = None) -> None:
        self._body = holder(body)
        self._body.installEventFilter(self)
        self._scroll.setWidget(self._body)
        self._footer = across(*footer, margins=(0, 4 if footer else 0, 0, 0))
        self._column.add(self._footer)
        self.default = default or self.default

    def present(self) -> None:
        self.show()
        self._place()
        self.raise_()
        (self.default or self).setFocus()

    def done(self, result: int) -> None:
        """Close the dialog. Only the first result counts."""
        if not self._is_done:
            self._is_done = True
            super().done(result)

    def dismiss(self) -> None:
        """What Esc and the cross do."""
        self.reject()

    def scroll_to(self, widget: QWidget) -> None:
        """Bring a part of the body into view, once the dialog has made room for it."""
        QTimer.singleShot(0, widget, lambda: self._scroll.ensureWidgetVisible(widget, 0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        wanted = QEvent.Type.Resize if watched is self.parent() else QEvent.Type.LayoutRequest
        if event.type() == wanted and self.isVisible():
            self._place()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        super().focusNextPrevChild(forward)
        if (focused := self.focusWidget()) and self._body.isAncestorOf(focused):
            self._scroll.ensureWidgetVisible(focused)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in ENTER_KEYS and self.default:
            self.default.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.tinted("#030B0B", 0.72))

    def _place(self) -> None:
        window = self.parentWidget()
        assert window is not None
        self.setGeometry(window.rect())
        edge, margins = THEME.px(24), self._column.contentsMargins()
        needed = self._body.minimumSizeHint().width() + margins.left() + margins.right()
        width = min(max(THEME.px(self._width), needed), self.width() - edge)
        inner = width - margins.left() - margins.right()
        height = margins.top() + margins.bottom() + 2 * self._column.spacing()
        height += natural_height(self._body, inner) + self._head.heightForWidth(inner)
        height += max(self._footer.heightForWidth(inner), self._footer.sizeHint().height())
        size = QSize(width, min(height, self.height() - edge))
        self._panel.setGeometry(centred(size, self.rect()))


def message(window: QWidget, title: str, words: str) -> Dialog:
    dialog = Dialog(window, title, 560)
    dialog.fill(dialog.say(words), None, dialog.accept_button(tr("OK"), "ok"))
    return dialog


def discard_question(
    window: QWidget, title: str, words: str, discard: Callable[[], object]
) -> Dialog:
    """Asks before something typed is thrown away. Esc and Enter both keep it."""
    dialog = Dialog(window, title, 620)
    leave = Button(tr("Leave"), dialog.accept, name="discard")
    leave.on_click(discard)
    dialog.fill(dialog.say(words), leave, None, dialog.accept_button(tr("Stay"), "stay"))
    return dialog
