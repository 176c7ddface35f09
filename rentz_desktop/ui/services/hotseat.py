"""Whose hand may be on screen."""

from collections.abc import Collection

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.rules import AceRule
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.view import Step, View


class HotSeat:
    def __init__(self, setup: Setup) -> None:
        self._open = range(len(setup.players) if setup.open_hands else 0)
        self.humans = [seat for seat, player in enumerate(setup.players) if player.is_human]
        self.home = self.humans[0] if self.humans else 0  # The seat at the bottom left.
        self.has_secrets = len(self.humans) > 1 and not setup.open_hands
        # Whose cards lie along the bottom edge.
        self.owner: int | None = None if self.has_secrets else self.home

    @property
    def visible_seats(self) -> Collection[int]:
        return self._open or [seat for seat in self.humans if seat == self.owner]

    def address(self, seat: int) -> None:
        """A seat is asked something. With no secrets to keep, its cards come to the front."""
        if not self.has_secrets and self.owner is not None:
            self.owner = seat

    def reveal(self, seat: int) -> None:
        self.owner = seat

    def cover(self) -> None:
        if self.has_secrets:
            self.owner = None

    def formality(self, step: Step) -> View | None:
        """A question with one answer, for a human whom the rules do not ask at this step.

        Without it, the others would learn what he holds from whether he is asked.
        """
        match step.event:
            case events.RefusalTurn(seat):
                answer = Call.ACCEPT
            case events.ExtraMove(seat) if step.table.rules.ace is AceRule.MAY:
                answer = Call.PASS
            case _:
                return None
        if self.has_secrets and seat in self.humans:
            return View(seat, step.table, step.hand(seat), (answer,))
        return None


def is_formality(view: View) -> bool:
    return view.is_private and len(view.legal) == 1
