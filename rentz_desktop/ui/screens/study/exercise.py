"""The table's use for one puzzle or one guess. The answer stays hidden until the user has tried."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import Signal

from rentz_desktop.coach.hints import Hint
from rentz_desktop.engine import Game, events
from rentz_desktop.engine.actions import Action
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.screens.play.modes import TableMode, continue_button
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Label, announce


class Exercise(NamedTuple):
    """A decision for the user to make."""

    game: Game  # The user's seat is on turn.
    answers: Sequence[Action]  # The best first.
    explain: Callable[[Action, Event], Hint | None]  # Finds the reason to give after a try.
    heading: str  # It stands in place of the round's number.
    title: str


class ExerciseMode(TableMode):
    answered = Signal(bool)  # Whether the first answer was right.
    next_wanted = Signal()
    idea_wanted = Signal(object)
    board_wanted = Signal()

    asks_every_card = True

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.note = ""  # A line under the verdict. It may be set in answer to `answered`.
        self._exercise, self._setup = exercise, exercise.game.setup
        self._first: Action | None = None
        self._best = exercise.answers[0]
        self._is_played = False  # The right answer has gone to the table, at once or later.
        self._hint: Hint | None = None
        self._announced = ""
        self._lesson: Button | None = None
        self._explaining = Task(self, Priority.HINT)
        self._explaining.done.connect(self._on_explained)

    def accepts(self, action: Action) -> bool:
        self._is_played = action in self._exercise.answers
        if self._first is None:
            self._first, self._best = action, action if self._is_played else self._best
            self._explaining.start(partial(self._exercise.explain, action))
            self.answered.emit(self._is_played)
        return self._is_played

    def ends_before(self, snapshot: Snapshot) -> bool:
        """Only a right card itself is shown. What follows would depend on the hidden cards."""
        is_next = len(snapshot.frame.table.log) == len(self._exercise.game.table.log) + 1
        event = snapshot.frame.event
        is_answer = isinstance(event, events.Played) and event.card in self._exercise.answers
        return self._is_played and not (snapshot.is_news and is_next and is_answer)

    def coach(self, table_widget: TableWidget, snapshot: Snapshot, complaint: str) -> None:
        table_widget.set_round_title(self._exercise.heading)
        if self._first is None:
            said = tr("Find the best move.")
            panel = CoachPanel("task", "bulb", self._exercise.title, said, large=True)
            table_widget.set_coach_panel(panel)
        else:
            panel = self._show_verdict(table_widget)
            self._offer_study(table_widget)
        said = f"{panel.accessibleName()}. {panel.accessibleDescription()} {self.note}"
        if said != self._announced:
            self._announced = said
            announce(table_widget, said)

    def _offer_study(self, table_widget: TableWidget) -> None:
        if self._lesson is None:
            self._lesson = Button(tr("Lesson"), self._show_idea, name="idea", height=36)
            board = Button(tr("Study"), self.board_wanted.emit, name="study", height=36)
            table_widget.add_buttons(self._lesson, board)
            table_widget.setFocus()
        self._lesson.setVisible(bool(self._hint and self._hint.idea))

    def _show_verdict(self, table_widget: TableWidget) -> CoachPanel:
        if self._first == self._best:
            name, icon, title, colour = "right", "check", tr("Right"), theme.GAIN
        else:
            best = coach_phrases.action_name(self._best, self._setup.rules)
            title = tr("Better: {card}").format(card=best)
            name, icon, colour = "wrong", "close", theme.LOSS
        said = coach_phrases.reason(self._hint, self._setup) if self._hint else ""
        note = Label(self.note, 13, 400, theme.MUTED)
        button = continue_button(self.next_wanted.emit, name="next")
        panel = CoachPanel(name, icon, title, said, note, button, colour=colour)
        table_widget.set_coach_panel(panel, None if self._is_played else self._best)
        table_widget.setFocusProxy(button)  # So Enter goes on, also after a lesson or the board.
        return panel

    def _show_idea(self) -> None:
        if self._hint:
            self.idea_wanted.emit(self._hint.idea)

    def _on_explained(self, hint: Hint | None) -> None:
        self._hint = hint
        self.changed.emit()
