"""The table's use for a lesson, which is not saved and does not go past its round."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from rentz_desktop.coach.lessons import Lesson, Scene
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.screens.play.modes import TableMode, continue_button
from rentz_desktop.ui.table.prompts import results
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button
from rentz_desktop.ui.widgets.labels import Label, announce


class LessonMode(TableMode):
    """One scene of a lesson. Only the answers that its exercises ask for are played."""

    passed = Signal()
    next_wanted = Signal()

    asks_every_card = explains_illegal_cards = True
    always_tracks = False

    def __init__(self, lesson: Lesson, scene: Scene, *, leads_to_lesson: bool) -> None:
        super().__init__()
        self._lesson, self._scene, self._leads_to_lesson = lesson, scene, leads_to_lesson
        self._exercises = list(scene.exercises)  # Those that are still to do.
        self._wrong_answers = 0  # To the present exercise.
        self._is_over = False
        self._announced = ""

    def accepts(self, action: Action) -> bool:
        if not self._exercises or action not in self._exercises[0].answers:
            self._wrong_answers += 1
            return False
        del self._exercises[0]
        self._wrong_answers = 0
        return True

    def ends_before(self, snapshot: Snapshot) -> bool:
        """A scene ends once its last exercise's trick is taken. Last cards are played out."""
        event, table = snapshot.frame.event, snapshot.frame.table
        is_at_end = not table.trick.cards and table.held[0] > 1
        if snapshot.is_news:
            is_at_end = isinstance(event, events.Dealt | events.RoundEnded)
        if is_at_end and not self._exercises:
            self._is_over = True
            self.passed.emit()
        return self._is_over and not table.is_scored  # A round's result is still shown.

    def result_prompt(self, state: SceneState, go_on: Callable[[], None]) -> Prompt:
        return results.round_over(state.table, state.players, [self._next_button()])

    def coach(self, table_widget: TableWidget, snapshot: Snapshot, complaint: str) -> None:
        panel, marked, buttons = None, None, []
        if self._is_over:
            buttons = [] if snapshot.frame.table.is_scored else [self._next_button()]
            title, said = tr("Well done"), tr(self._scene.moral)
            panel = CoachPanel(
                "moral", "check", title, said, *buttons, colour=theme.GAIN, large=True
            )
        elif snapshot.question:
            panel = self._exercise_panel(complaint)
            marked = self._exercises[0].answers[0] if self._wrong_answers > 1 else None
        if panel or table_widget.coach_panel:
            table_widget.set_coach_panel(panel, marked)
        for button in buttons:
            button.setFocus()
        if panel and panel.accessibleDescription() != self._announced:
            self._announced = panel.accessibleDescription()
            announce(table_widget, self._announced)

    def _exercise_panel(self, complaint: str) -> CoachPanel:
        ask = tr(self._exercises[0].ask)
        if not (complaint or self._wrong_answers):
            return CoachPanel("task", "book", tr(self._lesson.title), ask, large=True)
        title, said = tr("Try again"), complaint or tr(self._exercises[0].otherwise)
        exercise = Label(ask, 13, 400, theme.MUTED)
        return CoachPanel("wrong", "close", title, said, exercise, colour=theme.LOSS, large=True)

    def _next_button(self) -> Button:
        button = continue_button(self.next_wanted.emit, name="next")
        if self._leads_to_lesson:
            button.set_label(tr("Next lesson"))
        return button
