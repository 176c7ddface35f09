"""The queue of what one audience is shown of a match. The game may run ahead of it."""

from collections import deque
from collections.abc import Callable, Sequence

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.view import Step

from .audience import Audience
from .secrecy import Request, Snapshot, snapshot_for

Cue = Step | Request


class Feed:
    """Hands one snapshot at a time to `show`, and waits for `go_on` or for an answer.

    `Session.open_feed` makes one. The last three methods are for the session alone.
    """

    def __init__(
        self,
        audience: Audience,
        step: Step,
        show: Callable[[Snapshot], object],
        on_caught_up: Callable[[], None],
    ) -> None:
        self.audience, self.is_paused = audience, False
        self._show, self._on_caught_up = show, on_caught_up
        self._step = step
        self._cue: Cue | None = None
        self._is_busy = False  # Whether the audience has yet to finish with the cue.
        self._upcoming: deque[Cue] = deque()
        self._holds_question = False

    def snapshot(self) -> Snapshot:
        """What the audience is being shown now."""
        return snapshot_for(self.audience, self._step, self._cue)

    @property
    def has_caught_up(self) -> bool:
        return not (self._is_busy or self._upcoming or self.is_paused)

    @property
    def has_shown_deal(self) -> bool:
        """Whether the audience has come to the game's newest deal."""
        return not any(map(_is_new_deal, self._upcoming))

    @property
    def cards_behind(self) -> int:
        """How many cards have been played that the audience has yet to be shown."""
        steps = (cue for cue in self._upcoming if isinstance(cue, Step))
        return sum(isinstance(step.event, events.Played) for step in steps)

    def go_on(self) -> None:
        """The audience has seen the present snapshot. A question stays until it is answered."""
        if not self._is_question(self._cue):
            self._is_busy = False
            self._advance()

    def set_paused(self, paused: bool) -> None:
        """A paused feed shows nothing new. The other feeds go on."""
        self.is_paused = paused
        self._advance()

    def uncover(self) -> None:
        """Open the hand of the seat that is asked."""
        if question := self.snapshot().question:
            self.audience.owner = question.seat

    def restart(self, step: Step) -> None:
        """Jump to a step, and forget what was still to be shown."""
        self._step, self._cue, self._is_busy = step, None, False
        self._upcoming.clear()
        self.audience.cover()
        self._show(self.snapshot())

    def add(self, cues: Sequence[Cue], *, holds_question: bool) -> None:
        """Queue what follows from an answer. A held question waits for `release_question`."""
        # After a refusal, who is asked next can depend on hidden cards, so the hand must close.
        was_refusal = isinstance(self._cue, Request) and Call.ACCEPT in self._cue.view.legal
        if self._is_question(self._cue):
            self._cue, self._is_busy = None, False
        elif self._upcoming and self._is_question(self._upcoming[-1]):
            self._upcoming.pop()  # The same seat has answered it on another screen.
        self._upcoming += (c for c in cues if isinstance(c, Step) or c.is_visible_to(self.audience))
        if was_refusal or self._next_asked() != self.audience.owner:
            self.audience.cover()
        self._holds_question = holds_question
        self._advance()

    def release_question(self) -> None:
        self._holds_question = False
        self._advance()

    def _is_question(self, cue: Cue | None) -> bool:
        return isinstance(cue, Request) and cue.is_question_to(self.audience)

    def _next_asked(self) -> int | None:
        """The seat of the audience's next question, unless a new deal comes first."""
        last = self._upcoming[-1] if self._upcoming and self.has_shown_deal else None
        return last.view.seat if isinstance(last, Request) and self._is_question(last) else None

    def _advance(self) -> None:
        if self.has_caught_up:
            self._on_caught_up()
        elif self._is_busy or self.is_paused:
            return
        elif not (self._holds_question and self._is_question(self._upcoming[0])):
            self._cue, self._is_busy = self._upcoming.popleft(), True
            if isinstance(self._cue, Step):
                self._step = self._cue
            elif self._is_question(self._cue):
                self.audience.turn_to(self._cue.view.seat)
            self._show(self.snapshot())


def _is_new_deal(cue: Cue) -> bool:
    return isinstance(cue, Step) and isinstance(cue.event, events.Dealt)
