"""A player's rating. It comes from the points lost per decision, so the cards do not move it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from math import hypot, sqrt
from typing import NamedTuple

from rentz_desktop.engine.contracts import Contract

from .losses import LARGEST_LOSS, Losses
from .rating_scale import scale
from .statistics import OwnName, in_listing_order

FEWEST_DECISIONS = 15  # Fewer give no rating.
RECENT_DECISIONS = 1000  # The rating rests on about this many, so that it follows the player.
_INTERVAL_ERRORS = 2  # The interval spans this many standard errors to each side.
# The weakest contract must trail the others by this many standard errors, and rating points. The
# first is high, because among many contracts one is likely to be behind by chance.
_WEAKEST_ERRORS, _WEAKEST_GAP = 2.4, 200
_WEAKEST_DECISIONS = 40  # With fewer, the standard error itself cannot be trusted.


class Rating(NamedTuple):
    value: int
    low: int  # This and `high` bound a 95% interval, which leaves out the error of the scale.
    high: int
    decisions: int

    @property
    def margin(self) -> int:
        return round((self.high - self.low) // 2, -1)


class RatedMatch(NamedTuple):
    played: datetime
    losses: Sequence[Losses]


class Milestone(NamedTuple):
    played: datetime
    alone: Rating | None  # The rating of that one match.
    after: Rating  # The player's rating once it was played.


@dataclass(frozen=True, slots=True)
class Standing:
    rating: Rating | None
    history: list[Milestone]
    contracts: dict[Contract | OwnName, Rating]
    weakest: Contract | OwnName | None  # None unless the evidence allows it.


def rate(losses: Sequence[Losses]) -> Rating | None:
    decisions = sum(each.decisions for each in losses)
    if decisions < FEWEST_DECISIONS or not any(each.at_random for each in losses):
        return None
    share, error = _share(losses)
    shares = share, share + _INTERVAL_ERRORS * error, share - _INTERVAL_ERRORS * error
    value, low, high = (round(round(scale().rating(each)), -1) for each in shares)
    return Rating(value, low, high, decisions)


def standing_of(matches: Sequence[RatedMatch]) -> Standing:
    recent: list[Losses] = []
    history = []
    for match in sorted(matches, key=lambda match: match.played):
        recent = _latest([*recent, *match.losses])
        if match.losses and (after := rate(recent)):
            history.append(Milestone(match.played, rate(match.losses), after))
    grouped = defaultdict[Contract | OwnName, list[Losses]](list)
    for each in recent:
        if each.contract:
            grouped[each.contract].append(each)
    listed = in_listing_order({contract: len(rounds) for contract, rounds in grouped.items()})
    contracts = {contract: rating for contract in listed if (rating := rate(grouped[contract]))}
    weakest = min(contracts, key=lambda contract: contracts[contract].value, default=None)
    is_known = weakest is not None and _trails(grouped[weakest], recent)
    return Standing(rate(recent), history, contracts, weakest if is_known else None)


def _latest(losses: list[Losses]) -> list[Losses]:
    counts = accumulate(each.decisions for each in reversed(losses))
    return losses[len(losses) - sum(count <= RECENT_DECISIONS for count in counts) :]


def _share(losses: Sequence[Losses]) -> tuple[float, float]:
    """The loss as a share of random play's, and its standard error, measured between rounds."""
    weights = [*map(scale().weight, losses)]
    share = sum(each.lost for each in losses) / sum(weights)
    misses = (each.lost - share * weight for each, weight in zip(losses, weights, strict=True))
    # One more large loss is allowed for, or a few faultless rounds would look certain.
    return share, sqrt(sum(miss**2 for miss in misses) + LARGEST_LOSS**2) / sum(weights)


def _trails(own: Sequence[Losses], recent: Sequence[Losses]) -> bool:
    """Whether the rounds of one contract are clearly worse than those of all the others."""
    others = [each for each in recent if each.contract not in (None, own[0].contract)]
    mine, theirs = rate(own), rate(others)
    if not (mine and theirs and mine.decisions >= _WEAKEST_DECISIONS):
        return False
    (share, error), (usual, usual_error) = _share(own), _share(others)
    is_certain = share - usual > _WEAKEST_ERRORS * hypot(error, usual_error)
    return is_certain and theirs.value - mine.value >= _WEAKEST_GAP
