"""What is said about puzzles, in the user's language."""

from collections.abc import Mapping
from datetime import date

from rentz_desktop.storage.puzzles import Grade, Progress, Puzzle

from .translation import tr


def grade_name(grade: Grade | None) -> str:
    return {
        None: tr("All", "puzzles"),
        Grade.EASY: tr("Easy", "puzzles"),
        Grade.MEDIUM: tr("Medium", "puzzles"),
        Grade.HARD: tr("Hard", "puzzles"),
    }[grade]


def title(puzzle: Puzzle) -> str:
    return {
        None: tr("From a match of yours"),
        Grade.EASY: tr("An easy puzzle"),
        Grade.MEDIUM: tr("A medium puzzle"),
        Grade.HARD: tr("A hard puzzle"),
    }[puzzle.grade]


def outlook(progress: Progress, today: date) -> str:
    if progress.due is None:
        return tr("Solved.")
    days = (progress.due - today).days
    return (
        tr("It comes back tomorrow.") if days == 1 else tr("It comes back in %n day(s).", "", days)
    )


def coming(by_days: Mapping[int, int]) -> str:
    """When the next puzzles come back, if any do."""
    if not by_days:
        return ""
    if (days := min(by_days)) == 1:
        return tr("%n puzzle(s) will come back tomorrow", "", by_days[days])
    return tr("The next comes back in %n day(s)", "", days)


def solved(done: int, count: int) -> str:
    return tr("{done} of {count} solved").format(done=done, count=count)
