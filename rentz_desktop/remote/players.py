"""The phones of one match: who sits where, and what they must agree on."""

from collections.abc import Collection
from typing import Protocol

from rentz_desktop.engine.table import Phase
from rentz_desktop.match.session import Session

from .messages import Answer, Message, Reply, Sit, Undo, Wish
from .pairing import Pairing
from .seat import Clock, PhoneSeat
from .votes import SCREEN, Claim, UndoVote, move_name


class Owner(Clock, Protocol):
    """Whoever runs the match, and tells the phones and the screen of each change."""

    def seat_changed(self, seat: int) -> None: ...

    def players_changed(self) -> None: ...

    def undo(self) -> None: ...

    def give_hint(self, seat: PhoneSeat) -> bool: ...

    def give_back(self, seat: int) -> None:
        """Take a seat from the computer that has been standing in for its player."""


class PhonePlayers:
    """The people who play one session on phones. It decides what each message may do."""

    def __init__(self, session: Session, pairing: Pairing, owner: Owner) -> None:
        self.session, self.pairing, self._owner = session, pairing, owner
        self.present: Collection[str] = ()  # The phones that have the page open.
        self.is_inviting = True  # While the code is shown, a seat that never had a phone is free.
        self.claim: Claim | None = None
        self.declined: str | None = None  # The last phone whose claim got a no.
        self.seats: dict[int, PhoneSeat] = {}  # Those that people play on phones.
        self.last_vote: UndoVote | None = None  # Open, refused or overtaken by a move.
        self._former_seats: dict[str, tuple[int, int]] = {}  # By phone, with the deal's number.
        for seat in sorted(pairing.phones.keys() & self.humans):
            self._open(seat)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.session.setup.players) if player.is_human]

    @property
    def away(self) -> frozenset[int]:
        return frozenset(s for s in self.seats if self.pairing.phones[s] not in self.present)

    @property
    def unready(self) -> list[int]:
        """The players who are still looking at the result of a round."""
        looking = {n for n, seat in self.seats.items() if seat.is_at_result and not seat.is_ready}
        return sorted(looking - self.away)

    @property
    def results_left(self) -> int:
        """How many rounds' results the phones have gone on from."""
        tables = (seat.shown.frame.table for seat in self.seats.values())
        counts = (len(t.sheet.results) - (t.phase is Phase.ROUND_OVER) for t in tables)
        return max(counts, default=0)

    @property
    def vote(self) -> UndoVote | None:
        return self.last_vote if self.last_vote and self.last_vote.is_open else None

    @property
    def voters(self) -> list[int]:
        return [seat if seat in self.seats else SCREEN for seat in self.humans]

    @property
    def claim_voters(self) -> list[int]:
        """The phones that can grant the claim together, as the screen can alone.

        They have no say over a seat that has only been played at the screen.
        """
        has_a_say = self.claim and self.claim.seat in self.pairing.phones | self.pairing.former
        return sorted(self.seats.keys() - self.away) if has_a_say else []

    def is_free(self, seat: int, phone: str) -> bool:
        """Whether this phone gets a seat for the asking."""
        if seat in self.pairing.phones:
            return False
        former = self.pairing.former.get(seat)
        return former == phone or (former is None and self.is_inviting)

    def hear(self, phone: str, message: Message) -> bool:
        """Act on a phone's message. Returns False, and changes nothing, if it cannot be taken."""
        number = self.pairing.seat_of(phone)
        seat = None if number is None else self.seats.get(number)
        match message:
            case Sit(wanted):
                return self._sit(phone, wanted)
            case Wish.LEAVE if number is not None:
                self.release(number)
            case Wish.LEAVE if self.claim and self.claim.phone == phone:
                self.claim = None
                self._settle()
            case Answer() if seat:
                return seat.answer(message)
            case Wish.HINT if seat:
                return self._owner.give_hint(seat)
            case Wish.CONTINUE if seat and seat.is_at_result:
                self.mark_ready([seat.number])
            case Undo(move) if seat and move and move == move_name(self.session):
                self.agree_to_undo(seat.number)
            case Reply() if seat:
                return self._take_reply(seat.number, message)
            case _:
                return False
        return True

    def set_present(self, phones: Collection[str]) -> None:
        self.present = phones
        if self.claim and self.claim.phone not in phones:
            self.claim = None
        self._settle()

    def set_inviting(self, is_inviting: bool) -> None:
        self.is_inviting = is_inviting
        self._settle()

    def release(self, seat: int) -> None:
        """Take a seat from its phone, so that it is played at the screen."""
        self._unbind(seat)
        self._settle()

    def settle_claim(self, *, granted: bool) -> None:
        claim, self.claim = self.claim, None
        if claim and granted:
            self._bind(claim.phone, claim.seat)
        elif claim:
            self.declined = claim.phone
        self._settle()

    def mark_ready(self, seats: Collection[int]) -> None:
        """Note who has finished with the result. The match goes on when all have."""
        for number in seats:
            self.seats[number].is_ready = self.seats[number].is_at_result
        self._settle()

    def agree_to_undo(self, voter: int) -> None:
        if self.session.can_undo:
            self.last_vote = self.vote or UndoVote(self.session, voter)
            self.last_vote.agreed.add(voter)
        self._settle()

    def decline_undo(self, voter: int) -> None:
        if vote := self.vote:
            vote.refused_by = voter
        self._settle()

    def close(self) -> None:
        while self.seats:
            self.seats.popitem()[1].close()

    def _take_reply(self, voter: int, reply: Reply) -> bool:
        if self.vote and reply.request == self.vote.name:
            (self.agree_to_undo if reply.agrees else self.decline_undo)(voter)
        elif not (self.claim and reply.request == self.claim.name and voter in self.claim_voters):
            return False
        elif reply.agrees:
            self.claim.agreed.add(voter)
            self._settle()
        else:
            self.settle_claim(granted=False)
        return True

    def _sit(self, phone: str, seat: int) -> bool:
        own = self.pairing.seat_of(phone)
        if own == seat and seat in range(len(self.session.setup.players)):
            if seat not in self.humans:
                self._owner.give_back(seat)
            return True
        if own is not None or seat not in self.humans:
            return False
        if self.is_free(seat, phone):
            self._bind(phone, seat)
        elif self.claim is None:
            self.claim, self.declined = Claim(phone, seat), None
        elif (self.claim.phone, self.claim.seat) != (phone, seat):
            return False
        self._settle()
        return True

    def _bind(self, phone: str, seat: int) -> None:
        self._unbind(seat)
        former, deal = self._former_seats.pop(phone, (seat, 0))
        if former != seat and deal == len(self.session.game.deals):
            self.session.mark_assisted()  # This phone has now shown two hands of one deal.
        if self.claim and self.claim.phone == phone:
            self.claim = None
        self.pairing.phones[seat] = phone
        self.pairing.former.pop(seat, None)
        self._open(seat)

    def _open(self, seat: int) -> None:
        self.seats[seat] = PhoneSeat(self.session, seat, self._owner, self._owner.seat_changed)

    def _unbind(self, seat: int) -> None:
        if phone := self.pairing.phones.pop(seat, None):
            self.pairing.former[seat] = phone
            self._former_seats[phone] = seat, len(self.session.game.deals)
        if seat in self.seats:
            self.seats.pop(seat).close()

    def _settle(self) -> None:
        """Do what everyone has agreed to by now, and tell of the change."""
        if (claim := self.claim) and claim.agreed and not claim.missing(self.claim_voters):
            self._bind(claim.phone, claim.seat)
        at_result = [seat for seat in self.seats.values() if seat.is_at_result]
        if any(seat.is_ready for seat in at_result) and not self.unready:
            for seat in at_result:
                seat.leave_result()
        if self.vote and not self.vote.missing(self.voters):
            self.last_vote = None
            self._owner.undo()
        self._owner.players_changed()
