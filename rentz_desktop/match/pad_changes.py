"""The kinds of change to a score pad, by which its undo is named."""

from enum import Enum, auto
from typing import NamedTuple


class ChangeKind(Enum):
    ROUND = auto()
    CORRECTION = auto()
    REMOVAL = auto()
    PENALTY = auto()
    BONUS = auto()
    NAMES = auto()
    TAKEOVER = auto()
    NEW_TABLE = auto()
    RULES = auto()
    LENGTH = auto()
    STOP = auto()
    PLAY_ON = auto()


class Change(NamedTuple):
    """One step that can be undone."""

    kind: ChangeKind
    round: int = 0  # The number of the round that was written.
