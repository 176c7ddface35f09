"""What a phone can say to a score pad."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from rentz_desktop.engine import fields
from rentz_desktop.engine.pad_rounds import HIGHEST_TYPED, MOST_ENTRIES


class PadWish(StrEnum):
    ROUND = auto()  # Begin the next round, with the contract of this number.
    CORRECT = auto()  # Open the line of this number.
    FORGOTTEN = auto()
    ADJUST = auto()
    UNDO = auto()
    STOP = auto()
    PLAY_ON = auto()
    REMATCH = auto()


@dataclass(frozen=True, slots=True)
class PadRequest:
    """A wish about the sheet that had this name, so that it never hits a later one."""

    sheet: str
    wish: PadWish
    number: int


class Field(StrEnum):
    """What a tap on a form changes."""

    PLACE = auto()
    CHOOSER = auto()
    CONTRACT = auto()
    BLIND = auto()
    TYPED = auto()
    COUNT = auto()  # The count of one part, for one seat.
    NAME = auto()  # The seat that took a part of which there is only one, or that went out next.
    DISCARD = auto()
    REMOVE = auto()


@dataclass(frozen=True, slots=True)
class Enter:
    """One tap on the form with this name. Each field reads only the numbers that it needs."""

    form: str
    field: Field
    value: int
    part: int
    seat: int


@dataclass(frozen=True, slots=True)
class Write:
    """A request to put the form on the sheet. What was typed on the phone comes only with this."""

    form: str
    note: str
    points: tuple[int, ...]


PadMessage = PadRequest | Enter | Write


def read_pad_message(data: Mapping[str, object]) -> PadMessage | None:
    """Returns None for a message of another kind. Raises ValueError for a malformed one."""

    def text(key: str) -> str:
        return fields.string(key, data.get(key))

    def number(key: str) -> int:
        return fields.integer(key, data.get(key, 0), 0, MOST_ENTRIES)

    match data.get("type"):
        case "pad":
            wish = fields.choice("wish", data.get("wish"), PadWish)
            return PadRequest(text("sheet"), wish, number("number"))
        case "enter":
            field = fields.choice("field", data.get("field"), Field)
            return Enter(text("form"), field, number("value"), number("part"), number("seat"))
        case "write":
            typed = fields.sequence("points", data.get("points"))
            points = (fields.integer("points", n, -HIGHEST_TYPED, HIGHEST_TYPED) for n in typed)
            return Write(text("form"), text("note"), tuple(points))
    return None
