"""The levels: one way of thinking, with dials."""

from dataclasses import dataclass

from ..engine.setup import Kind
from .kernel import is_compiled

FULL_SEARCH = 8000
SEARCH_WITHOUT_COMPILER = 64


@dataclass(frozen=True, slots=True)
class Dials:
    playouts: int = 0  # For a decision at a table of four. With none, it trusts the networks.
    slip: float = 0.0  # How far its ratings of cards stray, at most.
    impulse: float = 0.0  # How strongly the trick at hand draws it, whatever comes after.
    forgetfulness: float = 0.0  # The share of the plain cards in past tricks that escape it.
    misjudgement: float = 0.0  # How far its idea of a hand strays, in a score's deviations.


def dials_of(level: Kind) -> Dials:
    match level:
        case Kind.EASY:
            return Dials(slip=5.0, impulse=10.0, forgetfulness=0.8, misjudgement=0.8)
        case Kind.NORMAL:
            return Dials(slip=4.0, impulse=2.0, forgetfulness=0.2, misjudgement=0.3)
        case Kind.EXPERT:
            return Dials(playouts=FULL_SEARCH if is_compiled() else SEARCH_WITHOUT_COMPILER)
    return Dials()
