"""What a phone can say. assets/web/protocol.d.ts describes the same messages for the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from rentz_desktop.engine import fields
from rentz_desktop.engine.actions import Action, parse_action
from rentz_desktop.engine.cards import TABLE_SIZES

from .pad_messages import PadMessage, read_pad_message


class Wish(StrEnum):
    """A message that has no details."""

    PING = auto()
    LEAVE = auto()
    CONTINUE = auto()
    HINT = auto()
    STOP = auto()
    REMATCH = auto()


@dataclass(frozen=True, slots=True)
class Sit:
    seat: int


@dataclass(frozen=True, slots=True)
class Answer:
    """A move. It names no seat, because a phone can answer only for its own."""

    question: str
    action: Action


@dataclass(frozen=True, slots=True)
class PlayOut:
    """The answer to this question that has the rest of the hand play itself."""

    question: str


@dataclass(frozen=True, slots=True)
class StandIn:
    """A request that the computer play for whoever has this seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Undo:
    """A request to take back the move with this name."""

    move: str


@dataclass(frozen=True, slots=True)
class Reply:
    """A yes or a no to the request with this name."""

    request: str
    agrees: bool


Message = Wish | Sit | Answer | PlayOut | StandIn | Undo | Reply | PadMessage


def read_message(data: Mapping[str, object]) -> Message:
    """Raises ValueError for anything but a well-formed message."""
    match data.get("type"):
        case "sit":
            return Sit(_seat(data))
        case "stand-in":
            return StandIn(_seat(data))
        case "play-out":
            return PlayOut(fields.string("question", data.get("question")))
        case "answer":
            action = parse_action(fields.string("action", data.get("action")))
            return Answer(fields.string("question", data.get("question")), action)
        case "undo":
            return Undo(fields.string("move", data.get("move")))
        case "reply":
            request = fields.string("request", data.get("request"))
            return Reply(request, fields.flag("agrees", data.get("agrees")))
    return read_pad_message(data) or fields.choice("type", data.get("type"), Wish)


def _seat(data: Mapping[str, object]) -> int:
    return fields.integer("seat", data.get("seat"), 0, max(TABLE_SIZES) - 1)
