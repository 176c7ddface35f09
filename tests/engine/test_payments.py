import random

import pytest

from rentz_desktop.engine.payments import payments
from rentz_desktop.engine.sheet import final_points


@pytest.mark.parametrize(
    ("final", "paid"),
    [
        ([30, 0, -30], [(2, 0, 30)]),
        ([-40, 10, 40, -10], [(0, 2, 40), (3, 1, 10)]),
        ([30, 30, -30], [(2, 0, 15), (2, 1, 15)]),
        ([30, -10, -30], [(2, 0, 30), (1, 0, 10)]),
        ([0, 0, 0], []),
    ],
)
def test_the_losers_pay_the_winners(final, paid):
    assert sorted(payments(final)) == sorted(paid)


def test_each_loser_pays_their_loss_and_each_winner_gets_their_share():
    rng = random.Random(1)
    for _ in range(300):
        totals = [rng.randint(-500, 500) for _ in range(rng.randint(3, 6))]
        final = final_points(totals, rng.choice([1, 10, 1000]))
        paid = payments(final)
        share = sum(-n for n in final if n < 0) / sum(n for n in final if n > 0)
        assert len(paid) < len(final)
        for seat, points in enumerate(final):
            assert sum(p.points for p in paid if p.payer == seat) == max(0, -points)
            assert abs(sum(p.points for p in paid if p.payee == seat) - max(0, points) * share) < 1
