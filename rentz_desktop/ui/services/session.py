"""A match in progress. All else talks to it through its signals and a few slots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import dropwhile

from PySide6.QtCore import QObject, Signal

from rentz_desktop.ai import create_player
from rentz_desktop.engine import Game, events, seating
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.shuffle import player_seed
from rentz_desktop.engine.table import Phase
from rentz_desktop.engine.view import Step, View

from .hotseat import HotSeat, is_formality
from .playback import Cue, Playback, Turn
from .thinker import Opponent, Thinker


def opponents_of(setup: Setup) -> dict[int, Opponent]:
    return {
        seat: create_player(player.kind, player_seed(setup.seed, seat))
        for seat, player in enumerate(setup.players)
        if not player.is_human
    }


def _undone(before: Game, action: Action) -> Game | None:
    """Where undoing an action leads. A chooser who has seen his cards cannot pick blind."""
    if before.table.phase is not Phase.NEVE:
        return before
    return None if action is Call.LOOK else before.apply(Call.LOOK)


class Session(QObject):
    restarted = Signal(object)  # The picture jumps to this step.
    cued = Signal(object, int)  # Show this, then `settle` the ticket or `submit` an answer.
    moved = Signal(object)  # The newest game, for saving. Never for drawing.

    def __init__(
        self,
        parent: QObject,
        game: Game,
        opponents: Callable[[Setup], Mapping[int, Opponent]] = opponents_of,
    ) -> None:
        super().__init__(parent)
        self.hotseat = HotSeat(game.setup)
        self.plays_forced = False
        self.awaits_saving = False  # Then a crash can lose no more than the last move.
        self._game = game
        self._opponents = opponents(game.setup)
        self._answer: Action | None = None  # Decided, and waiting for the picture to catch up.
        self._before_last_decision: Game | None = None
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self._on_answer)
        self._playback = Playback(self)
        self._playback.cued.connect(self.cued)
        self._playback.drained.connect(self._play_answer)

    @property
    def setup(self) -> Setup:
        return self._game.setup

    @property
    def game(self) -> Game:
        """The newest game, to amend. It is ahead of the picture, so it is never drawn."""
        return self._game

    @property
    def can_undo(self) -> bool:
        """A result is final once the match is over."""
        return self._before_last_decision is not None and self._game.to_move is not None

    @property
    def has_shown_deal(self) -> bool:
        """Whether the picture has come to the game's newest deal."""
        steps = (cue for cue in self._playback.upcoming if isinstance(cue, Step))
        return not any(isinstance(step.event, events.Dealt) for step in steps)

    @property
    def can_take_back(self) -> bool:
        """Whether the last decision was a card of this deal."""
        earlier = self._before_last_decision
        if earlier is None or not self.can_undo or len(earlier.deals) != len(self._game.deals):
            return False
        return isinstance(earlier.legal_actions()[0], Card)

    def start(self) -> None:
        self._restart(self._game, self._worth_replaying(self._game.deals[-1].steps))

    def close(self) -> None:
        self._answer = None
        self._playback.clear()
        self._thinker.close()

    def set_paused(self, paused: bool) -> None:
        self._playback.set_paused(paused)

    def set_head_start(self, ms: int) -> None:
        """Opponents wait so long, to leave the processor to a move's first and hardest frame."""
        self._thinker.delay_ms = ms

    def on_saved(self, game: object) -> None:
        if isinstance(game, Game) and game.deals is self._game.deals:
            self._playback.release()

    def settle(self, ticket: int) -> None:
        self._playback.settle(ticket)

    def submit(self, action: Action) -> None:
        """Answer the question that is on screen. Anything else is a late or repeated click."""
        question = self._playback.current
        if not isinstance(question, View) or action not in question.legal:
            return
        if self._playback.is_paused:  # The question lies behind a dialog or another screen.
            return
        self._playback.drop_current()
        if self._is_decision(question):
            self._before_last_decision = _undone(self._game, action)
        cues = [] if is_formality(question) else self._apply(action)
        # After a refusal step, who is asked next can depend on hidden cards.
        if action is Call.ACCEPT or self._next_asked(cues) != question.seat:
            self.hotseat.cover()
        self._playback.add(cues)

    def undo(self) -> None:
        """Go back to a human's last decision."""
        if self.can_undo and (earlier := self._before_last_decision):
            assisted = replace(self._game, setup=replace(self.setup, assisted=True))
            self._restart(seating.cut_back(assisted, earlier.deals))

    def mark_assisted(self) -> None:
        self._game = replace(self._game, setup=replace(self.setup, assisted=True))
        self.moved.emit(self._game)

    def _restart(self, game: Game, replayed: Sequence[Step] = ()) -> None:
        self._game = game
        self._before_last_decision = self._last_decision()
        self._playback.clear()
        self.hotseat.cover()
        self.moved.emit(game)
        self.restarted.emit(replayed[0] if replayed else game.deals[-1].steps[-1])
        self._playback.add(self._cues(replayed))

    def _worth_replaying(self, steps: Sequence[Step]) -> Sequence[Step]:
        """The last steps of a resumed deal, where a picture of their outcome would not do."""
        if isinstance(steps[-1].event, events.Dealt | events.MatchEnded):
            return steps[-1:]
        # To start at the first real question would show who had nothing to be asked.
        since_last_card = [step for step in steps if step.hands == steps[-1].hands]
        return list(dropwhile(lambda step: not self.hotseat.formality(step), since_last_card))

    def _last_decision(self) -> Game | None:
        """Where an undo would lead. It never passes a human's question of neve."""
        for earlier in self._game.rewind() if self.hotseat.humans else ():
            if (seat := earlier.to_move) is None or seat not in self.hotseat.humans:
                continue
            if seating.has_kept_seat(self._game, earlier) and self._is_decision(earlier.view(seat)):
                deal, action = seating.next_action(earlier)
                return _undone(earlier, self._game.deals[deal - 1].actions[action - 1])
            if earlier.table.phase is Phase.NEVE:
                break
        return None

    def _is_decision(self, view: View) -> bool:
        """Whether undo may stop here. Stopping at a private question would give it away."""
        return not (self._plays_itself(view) or (view.is_private and self.hotseat.has_secrets))

    def _apply(self, action: Action) -> list[Cue]:
        before, self._game = self._game, self._game.apply(action)
        # To wait after a private answer would show that there was one.
        if self.awaits_saving and action not in (Call.ACCEPT, Call.PASS):
            self._playback.hold()
        self.moved.emit(self._game)
        return self._cues(self._game.steps_since(before))

    def _cues(self, steps: Sequence[Step]) -> list[Cue]:
        """What to show for these steps, up to the next decision, which is set in motion."""
        cues: list[Cue] = []
        for step in steps:
            cues += filter(None, (step, self.hotseat.formality(step)))
        self._answer = None
        self._thinker.cancel()
        if (seat := self._game.to_move) is None:
            return cues
        view = self._game.view(seat)
        if seat in self._opponents:
            self._thinker.ask(self._opponents[seat], view)
            return cues if view.is_private else [*cues, Turn(seat)]
        if self._plays_itself(view):
            self._answer = view.legal[0]
            return [*cues, Turn(seat)]
        if view.is_private and cues and isinstance(cues[-1], View):
            cues.pop()  # The real question takes the place of the formality.
        return [*cues, view]

    def _next_asked(self, cues: list[Cue]) -> int | None:
        """The seat of the next question, unless a new deal comes first."""
        for cue in (*self._playback.upcoming, *cues):
            if isinstance(cue, View):
                return cue.seat
            if isinstance(cue, Step) and isinstance(cue.event, events.Dealt):
                break
        return None

    def _on_answer(self, action: Action) -> None:
        self._answer = action
        seat = self._game.to_move
        # A private answer joins the queue at once, so that no pause shows that it was asked for.
        if self._playback.is_idle or (seat is not None and self._game.view(seat).is_private):
            self._play_answer()

    def _play_answer(self) -> None:
        if self._answer is not None:
            self._playback.add(self._apply(self._answer))

    def _plays_itself(self, view: View) -> bool:
        """A last card always does. Another forced card shows that there was no choice."""
        forced = len(view.legal) == 1 and isinstance(view.legal[0], Card)
        return forced and (self.plays_forced or len(view.hand) == 1)
