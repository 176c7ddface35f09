"""Textbook information-set Monte Carlo tree search, with a single observer and random playouts."""

import cython

from rentz_desktop.ai.kernel.hand_sampler import HandSampler
from rentz_desktop.ai.kernel.position import Position
from rentz_desktop.ai.kernel.rng import Rng

if not cython.compiled:
    from math import sqrt

    from rentz_desktop.ai.kernel.primitives import NOBODY, PASS, bit, count, log, zeros


class Tree:
    """A tree for 1,000 iterations, each of which adds at most one node. Node 0 is the root."""

    def __init__(self, now: Position, seed: int) -> None:
        self._rng = Rng(seed)
        self._sampler = HandSampler(now, None, self._rng)
        self._position = Position(now.rules, 0)
        self._unseen = count(now.unplayed) - now.held[now.turn]
        self._size = 1
        self._parent: list[int] = zeros(1001)
        self._first_child: list[int] = zeros(1001)
        self._sibling: list[int] = zeros(1001)
        self._seat: list[int] = zeros(1001)
        self._move: list[int] = zeros(1001)
        self._visits: list[int] = zeros(1001)
        self._available: list[int] = zeros(1001)
        self._reward: list[float] = zeros(1001)

    def search(self) -> int:
        """The move that was tried most."""
        for _ in range(1000):
            self._sampler.advance(self._unseen)
            self._position.copy_from(self._sampler.guess)
            node = self._descend()
            while self._position.turn != NOBODY:
                self._position.play(self._rng.one_of(self._position.legal()))
            while node:
                self._visits[node] += 1
                points = self._position.points[self._seat[node]]
                self._reward[node] += points / self._position.rules.scale
                node = self._parent[node]
        best = child = self._first_child[0]
        while child:
            best = child if self._visits[child] > self._visits[best] else best
            child = self._sibling[child]
        return self._move[best]

    def _descend(self) -> int:
        node = 0
        while self._position.turn != NOBODY:
            untried = self._position.legal()
            if untried == bit(PASS):  # A forced pass needs no node.
                self._position.play(PASS)
                continue
            best, best_bound, child = 0, -1e9, self._first_child[node]
            while child:
                if self._seat[child] == self._position.turn and untried & bit(self._move[child]):
                    untried ^= bit(self._move[child])
                    self._available[child] += 1
                    bound = self._upper_bound(child)
                    if bound > best_bound:
                        best, best_bound = child, bound
                child = self._sibling[child]
            if untried:
                return self._expand(node, self._rng.one_of(untried))
            node = best
            self._position.play(self._move[node])
        return node

    def _upper_bound(self, node: int) -> float:
        visits = self._visits[node]
        return self._reward[node] / visits + 0.7 * sqrt(log(self._available[node]) / visits)

    def _expand(self, parent: int, move: int) -> int:
        node = self._size
        self._size += 1
        self._parent[node], self._sibling[node] = parent, self._first_child[parent]
        self._first_child[parent] = node
        self._seat[node], self._move[node], self._available[node] = self._position.turn, move, 1
        self._position.play(move)
        return node
