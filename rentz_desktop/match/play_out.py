"""Playing the rest of a hand out, once its player can know that no choice matters any more."""

from rentz_desktop.coach.settled import is_settled
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

_FEWEST_CARDS = 3  # The last card plays itself, so with two the offer would save no click.


def is_offered(view: View) -> bool:
    return len(view.hand) >= _FEWEST_CARDS and not view.is_private and is_settled(view)


class PlayOuts:
    """Who has taken the offer, and when. Past rounds are kept, so that undo skips their cards."""

    def __init__(self) -> None:
        self._held: dict[tuple[int, int], int] = {}  # The cards in hand then, by round and seat.

    def begin(self, view: View) -> None:
        self._held[view.table.round_number, view.seat] = len(view.hand)

    def is_under_way(self, table: Table, seat: int) -> bool:
        """Whether the seat's cards play themselves at this table."""
        return table.held[seat] < self._held.get((table.round_number, seat), 0)

    def go_back_to(self, table: Table) -> None:
        """Forget the offers that were taken at this table or later."""
        self._held = {
            (number, seat): held
            for (number, seat), held in self._held.items()
            if number < table.round_number
            or (number == table.round_number and self.is_under_way(table, seat))
        }
