"""A computer player. The kernel and the weights load at its first decision, not at start-up."""

from dataclasses import dataclass
from threading import Event

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.view import View

from .levels import LevelParams, params_of

LEVELS = (Kind.EASY, Kind.NORMAL, Kind.HARD, Kind.EXPERT)


@dataclass(frozen=True, slots=True)
class ComputerPlayer:
    params: LevelParams
    seed: int

    def choose(self, view: View, cancelled: Event | None = None) -> Action:
        """A legal action. The same seed and view give the same action.

        Once `cancelled` is set, a search stops and gives the best that it has found.
        """
        if len(view.legal) == 1:
            return view.legal[0]
        from .advice import decide  # Importing it here keeps the kernel out of the start-up.

        return decide(view, self.params, self.seed, cancelled)


def create_player(level: str, seed: int = 0) -> ComputerPlayer:
    """A computer player of the level "easy", "normal", "hard" or "expert"."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    return ComputerPlayer(params_of(Kind(level)), seed)
