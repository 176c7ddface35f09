"""Solves an ending in which every hand is known, by alpha-beta search."""

import cython

from .position import ContractRules, Position

if not cython.compiled:
    from .primitives import NOBODY, PASS, SOLVED, UNBOUNDED, bit, lowest, zeros


class Level:
    """The position at one depth of the search. The levels are made once, and linked."""

    def __init__(self, rules: ContractRules, below: int) -> None:
        self.position = Position(rules, 0)
        if below:
            self.deeper = Level(rules, below - 1)


class Solver:
    """Finds the score that a seat can make sure of, even if all the others play against it."""

    def __init__(self, rules: ContractRules) -> None:
        self._top = Level(rules, 8 * rules.seats + 4)  # Each Ace may be followed by a pass.
        self._seat = self._search = 0
        # The transposition table holds bounds on the points that are still to come.
        self._keys = zeros(SOLVED)
        self._searches = zeros(SOLVED)  # An entry is valid only in the search that made it.
        self._lower: list[int] = zeros(SOLVED)
        self._upper: list[int] = zeros(SOLVED)

    def sure_score(self, position: Position, seat: int) -> int:
        """The seat's score for the round, with the points that it has already."""
        self._seat = seat
        self._search += 1
        self._top.position.copy_from(position)
        with cython.nogil:
            return self._solve(self._top, self._top.position, -UNBOUNDED, UNBOUNDED)

    def _solve(self, level: Level, position: Position, alpha: int, beta: int) -> int:
        """The exact score if it lies between `alpha` and `beta`, and otherwise a bound on it."""
        while position.turn != NOBODY and position.legal() == bit(PASS):
            position.play(PASS)
        points = position.points[self._seat]
        if position.turn == NOBODY or (position.rules.is_rentz and not position.held[self._seat]):
            return points
        if position.in_trick:
            return self._try_moves(level.deeper, position, alpha, beta)

        # Within one search, the unplayed cards determine the hands. No card uses the other bits.
        key = position.unplayed | position.turn | (bit(15) if position.after_ace else 0)
        slot, lower, upper = key % SOLVED, -UNBOUNDED, UNBOUNDED
        if self._keys[slot] == key and self._searches[slot] == self._search:
            lower, upper = self._lower[slot], self._upper[slot]
            if points + lower >= beta or lower == upper:
                return points + lower
            if points + upper <= alpha:
                return points + upper
        score = self._try_moves(level.deeper, position, alpha, beta)
        self._keys[slot], self._searches[slot] = key, self._search
        self._lower[slot] = score - points if score > alpha else lower
        self._upper[slot] = score - points if score < beta else upper
        return score

    def _try_moves(self, deeper: Level, position: Position, alpha: int, beta: int) -> int:
        is_own = position.turn == self._seat
        best = -UNBOUNDED if is_own else UNBOUNDED
        moves, previous = position.legal(), PASS
        while moves and alpha < beta:
            move = lowest(moves)
            moves &= moves - 1
            if not position.are_equivalent(previous, move):
                deeper.position.copy_from(position)
                deeper.position.play(move)
                score = self._solve(deeper, deeper.position, alpha, beta)
                if is_own:
                    best, alpha = max(best, score), max(alpha, score)
                else:
                    best, beta = min(best, score), min(beta, score)
            previous = move
        return best
