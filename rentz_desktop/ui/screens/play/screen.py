"""The screen of a match in play. It shows each snapshot on the table, and passes answers back."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.table import Phase, Table
from rentz_desktop.match import play_out
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.overlays.top_bar import Tool
from rentz_desktop.ui.table.prompts import questions
from rentz_desktop.ui.table.prompts.prompt import Prompt
from rentz_desktop.ui.table.scene.state import SceneState
from rentz_desktop.ui.table.table_widget import TableWidget
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.labels import announce
from rentz_desktop.ui.widgets.layouts import down
from rentz_desktop.ui.widgets.screen import Screen

from . import announcements, staging
from .asking import Asker
from .away import AwayOffer
from .doubts import DoubtController
from .hints import HintController
from .modes import TableMode, continue_button

_MOST_CARDS_BEHIND = 2  # Phones do not wait for the screen, so beyond this it stops animating.


class PlayScreen(Screen):
    """Shows one session of an open match. An amendment or a rematch needs a new screen."""

    removed = Signal()  # The window has closed this screen.
    menu_wanted = Signal()
    scores_wanted = Signal()
    rules_wanted = Signal(object)  # The table on the screen.
    idea_wanted = Signal(object)  # The idea of a hint.
    announced = Signal(str)  # What a screen reader has been given to say.

    has_basic_commands = True

    def __init__(
        self, parent: QWidget, match: OpenGame, mode: TableMode, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        mode.setParent(self)
        self.match, self._mode, self._preferences = match, mode, preferences
        self._driver, self._feed, self._session = match.driver, match.driver.feed, match.session
        self._audience, self._players = self._feed.audience, self._session.setup.players
        self._shown = self._feed.snapshot()
        self._is_skipping = False  # Whether the rest of the round is played without animation.
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._go_on)
        self._asker = Asker(self)
        self._asker.answered.connect(self.answer)
        self._asker.uncover_wanted.connect(self._uncover)
        self._asker.changed.connect(lambda: self._refresh(self._pace))
        self._away = AwayOffer(self, match)
        self._away.changed.connect(lambda: self._refresh(INSTANT))
        self.table_widget = TableWidget(self, mode.tools)
        self.table_widget.pressed_elsewhere.connect(self._finish_animation)
        self.table_widget.card_chosen.connect(self._try_card)
        self.table_widget.tool_pressed.connect(self._use)
        self._hints = HintController(self.table_widget, match.session)
        self._hints.idea_wanted.connect(self.idea_wanted)
        self._doubts = DoubtController(self.table_widget, self._driver)
        self._doubts.changed.connect(lambda: self._refresh(INSTANT))
        self.setLayout(down(self.table_widget))
        self.setFocusProxy(self.table_widget)
        self._driver.shown.connect(self._show)
        match.phones_changed.connect(self._follow_phones)
        mode.changed.connect(lambda: self._refresh(INSTANT))
        preferences.changed.connect(self._apply_settings)
        preferences.sounds.prepare()

    @property
    def table(self) -> Table:
        """The table as it is on the screen, which may be behind the game."""
        return self._shown.frame.table

    def answer(self, action: Action) -> None:
        if self._mode.accepts(action):
            self._doubts.answer(action)
        else:
            self._asker.complaint = ""
            self._refresh(INSTANT)

    def cover(self) -> None:
        """Hide an open hand at a shared screen."""
        if self._has_open_hand:
            self._audience.cover()
            self._shown, self._asker.complaint = self._feed.snapshot(), ""
            self._refresh(INSTANT)

    def retranslate(self) -> None:
        self.table_widget.retranslate()
        self._refresh(INSTANT)

    def set_in_front(self, in_front: bool) -> None:
        self._feed.set_paused(not in_front)
        if not in_front:
            self.cover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._use(Tool.MENU if Tool.MENU in self._mode.tools else Tool.BACK)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._rest.stop()
        self._hints.follow(None)
        self._doubts.follow(None)
        self.match.phones_changed.disconnect(self._follow_phones)
        self.removed.emit()

    @property
    def _pace(self) -> Pace:
        is_behind = self._audience.on_phones and self._feed.cards_behind > _MOST_CARDS_BEHIND
        return INSTANT if self._is_skipping or is_behind else self._preferences.pace

    @property
    def _keeps_trick(self) -> bool:
        is_unattended = self._is_skipping or self._has_only_phones
        return self._preferences.settings.keep_trick and not is_unattended

    @property
    def _has_only_phones(self) -> bool:
        return bool(self._audience.on_phones) and not self._audience.seats

    @property
    def _has_open_hand(self) -> bool:
        return self._audience.has_secrets and self._audience.owner is not None

    @property
    def _can_skip(self) -> bool:
        """Whether only computers are still playing this round."""
        return (
            not self._still_choosing and self.table.phase is Phase.PLAYING and not self._is_skipping
        )

    @property
    def _still_choosing(self) -> set[int]:
        """The people who have neither gone out nor left their cards to play themselves."""
        people = {*self._audience.seats, *self._audience.on_phones} - set(self.table.out)
        return {s for s in people if not self._session.play_outs.is_under_way(self.table, s)}

    def _apply_settings(self) -> None:
        self._refresh(INSTANT)

    def _use(self, tool: Tool) -> None:
        {
            Tool.MENU: self.menu_wanted.emit,
            Tool.RULES: lambda: self.rules_wanted.emit(self.table),
            Tool.HINT: self._hints.ask,
            Tool.UNDO: self.match.ask_to_undo,
            Tool.SCORES: self.scores_wanted.emit,
            Tool.BACK: self._mode.left.emit,
            Tool.COVER_OR_SKIP: self._skip if self._can_skip else self.cover,
        }[tool]()

    def _show(self, snapshot: Snapshot) -> None:
        self._rest.stop()
        self._asker.reset(self._pace.cover_lock)
        if self._mode.ends_before(snapshot):
            snapshot = replace(self._shown, is_news=False, turn=None, question=None)
        self._shown, is_jump = snapshot, not snapshot.is_news and snapshot.turn is None
        self._is_skipping &= not (is_jump or self.table.is_scored)
        moving = self._refresh(INSTANT if is_jump else self._pace, happening=snapshot.is_news)
        if not self._is_skipping and (sound := announcements.sound_of(snapshot)):
            self._preferences.sounds.play(sound)
        if said := announcements.speech_of(snapshot, self._players):
            self.announced.emit(said)
            announce(self, said)
        rest = staging.rest_after(snapshot, self._audience, keeps_trick=self._keeps_trick)
        if rest is not None:
            self._rest.start(moving + self._pace.rest(rest))
        self._leave_result_with_phones()

    def _follow_phones(self) -> None:
        self._away.follow()
        self._leave_result_with_phones()

    def _leave_result_with_phones(self) -> None:
        phones = self.match.phones
        have_left = phones is not None and phones.results_left >= self.table.round_number
        if have_left and self.table.phase is Phase.ROUND_OVER and self._has_only_phones:
            self._rest.start(0)

    def _leave_result(self) -> None:
        self.match.leave_result()
        self._go_on()

    def _go_on(self) -> None:
        self._rest.stop()
        self.table_widget.finish()
        self._feed.go_on()

    def _finish_animation(self) -> None:
        """A click during an animation finishes it, and does nothing else."""
        is_under_way = self._shown.is_news or self._shown.turn is not None
        if is_under_way and not self._shown.question and not self.table.is_scored:
            self._go_on()

    def _skip(self) -> None:
        self._is_skipping = True
        self._finish_animation()

    def _play_out(self) -> None:
        self._is_skipping = len(self._still_choosing) == 1
        self._driver.play_out()

    def _play_out_offer(self) -> Prompt | None:
        view = self._shown.view
        if not (view and self._mode.offers_play_out and play_out.is_offered(view)):
            return None
        return questions.play_out(self._play_out, is_watched=self._audience.has_secrets)

    def _try_card(self, card: Card) -> None:
        if self._shown.view and self._scene_state().legal is not None:
            self._asker.try_card(card, self._shown.view)
        else:
            self._finish_animation()

    def _uncover(self) -> None:
        self._feed.uncover()
        self._shown = self._feed.snapshot()
        self._refresh(self._pace)

    def _scene_state(self) -> SceneState:
        blind, confirm = self._asker.picks_blind, self._preferences.settings.confirm
        return staging.scene_state(
            self._shown,
            self._players,
            self._audience,
            picks_blind=blind,
            confirming=confirm,
            away=self._away.seats,
        )

    def _refresh(self, pace: Pace, *, happening: bool = False) -> int:
        """Draw the present snapshot. Returns the length of its animation in milliseconds."""
        widget, state = self.table_widget, self._scene_state()
        was_asking = widget.state is not None and widget.state.waiting
        widget.shows_tracker = self._mode.always_tracks or self._preferences.settings.tracker
        self._hints.follow(self._shown.view)
        speaks_up = self._mode.coach_may_speak_up and self._preferences.settings.coach_speaks_up
        self._doubts.follow(self._shown.view if speaks_up else None)
        self._mode.coach(widget, self._shown, self._asker.complaint)
        moving = widget.present(state, pace, happening=happening)
        # The news of a pick stays up while the question of refusing goes round the computers.
        is_going_round = happening and isinstance(state.frame.event, events.RefusalTurn)
        if was_asking or not is_going_round or self._shown.awaited in self._audience.on_phones:
            widget.set_prompt(self._prompt(state))
        widget.enable(Tool.UNDO, self._session.can_undo)
        covering = tr("Cover my cards") if self._has_open_hand else ""
        widget.set_hand_button(tr("Skip to the result") if self._can_skip else covering)
        return moving

    def _prompt(self, state: SceneState) -> Prompt | None:
        if question := self._shown.question:
            take_back = self.match.ask_to_undo if self._session.can_take_back else None
            complaint = "" if self._mode.explains_illegal_cards else self._asker.complaint
            prompt = self._asker.prompt(question, state, take_back)
            if complaint and not prompt:
                return questions.beside_hand("complaint", complaint)
            return prompt or self._play_out_offer()
        if away := self._away.prompt(self._shown.awaited, self._players):
            return away
        if not self._shown.is_news:
            return None
        if self.table.is_scored:
            return self._mode.result_prompt(state, self._leave_result)
        if self.table.is_trick_complete and self._keeps_trick:
            name = terms.short(self._players[self.table.trick.winner])
            said = tr("{name} takes the trick.").format(name=name)
            return questions.beside_hand("trick", said, continue_button(self._go_on))
        return questions.announcement(state.frame, self._players)
