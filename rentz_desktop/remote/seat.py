"""One seat that is played on a phone: its feed, and the moment of it that the phone shows."""

from collections.abc import Callable
from typing import Protocol

from rentz_desktop.engine.table import Phase
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.secrecy import Snapshot
from rentz_desktop.match.session import Session

from .messages import Answer


class Clock(Protocol):
    def call_later(self, ms: int, function: Callable[[], None]) -> None: ...

    def rest_after(self, snapshot: Snapshot) -> int | None:
        """The milliseconds for which a phone shows a snapshot, or None to go straight on."""


class PhoneSeat:
    """A seat that is played on a phone. It follows the match even while the phone is away."""

    def __init__(
        self, session: Session, number: int, clock: Clock, on_shown: Callable[[int], None]
    ) -> None:
        self.number = number
        self.is_ready = False  # Whether its player has finished with the result of a round.
        self._session, self._clock, self._on_shown = session, clock, on_shown
        self._unread: Snapshot | None = None
        self._timer: object = None  # Stands for the one delayed call that is still wanted.
        self._feed = session.open_feed(Audience([number]), self._receive)
        self.shown = self._feed.snapshot()

    @property
    def is_at_result(self) -> bool:
        return self.shown.frame.table.phase is Phase.ROUND_OVER

    @property
    def question_name(self) -> str:
        """What an answer must quote. The ids start anew with the host, so it has the place too."""
        question, table = self.shown.question, self.shown.frame.table
        place = table.round_number, table.refusals, len(table.log)
        return ".".join(map(str, (*place, question.id))) if question else ""

    def answer(self, answer: Answer) -> bool:
        question = self.shown.question
        if not question or answer.question != self.question_name:
            return False
        return self._session.submit(self.number, question.id, answer.action)

    def play_out(self, question_name: str) -> bool:
        """Take the offer to play the rest out. Returns False if there is none."""
        question = self.shown.question
        if not question or question_name != self.question_name:
            return False
        return self._session.play_out(self.number, question.id)

    def leave_result(self) -> None:
        if self._timer is None:  # Otherwise the result is being left already.
            self._after(0, self._go_on)

    def close(self) -> None:
        self._timer = None
        self._session.close_feed(self._feed)

    def _receive(self, snapshot: Snapshot) -> None:
        """The session is still feeding the others, so the feed must not be moved on from here."""
        self._unread = snapshot
        self._after(0, self._read)

    def _go_on(self) -> None:
        self._feed.go_on()
        self._read()

    def _read(self) -> None:
        """Go on to the next snapshot that has to be seen, and show only that one."""
        while snapshot := self._unread:
            self.shown, self._unread, self._timer, self.is_ready = snapshot, None, None, False
            needs_person = snapshot.question is not None or self.is_at_result
            rest = None if needs_person else self._clock.rest_after(snapshot)
            if rest is not None:
                self._after(rest, self._go_on)
            elif not needs_person:
                self._feed.go_on()
            # A question may have to wait for the disk. Showing what led to it either way keeps
            # the phone's states the same however long that takes.
            if not self._unread or self._unread.question:
                self._on_shown(self.number)

    def _after(self, ms: int, function: Callable[[], None]) -> None:
        timer = self._timer = object()

        def call_if_wanted() -> None:
            if self._timer is timer:
                self._timer = None
                function()

        self._clock.call_later(ms, call_if_wanted)
