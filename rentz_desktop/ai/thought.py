"""What goes into one decision, and what comes out."""

import random
from dataclasses import dataclass
from threading import Event

from ..engine.view import View
from .kernel.chance import Chance
from .levels import Dials


@dataclass(frozen=True, slots=True)
class Estimate:
    """What an action is likely to bring."""

    points: float  # The seat's score for the whole round, doubling included.
    error: float  # The standard error of that.
    # The greater the better, in points. It also counts the contracts that are left for later, the
    # standings and the policy's opinion, so only the differences between actions have a meaning.
    merit: float


class Thought:
    """One decision in the making."""

    def __init__(self, view: View, dials: Dials, seed: int, cancelled: Event | None) -> None:
        if not view.legal:
            raise ValueError("this seat is not on turn")
        table = view.table
        self.view = view
        self.dials = dials
        self.rng = random.Random(f"{seed} {view.hand} {table.totals} {table.played} {view.legal}")
        self.playouts = 0
        if sum(table.held) <= dials.horizon:
            # A playout takes longer at a larger table.
            self.playouts = dials.playouts * 4 // table.rules.seats
        if view.is_private:  # A long wait would tell the others that there was a choice.
            self.playouts //= 4
        self._cancelled = cancelled

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled is not None and self._cancelled.is_set()

    def chance(self) -> Chance:
        return Chance(self.rng.getrandbits(60))
