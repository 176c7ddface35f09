"""The study board: a round with all hands face up, beside its graph and its list of tricks."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.review import Verdict, mistakes
from rentz_desktop.coach.study import is_choice_of
from rentz_desktop.engine import Game
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Bar
from rentz_desktop.ui.widgets.buttons import PRESS_KEYS, Button
from rentz_desktop.ui.widgets.inputs import Dropdown
from rentz_desktop.ui.widgets.labels import announce
from rentz_desktop.ui.widgets.layouts import across
from rentz_desktop.ui.widgets.screen import Screen

from .board import Board, LineKind
from .column import StudyColumn
from .table import StudyTable


class StudyScreen(Screen):
    guess_wanted = Signal(object)  # The verdicts on a seat's mistakes in one round.

    has_side_column = True
    board: Board

    def __init__(
        self, parent: QWidget, game: Game, analysis: MatchAnalysis | None, preferences: Preferences
    ) -> None:
        """The game is that of the analysis, or else a puzzle's. Call `open` to show a round."""
        super().__init__(parent)
        self._game, self._analysis, self._preferences = game, analysis, preferences
        self._rounds = len(game.sheet.results)
        self._announced, self._is_in_front = "", False
        self.table_widget = StudyTable(self)
        self.table_widget.guess_wanted.connect(lambda: self.guess_wanted.emit(self._mistakes()))
        self.table_widget.setFocusProxy(self)  # The arrows step here, and select no card.
        # The screen itself is a frame, and on its focus Orca would read every label in it.
        self._narrator = QWidget(self)
        self._narrator.resize(0, 0)
        self._narrator.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self._narrator)
        self._earlier = self._step_button("earlier", "skip-back", lambda: self._turn(-1))
        self._previous = self._step_button("previous", "previous", lambda: self._step(-1))
        self._next = self._step_button("next", "next", lambda: self._step(1))
        self._decision = self._step_button("decision", "down", lambda: self._jump(1))
        self._later = self._step_button("later", "skip", lambda: self._turn(1))
        self._back = Button(act=self._go_back, name="back", height=36)
        self._come_back = Button(act=self._go_back, name="come-back", height=36)
        self.who, bar = Dropdown(), Bar()
        bar.fill(across(self.who, None, self._come_back, self._back, gap=4))
        for seat in game.setup.human_seats or range(game.setup.rules.seats):
            self.who.addItem(game.setup.players[seat].name, seat)
        self.who.activated.connect(self._change_seat)
        self.column = StudyColumn(bar)
        self.setLayout(across(gap=0).add(self.table_widget, stretch=1).add(self.column))
        if analysis:
            analysis.changed.connect(self._take_verdicts)
        else:
            self._earlier.hide()
            self._later.hide()

    def open(self, number: int, index: int = 0, seat: int | None = None) -> None:
        """Show a moment of a round, for this seat or else for the one that is studied now."""
        if seat is not None:
            self.who.setCurrentIndex(self.who.findData(seat))
        for earlier in self.findChildren(Board):
            earlier.stop()
            earlier.deleteLater()
        self.board = Board(self, self._game, number, self.who.currentData(), self._preferences)
        self.board.take(self._verdicts())
        self.board.moved.connect(lambda: self._show(self._preferences.pace))
        self.board.changed.connect(lambda: self._show(self._preferences.pace))
        self.board.go_to(index)
        self.retranslate()
        if self._analysis and number not in self._analysis.rounds:
            self._analysis.complete(number)

    def retranslate(self) -> None:
        self._earlier.set_label(tr("Previous round (Page Up)"), shown=False)
        self._previous.set_label(tr("Step back (←)"), shown=False)
        self._next.set_label(tr("Step forward (→)"), shown=False)
        self._decision.set_label(tr("My next decision (↓)"), shown=False)
        self._later.set_label(tr("Next round (Page Down)"), shown=False)
        self._back.set_label(tr("Back"))
        self._come_back.set_label(tr("Back to the round"))
        self.who.setAccessibleName(tr("Player"))
        self._narrator.setAccessibleName(tr("Study"))
        self.table_widget.set_round_title("" if self._analysis else tr("Puzzle"))
        self._show(INSTANT)

    def set_in_front(self, in_front: bool) -> None:
        self._is_in_front = in_front
        if not in_front and self.board.is_running:
            self.board.go_to(self.board.index)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.board.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, key, board = Qt.Key, Qt.Key(event.key()), self.board
        steps = {keys.Key_Left: -1, keys.Key_Right: 1}
        steps |= {keys.Key_Home: -len(board.line), keys.Key_End: len(board.line)}
        once: dict[Qt.Key, Callable[[], object]] = {
            keys.Key_PageUp: self._earlier.click,
            keys.Key_PageDown: self._later.click,
            keys.Key_Escape: self._go_back,
            **dict.fromkeys(PRESS_KEYS, board.go_on),
        }
        if key in steps:
            self._step(steps[key])
        elif key in (keys.Key_Down, keys.Key_Up):
            self._jump(1 if key == keys.Key_Down else -1)
        elif key not in once:
            self.table_widget.hand.take_key(event)
        elif not event.isAutoRepeat():
            once[key]()

    def _step_button(self, name: str, icon: str, act: Callable[[], None]) -> Button:
        button = Button(act=act, name=name, icon=icon, height=36)
        button.setAutoRepeat(True)
        button.setAutoRepeatDelay(500)
        button.setAutoRepeatInterval(250)
        self.table_widget.add_buttons(button)
        return button

    def _go_back(self) -> None:
        if self.board.kind is LineKind.PLAYED:
            self.closed.emit()
        else:
            self.board.come_back()

    def _step(self, by: int) -> None:
        self.board.go_to(self.board.index + by)

    def _turn(self, by: int) -> None:
        self.open(self.board.round + by)

    def _has_round(self, by: int) -> bool:
        return 1 <= self.board.round + by <= self._rounds

    def _jump(self, way: int) -> None:
        """Go to the seat's next choice. The round as it was played leads on into another round."""
        index = self.board.nearest_choice(way)
        if index is None and self.board.kind is LineKind.PLAYED and self._has_round(way):
            self._turn(way)
            self._step(0 if way > 0 else len(self.board.line))
            if not is_choice_of(self.board.seat, self.board.moment):
                self._jump(way)
        elif index is not None:
            self.board.go_to(index)

    def _change_seat(self) -> None:
        self.open(self.board.round, self.board.index)
        self.setFocus()

    def _verdicts(self) -> tuple[Verdict, ...]:
        analysed = self._analysis.rounds.get(self.board.round) if self._analysis else None
        return analysed.verdicts if analysed else ()

    def _mistakes(self) -> list[Verdict]:
        return [
            verdict for verdict in mistakes(self._verdicts()) if verdict.seat == self.board.seat
        ]

    def _take_verdicts(self) -> None:
        self.board.take(self._verdicts())
        self._show(self._preferences.pace)

    def _show(self, pace: Pace) -> None:
        board, focused = self.board, self.window().focusWidget()
        self.column.show_board(board)
        self.table_widget.show_board(board, bool(self._mistakes()), pace)
        is_played = board.kind is LineKind.PLAYED
        self._back.setVisible(is_played)
        self._come_back.setHidden(is_played)
        self.who.setVisible(self.who.count() > 1 and is_played)
        self._earlier.setEnabled(self._has_round(-1))
        self._previous.setEnabled(board.index > 0)
        self._next.setEnabled(board.index < len(board.line) - 1)
        self._decision.setEnabled(
            (is_played and self._has_round(1)) or board.nearest_choice(1) is not None
        )
        self._later.setEnabled(self._has_round(1))
        if self._is_in_front and self.window().focusWidget() is not focused:
            self.setFocus()  # The button has gone, and Qt would pass the focus to any other.
        if not board.is_running and self.column.spoken != self._announced:
            self._announced = self.column.spoken
            announce(self, self._announced)
            self._narrator.setAccessibleDescription(self._announced)  # For Orca 43.
