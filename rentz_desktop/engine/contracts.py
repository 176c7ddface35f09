"""The contracts, and what each one scores. docs/extending.md shows how to add one."""

from enum import StrEnum
from typing import NamedTuple

from .parts import TRICK, Part


class Contract(StrEnum):
    """The values are the contracts' ids in a record."""

    KING = "king"
    QUEENS = "queens"
    DIAMONDS = "diamonds"
    TRICKS = "tricks"
    TOTALS_MINUS = "totals-minus"
    TOTALS_PLUS = "totals-plus"
    WHIST = "whist"
    TEN_OF_CLUBS = "ten-of-clubs"
    RENTZ = "rentz"
    # These stand for a family's own contracts, by their position in the house rule "own".
    OWN_1, OWN_2, OWN_3, OWN_4 = "own-1", "own-2", "own-3", "own-4"
    OWN_5, OWN_6, OWN_7, OWN_8 = "own-5", "own-6", "own-7", "own-8"


OWN = tuple(contract for contract in Contract if contract.startswith("own-"))
BUILT_IN = tuple(contract for contract in Contract if contract not in OWN)


class Simple(NamedTuple):
    """A trick contract that scores either certain cards or every trick."""

    points_key: str  # Its key in the house rule "points".
    points: int  # Signed default per card or trick. Never change it: stored matches rely on it.
    part: Part  # What it scores.


class Totals(NamedTuple):
    """A trick contract that adds up several simple ones, all with one sign."""

    rule: str  # The house rule that lists them.
    sign: int


SIMPLE = {
    Contract.KING: Simple("king", -100, "KH"),
    Contract.QUEENS: Simple("queen", -25, "Q"),
    Contract.DIAMONDS: Simple("diamond", -20, "D"),
    Contract.TRICKS: Simple("trick", -10, TRICK),
    Contract.WHIST: Simple("whist", 10, TRICK),
    Contract.TEN_OF_CLUBS: Simple("ten-of-clubs", 100, "10C"),
}
TOTALS = {
    Contract.TOTALS_MINUS: Totals("totals_minus", -1),
    Contract.TOTALS_PLUS: Totals("totals_plus", 1),
}
