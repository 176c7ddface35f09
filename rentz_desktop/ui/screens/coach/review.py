"""Stepping through finished rounds with all hands face up."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.review import Moment, Verdict, judge, mistakes, moments
from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.secrecy import frame_for
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.prompts.option_table import OptionTable
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import Label, announce
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.panels import Dialog
from rentz_desktop.ui.widgets.screen import Screen

from .rows import Row, Rows


def _counted(count: object) -> str:
    return tr("Mistakes: {count}").format(count=count)


class ReviewScreen(Screen):
    retry_wanted = Signal(object, int)  # A deal, and the seat to play it from.
    dialog_wanted = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        game: Game,
        preferences: Preferences,
        judged: Mapping[int, Sequence[Verdict]],
    ) -> None:
        """`game` holds only finished rounds. Some of them may have been `judged` already."""
        super().__init__(parent)
        self._game, self._setup, self._preferences = game, game.setup, preferences
        self._judged = dict(judged)
        self._humans = game.setup.human_seats
        self._home = self._humans[0] if self._humans else 0
        self.round, self.index = 0, 0
        self._moments: list[Moment] = []
        self._with_figures = False
        self._task = Task(self, Priority.ANALYSIS)
        self._task.done.connect(self._on_judged)
        self.table_widget = TableWidget(self)
        self.setLayout(down(self.table_widget))
        self.setFocusProxy(self.table_widget)
        self._earlier = self._step_button("earlier", "skip-back", lambda: self.open(self.round - 1))
        self._previous = self._step_button("previous", "previous", lambda: self._step(-1))
        self._next = self._step_button("next", "next", lambda: self._step(1))
        self._later = self._step_button("later", "skip", lambda: self.open(self.round + 1))
        self._mistakes = Button(_counted("…"), self._list_mistakes, name="mistakes", height=36)
        self._back = Button(tr("Back"), self.closed.emit, Look.GOLD, name="back", height=36)
        self.table_widget.add_buttons(self._mistakes, self._back)

    def _step_button(self, name: str, icon: str, act: Callable[[], None]) -> Button:
        button = Button(act=act, name=name, icon=icon, height=36)
        button.setAutoRepeat(True)
        button.setAutoRepeatDelay(500)
        button.setAutoRepeatInterval(250)
        self.table_widget.add_buttons(button)
        return button

    def retranslate(self) -> None:
        self._earlier.set_label(tr("Previous round (Page Up)"), shown=False)
        self._previous.set_label(tr("Step back (←)"), shown=False)
        self._next.set_label(tr("Step forward (→)"), shown=False)
        self._later.set_label(tr("Next round (Page Down)"), shown=False)
        self._back.set_label(tr("Back"))
        self._show(INSTANT)

    def open(self, number: int, index: int = 0) -> None:
        self.round, self.index, self._moments = number, index, moments(self._game, number)
        self._task.cancel()
        if number not in self._judged:
            game = self._game
            self._task.start(lambda cancelled: [*judge(game, number, cancelled=cancelled)])
        self.retranslate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, key = Qt.Key, Qt.Key(event.key())
        steps = {keys.Key_Left: -1, keys.Key_Right: 1}
        steps |= {keys.Key_Home: -len(self._moments), keys.Key_End: len(self._moments)}
        buttons = {keys.Key_PageUp: self._earlier, keys.Key_PageDown: self._later}
        buttons[keys.Key_Escape] = self._back
        if key in steps:
            self._step(steps[key])
        elif key in buttons and not event.isAutoRepeat():
            buttons[key].click()

    def _on_judged(self, verdicts: Sequence[Verdict]) -> None:
        self._judged[self.round] = verdicts
        self._show(INSTANT)

    def _step(self, by: int) -> None:
        self._go_to(max(0, min(self.index + by, len(self._moments) - 1)))

    def _go_to(self, index: int) -> None:
        self.index = index
        self._show(self._preferences.pace)
        if coach_panel := self.table_widget.coach_panel:
            said = f"{coach_panel.accessibleName()}. {coach_panel.accessibleDescription()}"
            announce(self, said)

    def _toggle_figures(self) -> None:
        self._with_figures = not self._with_figures
        self._show(INSTANT)

    @property
    def _seat(self) -> int:
        """The human who decided last, or else will decide first."""
        order = (*self._moments[self.index :: -1], *self._moments)
        return next((m.view.seat for m in order if m.view and m.is_human), self._home)

    def _show(self, pace: Pace) -> None:
        moment, verdicts = self._moments[self.index], self._judged.get(self.round)
        turn = moment.deal.to_move if moment.deal else None
        state = SceneState(
            frame_for(Audience(sees_all=True), moment.step),
            moment.players,
            self._home,
            self._seat,
            turn,
            waiting=turn is not None,
            shared=len(self._humans) > 1,
        )
        verdict = next((v for v in verdicts or () if v.moment == self.index), None)
        self.table_widget.set_coach_panel(*self._coach_panel(moment, verdict))
        self.table_widget.present(state, pace)
        self._mistakes.set_label(_counted("…" if verdicts is None else len(mistakes(verdicts))))
        for button, enabled in (
            (self._earlier, self.round > 1),
            (self._previous, self.index > 0),
            (self._next, self.index < len(self._moments) - 1),
            (self._later, self.round < len(self._game.table.sheet.results)),
            (self._mistakes, verdicts is not None),
        ):
            if button.hasFocus() and not enabled:
                self.table_widget.setFocus()
            button.setEnabled(enabled)

    def _coach_panel(
        self, moment: Moment, verdict: Verdict | None
    ) -> tuple[CoachPanel, Action | None]:
        """What to say of a moment, and the action to mark."""
        view = moment.view
        if view is None or moment.action is None:
            said = coach_phrases.outcome(moment.step, self._setup.players)
            return CoachPanel("event", "list", tr("Review"), said, colour=theme.MUTED), None
        seat = view.seat if moment.is_human or not self._humans else self._seat
        retry = Button(
            tr("Try again from here"),
            lambda: self.retry_wanted.emit(moment.deal, seat),
            name="retry",
            height=36,
        )
        title = coach_phrases.action_title(moment.action, view.seat, self._setup)
        if verdict is None:
            said = tr("There was no other choice.") if len(view.legal) == 1 else ""
            if not said and moment.is_human:
                is_judged = self.round in self._judged
                said = tr("No other choice was clearly better.") if is_judged else tr("Analysing…")
            return CoachPanel("move", "play", title, said, retry, colour=theme.MUTED), moment.action
        if verdict.loss:
            name, icon, colour, marked = "mistake", "close", theme.LOSS, verdict.best
            title += f" ({terms.signed(-verdict.loss)})"
        else:
            name, icon, colour, marked = "sound", "check", theme.GAIN, verdict.played
        label = tr("Why?") if self._with_figures else tr("Compare")
        turn = Button(label, self._toggle_figures, name="compare", height=36)
        if self._with_figures:
            figures = OptionTable(verdict.options, self._setup.rules)
            return CoachPanel(name, icon, title, "", figures, turn, retry, colour=colour), marked
        said = coach_phrases.judgement(verdict, view, self._setup)
        return CoachPanel(name, icon, title, said, turn, retry, colour=colour), marked

    def _list_mistakes(self) -> None:
        found = mistakes(self._judged[self.round])
        pick = self._game.table.sheet.results[self.round - 1].pick
        title = coach_phrases.round_title(self.round, pick, self._setup.rules)
        dialog = Dialog(self.window(), title, 620)
        done = Button(tr("Close"), dialog.reject, name="done")
        said = tr("The costliest first, in expected points.") if found else tr("No mistakes.")
        body, rows = down(Label(said, 15, colour=theme.MUTED)), Rows("mistake-list")
        if found:
            rows.setAccessibleName(tr("Mistakes"))
            rows.show_rows([self._row(verdict) for verdict in found])
            rows.setFixedHeight(rows.sizeHintForRow(0) * min(5, len(found)))
            rows.opened.connect(dialog.accept)
            rows.opened.connect(self._go_to)
            body.add(rows)
        dialog.fill(body, None, done, default=done)
        self.dialog_wanted.emit(dialog)
        if found:
            rows.setFocus()

    def _row(self, verdict: Verdict) -> Row:
        title = coach_phrases.action_title(verdict.played, verdict.seat, self._setup)
        detail = coach_phrases.instead(verdict, self._setup.rules)
        lost = terms.signed(-verdict.loss)
        return Row(verdict.moment, title, detail, lost, theme.LOSS, verdict.seat)
