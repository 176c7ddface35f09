"""Stepping through finished rounds with all hands face up."""

from collections.abc import Callable, Iterator, Sequence
from threading import Event

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.coach.hints import Hint, explained
from rentz_desktop.coach.review import Moment, Verdict, mistakes, moments
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.view import View
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.secrecy import frame_for
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.prompts.coach_panel import CoachPanel
from rentz_desktop.ui.table.prompts.option_table import OptionTable
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import coach_phrases, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.labels import announce
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.screen import Screen

from .examples import examples_dialog
from .review_lists import ListDialog, mistake_rows, trick_rows
from .rows import Rows


def _counted(count: object) -> str:
    return tr("Mistakes: {count}").format(count=count)


def _explain_all(
    verdicts: Sequence[Verdict], found: Sequence[Moment], cancelled: Event
) -> Iterator[tuple[int, Hint]]:
    for verdict in verdicts:
        if view := found[verdict.moment].view:
            yield verdict.moment, explained(view, verdict.options, verdict.played, cancelled)


def _tags(moment: Moment, verdict: Verdict | None) -> tuple[tuple[Card, str], ...]:
    """The labels on the card that a person played, and on a better one."""
    labels = {moment.action: tr("Played")} if moment.is_human else {}
    if verdict and verdict.is_mistake:
        labels[verdict.best] = tr("Better")
    return tuple((card, label) for card, label in labels.items() if isinstance(card, Card))


