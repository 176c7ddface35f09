"""Two moves played out in the same guesses at the hidden hands, and where the better one gains."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean, stdev
from typing import TYPE_CHECKING, NamedTuple

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card

if TYPE_CHECKING:
    from rentz_desktop.ai.outcomes import Playout

NOISE_ERRORS = 2.0  # A gap within this many standard errors may be noise.
_BATCHES = 16


class Difference(NamedTuple):
    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        """Whether the mean is positive beyond its error."""
        return self.mean > NOISE_ERRORS * self.error


class Example(NamedTuple):
    """One way for the round to go on after an action."""

    action: Action
    plays: tuple[tuple[int, Card], ...]  # Each seat and its card.


@dataclass(frozen=True, slots=True)
class Comparison:
    """The playouts of the better move and of the worse one, guess by guess."""

    ours: Sequence[Playout]
    theirs: Sequence[Playout]

    @property
    def gap(self) -> Difference:
        """The points that the better move gains."""
        return self.difference(lambda ours, theirs: ours.points - theirs.points)

    def difference(self, of: Callable[[Playout, Playout], float]) -> Difference:
        """The mean of a figure that compares the two playouts of a guess."""
        figures = [*map(of, self.ours, self.theirs)]
        if len(figures) < _BATCHES:  # The playouts were cancelled.
            return Difference(0, inf)
        # Successive guesses are correlated, so the error is measured between whole batches.
        size = len(figures) // _BATCHES
        batches = [fmean(figures[n * size : (n + 1) * size]) for n in range(_BATCHES)]
        return Difference(fmean(figures), stdev(batches) / sqrt(_BATCHES))

    def examples(self, better: Action, worse: Action) -> tuple[Example, ...]:
        """The guess with the most common scores, among those in which the better move gains."""
        telling = [
            (a, b) for a, b in zip(self.ours, self.theirs, strict=True) if a.points > b.points
        ]
        if not telling:
            return ()
        scores = [(ours.points, theirs.points) for ours, theirs in telling]
        typical = telling[scores.index(Counter(scores).most_common(1)[0][0])]
        return tuple(
            Example(action, tuple((seat, card) for seat, card in playout.turns if card))
            for action, playout in zip((better, worse), typical, strict=True)
        )
