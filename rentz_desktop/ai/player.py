"""The levels: one way of thinking, with dials."""

import random
from dataclasses import dataclass

from ..engine.actions import Action, Call, Pick
from ..engine.setup import Kind
from ..engine.view import View
from . import columns, picking, trick_play


@dataclass(frozen=True, slots=True)
class _Dials:
    remembers: bool  # Counts the cards that are gone, and who is void.
    slip: float  # How far its judgement strays, as a share of what the contract is worth.


_LEVELS = {
    Kind.EASY: _Dials(remembers=False, slip=0.12),
    Kind.NORMAL: _Dials(remembers=True, slip=0.002),
}
LEVELS = tuple(_LEVELS)


@dataclass(frozen=True, slots=True)
class ComputerPlayer:
    dials: _Dials
    seed: int

    def choose(self, view: View) -> Action:
        """A legal action. The same seed and view give the same action."""
        if not view.legal:
            raise ValueError("this seat is not on turn")
        if len(view.legal) == 1:
            return view.legal[0]
        rng = random.Random(f"{self.seed} {view.hand} {view.table.totals} {view.table.log}")
        values = self._values(view)
        return max(values, key=lambda action: values[action] + rng.gauss(0, self.dials.slip))

    def _values(self, view: View) -> dict[Action, float]:
        if Call.LOOK in view.legal:
            return picking.blind_values(view)
        if isinstance(view.legal[0], Pick):
            return picking.pick_values(view)
        if Call.REFUSE in view.legal:
            return picking.refusal_values(view)
        if view.table.is_rentz:
            return columns.values(view)
        return trick_play.values(view, self.dials.remembers)


def create_player(level: str, seed: int = 0) -> ComputerPlayer:
    """A computer player of the level "easy" or "normal"."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    return ComputerPlayer(_LEVELS[Kind(level)], seed)
