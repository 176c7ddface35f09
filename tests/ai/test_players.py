import random

import pytest

from rentz_desktop.ai import create_player
from rentz_desktop.ai.player import LEVELS
from tests.matches import ENDS, game, house_rules

# Seat 2 plays last, and holds a heart above and one below the others'.
LAST_TO_PLAY = ["9C 10C JC QC KC AC 10H 9D", "10D JD QD KD AD KH JH 9S", "AH 9H QH 10S JS QS KS AS"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_every_choice_is_legal_and_repeats_under_any_rules(level, seats):
    rules = house_rules(random.Random(seats), seats) | {"picks": 1}
    now = game([level] * seats, **rules)
    while now.to_move is not None:
        view = now.view(now.to_move)
        action = create_player(level, seed=3).choose(view)
        assert action in now.legal_actions()
        assert action == create_player(level, seed=3).choose(view)
        now = now.apply(action)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("contract", ["king", "totals-minus"])
def test_nobody_takes_the_king_when_he_can_duck(level, contract):
    view = game(hands=LAST_TO_PLAY, actions=f"{contract} 10H KH").view(2)
    assert "AH" not in {str(create_player(level, seed).choose(view)) for seed in range(20)}


def test_normal_refuses_rentz_with_a_hand_of_ends():
    assert (
        str(create_player("normal").choose(game(hands=ENDS, actions="rentz").view(0))) == "refuse"
    )


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="wizard"):
        create_player("wizard")


def test_a_seat_that_is_not_on_turn_cannot_choose():
    with pytest.raises(ValueError, match="not on turn"):
        create_player("easy").choose(game().view(1))
