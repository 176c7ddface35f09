"""Which ideas a player has missed, and what that cost."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .ideas import IDEAS, Idea
from .review import Verdict


class IdeaCost(NamedTuple):
    idea: Idea
    mistakes: int
    lost: int  # In expected points.


def idea_costs(verdicts: Iterable[Verdict]) -> list[IdeaCost]:
    """The ideas behind the mistakes among these verdicts, the costliest first."""
    losses = defaultdict[Idea, list[int]](list)
    for verdict in verdicts:
        if idea := IDEAS.get(verdict.idea or ""):
            losses[idea].append(verdict.loss)
    costs = (IdeaCost(idea, len(lost), sum(lost)) for idea, lost in losses.items())
    return sorted(costs, key=lambda cost: -cost.lost)
