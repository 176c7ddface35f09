import math

import pytest

from rentz_desktop.ai.advice import advise
from tests.matches import ENDS, game

HANDS = ["9C 10C JC QC KC AC 10H 9D", "10D JD QD KD AD KH QH 9S", "AH 9H JH 10S JS QS KS AS"]
ACE_NEXT = ["QC AC 9D 10D 9H 10H JC 9S", "KC 9C 10C JD QD JH QH 10S", "KD AD KH AH JS QS KS AS"]


@pytest.mark.parametrize(
    "now",
    [
        game(neve=True),
        game(),
        game(hands=ENDS, actions="rentz"),
        game(hands=HANDS, actions="diamonds"),
        game(hands=ACE_NEXT, actions="rentz QC KC QS AC", ace="may", refusals=0),
    ],
    ids=["neve", "pick", "refusal", "card", "after an Ace"],
)
def test_every_legal_action_is_estimated_and_the_best_comes_first(now):
    advice = advise(now.view(now.to_move))
    assert len(advice) > 1
    assert set(advice) == set(now.legal_actions())
    assert all(math.isfinite(found.points) and found.error >= 0 for found in advice.values())
    merits = [found.merit for found in advice.values()]
    assert merits == sorted(merits, reverse=True)


@pytest.mark.parametrize(("pick", "cost"), [("look king", -100), ("neve:king", -200)])
def test_what_is_certain_is_exact(pick, cost):
    advice = advise(game(hands=HANDS, actions=f"{pick} 10H KH", neve=True).view(2))
    found = {str(action): (estimate.points, estimate.error) for action, estimate in advice.items()}
    assert found == {"AH": (cost, 0), "9H": (0, 0), "JH": (0, 0)}
    assert str(list(advice)[-1]) == "AH"


def test_seeds_disagree_by_about_the_stated_error():
    view = game(["human"] * 4, seed=2).apply("totals-minus").view(0)
    first, second = advise(view, seed=1), advise(view, seed=2)
    assert first != second
    for action in view.legal:
        error = math.hypot(first[action].error, second[action].error)
        assert abs(first[action].points - second[action].points) < 4 * error
