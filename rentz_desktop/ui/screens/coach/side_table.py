"""Tables beside the match, which save nothing: a lesson, and another try at a round."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.lessons import Lesson, Scene
from rentz_desktop.engine import Game, events
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.view import Step, View
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.services.playback import Cue
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.session import Session
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.prompts import results
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label


class SideTable(PlayScreen):
    """It never goes past the end of its round: the next deal may be the one in play."""

    closed = Signal()

    def __init__(self, parent: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(parent, session, preferences)
        self._back = Button(tr("Back"), self.closed.emit, name="leave", key=tr("Esc"), height=36)
        self.table_widget.bar.tools.add(self._back)
        self.table_widget.bar.menu.hide()
        self.table_widget.bar.scores.hide()
        self.menu_wanted.connect(self.closed)
        self.closed.connect(session.close)

    def retranslate(self) -> None:
        self._back.set_label(tr("Back"))
        super().retranslate()

    def last_buttons(self) -> list[Button]:
        raise NotImplementedError

    def _prompt(self, state: SceneState) -> Prompt | None:
        if state.table.is_scored:
            return results.round_over(state.table, state.players, self.last_buttons())
        return super()._prompt(state)


class RetryTable(SideTable):
    again_wanted = Signal()

    def __init__(self, parent: QWidget, game: Game, preferences: Preferences, was: int) -> None:
        """The human's score in the match `was` so much."""
        super().__init__(parent, Session(parent, game), preferences)
        self._was = was

    def last_buttons(self) -> list[Button]:
        again = Button(tr("Try again"), self.again_wanted.emit, name="again")
        return [again, Button(tr("Back to the review"), self.closed.emit, Look.GOLD, name="done")]

    def _refresh(self, pace: Pace, *, happening: bool = False) -> int:
        moving = super()._refresh(pace, happening=happening)
        if self.table.is_scored:
            now = terms.signed(self.table.points(self.session.hotseat.home))
            said = tr("This time {now}, and in the match {was}. The match stays as it was.")
            said = said.format(now=now, was=terms.signed(self._was))
            self.table_widget.set_coach_panel(
                CoachPanel("outcome", "undo", tr("Another try"), said)
            )
        elif (
            self.table_widget.coach_panel
            and self.table_widget.coach_panel.objectName() == "outcome"
        ):
            self.table_widget.set_coach_panel(None)
        return moving


class _LessonSession(Session):
    refused = Signal()

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent, scene.game(), lambda setup: scene.opponents())
        self.tasks = list(scene.tasks)  # Those still to do.

    @property
    def can_undo(self) -> bool:
        return False

    def submit(self, action: Action) -> None:
        if self.tasks and action in self.tasks[0].answers:
            del self.tasks[0]
            super().submit(action)
        else:
            self.refused.emit()

    def _plays_itself(self, view: View) -> bool:
        """The script counts on every other card being asked for, whatever the settings say."""
        return len(view.hand) == 1


class LessonTable(SideTable):
    """One scene of a lesson."""

    passed = Signal()
    next_wanted = Signal()

    def __init__(
        self, parent: QWidget, lesson: Lesson, scene: Scene, preferences: Preferences
    ) -> None:
        self._script = _LessonSession(parent, scene)
        super().__init__(parent, self._script, preferences)
        self._lesson, self._scene = lesson, scene
        self._slips = 0  # At this task.
        self._is_over = False
        self._said = ""
        self._script.refused.connect(self._on_refused)
        self.table_widget.bar.undo.hide()

    def last_buttons(self) -> list[Button]:
        go_on = self.next_wanted.emit
        return [Button(tr("Continue"), go_on, Look.GOLD, name="next", key=tr("Enter"))]

    def _on_cue(self, cue: Cue, ticket: int) -> None:
        self._slips = 0
        if self._script.tasks or not self._ends_at(cue):
            super()._on_cue(cue, ticket)
            return
        self._is_over = True
        self.passed.emit()
        if isinstance(cue, Step) and cue.table.is_scored:
            super()._on_cue(cue, ticket)
        else:
            self._cue = None
            self._refresh(INSTANT)

    def _ends_at(self, cue: Cue) -> bool:
        """A scene lasts until its trick is taken, and a last card is played out."""
        if isinstance(cue, Step):
            return isinstance(cue.event, events.Dealt | events.RoundEnded)
        return not self.table.trick.cards and self.table.held[0] > 1

    def _nudge(self) -> None:
        if not self._is_over:
            super()._nudge()

    def _on_refused(self) -> None:
        self._slips += 1
        self._complaint = ""
        self._refresh(INSTANT)

    def _prompt(self, state: SceneState) -> Prompt | None:
        prompt = super()._prompt(state)
        if prompt and prompt.objectName() == "complaint":
            self._say("wrong", "close", tr("Try again"), self._complaint, theme.LOSS)
            return None
        return prompt

    def _refresh(self, pace: Pace, *, happening: bool = False) -> int:
        if self.table_widget.coach_panel and not self._question:
            self.table_widget.set_coach_panel(None)
        moving = super()._refresh(pace, happening=happening)
        if self._is_over:
            self._say("moral", "check", tr("Well done"), tr(self._scene.moral), theme.GAIN)
        elif self._slips:
            said = tr(self._script.tasks[0].otherwise)
            self._say("wrong", "close", tr("Try again"), said, theme.LOSS)
        elif self._question:
            title, said = tr(self._lesson.title), tr(self._script.tasks[0].ask)
            self._say("task", "book", title, said, theme.GOLD)
        return moving

    def _say(self, name: str, icon: str, title: str, said: str, colour: str) -> None:
        buttons = self.last_buttons() if self._is_over and not self.table.is_scored else []
        # After a second slip, the answer is marked.
        answer = self._script.tasks[0].answers[0] if self._slips > 1 else None
        task = (
            [Label(tr(self._script.tasks[0].ask), 13, 400, theme.MUTED)] if name == "wrong" else []
        )
        coach_panel = CoachPanel(
            name, icon, title, said, *task, *buttons, colour=colour, large=True
        )
        self.table_widget.set_coach_panel(coach_panel, answer)
        for button in buttons:
            button.setFocus()
        if said != self._said:
            self._said = said
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))
