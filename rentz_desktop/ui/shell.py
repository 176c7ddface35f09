"""A window that shows one screen at a time, with dialogs over it, at the theme's zoom."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from . import theme
from .held_keys import HeldKeys
from .theme import THEME
from .widgets.layouts import restyle

if TYPE_CHECKING:
    from .widgets.bar import Page
    from .widgets.panels import Dialog

_FONT_SIZE = 15
_RESIZE_OVER_MS = 150


class Shell(QMainWindow):
    front_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.dialogs: list[Dialog] = []
        self._messages: deque[tuple[str, str]] = deque()
        self._held_keys = HeldKeys(self)
        self._resize_over = QTimer(self, singleShot=True, interval=_RESIZE_OVER_MS)
        self._resize_over.timeout.connect(self._sharpen)
        self._screens = QStackedWidget(self)
        self._screens.setMinimumSize(1, 1)
        self.setCentralWidget(self._screens)
        self.setMinimumSize(theme.SMALLEST_WINDOW)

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
        """The window's position, size and state."""
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def restore_place(self, place: str) -> None:
        """Qt brings a window back on screen if its monitor has gone."""
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode(errors="replace"))):
            self.resize(theme.REGULAR_WINDOW.boundedTo(self.screen().availableSize() * 0.92))
        self._fit()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def restyle(self) -> None:
        self.setFont(THEME.font(_FONT_SIZE))
        restyle(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._held_keys)
        self.windowHandle().installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        THEME.resizing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Not in `resizeEvent`, which comes when the screens have been laid out already.
        if event.type() == QEvent.Type.Resize and self.windowHandle().isExposed():
            THEME.resizing = True
            self._resize_over.start()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index in range(self._screens.count()):
                self._screens.widget(index).retranslate()  # type: ignore[union-attr]
        super().changeEvent(event)

    def _fit(self) -> None:
        if THEME.fit(self.size()) or self.font() != THEME.font(_FONT_SIZE):
            self.restyle()

    def _sharpen(self) -> None:
        THEME.resizing = False
        self.update()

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
        from .widgets.panels import message  # Late, as the home screen has no dialog.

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
