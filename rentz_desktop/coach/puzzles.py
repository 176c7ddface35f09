"""Which puzzle a player gets next, and when it comes back."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.storage.puzzles import Grade, Progress, Puzzle, read_puzzle

from .profiles import Profiles

STARTERS_FILE = Path(__file__).with_name("starter_puzzles.jsonl")
_INTERVALS = (1, 3, 7)  # The days until a puzzle comes back, by the right answers in a row.
_MOST_WAITING = 100  # Of a player's mistakes that were never tried, only the latest are kept.


@cache
def starters() -> tuple[Puzzle, ...]:
    """The puzzles that every player begins with, the easiest first."""
    lines = STARTERS_FILE.read_text("utf-8").splitlines()
    return tuple(read_puzzle(json.loads(line)) for line in lines)


def after_try(progress: Progress, is_right: bool, today: date) -> Progress:
    """A starter puzzle is solved if the first try is right. Any other needs three in a row."""
    streak = progress.streak + 1 if is_right else 0
    is_new_starter = progress.puzzle.grade is not None and not progress.tries
    is_solved = is_right and (is_new_starter or streak >= len(_INTERVALS))
    due = None if is_solved else today + timedelta(_INTERVALS[streak])
    return replace(progress, met=today, due=due, tries=progress.tries + 1, streak=streak)


def after_check(progress: Progress, checked: Puzzle | None) -> Progress:
    """The progress with the puzzle as a check has left it. Without a puzzle, it is withdrawn."""
    if checked is None:
        return replace(progress, due=None, is_withdrawn=True)
    return replace(progress, puzzle=checked)


def with_mistakes(
    stored: Iterable[Progress], new: Sequence[Progress]
) -> dict[str, Progress | None]:
    """The changes that add puzzles from mistakes. One that is known already keeps its progress."""
    known = {progress.key: progress for progress in stored}
    added = {progress.key: progress for progress in new if progress.key not in known}
    changes: dict[str, Progress | None] = dict(added)
    for player in {progress.player for progress in added.values()}:
        waiting = (p for p in (known | added).values() if p.player == player and not p.tries)
        for oldest in sorted(waiting, key=lambda progress: progress.met)[:-_MOST_WAITING]:
            changes[oldest.key] = None
    return changes


@dataclass(frozen=True, slots=True)
class Selection:
    """Some of the starter puzzles. None stands for any contract, any grade, or any idea."""

    contract: Contract | None = None
    grade: Grade | None = None
    idea: str | None = None

    def holds(self, puzzle: Puzzle) -> bool:
        pairs = zip(
            (self.contract, self.grade, self.idea),
            (puzzle.contract, puzzle.grade, puzzle.idea),
            strict=True,
        )
        return all(wanted in (None, own) for wanted, own in pairs)


class PuzzleBook:
    """One person's puzzles on one day."""

    def __init__(
        self, stored: Iterable[Progress], profiles: Profiles, person: str, today: date
    ) -> None:
        self._person, self._today = person, today
        own = (progress for progress in stored if profiles.of(progress.player) == person)
        # After a merge there may be two entries for a puzzle, and the one tried last counts.
        in_order = sorted(own, key=lambda progress: (progress.tries > 0, progress.met))
        self._known = {progress.puzzle.id: progress for progress in in_order}

    @property
    def due(self) -> list[Progress]:
        """First the puzzles that have come back, and then new mistakes, each the latest first."""
        found = (p for p in self._known.values() if p.is_due(self._today))
        return sorted(found, key=lambda progress: (progress.tries > 0, progress.met), reverse=True)

    @property
    def coming(self) -> Counter[int]:
        """How many puzzles come back in how many days."""
        later = (p for p in self._known.values() if not p.is_due(self._today))
        return Counter((p.due - self._today).days for p in later if p.due)

    @property
    def mistakes_solved(self) -> int:
        return sum(p.puzzle.grade is None and p.is_solved for p in self._known.values())

    @property
    def has_tried_today(self) -> bool:
        return any(p.tries and p.met == self._today for p in self._known.values())

    def untried(self, selection: Selection) -> list[Progress]:
        new = (p for p in starters() if selection.holds(p) and p.id not in self._known)
        return [Progress(self._person, puzzle, self._today, self._today) for puzzle in new]

    def of_idea(self, idea: str) -> list[Progress]:
        """The puzzles of an idea that can be tried today: those that are due, and new starters."""
        return [p for p in self.due if p.puzzle.idea == idea] + self.untried(Selection(idea=idea))

    def solved(self, selection: Selection) -> tuple[int, int]:
        """How many of these starter puzzles are solved, and how many there are.

        A solved puzzle goes on counting if a later release has it among the starters no more.
        """
        done = (p.puzzle for p in self._known.values() if p.is_solved and p.puzzle.grade)
        counted = {p.id for p in (*starters(), *done) if selection.holds(p)}
        return sum(p.is_solved for key, p in self._known.items() if key in counted), len(counted)
