"""The levels: one way of thinking, with dials."""

from dataclasses import dataclass, replace

from rentz_desktop.engine.players import Kind

from .kernel import is_compiled


@dataclass(frozen=True, slots=True)
class LevelParams:
    playouts: int = 0  # For a decision at a table of four. With none, it trusts the networks.
    search_from: int = 48  # It searches only when no more cards than this are left to play.
    noise: float = 0.0  # How far its ratings of cards stray, at most.
    short_term_bias: float = 0.0  # How strongly the trick at hand draws it, whatever comes after.
    forgetfulness: float = 0.0  # The share of the plain cards in past tricks that escape it.
    misjudgement: float = 0.0  # How far its idea of a hand strays, in a score's deviations.


def params_of(level: Kind) -> LevelParams:
    match level:
        case Kind.EASY:
            return LevelParams(
                noise=28.0, short_term_bias=18.0, forgetfulness=0.8, misjudgement=1.2
            )
        case Kind.NORMAL:
            return LevelParams(noise=8.0, short_term_bias=3.0, forgetfulness=0.2, misjudgement=0.3)
        case Kind.EXPERT:
            # The few playouts that plain Python has time for pay only in the endgame.
            return (
                LevelParams(playouts=6400)
                if is_compiled()
                else LevelParams(playouts=64, search_from=14)
            )
    return LevelParams()


def coach_params() -> LevelParams:
    """Expert, but quicker: a match's report takes over a thousand of its decisions."""
    expert = params_of(Kind.EXPERT)
    return replace(expert, playouts=min(expert.playouts, 3200))
