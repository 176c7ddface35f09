"""What an audience may know. This is the one place where hidden cards are kept from a screen."""

from dataclasses import dataclass

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.cards import Hand
from rentz_desktop.engine.rules import AceRule
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import Step, View

from .audience import Audience
from .shown.question import ShownQuestion, describe_question


@dataclass(frozen=True, slots=True)
class Request:
    """The session's request for a seat's next action. It holds that seat's secrets."""

    id: int  # Counted for each seat alone, so it tells nothing of what the others were asked.
    view: View
    is_for_person: bool  # Otherwise a computer answers, or a forced card plays itself.

    def is_question_to(self, audience: Audience) -> bool:
        return self.is_for_person and self.view.seat in audience.seats

    def is_visible_to(self, audience: Audience) -> bool:
        """Others must not learn that a seat was asked a private question at all."""
        return self.is_question_to(audience) or not self.view.is_private


@dataclass(frozen=True, slots=True)
class Frame:
    """An event and the table just after it, with only the hands that may be seen."""

    event: events.Event
    table: Table
    hands: dict[int, Hand]


@dataclass(frozen=True, slots=True)
class Question:
    """What an audience is asked. It answers with `Session.submit(seat, id, action)`."""

    seat: int
    id: int
    is_about_refusal: bool
    view: View | None  # The hand and the legal actions. It is None while the hand is covered.


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A moment of the match as one audience may know it."""

    frame: Frame
    owner: int | None  # The seat whose cards lie along the bottom edge.
    is_news: bool = False  # Whether the frame's event is happening now.
    turn: int | None = None  # The seat that the match is waiting for.
    question: Question | None = None
    is_automatic: bool = False  # Whether the seat on turn moves without a person's answer.

    @property
    def view(self) -> View | None:
        """The view of the seat that is asked, once its cards are uncovered."""
        return self.question.view if self.question else None

    @property
    def asked(self) -> ShownQuestion | None:
        """The question with its answers, once the cards are uncovered."""
        return describe_question(self.view) if self.view else None

    @property
    def awaited(self) -> int | None:
        """The seat on turn, or the one that may be deciding something in private."""
        event = self.frame.event
        if self.is_news and isinstance(event, events.RefusalTurn | events.ExtraMove):
            return event.seat
        return self.turn


def frame_for(audience: Audience, step: Step) -> Frame:
    seats = (s for s in range(len(step.hands)) if audience.may_see(s) and step.table.may_look(s))
    return Frame(step.event, step.table, {seat: step.hands[seat] for seat in seats})


def snapshot_for(audience: Audience, step: Step, cue: Step | Request | None) -> Snapshot:
    """`step` is the latest that the audience has seen, and `cue` is what it is shown now."""
    frame = frame_for(audience, step)
    if not isinstance(cue, Request) or not cue.is_visible_to(audience):
        return Snapshot(frame, audience.owner, is_news=isinstance(cue, Step))
    view, question = cue.view, None
    if cue.is_question_to(audience):
        is_covered = bool(view.hand) and view.seat != audience.owner
        is_about_refusal = Call.ACCEPT in view.legal
        question = Question(view.seat, cue.id, is_about_refusal, None if is_covered else view)
    return Snapshot(
        frame, audience.owner, turn=view.seat, question=question, is_automatic=not cue.is_for_person
    )


def decoy(step: Step) -> View | None:
    """A question with a single answer, for a step at which the rules ask only some hands.

    Among several humans, each player whom the rules do not ask gets this instead. Otherwise the
    others would learn something about a hand from whether its player is asked.
    """
    match step.event:
        case events.RefusalTurn(seat):
            return View(seat, step.table, step.hand(seat), (Call.ACCEPT,))
        case events.ExtraMove(seat) if step.table.rules.ace is AceRule.MAY:
            return View(seat, step.table, step.hand(seat), (Call.PASS,))
    return None


def is_decoy(view: View) -> bool:
    return view.is_private and len(view.legal) == 1
