"""Prizes at a table of another size."""

import pytest

from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.prizes import certain_prizes, likely_prizes
from rentz_desktop.engine.rules import Rules


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ((0, -400, -800, -1200), (0, -400, -800, -1200, -1600)),
        ((0, -400, -800, -1200), (0, -400, -800)),
        ((0, 400, 800, 1200), (0, 400, 800, 1200, 1600, 2000)),
        ((400, 300, 200, 100), (300, 200, 100)),
        ((400, 300, 200, 100), (600, 500, 400, 300, 200, 100)),
        ((-300, -200, -100, 0), (-400, -300, -200, -100, 0)),
        ((150, 50, -50, -150), (200, 100, 0, -100, -200)),
        ((50, 50, 50), (50, 50, 50, 50)),
    ],
)
def test_even_steps_go_on_from_the_end_that_is_nearer_to_0(given, wanted):
    assert certain_prizes([given], len(wanted)) == likely_prizes([given], len(wanted)) == wanted


def test_the_default_prizes_for_one_table_lead_to_those_for_every_other():
    usual = [Rules.parse(seats, {}).rentz_prizes for seats in TABLE_SIZES]
    for given in usual:
        assert [certain_prizes([given], seats) for seats in TABLE_SIZES] == usual


@pytest.mark.parametrize(
    ("given", "guess"),
    [
        ([(400, 200, 100, 0)], (400, 200, 100, 0, 0)),
        ([(400, 200, 100, 0)], (400, 200, 0)),
        ([(9000, 6000, 3000, 0)], (9000, 6000, 3000, 0, 0)),
        ([(25, 0, -25)], (25, 0, -25, -25)),
        ([(400, 200, 0), (400, 300, 200, 100, 0)], (300, 200, 100, 0)),
    ],
    ids=["uneven", "uneven, for fewer", "beyond the limit", "half points", "two patterns"],
)
def test_any_other_prizes_are_only_a_guess(given, guess):
    assert (certain_prizes(given, len(guess)), likely_prizes(given, len(guess))) == (None, guess)
