"""A player who uses the window as a person does: by what it shows, with mouse and keyboard."""

import random
from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine.cards import Card
from rentz_desktop.storage.matches import Match
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.widgets.buttons import Pressable
from rentz_desktop.ui.widgets.screen import Screen

from .application import Application

TIMEOUT_MS = 20_000
_LEFT = Qt.MouseButton.LeftButton
_ANSWERS = {
    "cover": ["reveal"],
    "neve": ["look", "look", "blind"],
    "refusal": ["accept", "refuse"],
    "round-over": ["continue"],
    "trick": ["continue"],
}


class Stuck(Exception):
    """The window does not show what it should."""


def wait_until(condition: Callable[[], object], what: str = "a change") -> None:
    """Run the event loop, for at least one turn, until the condition holds."""
    deadline, loop = QDeadlineTimer(TIMEOUT_MS), QEventLoop()
    poll = QTimer(loop, interval=1)
    poll.timeout.connect(lambda: loop.quit() if deadline.hasExpired() or condition() else None)
    poll.start()
    loop.exec()
    poll.stop()
    poll.timeout.disconnect()  # Or Qt would keep the function, and so the loop, for ever.
    if deadline.hasExpired() and not condition():
        raise Stuck(f"waited in vain for {what}")


class UiDriver:
    def __init__(self, app: Application, seed: int = 0) -> None:
        self.app, self.window = app, app.window
        self._rng = random.Random(seed)

    @property
    def play(self) -> PlayScreen | None:
        """The screen of the match that is open."""
        return self.app.controllers.matches.screen

    def start(self, match: Match) -> None:
        self.app.controllers.current.start(match)

    @property
    def table_widget(self) -> TableWidget:
        if table_widget := self.window.screen_shown.findChild(TableWidget):
            return table_widget
        if self.play is None:
            raise Stuck("no match is being played")
        return self.play.table_widget

    @property
    def prompt(self) -> str:
        return self.table_widget.prompt.objectName() if self.table_widget.prompt else ""

    @property
    def legal(self) -> tuple[Card, ...]:
        return (self.table_widget.state and self.table_widget.state.legal) or ()

    def wait(self, condition: Callable[[], object], what: str = "a change") -> None:
        try:
            wait_until(condition, what)
        except Stuck as stuck:  # A dialog pauses the match, so it is the likely cause.
            shown = (
                f"{d.accessibleName()}: {d.accessibleDescription()}" for d in self.window.dialogs
            )
            raise Stuck(", behind the dialog ".join([str(stuck), *shown])) from None

    def wait_to_be_asked(self) -> None:
        asking = {*_ANSWERS, "picker", "extra-move", "match-over"}
        self.wait(lambda: self.legal or self.prompt in asking, "a question")

    def find(self, name: str) -> QWidget | None:
        found = self.window.front.findChildren(QWidget, name)
        return next((w for w in found if w.isVisible() and w.isEnabled()), None)

    def spot(self, target: QWidget | str) -> QPoint:
        """A point of the window at which a widget lies on top."""
        widget = self.find(target) if isinstance(target, str) else target
        if widget is None:
            raise Stuck(f"there is no {target!r} to press")
        for across in (0.5, 0.3, 0.2):
            point = QPoint(int(widget.width() * across), widget.height() // 2)
            point = widget.mapTo(self.window, point)
            if self.window.childAt(point) is widget:
                return point
        raise Stuck(f"{widget.objectName() or widget!r} is covered")

    def click(self, target: QWidget | str) -> None:
        self.wait_until_loaded()
        QTest.mouseClick(self.window.windowHandle(), _LEFT, pos=self.spot(target))
        if self._is_loading:
            self.wait_until_loaded()

    def wait_until_loaded(self) -> None:
        self.wait(lambda: not self._is_loading, "the screen to load")

    @property
    def _is_loading(self) -> bool:
        return isinstance(shown := self.window.screen_shown, Screen) and shown.is_loading

    def drag(self, target: str, by: QPoint) -> None:
        handle, start = self.window.windowHandle(), self.spot(target)
        QTest.mousePress(handle, _LEFT, pos=start)
        QTest.mouseMove(handle, start + by / 2)
        QTest.mouseMove(handle, start + by)
        QTest.mouseRelease(handle, _LEFT, pos=start + by)

    def press(self, *keys: Qt.Key) -> None:
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), key)

    def answer(self) -> None:
        """Make one random decision, with a click, a drag or a key."""
        if self.legal:
            self._play(self._rng.choice(self.legal))
        elif self.prompt == "extra-move":
            self.click("pass")
        elif self.prompt == "picker" and self.table_widget.prompt:
            buttons = self.table_widget.prompt.findChildren(Pressable)
            tiles = [
                b for b in buttons if b.isEnabled() and b.objectName() not in ("others", "back")
            ]
            self.click(self._rng.choice(tiles))
        else:
            self.click(
                self._rng.choice([name for name in _ANSWERS[self.prompt] if self.find(name)])
            )

    def _play(self, card: Card) -> None:
        state, way = self.table_widget.state, self._rng.randrange(3)
        assert state is not None
        if way == 0:
            self.drag(str(card), QPoint(0, -self.window.height() // 3))
        elif way == 1 and self.window.isActiveWindow():
            self.press(Qt.Key(Qt.Key.Key_1 + state.hand(state.owner).index(card)))
        else:
            self.click(str(card))
        if self.table_widget.state is state:
            raise Stuck(f"{card} was not played")

    def play_until(self, prompt: str) -> None:
        self.wait_to_be_asked()
        while self.prompt != prompt:
            self.answer()
            self.wait_to_be_asked()
