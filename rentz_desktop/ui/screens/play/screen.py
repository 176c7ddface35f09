"""The screen of a match: it turns a session's cues into pictures and prompts on the board."""

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.engine.view import Step, View, frame
from rentz_desktop.ui.services import timing
from rentz_desktop.ui.services.playback import Cue, Turn
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.session import Session
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.prompts import questions, results
from rentz_desktop.ui.table.prompts.contract_picker import ContractPicker
from rentz_desktop.ui.table.prompts.hand_cover import HandCover
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import narration, terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.layouts import down

from .hints import HintController

_RESTS = {
    events.Picked: timing.ANNOUNCE,
    events.Refused: timing.ANNOUNCE,
    events.Passed: timing.NOTE_HOLD,
    events.Skipped: timing.NOTE_HOLD,
    events.ExtraMove: timing.NOTE_HOLD,
    events.WentOut: timing.NOTE_HOLD,
    events.RefusalTurn: timing.CONSIDER,
}
# The sound depends on the kind of event alone, so it gives nothing away.
_SOUNDS = {
    events.Dealt: "deal",
    events.Played: "play",
    events.TrickTaken: "trick",
    events.RoundEnded: "round",
    events.MatchEnded: "match",
}


class PlayScreen(QWidget):
    menu_wanted = Signal()
    scores_wanted = Signal()
    review_wanted = Signal()
    report_wanted = Signal()
    rematch_wanted = Signal()
    home_wanted = Signal()
    announced = Signal(str)  # For screen readers. All may hear it, so it holds only public facts.

    def __init__(self, parent: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(parent)
        session.setParent(self)
        self.session, self._hotseat = session, session.hotseat
        self._preferences = preferences
        self._configure_session()
        preferences.changed.connect(self._configure)
        preferences.sounds.prepare()
        self._step: Step
        self._cue: Cue | None = None
        self._ticket = 0
        self._hurrying = False  # To the end of the round.
        self._blind = False  # The chooser is looking at the contracts, and not at his cards.
        self._complaint = ""
        self._hand_over = QDeadlineTimer(0)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._move_on)
        self.table_widget = TableWidget(self)
        self._hints = HintController(self.table_widget, session)
        self.setLayout(down(self.table_widget))
        self.setFocusProxy(self.table_widget)
        self.table_widget.nudged.connect(self._nudge)
        self.table_widget.hand.chosen.connect(self._choose_card)
        self.table_widget.aside.on_click(self.do_aside)
        self.table_widget.bar.menu.on_click(self.menu_wanted.emit)
        self.table_widget.bar.undo.on_click(session.undo)
        self.table_widget.bar.scores.on_click(self.scores_wanted.emit)
        session.restarted.connect(self._on_restart)
        session.cued.connect(self._on_cue)
        self.table_widget.bar.retranslate()

    def retranslate(self) -> None:
        self.table_widget.bar.retranslate()
        self._refresh(INSTANT)

    def _configure(self) -> None:
        self._configure_session()
        self._refresh(INSTANT)

    def _configure_session(self) -> None:
        self.session.plays_forced = self._preferences.settings.play_forced
        self.session.set_head_start(self._preferences.pace.head_start)

    def set_paused(self, paused: bool) -> None:
        self.session.set_paused(paused)
        if paused:
            self.cover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.menu_wanted.emit()

    @property
    def table(self) -> Table:
        """The table as it is on screen."""
        return self._step.table

    def cover(self) -> None:
        """Hide an open hand at a shared screen."""
        if self._hotseat.has_secrets and self._hotseat.owner is not None:
            self._hotseat.cover()
            self._complaint = ""
            self._refresh(INSTANT)

    @property
    def _pace(self) -> Pace:
        return INSTANT if self._hurrying else self._preferences.pace

    @property
    def _question(self) -> View | None:
        return self._cue if isinstance(self._cue, View) else None

    @property
    def _is_covered(self) -> bool:
        """Whether the seat that is asked must first ask for its cards."""
        view = self._question
        return bool(view and view.hand and view.seat != self._hotseat.owner)

    def _on_restart(self, step: Step) -> None:
        self._rest.stop()
        self._step, self._cue, self._hurrying = step, None, False
        self._refresh(INSTANT)

    def _on_cue(self, cue: Cue, ticket: int) -> None:
        self._rest.stop()
        self._cue, self._ticket, self._blind, self._complaint = cue, ticket, False, ""
        if isinstance(cue, Step):
            self._step = cue
            self._hurrying &= not cue.table.is_scored
        elif isinstance(cue, View):
            self._hotseat.address(cue.seat)
            self._hand_over.setRemainingTime(self._pace.hand_over)
        moving = self._refresh(self._pace, happening=isinstance(cue, Step))
        self._announce(cue)
        if (rest := self._rest_after(cue)) is not None:
            self._rest.start(moving + self._pace.rest(rest))

    def _announce(self, cue: Cue) -> None:
        players = self.session.setup.players
        if isinstance(cue, Step):
            if not self._hurrying and (sound := _SOUNDS.get(type(cue.event))):
                self._preferences.sounds.play(sound)
            said = narration.what_happened(cue.event, cue.table, players)
        else:
            said = narration.your_turn(players[cue.seat]) if isinstance(cue, View) else ""
        if said:
            self.announced.emit(said)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))

    def _rest_after(self, cue: Cue) -> int | None:
        """How long a cue stays once it has arrived, or None if it waits for a person."""
        if isinstance(cue, View):
            return None
        if isinstance(cue, Turn):
            return timing.THINK - timing.LIFT
        if cue.table.is_scored:
            watched = not self._hotseat.humans and cue.table.phase is Phase.ROUND_OVER
            return timing.WATCH_RESULT if watched else None
        if self._trick_is_complete:
            return (
                None
                if self._preferences.settings.keep_trick and not self._hurrying
                else timing.TRICK_REST
            )
        if isinstance(cue.event, events.Picked) and cue.event.seat == self._state().you:
            return timing.NOTE_HOLD  # No news to the one who picked.
        if isinstance(cue.event, events.RefusalTurn) and cue.event.seat in self._hotseat.humans:
            return 0
        return _RESTS.get(type(cue.event), 0)

    @property
    def _trick_is_complete(self) -> bool:
        return len(self.table.trick.cards) == self.table.rules.seats

    def _move_on(self) -> None:
        self._rest.stop()
        self.table_widget.finish()
        self.session.settle(self._ticket)

    def _nudge(self) -> None:
        """A click during an animation finishes it, and does nothing else."""
        if self._cue and not self._question and not self.table.is_scored:
            self._move_on()

    def _choose_card(self, card: Card) -> None:
        view = self._question
        if view is None or self._state().legal is None:
            self._nudge()
        elif card in view.legal:
            self.session.submit(card)
        else:
            self._complaint = narration.why_not(card, view.table)
            self.table_widget.set_prompt(self._prompt(self._state()))

    def _reveal(self) -> None:
        if self._question and self._hand_over.hasExpired():
            self._hotseat.reveal(self._question.seat)
            self._refresh(self._pace)

    def _set_blind(self, blind: bool) -> None:
        self._blind = blind
        self._refresh(self._pace)

    def do_aside(self) -> None:
        if self._can_skip:
            self._hurrying = True
            self._nudge()
        else:
            self.cover()

    @property
    def _can_skip(self) -> bool:
        table = self.table
        all_out = all(seat in table.out for seat in self._hotseat.humans)
        return all_out and table.phase is Phase.PLAYING and not self._hurrying

    def _refresh(self, pace: Pace, *, happening: bool = False) -> int:
        self._hints.follow(None if self._is_covered else self._question)
        state, table_widget = self._state(), self.table_widget
        moving = table_widget.present(state, pace, happening=happening)
        # The news of a pick stays up while the question of refusing goes round.
        if not (happening and isinstance(self._step.event, events.RefusalTurn)):
            table_widget.set_prompt(self._prompt(state))
        elif table_widget.prompt and table_widget.prompt.objectName() != "picked":
            table_widget.set_prompt(None)
        table_widget.bar.undo.setEnabled(self.session.can_undo)
        aside = tr("Skip to the result") if self._can_skip else ""
        if self._hotseat.has_secrets and state.owner is not None and not aside:
            aside = tr("Cover my cards")
        table_widget.aside.set_label(aside)
        table_widget.aside.setVisible(bool(aside))
        return moving

    def _state(self) -> SceneState:
        cue, view, event = self._cue, self._question, self._step.event
        waiting = isinstance(cue, View | Turn)
        turn = cue.seat if isinstance(cue, View | Turn) else None
        if not waiting and isinstance(event, events.Played | events.Passed | events.ExtraMove):
            turn = self.table.trick.winner if self._trick_is_complete else event.seat
        asked = view.legal if view and not self._is_covered else ()
        cards = tuple(action for action in asked if isinstance(action, Card))
        return SceneState(
            frame(self._step, self._hotseat.visible_seats),
            self.session.setup.players,
            self._hotseat.home,
            self._hotseat.owner,
            turn,
            waiting,
            legal=cards if cards or Call.PASS in asked else None,
            picking=self._blind or any(isinstance(a, Pick) and not a.blind for a in asked),
            confirming=self._preferences.settings.confirm,
            shared=len(self._hotseat.humans) > 1,
        )

    def _prompt(self, state: SceneState) -> Prompt | None:
        if self._question:
            return self._ask(self._question, state)
        if not isinstance(self._cue, Step):
            return None
        table, players = state.table, state.players
        if table.phase is Phase.ROUND_OVER:
            review = Button(tr("Review"), self.review_wanted.emit, name="review")
            buttons = [review, self._sheet_button(), self._go_on_button()]
            return results.round_over(table, players, buttons)
        if table.phase is Phase.MATCH_OVER:
            home = Button(tr("Home"), self.home_wanted.emit, name="home")
            again = Button(tr("Rematch"), self.rematch_wanted.emit, Look.GOLD, name="rematch")
            report = Button(tr("Report"), self.report_wanted.emit, name="report")
            return results.match_over(table, players, [report, self._sheet_button(), home, again])
        if self._trick_is_complete and self._preferences.settings.keep_trick:
            said = tr("{name} takes the trick.").format(
                name=terms.short(players[table.trick.winner])
            )
            return questions.beside_hand("trick", said, self._go_on_button())
        return questions.announcement(state.frame, players)

    def _sheet_button(self) -> Button:
        return Button(tr("Score sheet"), self.scores_wanted.emit, name="sheet")

    def _go_on_button(self) -> Button:
        return Button(tr("Continue"), self._move_on, Look.GOLD, name="continue", key=tr("Enter"))

    def _ask(self, view: View, state: SceneState) -> Prompt | None:
        player = state.players[view.seat]
        if self._is_covered:
            take_back = self.session.undo if self.session.can_take_back else None
            return HandCover(state, view, self._reveal, take_back)
        if state.picking:
            back = (lambda: self._set_blind(False)) if self._blind else None
            return ContractPicker(state, self.session.submit, back)
        if Call.LOOK in view.legal:
            return questions.neve(
                view, player, lambda: self.session.submit(Call.LOOK), lambda: self._set_blind(True)
            )
        if Call.ACCEPT in view.legal:
            return questions.refusal(view, player, self.session.submit)
        if Call.PASS in view.legal:
            return questions.extra_move(view, self.session.submit, self._complaint)
        return questions.beside_hand("complaint", self._complaint) if self._complaint else None
