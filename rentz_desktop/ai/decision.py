"""What goes into one decision, and what comes out."""

import random
from dataclasses import dataclass
from threading import Event

from rentz_desktop.engine.view import View

from .dominance import Flaw
from .kernel.rng import Rng
from .levels import LevelParams

_MAX_SAMPLER_STEPS = 12  # More would make the closest decisions too slow at a large table.


@dataclass(frozen=True, slots=True)
class Estimate:
    """What an action is likely to bring."""

    points: float  # This is the seat's score for the whole round, with the neve factor.
    error: float  # This is the standard error of `points`.
    # Actions are ranked by merit. It is in points, but also counts the contracts left for later,
    # the standings and the policy's rating, so only differences between actions mean anything.
    merit: float
    flaw: Flaw | None = None  # This says why the action is dominated, if it is.
    is_flaw_costly: bool = False  # Whether that lost points in any playout.


class Decision:
    """The view, level, random numbers and search budget of one decision."""

    def __init__(
        self, view: View, params: LevelParams, seed: int, cancelled: Event | None, effort: int = 1
    ) -> None:
        """`effort` multiplies every sample. Only the coach raises it."""
        if not view.legal:
            raise ValueError("this seat is not on turn")
        table = view.table
        self.view = view
        self.params = params
        self.effort = effort
        self.rng = random.Random(
            f"{seed} {view.hand} {table.sheet.totals} {table.played} {view.legal}"
        )
        self.playouts = 0
        if sum(table.held) <= params.search_from:
            # A playout takes longer at a larger table.
            self.playouts = effort * params.playouts * 4 // table.rules.seats
        if view.is_private:  # A long wait would tell the others that there was a choice.
            self.playouts //= 4
        self._cancelled = cancelled

    @property
    def sampler_steps(self) -> int:
        """How many steps a hand sampler takes between two guesses."""
        opponents = self.view.table.rules.seats - 1
        return min(self.params.steps_per_opponent * opponents, _MAX_SAMPLER_STEPS)

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled is not None and self._cancelled.is_set()

    def kernel_rng(self) -> Rng:
        return Rng(self.rng.getrandbits(60))
