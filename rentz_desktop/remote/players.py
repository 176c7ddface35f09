"""What the phones of one match may do, alone or once the table has agreed."""

from collections.abc import Collection
from typing import Protocol

from rentz_desktop.engine.table import Phase
from rentz_desktop.match.session import Session

from .messages import Answer, Message, PlayOut, Reply, Sit, StandIn, Undo, Wish
from .pairing import Pairing
from .seat import Clock, PhoneSeat
from .seating import Seating
from .votes import SCREEN, Proposal, StopVote, UndoVote, move_name


class Owner(Clock, Protocol):
    """Whoever runs the match, and tells the phones and the screen of each change."""

    def seat_changed(self, seat: int) -> None: ...

    def players_changed(self) -> None: ...

    def undo(self) -> None: ...

    def give_hint(self, seat: PhoneSeat) -> bool: ...


class Amender(Protocol):
    """Whoever can change the match itself. Each change brings a new session and new players."""

    def let_computer_play(self, seat: int) -> None: ...

    def give_back(self, seat: int) -> None: ...

    def stop(self) -> None: ...

    def start_rematch(self) -> None: ...


class PhonePlayers:
    """The people who play one session on phones. It decides what each message may do."""

    def __init__(
        self, session: Session, pairing: Pairing, owner: Owner, amender: Amender, has_screen: bool
    ) -> None:
        self.session, self._owner, self._amender = session, owner, amender
        self._has_screen = has_screen
        self.seating = Seating(
            session, pairing, lambda seat: PhoneSeat(session, seat, owner, owner.seat_changed)
        )
        self.seating.is_inviting = not has_screen  # A terminal always shows the code.
        self.seats = self.seating.seats
        self.last_vote: Proposal | None = None  # Open, refused or overtaken by a move.

    @property
    def absent(self) -> list[int]:
        """The people who cannot play now: on no phone that is here, and not at the screen."""
        seating = self.seating
        if self._has_screen:
            return sorted(seating.away)
        return [seat for seat in seating.humans if seat not in seating.here]

    @property
    def replaceable(self) -> list[int]:
        """The people for whom a phone may let the computer play.

        Whoever has given up their phone's seat may have gone home, and not to the screen.
        """
        seats = {*self.absent, *self.seating.pairing.former} & {*self.seating.humans}
        return [] if self.session.game.to_move is None else sorted(seats)

    @property
    def unready(self) -> list[int]:
        """The players who are still looking at the result of a round."""
        looking = {n for n, seat in self.seats.items() if seat.is_at_result and not seat.is_ready}
        return sorted(looking - self.seating.away)

    @property
    def results_left(self) -> int:
        """How many rounds' results the phones have gone on from."""
        tables = (seat.shown.frame.table for seat in self.seats.values())
        counts = (len(t.sheet.results) - (t.phase is Phase.ROUND_OVER) for t in tables)
        return max(counts, default=0)

    @property
    def vote(self) -> Proposal | None:
        return self.last_vote if self.last_vote and self.last_vote.is_open else None

    @property
    def voters(self) -> dict[int, int]:
        """The voter for each person who has a say. A stop does not wait for those who have gone."""
        gone = self.absent if isinstance(self.vote, StopVote) else []
        return {s: s if s in self.seats else SCREEN for s in self.seating.humans if s not in gone}

    def hear(self, phone: str, message: Message) -> bool:
        """Act on a phone's message. Returns False, and changes nothing, if it cannot be taken."""
        if isinstance(message, Sit):
            is_taken = self.seating.sit(phone, message.seat)
        elif message is Wish.LEAVE:
            is_taken = self.seating.leave(phone)
        else:
            number = self.seating.pairing.seat_of(phone)
            seat = None if number is None else self.seats.get(number)
            return seat is not None and self._hear_seat(seat, message)
        self._settle()
        return is_taken

    def set_present(self, phones: Collection[str]) -> None:
        self.seating.set_present(phones)
        self._settle()

    def set_inviting(self, is_inviting: bool) -> None:
        self.seating.is_inviting = is_inviting
        self._settle()

    def release(self, seat: int) -> None:
        """Take a seat from its phone, so that it is played at the screen."""
        self.seating.release(seat)
        self._settle()

    def settle_claim(self, *, granted: bool) -> None:
        self.seating.settle_claim(granted=granted)
        self._settle()

    def mark_ready(self, seats: Collection[int]) -> None:
        """Note who has finished with the result. The match goes on when all have."""
        for number in seats:
            self.seats[number].is_ready = self.seats[number].is_at_result
        self._settle()

    def propose(self, kind: type[Proposal], voter: int) -> bool:
        """Ask for an undo or a stop, or agree to the one that somebody has just asked for."""
        if not (self.vote or kind.is_possible(self.session)):
            return False
        self.last_vote = self.vote or kind(self.session, voter)
        if is_that_kind := isinstance(self.last_vote, kind):
            self.answer_vote(voter, agrees=True)
        return is_that_kind

    def answer_vote(self, voter: int, *, agrees: bool) -> None:
        if (vote := self.vote) and agrees:
            vote.agreed.add(voter)
        elif vote:
            vote.refused_by = voter
        self._settle()

    def _hear_seat(self, seat: PhoneSeat, message: Message) -> bool:
        match message:
            case Answer():
                return seat.answer(message)
            case PlayOut(question):
                return seat.play_out(question)
            case Wish.HINT:
                return self._owner.give_hint(seat)
            case Reply():
                return self._take_reply(seat.number, message)
            case Undo(move) if move == move_name(self.session):
                return self.propose(UndoVote, seat.number)
            case Wish.STOP:
                return self.propose(StopVote, seat.number)
            case Wish.CONTINUE if seat.is_at_result:
                self.mark_ready([seat.number])
            case StandIn(absent) if absent in self.replaceable:
                self._amender.let_computer_play(absent)
            case Wish.REMATCH if seat.shown.frame.table.phase is Phase.MATCH_OVER:
                self._amender.start_rematch()
            case _:
                return False
        return True

    def _take_reply(self, voter: int, reply: Reply) -> bool:
        claim = self.seating.claim
        if self.vote and reply.request == self.vote.name:
            self.answer_vote(voter, agrees=reply.agrees)
        elif not (claim and reply.request == claim.name and voter in self.seating.claim_voters):
            return False
        elif reply.agrees:
            claim.agreed.add(voter)
            self._settle()
        else:
            self.settle_claim(granted=False)
        return True

    def _settle(self) -> None:
        """Do what everyone has agreed to by now, and tell of the change."""
        seating = self.seating
        if (claim := seating.claim) and claim.agreed and not claim.missing(seating.claim_voters):
            seating.settle_claim(granted=True)
        at_result = [seat for seat in self.seats.values() if seat.is_at_result]
        if any(seat.is_ready for seat in at_result) and not self.unready:
            for seat in at_result:
                seat.leave_result()
        passed = self.vote if self.vote and not self.vote.missing(self.voters.values()) else None
        if passed:
            self.last_vote = None
        if isinstance(passed, UndoVote):
            self._owner.undo()
        # These two replace this very object, so nothing may follow them.
        if isinstance(passed, StopVote):
            self._amender.stop()
        elif seating.returning is not None:
            self._amender.give_back(seating.returning)
        else:
            self._owner.players_changed()
