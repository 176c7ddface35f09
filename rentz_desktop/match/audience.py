"""Who is looking at a match, and so which hands may be shown to them."""

from collections.abc import Collection, Sequence

from rentz_desktop.engine.setup import Setup


class Audience:
    """The people at one screen: a single player, several who share it, or onlookers.

    They answer the questions of `seats`. With `sees_all`, every hand is open to them.
    """

    def __init__(self, seats: Sequence[int] = (), *, sees_all: bool = False) -> None:
        self._people, self.sees_all = tuple(seats), sees_all
        self.home = seats[0] if seats else 0  # The seat that is drawn at the bottom.
        self.set_on_phones(())

    @classmethod
    def room(cls, setup: Setup, *, is_covered: bool = False) -> "Audience":
        """Every human of a match, at one shared screen. Even a lone hand may begin covered."""
        humans = [seat for seat, player in enumerate(setup.players) if player.is_human]
        room = cls(humans, sees_all=bool(setup.open_hands))
        if is_covered:
            room.owner = None
        return room

    def set_on_phones(self, seats: Collection[int]) -> None:
        """Say which people answer on their phones. They can still see this screen."""
        self.on_phones = frozenset(seats)
        self.seats = tuple(seat for seat in self._people if seat not in seats)
        self.has_secrets = (len(self.seats) > 1 or bool(seats)) and not self.sees_all
        # The seat whose cards lie along the bottom edge. It is None while they are covered.
        self.owner: int | None = None if self.has_secrets else self.home

    @property
    def is_public(self) -> bool:
        """Whether every person has a phone, so that this screen never shows a hand."""
        return self.has_secrets and not self.seats

    def may_see(self, seat: int) -> bool:
        return self.sees_all or (seat == self.owner and seat in self.seats)

    def turn_to(self, seat: int) -> None:
        """Bring the cards of a seat that is asked to the front, unless hands must stay covered."""
        if not self.has_secrets and self.owner is not None:
            self.owner = seat

    def cover(self) -> None:
        if self.has_secrets:
            self.owner = None
