"""Who pays whom at the end of a match with a stake."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple


class Payment(NamedTuple):
    payer: int
    payee: int
    points: int


def payments(final_points: Sequence[int]) -> list[Payment]:
    """Settle the final points in few payments, the largest debts and gains first.

    Final points need not add up to zero. So each loser pays what they have lost, and the winners
    share that in proportion to what they have won.
    """
    ranked = sorted(range(len(final_points)), key=final_points.__getitem__)
    debts = {seat: -final_points[seat] for seat in ranked if final_points[seat] < 0}
    gains = {seat: final_points[seat] for seat in ranked[::-1] if final_points[seat] > 0}
    pot, won = sum(debts.values()), sum(gains.values())
    # Rounding the running sums up loses no point, and gives an odd one to the better place.
    bounds = (-(-pot * so_far // won) for so_far in accumulate(gains.values()))
    found = []
    for payee, (start, end) in zip(gains, pairwise((0, *bounds)), strict=True):
        due = end - start
        for payer, debt in debts.items():
            if points := min(due, debt):
                found.append(Payment(payer, payee, points))
                due, debts[payer] = due - points, debt - points
    return found
