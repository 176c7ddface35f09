import random
from dataclasses import replace

import pytest

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad_checks import Conflict, first_conflict
from rentz_desktop.engine.pad_draft import Draft
from rentz_desktop.engine.pad_rounds import Counts
from rentz_desktop.engine.parts import CARDS, LAST_TRICK, RANKS, SUITS, TRICK, matches
from rentz_desktop.engine.rules import Rules


def draft(contract, **said):
    made = Draft(Rules.parse(4, {}), 0, 0, Pick(Contract(contract)))
    for part, counts in said.items():
        for seat, count in enumerate(counts):
            made = made.with_count(part, seat, count)
    return made


@pytest.mark.parametrize(
    ("said", "counts", "is_whole"),
    [
        ([2], [2, None, None, None], False),
        ([2, 2], [2, 2, 0, 0], True),
        ([0, 1, 0], [0, 1, 0, 3], True),
        ([3, 2], [3, 2, 0, 0], False),
        ([1, 1, 1, 0], [1, 1, 1, 0], False),
    ],
)
def test_what_must_follow_is_filled_in(said, counts, is_whole):
    queens = draft("queens", Q=said)
    assert (queens.counts("Q"), bool(queens.finished)) == (counts, is_whole)


def test_a_player_without_tricks_took_nothing():
    assert draft("totals-minus", trick=[3, 0, 5], Q=[1]).counts("Q") == [1, 0, 3, 0]
    assert draft("totals-minus", trick=[8]).points == (-440, 0, 0, 0)


def test_the_last_out_follows_and_a_name_said_again_frees_only_its_own_place():
    rentz = draft("rentz").with_next_out(2).with_next_out(0).with_next_out(3)
    assert rentz.points == (200, 0, 300, 100)
    assert rentz.with_next_out(1) == rentz
    assert Draft.correcting(rentz.rules, 0, rentz.finished).out == rentz.out
    assert rentz.with_next_out(2).places == {0: 1, 3: 2}
    assert rentz.with_next_out(2).with_next_out(1).points == (200, 300, 0, 100)


def test_typed_points_keep_the_counts_and_the_counts_keep_the_typed_points():
    counted = draft("queens", Q=[1, 3])
    assert counted.typing_points(True).finished == counted.finished
    typed = replace(counted.typing_points(True), typed=(-25, -80, 0, 0))
    assert typed.typing_points(False).typing_points(True) == typed
    again = Draft.correcting(typed.rules, 0, typed.finished)
    assert (again.points, again.typing_points(False).points) == (typed.points, counted.points)


def test_a_count_that_nobody_said_is_known_as_worked_out():
    queens = draft("queens", Q=[1, 1, 0])
    assert queens.worked_out("Q") == {3: 2}
    assert queens.with_count("Q", 3, 2).worked_out("Q") == {}
    assert queens.with_count("Q", 3, 1).finished is None


@pytest.mark.parametrize(
    ("counts", "conflict"),
    [
        ({"trick": (0, 8, 0), "KH": (1, 0, 0)}, Conflict(0, None)),
        ({"trick": (0, 8, 0), "last_trick": (1, 0, 0)}, Conflict(0, None)),
        ({"trick": (7, 1, 0), "D": (3, 3, 0), "KH": (0, 1, 0)}, Conflict(1, None)),
        ({"trick": (7, 1, 0), "D": (3, 3, 0), "Q": (2, 2, 0)}, Conflict(1, None)),
        ({"trick": (7, 1, 0), "D": (3, 3, 0), "Q": (3, 1, 0)}, None),
        ({"Q": (4, 0, 0), "D": (0, 3, 3)}, Conflict(0, CARDS["QD"])),
        ({"D": (1, 5, 0), "KD": (1, 0, 0), "AD": (1, 0, 0)}, Conflict(0, CARDS["KD"])),
    ],
)
def test_counts_that_cannot_all_be_true_are_caught(counts, conflict):
    assert first_conflict(Counts(counts), Rules.parse(3, {})) == conflict


def test_no_possible_round_is_doubted():
    rng, rules = random.Random(1), {seats: Rules.parse(seats, {}) for seats in range(3, 7)}
    for _ in range(1000):
        seats = rng.randint(3, 6)
        cards = rng.sample(deck(seats), len(deck(seats)))
        if rng.random() < 0.5:  # Whole suits or ranks in one trick are the close cases.
            cards.sort(key=rng.choice([lambda card: card.suit, lambda card: card.rank]))
        takers = rng.choices(range(seats), k=8)
        counts = {
            TRICK: tuple(map(takers.count, range(seats))),
            LAST_TRICK: tuple(int(seat == takers[-1]) for seat in range(seats)),
        }
        for part in rng.sample([*SUITS, *RANKS], 5) + rng.sample([*CARDS], 3):
            owners = [takers[i // seats] for i, card in enumerate(cards) if matches(part, card)]
            counts[part] = tuple(map(owners.count, range(seats)))
        assert first_conflict(Counts(counts), rules[seats]) is None, counts
