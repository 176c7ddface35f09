"""The solver agrees with a search that prunes, merges and remembers nothing."""

import pytest

from rentz_desktop.ai.kernel.solver import Solver
from rentz_desktop.ai.weights import NETWORK_NAMES
from tests.ai.endings import after, endings, moves, scores


@pytest.mark.parametrize("name", NETWORK_NAMES)
def test_the_sure_score_is_that_of_exhaustive_search(name):
    solver = rules = None
    for number, position in enumerate(endings(name, count=15, cards=10)):
        if position.rules is not rules:
            solver, rules = Solver(position.rules), position.rules
        seat = number % rules.seats
        assert solver.sure_score(position, seat) == scores(position, seat)[0]


@pytest.mark.parametrize("name", NETWORK_NAMES)
def test_a_longer_ending_is_worth_as_much_as_its_best_move(name):
    """The endings are too long to search in full, and lead to the same position in many ways."""
    for position in endings(name, count=2, cards=15):
        solver, seat = Solver(position.rules), position.turn
        best = max(solver.sure_score(after(position, move), seat) for move in moves(position))
        assert solver.sure_score(position, seat) == best
