"""A sentence of the coach's, with the values for its placeholders. The user interface words it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Suit


class Seat(NamedTuple):
    """A seat, which is shown as its player's name."""

    number: int


class Signed(NamedTuple):
    """Points that are shown with their sign."""

    points: int


# A float is shown with one decimal place.
Value = Action | Sequence[Action] | Suit | Seat | Signed | int | float


class Phrase(NamedTuple):
    text: str  # In English, marked with `i18n.tr`.
    values: Mapping[str, Value]


def phrase(text: str, **values: Value) -> Phrase:
    return Phrase(text, values)
