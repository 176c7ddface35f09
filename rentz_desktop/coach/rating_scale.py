"""The scale of ratings, on which each computer level stands at a fixed mark."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.players import Kind

from .losses import Losses

MARKS = {Kind.EASY: 800, Kind.NORMAL: 1200, Kind.HARD: 1600, Kind.EXPERT: 2000}
LOWEST, HIGHEST = 200, 2200
PICKS = "picks"  # This stands for picks and refusals among the contracts.
SCALE_FILE = Path(__file__).with_name("rating_scale.json")
_WITHIN_REACH = 100  # A level is suggested until the player is this far above it.


@dataclass(frozen=True, slots=True)
class Scale:
    """The constants that `python -m tools.rating` measures."""

    levels: Mapping[str, float]  # What each level loses, as a share of what random play loses.
    # These say how much more than usual the levels lose at a table size, and in a contract.
    seats: Mapping[str, float]
    contracts: Mapping[str, float]

    def weight(self, losses: Losses) -> float:
        """What random play would have lost, corrected for the table size and the contract."""
        return losses.at_random * self.seats[str(losses.seats)] * self.factor_of(losses)

    def factor_of(self, losses: Losses) -> float:
        """A family's own contract is taken to be of the usual difficulty."""
        if losses.contract is None:
            return self.contracts[PICKS]
        return self.contracts[losses.contract] if isinstance(losses.contract, Contract) else 1

    def rating(self, share: float) -> float:
        """Between two levels, and beyond the outer ones, it is linear in the share's root."""
        root = sqrt(max(0, share))
        stretches = list(pairwise((sqrt(self.levels[k]), mark) for k, mark in MARKS.items()))
        (start, low), (end, high) = next((s for s in stretches if root >= s[1][0]), stretches[-1])
        return min(max(low + (high - low) * (root - start) / (end - start), LOWEST), HIGHEST)


@cache
def scale() -> Scale:
    return Scale(**json.loads(SCALE_FILE.read_bytes()))


def band_of(rating: float) -> Kind:
    """The level that is nearest to a rating."""
    return min(MARKS, key=lambda level: abs(MARKS[level] - rating))


def level_to_play(rating: float) -> Kind:
    return next((k for k, mark in MARKS.items() if rating < mark + _WITHIN_REACH), Kind.EXPERT)
