"""A match being played: it asks the seats, applies their answers, and feeds the audiences."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import dropwhile

from rentz_desktop.engine import Game, events, seating
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import Step, View

from . import undo
from .audience import Audience
from .feed import Cue, Feed
from .play_out import PlayOuts, is_offered
from .secrecy import Request, Snapshot, decoy, is_decoy, snapshot_for


class Session:
    """A match in play, with no thread and no clock.

    Its owner saves the game and runs the computer players.
    `on_moved` gets each new game, and `on_computer_turn` each request to a computer's seat.
    """

    def __init__(
        self,
        game: Game,
        on_moved: Callable[[Game], object],
        on_computer_turn: Callable[[Request], object],
        awaits_saving: bool = False,
    ) -> None:
        self.game = game  # It holds every secret and is ahead of the feeds, so it is never drawn.
        self.plays_forced = False  # Whether a human's only legal card plays itself.
        self._awaits_saving = awaits_saving  # Whether the next move waits for `mark_saved`.
        self.play_outs = PlayOuts()
        self._on_moved, self._on_computer_turn = on_moved, on_computer_turn
        self._room = Audience.room(game.setup)
        self._feeds: list[Feed] = []
        self._step = game.last_step  # The latest step that the feeds have been given.
        self._withheld: deque[Step] = deque()  # The steps that wait for the answer to a decoy.
        self._request: Request | None = None
        self._requests = Counter[int]()
        self._answer: Action | None = None  # It has been given, but not played yet.
        self._is_saving = False
        self._undone: Game | None = None  # The game after an undo, if one is possible.

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def undone(self) -> Game | None:
        """The game that an undo would go back to. A result is final once the match is over."""
        return None if self.game.to_move is None else self._undone

    @property
    def can_undo(self) -> bool:
        return self.undone is not None

    @property
    def has_shown_deal(self) -> bool:
        """Whether any audience has come to the game's newest deal."""
        return any(feed.has_shown_deal for feed in self._feeds)

    @property
    def can_take_back(self) -> bool:
        """Whether an undo would take back a card of this deal."""
        if self._undone is None or len(self._undone.deals) != len(self.game.deals):
            return False
        return self.can_undo and isinstance(self._undone.legal_actions()[0], Card)

    def open_feed(self, audience: Audience, show: Callable[[Snapshot], object]) -> Feed:
        """Let an audience follow the match from now on."""
        self._feeds.append(feed := Feed(audience, self._step, show, self._play_answer))
        if self._request:
            feed.add([self._request], holds_question=self._is_saving)
        return feed

    def close_feed(self, feed: Feed) -> None:
        feed.set_paused(True)
        self._feeds.remove(feed)

    def move_to_phones(self, feed: Feed, seats: Collection[int]) -> None:
        """Say which of a screen's people play on phones. The screen jumps to the present."""
        feed.audience.set_on_phones(seats)
        feed.restart(self._step)
        if self._request:
            feed.add([self._request], holds_question=self._is_saving)
        elif isinstance(self._step.event, events.MatchEnded):
            feed.add([self._step], holds_question=False)

    def snapshot(self, audience: Audience) -> Snapshot:
        """The present state, for an audience that comes late."""
        return snapshot_for(audience, self._step, self._request)

    def start(self) -> None:
        self._restart(self.game, self._worth_replaying())

    def close(self) -> None:
        """Take no more answers."""
        self._request = self._answer = None

    def submit(self, seat: int, question_id: int, action: Action) -> bool:
        """Answer the open request. Returns False for a late, repeated or illegal answer."""
        request = self._request
        if not request or (seat, question_id) != (request.view.seat, request.id):
            return False
        if self._answer is not None or action not in request.view.legal:
            return False
        self._answer = action
        self._play_answer()
        return True

    def play_out(self, seat: int, question_id: int) -> bool:
        """Take the offer to play the rest out, as one decision. Returns False if there is none."""
        request = self._request
        is_open = request and (seat, question_id) == (request.view.seat, request.id)
        if not (request and is_open and is_offered(request.view)):
            return False
        self.play_outs.begin(request.view)
        return self.submit(seat, question_id, request.view.legal[0])

    def mark_saved(self) -> None:
        """Saving the newest game has been tried, so the match may go on."""
        self._is_saving = False
        for feed in self._feeds:
            feed.release_question()

    def undo(self) -> None:
        """Go back to a human's last decision, and mark the match as assisted."""
        if undone := self.undone:
            self._restart(seating.truncated(_assisted(self.game), undone.deals))

    def mark_assisted(self) -> None:
        self.game = _assisted(self.game)
        self._on_moved(self.game)

    def _restart(self, game: Game, replayed: Sequence[Step] = ()) -> None:
        self.game, self._withheld = game, deque(replayed)
        self._step = replayed[0] if replayed else game.last_step
        self.play_outs.go_back_to(game.table)
        self._undone = undo.before_last_decision(game, self._is_decision)
        self._on_moved(game)
        for feed in self._feeds:
            feed.restart(self._step)
        self._ask_next()

    def _worth_replaying(self) -> Sequence[Step]:
        """The last steps of a resumed deal that must be shown, and not only their outcome."""
        last = self.game.last_step
        if isinstance(last.event, events.Dealt | events.MatchEnded):
            return [last]
        # Starting at the first real question would show who was passed over, so decoys come again.
        since_last_card = [step for step in self.game.deals[-1].steps if step.hands == last.hands]
        return list(dropwhile(lambda step: not self._decoy(step), since_last_card))

    def _play_answer(self) -> None:
        request, action = self._request, self._answer
        if request is None or action is None:
            return
        # A computer's move waits until somebody is ready to see it. A private one must not wait,
        # since the pause would show that the computer was asked.
        is_watched = not self._is_saving and any(feed.has_caught_up for feed in self._feeds)
        if not (request.is_for_person or request.view.is_private or is_watched):
            return
        if request.is_for_person and self._is_decision(request.view):
            self._undone = undo.before_action(self.game, action)
        self._request = self._answer = None
        if not is_decoy(request.view):
            before, self.game = self.game, self.game.apply(action)
            self._withheld += self.game.steps_since(before)
            # Waiting for the save of an answer that no event tells of would give it away.
            self._is_saving |= self._awaits_saving and action not in (Call.ACCEPT, Call.PASS)
            self._on_moved(self.game)
        self._ask_next()

    def _ask_next(self) -> None:
        """Give the feeds the steps up to the next request, and that request."""
        cues: list[Cue] = []
        view = None
        while self._withheld and view is None:
            self._step = self._withheld.popleft()
            cues.append(self._step)
            view = self._decoy(self._step)
        if not self._withheld and (seat := self.game.to_move) is not None:
            real = self.game.view(seat)
            if view is None or (real.is_private and seat == view.seat):
                view = real
        self._answer = None
        self._request = request = self._new_request(view) if view else None
        for feed in self._feeds:
            feed.add([*cues, request] if request else cues, holds_question=self._is_saving)
        if request and request.view.seat not in self._room.seats:
            self._on_computer_turn(request)
        elif request and not request.is_for_person:
            self.submit(request.view.seat, request.id, request.view.legal[0])

    def _new_request(self, view: View) -> Request:
        self._requests[view.seat] += 1
        is_for_person = view.seat in self._room.seats and not self._plays_itself(view)
        return Request(self._requests[view.seat], view, is_for_person)

    def _decoy(self, step: Step) -> View | None:
        view = decoy(step) if self._room.has_secrets else None
        return view if view and view.seat in self._room.seats else None

    def _is_decision(self, view: View) -> bool:
        """Whether undo may stop here. Stopping at a private question would give it away."""
        return not (self._plays_itself(view) or (view.is_private and self._room.has_secrets))

    def _plays_itself(self, view: View) -> bool:
        """A last card always does. Any other shows that there was no choice, so it is optional."""
        is_forced = len(view.legal) == 1 and isinstance(view.legal[0], Card)
        is_automatic = is_forced and (self.plays_forced or len(view.hand) == 1)
        return is_automatic or self.play_outs.is_under_way(view.table, view.seat)


def _assisted(game: Game) -> Game:
    return replace(game, setup=replace(game.setup, assisted=True))