class ReviewScreen(Screen):
    retry_wanted = Signal(object, int)  # A deal, and the seat to play it from.
    dialog_wanted = Signal(object)

    def __init__(self, parent: QWidget, analysis: MatchAnalysis, preferences: Preferences) -> None:
        """The game of the analysis holds only finished rounds."""
        super().__init__(parent)
        self._analysis, self._preferences, game = analysis, preferences, analysis.game
        self._game, self._setup = game, game.setup
        self._humans = game.setup.human_seats
        self._home = self._humans[0] if self._humans else 0
        self.round, self.index = 0, 0
        self._moments: list[Moment] = []
        self._verdicts: dict[int, Verdict] | None = None  # By moment, once the round is analysed.
        self._hints: dict[int, Hint] = {}  # The verdicts that have been explained so far.
        self._with_figures = False
        self._task = Task(self, Priority.HINT)
        self._task.yielded.connect(self._on_explained)
        analysis.changed.connect(self._take_verdicts)
        self.table_widget = TableWidget(self)
        self.setLayout(down(self.table_widget))
        self.setFocusProxy(self.table_widget)
        self._earlier = self._step_button("earlier", "skip-back", lambda: self.open(self.round - 1))
        self._previous = self._step_button("previous", "previous", lambda: self._step(-1))
        self._next = self._step_button("next", "next", lambda: self._step(1))
        self._decision = self._step_button("decision", "down", lambda: self._jump(1))
        self._later = self._step_button("later", "skip", lambda: self.open(self.round + 1))
        self._tricks = Button(act=self._list_tricks, name="tricks", icon="list", height=36)
        self._mistakes = Button(_counted("…"), self._list_mistakes, name="mistakes", height=36)
        self._back = Button(tr("Back"), self.closed.emit, Look.GOLD, name="back", height=36)
        self.table_widget.add_buttons(self._tricks, self._mistakes, self._back)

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
        self._decision.set_label(tr("My next decision (↓)"), shown=False)
        self._tricks.set_label(tr("List of tricks (L)"), shown=False)
        self._later.set_label(tr("Next round (Page Down)"), shown=False)
        self._back.set_label(tr("Back"))
        self._show(INSTANT)

    def open(self, number: int, index: int = 0) -> None:
        self.round, self.index, self._moments = number, index, moments(self._game, number)
        self._task.cancel()
        self._verdicts, self._hints = None, {}
        if number not in self._analysis.rounds:
            self._analysis.complete(number)
        self._take_verdicts()
        self.retranslate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, key = Qt.Key, Qt.Key(event.key())
        steps = {keys.Key_Left: -1, keys.Key_Right: 1}
        steps |= {keys.Key_Home: -len(self._moments), keys.Key_End: len(self._moments)}
        buttons = {keys.Key_PageUp: self._earlier, keys.Key_PageDown: self._later}
        buttons |= {keys.Key_Escape: self._back, keys.Key_L: self._tricks}
        if key in steps:
            self._step(steps[key])
        elif key in (keys.Key_Down, keys.Key_Up):
            self._jump(1 if key == keys.Key_Down else -1)
        elif key in buttons and not event.isAutoRepeat():
            buttons[key].click()

    def _take_verdicts(self) -> None:
        """Once the round is analysed, work out the reasons, the nearest first."""
        if self._verdicts is None and (analysis := self._analysis.rounds.get(self.round)):
            self._verdicts = {verdict.moment: verdict for verdict in analysis.verdicts}
            order = sorted(analysis.verdicts, key=lambda verdict: abs(verdict.moment - self.index))
            found = self._moments
            self._task.start(lambda cancelled: _explain_all(order, found, cancelled))
            self._show(INSTANT)

    def _on_explained(self, found: tuple[int, Hint]) -> None:
        self._hints.update([found])
        if found[0] == self.index:
            self._go_to(self.index)

    def _nearest_decision(self, way: int) -> tuple[int, int] | None:
        """The round and moment of the next human decision, forwards (1) or backwards (−1)."""
        places = [(v.round, v.moment) for r in self._analysis.rounds.values() for v in r.verdicts]
        here = self.round, self.index
        if way > 0:
            return min((place for place in places if place > here), default=None)
        return max((place for place in places if place < here), default=None)

    def _jump(self, way: int) -> None:
        if place := self._nearest_decision(way):
            if place[0] != self.round:
                self.open(*place)
            self._go_to(place[1])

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
        moment, verdicts = self._moments[self.index], self._verdicts
        verdict = verdicts.get(self.index) if verdicts else None
        turn = moment.deal.to_move if moment.deal else None
        state = SceneState(
            frame_for(Audience(sees_all=True), moment.step),
            moment.players,
            self._home,
            self._seat,
            turn,
            waiting=turn is not None,
            shared=len(self._humans) > 1,
            tags=_tags(moment, verdict),
        )
        self.table_widget.set_coach_panel(*self._coach_panel(moment, verdict))
        self.table_widget.present(state, pace)
        self._mistakes.set_label(_counted("…" if verdicts is None else len(self._found_mistakes())))
        for button, enabled in (
            (self._earlier, self.round > 1),
            (self._previous, self.index > 0),
            (self._next, self.index < len(self._moments) - 1),
            (self._decision, self._nearest_decision(1) is not None),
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
        hint = self._hints.get(self.index)
        if verdict is None or hint is None:
            said = tr("There was no other choice.") if len(view.legal) == 1 else ""
            if not said and moment.is_human:
                is_done = self._verdicts is not None and verdict is None
                said = tr("No other choice was clearly better.") if is_done else tr("Analysing…")
            return CoachPanel("move", "play", title, said, retry, colour=theme.MUTED), moment.action
        if verdict.is_mistake:
            name, icon, colour, marked = "mistake", "close", theme.LOSS, verdict.best
            title += f" ({terms.signed(-verdict.loss)})"
        else:
            name, icon, colour, marked = "sound", "check", theme.GAIN, verdict.played
        label = tr("Why?") if self._with_figures else tr("Compare")
        more = across(Button(label, self._toggle_figures, name="compare", height=36), gap=6)
        if any(example.action == verdict.played for example in hint.examples):
            more.add(
                Button(
                    tr("Example"),
                    lambda: self._show_examples(view, hint),
                    name="example",
                    height=36,
                )
            )
        if self._with_figures:
            figures = OptionTable(verdict.options, self._setup.rules)
            return CoachPanel(name, icon, title, "", figures, more, retry, colour=colour), marked
        said = coach_phrases.judgement(verdict.played, hint, self._setup)
        return CoachPanel(name, icon, title, said, more, retry, colour=colour), marked

    def _show_examples(self, view: View, hint: Hint) -> None:
        self.dialog_wanted.emit(examples_dialog(self.window(), view, hint, self._setup))

    def _found_mistakes(self) -> list[Verdict]:
        return mistakes((self._verdicts or {}).values())

    def _list_mistakes(self) -> None:
        found = self._found_mistakes()
        said = tr("The costliest first, in expected points.") if found else tr("No mistakes.")
        self._list(said, mistake_rows(found, self._setup))

    def _list_tricks(self) -> None:
        rows = trick_rows(self._moments, self._found_mistakes(), self._setup)
        self._list(tr("The cards as they were played. Gold marks a mistake."), rows)

    def _list(self, said: str, rows: Rows) -> None:
        pick = self._game.sheet.results[self.round - 1].pick
        title = coach_phrases.round_title(self.round, pick, self._setup.rules)
        self.dialog_wanted.emit(ListDialog(self.window(), title, said, rows, self._go_to))
