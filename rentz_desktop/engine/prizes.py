"""What the prizes of a layout contract become for another number of players."""

from collections.abc import Collection
from itertools import pairwise

from .rule_types import HIGHEST_POINTS

Prizes = tuple[int, ...]  # One for each place, so their number says for which table they are.


def certain_prizes(given: Collection[Prizes], seats: int) -> Prizes | None:
    """The prizes given for this table, or else those to which all the given ones go on evenly."""
    if len(nearest := nearest_prizes(given, seats)) == seats:
        return nearest
    outcomes = {_in_even_steps(prizes, seats) for prizes in given}
    return outcomes.pop() if len(outcomes) == 1 else None


def nearest_prizes(given: Collection[Prizes], seats: int) -> Prizes:
    """The prizes for the table that is nearest in size. Of two, the larger says more."""
    return min(given, key=lambda prizes: (abs(len(prizes) - seats), -len(prizes)))


def likely_prizes(given: Collection[Prizes], seats: int) -> Prizes:
    """The certain prizes, or else a guess from the nearest table.

    Of uneven prizes, the first ones and the last stay, and further places get the last prize too.
    """
    nearest = nearest_prizes(given, seats)
    repeated = (*nearest[:-1], *nearest[-1:] * seats)[: seats - 1] + nearest[-1:]
    return _in_even_steps(nearest, seats) or repeated


def _in_even_steps(prizes: Prizes, seats: int) -> Prizes | None:
    """The same steps for this many places, or None if they are uneven or lead to no valid prizes.

    The end that is nearer to 0 stays. Prizes that lie evenly on both sides of 0 go on doing so.
    """
    step, *others = {later - earlier for earlier, later in pairwise(prizes)}
    first, last, spread = prizes[0], prizes[-1], step * (seats - 1)
    if others or (first == -last and spread % 2):
        return None
    if first == -last:
        first = -spread // 2
    elif abs(last) < abs(first):
        first = last - spread
    stepped = tuple(first + step * place for place in range(seats))
    return stepped if max(map(abs, stepped)) <= HIGHEST_POINTS else None
