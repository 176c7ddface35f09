"""A player who knows the coach's named ideas, and nothing else."""

from collections.abc import Sequence
from itertools import permutations

from rentz_desktop.coach.ideas import Idea, ideas_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.view import View


def following(idea: Idea, known: Knowledge, moves: Sequence[Action]) -> Sequence[Action]:
    """The moves that an idea speaks for and not against, or all of them if it is silent."""
    pairs = [pair for pair in permutations(moves, 2) if idea.case(known, *pair)]
    favoured = {better for better, _ in pairs} - {worse for _, worse in pairs}
    return [move for move in moves if move in favoured] or moves


def choices(view: View) -> Sequence[Action]:
    """The moves that are left after each idea has had its say, in the catalogue's order."""
    known = Knowledge(view)
    moves: Sequence[Action] = view.legal
    for idea in ideas_for(known):
        moves = following(idea, known, moves)
    return moves
