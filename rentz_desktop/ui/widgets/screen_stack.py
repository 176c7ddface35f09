"""A window that shows one screen at a time, with dialogs over it, at the theme's zoom."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME

from .buttons import Pressable
from .focus import let_tab_reach_buttons
from .held_keys import HeldKeys
from .layouts import restyle
from .stretch import Stretch

if TYPE_CHECKING:
    from .bar import Page
    from .panels import Dialog

_FONT_SIZE = 15
_FRAME = QSize(16, 40)  # At most what a desktop adds around a window.


class ScreenStack(QMainWindow):
    front_changed = Signal()
    held = Signal(bool)  # Whether a drag of the window's edge has stopped its picture.

    def __init__(self) -> None:
        super().__init__()
        self.dialogs: list[Dialog] = []
        self._messages: deque[tuple[str, str]] = deque()
        self._before_full_screen: tuple[QByteArray, Qt.WindowState] | None = None
        self._held_keys = HeldKeys(self)
        self._stretch = Stretch(self)
        self._stretch.beginning.connect(lambda: self._hold(True))
        self._stretch.ended.connect(lambda: self._hold(False))
        self.front_changed.connect(self._stretch.end)
        self.front_changed.connect(self._cancel_presses)
        self._screens = QStackedWidget(self)
        self._screens.setMinimumSize(1, 1)
        self.setCentralWidget(self._screens)
        self._follow_screen()

    @property
    def screen_shown(self) -> QWidget:
        return self._screens.currentWidget() or self

    @property
    def front(self) -> QWidget:
        """What the user is dealing with."""
        return self.dialogs[-1] if self.dialogs else self.screen_shown

    def show_screen(self, screen: QWidget) -> None:
        """Replace every screen with this one."""
        while earlier := self._screens.currentWidget():
            self._remove(earlier)
        self._push(screen)

    def open_page(self, page: Page) -> None:
        self.open_screen(page, page.closed)

    def open_screen(self, screen: QWidget, closed: SignalInstance) -> None:
        """Show a screen over the present one, until it is closed."""
        beneath = self.screen_shown

        def close() -> None:
            self._remove(screen)
            self._push(beneath)

        closed.connect(close)
        self._push(screen)

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        dialog.finished.connect(lambda: self._on_dialog_closed(dialog))
        dialog.present()
        self.front_changed.emit()

    def tell(self, title: str, words: str) -> None:
        """Show a message, after any that is showing."""
        self._messages.append((title, words))
        if not any(dialog.objectName() == "message" for dialog in self.dialogs):
            self._open_next_message()

    def place(self) -> str:
        """The window's position, size and state, apart from full screen."""
        geometry = self._before_full_screen[0] if self._before_full_screen else self.saveGeometry()
        return bytes(geometry.toBase64().data()).decode()

    def restore_place(self, place: str, full_screen: bool) -> None:
        """Qt brings a window back on screen if its monitor has gone."""
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode(errors="replace"))):
            self.resize(theme.REGULAR_WINDOW.boundedTo(self._room() * 0.95))
        if full_screen and not self.isFullScreen():
            self.toggle_full_screen()
        self._fit()

    def toggle_full_screen(self) -> None:
        """Some window managers forget in full screen that the window was maximised."""
        state = self.windowState()
        if not self.isFullScreen():
            self._before_full_screen = self.saveGeometry(), state
        elif self._before_full_screen:
            state |= self._before_full_screen[1]
        self.setWindowState(state ^ Qt.WindowState.WindowFullScreen)

    def restyle(self) -> None:
        self.setFont(THEME.font(_FONT_SIZE))
        restyle(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._held_keys)
        self.windowHandle().installEventFilter(self._stretch)
        self.windowHandle().screenChanged.connect(self._follow_screen)
        self.screen().availableGeometryChanged.connect(self._follow_screen)
        self._follow_screen()

    def focusNextPrevChild(self, forward: bool) -> bool:
        let_tab_reach_buttons()
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._stretch.isHidden():
            self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index in range(self._screens.count()):
                self._screens.widget(index).retranslate()  # type: ignore[union-attr]
        elif event.type() == QEvent.Type.WindowStateChange and not self.isFullScreen():
            self._before_full_screen = None
        super().changeEvent(event)

    def _room(self) -> QSize:
        return self.screen().availableSize() - _FRAME

    def _follow_screen(self) -> None:
        """The window must fit a small screen with large scaling, at the cost of smaller type."""
        self.setMinimumSize(theme.SMALLEST_WINDOW.boundedTo(self._room()))

    def _cancel_presses(self) -> None:
        """A card or button held down under the mouse must not act once something covers it."""
        for button in self.findChildren(Pressable):
            button.cancel_press()

    def _fit(self) -> None:
        if THEME.fit(self.size()) or self.font() != THEME.font(_FONT_SIZE):
            self.restyle()

    def _hold(self, held: bool) -> None:
        """The screens keep their size until the drag rests, and then take the window's."""
        layout = self.layout()
        assert layout is not None
        layout.setEnabled(not held)
        if not held:
            zoomed = THEME.fit(self.size())
            layout.invalidate()
            layout.activate()
            if zoomed:
                self.restyle()
        self.held.emit(held)

    def _push(self, screen: QWidget) -> None:
        self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        self._focus_front()

    def _remove(self, screen: QWidget) -> None:
        # Not `removeWidget`: PySide6 6.11 would then keep the screen, and its match, for ever.
        screen.setParent(self)
        screen.hide()
        screen.deleteLater()

    def _open_next_message(self) -> None:
        from .panels import message  # Late, as the home screen has no dialog.

        self.open_dialog(message(self, *self._messages.popleft()))

    def _on_dialog_closed(self, dialog: Dialog) -> None:
        self.dialogs.remove(dialog)
        if self._messages and dialog.objectName() == "message":
            self._open_next_message()
        else:
            self._focus_front()

    def _focus_front(self) -> None:
        if self.dialogs:
            self.dialogs[-1].present()
        else:
            self.screen_shown.setFocus()
        self.front_changed.emit()
