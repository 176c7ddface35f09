"""Send the window random clicks, keys, resizes and switches, also while it animates and thinks.

It fails on an exception, a warning from Qt, a stuck table, or a screen that is not the engine's.
"""

import argparse
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import AceRule, Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.match.factories import new_pad
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import Stuck, UiDriver
from rentz_desktop.ui.services.timing import Pace

BRISK = Pace(0.02)
_NAMES = ("<b>Ana</b>", "A&B", "%1", "{name}", "Ștefan cel Mare și Sfânt", "=1+1")
_KEYS = [
    *(Qt.Key(ord(letter)) for letter in "012345678HSCKMNP"),
    *(Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_F1, Qt.Key.Key_Delete, Qt.Key.Key_Down),
    *(Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Left) * 6,
]
_CHECK_EVERY = 250


class Monkey:
    def __init__(self, app: Application, seed: int) -> None:
        self._app, self._window, self._driver = app, app.window, UiDriver(app, seed)
        self._rng = random.Random(seed)
        self.visited: Counter[str] = Counter()

    def run(self, events: int) -> None:
        acts: dict[Callable[[], object], int] = {
            self._click_anywhere: 15,
            self._click_a_button: 30,
            self._press_a_key: 44,
            self._drag: 3,
            self._undo: 2,
            self._resize: 1,
            self._switch: 1,
            lambda: QTest.qWait(self._rng.randrange(15)): 4,
        }
        self._begin()
        for number in range(1, events + 1):
            self._rng.choices(list(acts), list(acts.values()))[0]()
            self._tidy()
            self.visited[type(self._window.front).__name__] += 1
            if number % _CHECK_EVERY == 0:
                self.check()

    def check(self) -> None:
        """Back at the table, a question must come, and the table must match the engine's."""
        window = self._window
        for _ in range(8):
            if self._driver.play is None or window.front is self._driver.play:
                break
            self._driver.press(Qt.Key.Key_Escape)
            self._tidy()
        if (play := self._driver.play) is not None and play.match.driver.feed.audience.seats:
            if window.front is not play:
                raise Stuck(f"Escape does not lead from {window.front} back to the table")
            self._driver.wait_to_be_asked()
            self._compare(play.match.session.game)
        if self._driver.play is None or self._rng.random() < 0.3:
            self._begin()

    def _compare(self, game: Game) -> None:
        state, table_widget = self._driver.table_widget.state, self._driver.table_widget
        assert state is not None
        # At a result or a decoy the game is ahead, but the screen shows one of its steps.
        steps = [step for deal in game.deals[-3:] for step in deal.steps]
        shown = next((step for step in reversed(steps) if step.table == state.table), None)
        if game.is_stopped and state.table == game.table:  # A stop clears the table, in no step.
            if any(state.frame.hands.values()):
                raise Stuck("a stopped match shows a hand")
        elif shown is None or any(hand != shown.hands[s] for s, hand in state.frame.hands.items()):
            raise Stuck("the table shows a position that the match never had")
        if state.legal and not set(state.legal) <= set(game.legal_actions()):
            raise Stuck("the table offers a card that the engine does not allow")
        table_widget.finish()
        faces = {piece for piece in table_widget.scene_view.poses if isinstance(piece, Card)}
        piles = (
            *state.frame.hands.values(),
            state.table.trick.cards,
            state.table.layout.cards,
        )
        if faces != {card for pile in piles for card in pile}:
            raise Stuck("the cards on the table are not those of the position")

    def _begin(self) -> None:
        rng, seats = self._rng, self._rng.randint(3, 6)
        kinds = [Kind.HUMAN, *rng.choices([*Kind, Kind.HUMAN], k=seats - 1)]
        settings = {"neve": True, "picks": rng.randint(1, 2), "ace": rng.choice(list(AceRule))}
        settings["contracts"] = [Contract.RENTZ, Contract.KING, Contract.TOTALS_PLUS]
        players, rules = tuple(map(Player, _NAMES, kinds)), Rules.parse(seats, settings)
        for dialog in reversed(self._window.dialogs):
            dialog.reject()
        if rng.random() < 0.25:
            self._app.go_home()
            self._driver.start(new_pad(players, rules, 0))
        else:
            self._driver.start(Game.begin(Setup(rng.randrange(10**6), 0, players, rules)))

    def _tidy(self) -> None:
        """Run the event loop, close what would need the system, and come back from Quit."""
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            other.reject() if isinstance(other, QFileDialog) else other.close()
        if not self._window.isVisible():
            self._window.show()
            self._app.go_home()
        if not self._window.isActiveWindow():
            self._window.activateWindow()

    def _anywhere(self) -> QPoint:
        size = self._window.windowHandle().size()
        return QPoint(self._rng.randrange(1, size.width()), self._rng.randrange(1, size.height()))

    def _click(self, point: QPoint) -> None:
        click = QTest.mouseDClick if self._rng.random() < 0.1 else QTest.mouseClick
        click(self._window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def _click_anywhere(self) -> None:
        self._click(self._anywhere())

    def _click_a_button(self) -> None:
        found = self._window.front.findChildren(QAbstractButton)
        if shown := [button for button in found if button.isVisible()]:
            button = self._rng.choice(shown)
            point = button.mapTo(self._window, button.rect().center())
            inside = QRect(QPoint(), self._window.windowHandle().size()).contains(point)
            self._click(point if inside else self._anywhere())

    def _press_a_key(self) -> None:
        self._driver.press(self._rng.choice(_KEYS))

    def _drag(self) -> None:
        handle, left = self._window.windowHandle(), Qt.MouseButton.LeftButton
        start = QPoint(self._anywhere().x(), self._window.windowHandle().height() - 50)
        QTest.mousePress(handle, left, pos=start)
        QTest.mouseMove(handle, self._anywhere())
        self._tidy()
        self._press_a_key()
        QTest.mouseRelease(self._window.windowHandle(), left, pos=self._anywhere())

    def _undo(self) -> None:
        handle = self._window.windowHandle()
        QTest.keyClick(handle, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)

    def _resize(self) -> None:
        self._window.showNormal()
        # The handle is resized as by a drag, and the widget as by the program.
        resized = self._window.windowHandle() if self._rng.random() < 0.7 else self._window
        resized.resize(self._rng.randint(960, 1400), self._rng.randint(540, 900))

    def _switch(self) -> None:
        language = self._rng.choice([Language.ENGLISH, Language.ROMANIAN])
        self._app.preferences.change(language=language)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["RENTZ_LISTEN"] = "127.0.0.1:0"  # A random click can choose "Use phones".
    faults: Counter[str] = Counter()

    def on_message(kind: QtMsgType, context: object, message: str) -> None:
        if not message.startswith("This plugin does not support"):
            faults[message] += 1

    def on_exception(*error: object) -> None:
        if not faults[repr(error[1])]:
            sys.__excepthook__(*error)  # type: ignore[arg-type]
        faults[repr(error[1])] += 1

    qInstallMessageHandler(on_message)
    sys.excepthook = on_exception
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    startup.prepare(application)
    with tempfile.TemporaryDirectory() as folder:
        app = Application(Path(folder), BRISK)
        window = app.window
        window.show()
        monkey = Monkey(app, options.seed)
        try:
            monkey.run(options.events)
        except Stuck as error:
            faults[str(error)] += 1
        window.close()
    print(f"{monkey.visited.total()} events:", dict(monkey.visited.most_common()))
    print("Faults:", dict(faults.most_common(20)) or "none")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
