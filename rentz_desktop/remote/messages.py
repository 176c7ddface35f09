"""What a phone can say. assets/web/protocol.d.ts describes the same messages for the page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from rentz_desktop.engine import fields
from rentz_desktop.engine.actions import Action, parse_action
from rentz_desktop.engine.cards import TABLE_SIZES


class Wish(StrEnum):
    """A message that has no details."""

    PING = auto()
    LEAVE = auto()
    CONTINUE = auto()
    HINT = auto()


@dataclass(frozen=True, slots=True)
class Sit:
    seat: int


@dataclass(frozen=True, slots=True)
class Answer:
    """A move. It names no seat, because a phone can answer only for its own."""

    question: str
    action: Action


@dataclass(frozen=True, slots=True)
class Undo:
    """A request to take back the move with this name."""

    move: str


@dataclass(frozen=True, slots=True)
class Reply:
    """A yes or a no to the request with this name."""

    request: str
    agrees: bool


Message = Wish | Sit | Answer | Undo | Reply


def is_phone_name(value: object) -> bool:
    """Each page makes up a secret name for its phone, from 128 random bits."""
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value) is not None


def read_message(data: Mapping[str, object]) -> Message:
    """Raises ValueError for anything but a well-formed message."""
    match data.get("type"):
        case "sit":
            return Sit(fields.integer("seat", data.get("seat"), 0, max(TABLE_SIZES) - 1))
        case "answer":
            action = parse_action(fields.string("action", data.get("action")))
            return Answer(fields.string("question", data.get("question")), action)
        case "undo":
            return Undo(fields.string("move", data.get("move")))
        case "reply":
            request = fields.string("request", data.get("request"))
            return Reply(request, fields.flag("agrees", data.get("agrees")))
    return fields.choice("type", data.get("type"), Wish)
