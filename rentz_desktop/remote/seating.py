"""Which phone plays which seat of one match, and which phone is asking for one."""

from collections.abc import Callable, Collection

from rentz_desktop.engine.players import Kind
from rentz_desktop.match.session import Session

from .pairing import Pairing
from .seat import PhoneSeat
from .votes import Claim


class Seating:
    """The seats of one session as the phones hold them. It decides who gets a seat."""

    def __init__(
        self, session: Session, pairing: Pairing, open_seat: Callable[[int], PhoneSeat]
    ) -> None:
        self._session, self.pairing, self._open_seat = session, pairing, open_seat
        self.present: Collection[str] = ()  # The phones that have the page open.
        self.is_inviting = True  # While the code is shown, a seat that never had a phone is free.
        self.claim: Claim | None = None
        self.declined: str | None = None  # The last phone whose claim got a no.
        self.returning: int | None = None  # A seat that the computer has to give back.
        self._former_seats: dict[str, tuple[int, int]] = {}  # By phone, with the deal's number.
        # The seats whose phones follow the match.
        self.seats = {seat: open_seat(seat) for seat in sorted(pairing.phones.keys() & self.humans)}

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self._session.setup.players) if player.is_human]

    @property
    def stood_in(self) -> set[int]:
        """The seats that the computer is playing for a person."""
        setup, pairing = self._session.setup, self.pairing
        left = {change.seat for change in setup.seat_changes if change.was is Kind.HUMAN}
        known = left | pairing.phones.keys() | pairing.former.keys()
        return {s for s, player in enumerate(setup.players) if s in known and not player.is_human}

    @property
    def away(self) -> frozenset[int]:
        return frozenset(s for s in self.seats if self.pairing.phones[s] not in self.present)

    @property
    def here(self) -> list[int]:
        """The seats whose phones have the page open."""
        return sorted(self.seats.keys() - self.away)

    @property
    def claim_voters(self) -> list[int]:
        """The phones that can grant the claim together, as the screen can alone.

        They have no say over a seat that has never had a phone, unless the computer plays it.
        """
        open_to_them = {*self.pairing.phones, *self.pairing.former, *self.stood_in}
        return self.here if self.claim and self.claim.seat in open_to_them else []

    def may_ask_for(self, seat: int, phone: str) -> bool:
        """Whether the list of seats offers this one to a phone."""
        own, is_a_persons = self.pairing.seat_of(phone), seat in {*self.humans, *self.stood_in}
        return is_a_persons and own in (None, seat)

    def sit(self, phone: str, seat: int) -> bool:
        """Give a phone a seat, or begin to ask the table. Returns False if it cannot even ask."""
        if not self.may_ask_for(seat, phone):
            return False
        if self.pairing.seat_of(phone) == seat:
            if seat not in self.seats:
                self._open(seat)
        elif self._is_free(seat, phone):
            self._bind(phone, seat)
        elif self.claim is None:
            self.claim, self.declined = Claim(phone, seat), None
        elif (self.claim.phone, self.claim.seat) != (phone, seat):
            return False
        return True

    def leave(self, phone: str) -> bool:
        """Give up a phone's seat or its claim. Returns False if it has neither."""
        if (seat := self.pairing.seat_of(phone)) is not None:
            self.release(seat)
        elif self.claim and self.claim.phone == phone:
            self.claim = None
        else:
            return False
        return True

    def release(self, seat: int) -> None:
        if phone := self.pairing.phones.pop(seat, None):
            self.pairing.former[seat] = phone
            self._former_seats[phone] = seat, len(self._session.game.deals)
        if seat in self.seats:
            self.seats.pop(seat).close()

    def set_present(self, phones: Collection[str]) -> None:
        self.present = phones
        if self.claim and self.claim.phone not in phones:
            self.claim = None

    def settle_claim(self, *, granted: bool) -> None:
        claim, self.claim = self.claim, None
        if claim and granted:
            self._bind(claim.phone, claim.seat)
        elif claim:
            self.declined = claim.phone

    def close(self) -> None:
        while self.seats:
            self.seats.popitem()[1].close()

    def _is_free(self, seat: int, phone: str) -> bool:
        """Whether this phone gets a seat for the asking."""
        if seat in self.pairing.phones:
            return False
        former = self.pairing.former.get(seat)
        return former == phone or (former is None and self.is_inviting and seat in self.humans)

    def _bind(self, phone: str, seat: int) -> None:
        self.release(seat)
        former, deal = self._former_seats.pop(phone, (seat, 0))
        if former != seat and deal == len(self._session.game.deals):
            self._session.mark_assisted()  # This phone has now shown two hands of one deal.
        if self.claim and self.claim.phone == phone:
            self.claim = None
        self.pairing.phones[seat] = phone
        self.pairing.former.pop(seat, None)
        self._open(seat)

    def _open(self, seat: int) -> None:
        """Once the match is over, nothing has to be given back for a phone to see the result."""
        if seat in self.humans or self._session.game.to_move is None:
            self.seats[seat] = self._open_seat(seat)
        else:
            self.returning = seat
