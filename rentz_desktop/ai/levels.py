"""The four levels. They run the same code with different parameters."""

from dataclasses import dataclass

from rentz_desktop.engine.players import Kind

from .kernel import is_compiled


@dataclass(frozen=True, slots=True)
class LevelParams:
    playouts: int = 0  # This is the search budget at four seats. With 0, the networks decide.
    search_from: int = 48  # The search runs only when at most this many cards are left.
    chains: int = 1  # The search has this many hand samplers, each on a thread. It is 1, 2 or 4.
    steps_per_opponent: int = 2  # A sampler takes these steps between guesses, up to a limit.
    refines: bool = False  # Whether the refiner corrects the policy's ratings.
    learns_styles: bool = False  # Whether the search judges each opponent by the earlier deals.
    searches_refusals: bool = False  # Whether a hand is played out before it is refused or kept.
    noise: float = 0.0  # A random amount up to this is added to each card's rating.
    short_term_bias: float = 0.0  # This weighs how a card looks for the present trick alone.
    forgetfulness: float = 0.0  # This share of the past tricks' plain cards is forgotten.
    misjudgement: float = 0.0  # Picks and refusals err by this share of a score's spread.
    plays_dominated: bool = False  # Whether it may make a move that is plainly wrong.


def params_of(level: Kind) -> LevelParams:
    match level:
        case Kind.EASY:
            return LevelParams(
                noise=28.0,
                short_term_bias=18.0,
                forgetfulness=0.8,
                misjudgement=1.2,
                plays_dominated=True,
            )
        case Kind.NORMAL:
            return LevelParams(noise=9.0, short_term_bias=3.3, forgetfulness=0.2, misjudgement=0.3)
        case Kind.EXPERT if is_compiled():
            return LevelParams(playouts=6400, chains=2, steps_per_opponent=4, learns_styles=True)
        case Kind.EXPERT:
            # Uncompiled, there is time for few playouts, and those help only in the endgame.
            return LevelParams(playouts=64, search_from=12, refines=True)
    return LevelParams(refines=True)


def coach_params() -> LevelParams:
    """A smaller search than Expert's, since a match's report needs over a thousand decisions.

    It judges a move by its deal alone, so that a hint, a review and a puzzle agree.
    """
    return LevelParams(playouts=3200) if is_compiled() else params_of(Kind.EXPERT)
