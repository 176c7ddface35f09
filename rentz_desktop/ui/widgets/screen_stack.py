"""A window that shows one screen at a time, with dialogs over it, at the theme's zoom."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QGraphicsScene, QMainWindow, QStackedWidget, QWidget

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text.translation import tr

from .buttons import Pressable
from .commands import Command, Commands, Handlers
from .held_keys import HeldKeys
from .layouts import restyle
from .panels import Dialog, discard_question, message
from .screen import Screen

_FONT_SIZE = 15
_REST_MS = 150
_FRAME = QSize(16, 40)  # At most what a desktop adds around a window.


class ScreenStack(QMainWindow):
    """The window's screens, each over the one that opened it, and its dialogs over them all."""

    def __init__(self) -> None:
        super().__init__()
        self.dialogs: list[Dialog] = []
        self._stack: list[Screen] = []  # The last is the one that shows.
        self._message: Dialog | None = None
        self._discard_question: Dialog | None = None
        self._messages: deque[tuple[str, str]] = deque()
        self._before_full_screen: tuple[QByteArray, Qt.WindowState] | None = None
        self.basic_commands: Handlers = {}  # For each screen that `has_basic_commands`.
        self.commands = Commands(self, self._offered_commands)
        self._held_keys = HeldKeys(self)
        self._drag_rested = QTimer(self, singleShot=True, interval=_REST_MS)
        self._drag_rested.timeout.connect(self._fit)
        self._screens = QStackedWidget(self)
        self._screens.setMinimumSize(1, 1)
        self.setCentralWidget(self._screens)
        self._follow_screen()

    @property
    def screen_shown(self) -> QWidget:
        return self._stack[-1] if self._stack else self

    @property
    def front(self) -> QWidget:
        """The topmost dialog, or else the screen that is shown."""
        return self.dialogs[-1] if self.dialogs else self.screen_shown

    def show_screen(self, screen: Screen) -> None:
        """Replace every screen with this one."""
        self.close_screens()
        self._push(screen)

    def open_screen(self, screen: Screen) -> None:
        """Show a screen over the present one, until the user goes back."""
        screen.closed.connect(self._pop)
        self._push(screen)

    def close_screens(self) -> None:
        while self._stack:
            self._remove_top()

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        dialog.finished.connect(lambda: self._on_dialog_closed(dialog))
        self._on_front_changed()

    def close_dialogs(self) -> None:
        """Close every dialog, apart from a message that has yet to be read."""
        for file_dialog in self.findChildren(QFileDialog):
            file_dialog.reject()
        for dialog in self.dialogs[::-1]:
            if dialog is not self._message:
                dialog.reject()

    @property
    def has_unsaved_work(self) -> bool:
        return any(dialog.has_unsaved_work for dialog in self.dialogs)

    def ask_to_discard(self, discard: Callable[[], object]) -> None:
        """Ask before what has been entered is thrown away. A second question replaces the first."""
        if self._discard_question and self._discard_question in self.dialogs:
            self._discard_question.reject()
        title, said = tr("Leave without saving?"), tr("What you have changed here would be lost.")
        self._discard_question = discard_question(self, title, said, discard)
        self.open_dialog(self._discard_question)

    def leave_work_then(self, act: Callable[[], object]) -> None:
        """Do something that ends what is on the screen, after asking if work would be lost."""

        def leave() -> None:
            self.close_dialogs()
            act()

        if self.has_unsaved_work:
            self.ask_to_discard(leave)
        else:
            leave()

    def tell(self, title: str, words: str) -> None:
        """Show a message, after any that is showing."""
        self._messages.append((title, words))
        if self._message is None:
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

    def set_seen_from_afar(self, is_far: bool) -> None:
        """Make everything larger, for a table that is watched from a sofa."""
        THEME.is_seen_from_afar = is_far
        self._fit()

    def restyle(self) -> None:
        self.setFont(THEME.font(_FONT_SIZE))
        restyle(self)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt jumps from a screen to its focus proxy, so Tab would miss all that lies between."""
        proxies, widget = {}, self.screen_shown
        while (proxy := widget.focusProxy()) and widget.isAncestorOf(proxy):
            widget.setFocusProxy(None)  # type: ignore[arg-type]
            proxies[widget] = proxy
            widget = proxy
        has_moved = super().focusNextPrevChild(forward)
        for widget, proxy in proxies.items():
            widget.setFocusProxy(proxy)
        return has_moved

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._held_keys)
        self.windowHandle().screenChanged.connect(self._follow_screen)
        self.screen().availableGeometryChanged.connect(self._follow_screen)
        self._follow_screen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A new zoom redraws every text and card, which takes several frames. So while the user
        # drags the window's edge, the zoom follows in large steps, and exactly when the drag rests.
        if not event.spontaneous():
            self._fit()
            return
        self._drag_rested.start()
        if not THEME.roughly_fits(self.size()) and THEME.fit(self.size()):
            self.restyle()
        # Qt paints a resized window at once, and again when a scene reports its changes later.
        for scene in self.findChildren(QGraphicsScene):
            QCoreApplication.sendPostedEvents(scene, QEvent.Type.MetaCall)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.commands.retranslate()
            for screen in self._stack:
                screen.retranslate()
        elif event.type() == QEvent.Type.WindowStateChange and not self.isFullScreen():
            self._before_full_screen = None
        super().changeEvent(event)

    def _offered_commands(self) -> Handlers:
        always: Handlers = {Command.FULL_SCREEN: self.toggle_full_screen, Command.QUIT: self.close}
        if not isinstance(screen := self.front, Screen):
            return always
        basic = self.basic_commands if screen.has_basic_commands else {}
        return {**always, **basic, **screen.commands()}

    def _room(self) -> QSize:
        return self.screen().availableSize() - _FRAME

    def _follow_screen(self) -> None:
        """The window must fit a small screen with large scaling, at the cost of smaller type."""
        self.setMinimumSize(theme.SMALLEST_WINDOW.boundedTo(self._room()))

    def _fit(self) -> None:
        before, THEME.size_at_rest = THEME.size_at_rest, self.size()
        if THEME.fit(self.size()) or before != self.size() or self.font() != THEME.font(_FONT_SIZE):
            self.restyle()

    def _push(self, screen: Screen) -> None:
        self._stack.append(screen)
        screen.commands_changed.connect(self.commands.update)
        self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        self._on_front_changed()

    def _pop(self) -> None:
        self._remove_top()
        self._screens.setCurrentWidget(self.screen_shown)
        self._on_front_changed()

    def _remove_top(self) -> None:
        screen = self._stack.pop()
        # With `removeWidget`, PySide6 6.11 would keep the screen, and its match, for ever.
        screen.setParent(self)
        screen.close()
        screen.deleteLater()

    def _open_next_message(self) -> None:
        self._message = message(self, *self._messages.popleft())
        self.open_dialog(self._message)

    def _on_dialog_closed(self, dialog: Dialog) -> None:
        self.dialogs.remove(dialog)
        if dialog is self._message:
            self._message = None
        if self._messages and self._message is None:
            self._open_next_message()
        else:
            self._on_front_changed()

    def _on_front_changed(self) -> None:
        if self._stack and THEME.has_side_column != self._stack[-1].has_side_column:
            THEME.has_side_column = self._stack[-1].has_side_column
            self._fit()
        if self.dialogs:
            self.dialogs[-1].present()
        else:
            self.screen_shown.setFocus()
        # A card or a button that the mouse holds down must not act once something covers it.
        for button in self.findChildren(Pressable):
            button.cancel_press()
        for screen in self._stack:
            screen.set_in_front(screen is self.front)
        self.commands.update()
