"""Everything about a match but its deals: who plays, and under which rules."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from .rules import Rules

LONGEST_NAME = 40


class Kind(StrEnum):
    HUMAN = "human"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    kind: Kind
    hints: bool = True  # Whether a human in this seat may ask for them.

    @property
    def is_human(self) -> bool:
        return self.kind is Kind.HUMAN


@dataclass(frozen=True, slots=True)
class Setup:
    seed: int
    first_chooser: int
    players: tuple[Player, ...]
    rules: Rules
    # The record's optional keys, which are None where it leaves them out.
    id: str | None = None
    started: str | None = None
    assisted: bool | None = None
    open_hands: bool | None = None


def is_valid_name(name: str) -> bool:
    forbidden = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    return 1 <= len(name) <= LONGEST_NAME and not forbidden
