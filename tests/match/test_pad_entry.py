import random

import pytest

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad_rounds import Counts
from rentz_desktop.engine.parts import CARDS, LAST_TRICK, RANKS, SUITS, TRICK, matches
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.pad_checks import Conflict, first_conflict
from rentz_desktop.match.pad_entry import RoundEntry


def entry(contract, **said):
    made = RoundEntry(Rules.parse(4, {}), Pick(Contract(contract)))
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
    queens = entry("queens", Q=said)
    assert (queens.counts("Q"), bool(queens.finished)) == (counts, is_whole)


def test_a_player_without_tricks_took_nothing():
    assert entry("totals-minus", trick=[3, 0, 5], Q=[1]).counts("Q") == [1, 0, 3, 0]
    assert entry("totals-minus", trick=[8]).points == (-440, 0, 0, 0)


def test_the_last_out_follows_and_a_name_said_again_is_taken_back():
    rentz = entry("rentz").with_next_out(2).with_next_out(0).with_next_out(3)
    assert rentz.points == (200, 0, 300, 100)
    assert rentz.with_next_out(1) == rentz == RoundEntry.of(rentz.rules, rentz.finished)
    assert rentz.with_next_out(0).order == (2,)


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
    assert first_conflict(Counts(counts), 3) == conflict


def test_no_possible_round_is_refused():
    rng = random.Random(1)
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
        assert first_conflict(Counts(counts), seats) is None, counts
