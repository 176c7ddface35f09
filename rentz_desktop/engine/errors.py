"""Why an action or a record is refused."""

import reprlib
from collections.abc import Callable
from enum import Enum

from rentz_desktop.i18n import tr


class Cause(Enum):
    """A reason code, whose value is its English message."""

    MATCH_OVER = tr("the match is over")
    UNKNOWN_ACTION = tr("{value} is not a card, a contract or another action")
    NOT_HELD = tr("the player on turn does not hold {action}")
    MUST_FOLLOW = tr("{action} does not follow suit, and the player holds the suit that was led")
    DOES_NOT_FIT = tr("{action} does not fit in the Rentz columns")
    NOT_AVAILABLE = tr("{action} is not among the contracts that the chooser has left")
    NO_BLIND_PICK = tr("a blind pick is not allowed now")
    MUST_PICK_BLIND = tr("this pick must be made blind")
    NOT_NOW = tr("{action} is not possible now; the choices are {legal}")

    UNREADABLE = tr("the file cannot be read: {reason}")
    TOO_LARGE = tr("the file is larger than 1 MiB, which no match is")
    EMPTY = tr("the file is empty")
    NOT_TEXT = tr("the file is not UTF-8 text")
    NOT_JSON = tr("the file is not valid JSON at line {line}, column {column}")
    LONG_NUMBER = tr("the file holds a number that is far too long")
    TOO_DEEP = tr("the data is nested more than 20 deep")
    NOT_A_RECORD = tr('this is not a Rentz match: "format" is not "rentz-record"')
    NEWER_VERSION = tr("this is format version {value}, which needs a newer version of Rentz")
    MISSING = tr('"{key}" is missing')
    NOT_OBJECT = tr('"{key}" must be an object with keys, not {value}')
    NOT_LIST = tr('"{key}" must be a list, not {value}')
    NOT_STRING = tr('"{key}" must be a text, not {value}')
    NOT_FLAG = tr('"{key}" must be true or false, not {value}')
    NOT_IN_RANGE = tr('"{key}" must be a whole number from {low} to {high}, not {value}')
    NOT_A_CHOICE = tr('"{key}" must be one of {choices}, not {value}')
    NOT_A_DATE = tr('"{key}" must be an ISO 8601 date and time, not {value}')
    EMPTY_LIST = tr('"{key}" must not be empty')
    LONG_LIST = tr('"{key}" may hold at most {most} values')
    REPEATED = tr('"{key}" holds {value} twice')
    UNKNOWN_RULE = tr('"{key}" holds {value}, which this version of Rentz does not know')
    PRIZE_COUNT = tr('"rentz_prizes" must hold {seats} amounts, one for each place')
    PRIZES_RISE = tr('"rentz_prizes" must not rise from one place to the next')
    OWN_COUNT = tr('"own" may hold at most {most} contracts')
    OWN_UNDEFINED = tr('"contracts" holds {value}, but "own" has no such contract')
    OWN_BAD_KEY = tr("in the contract “{name}”, {value} is not a card, a rank or a suit")
    OWN_TWO_SIGNS = tr("the contract “{name}” both wins and loses points")
    OWN_TWO_KINDS = tr("the contract “{name}” has both prizes and points for cards or tricks")
    OWN_NO_SCORE = tr("nothing scores in the contract “{name}” with the deck for {seats} players")
    OWN_PRIZE_COUNT = tr("the contract “{name}” must have {seats} prizes, one for each place")
    OWN_PRIZE_ORDER = tr("the prizes of “{name}” must only fall or only rise, and not all be equal")
    BAD_CONTRACT_NAME = tr(
        "a contract’s name must have 1 to 24 characters and no control characters, unlike {value}"
    )
    NOT_A_RULE_SET = tr('this is not a set of Rentz rules: "format" is not "rentz-rules"')
    FORCED_WITHOUT_NEVE = tr('"neve_forced" needs "neve" to be true')
    TABLE_SIZE = tr("Rentz takes 3 to 6 players, not {value}")
    BAD_NAME = tr("a name must have 1 to 40 characters and no control characters, unlike {value}")
    HAND_COUNT = tr("there must be {seats} hands, not {value}")
    HAND_SIZE = tr("hand {hand} must hold 8 cards, not {value}")
    NOT_IN_DECK = tr("{value} is not a card of the deck for {seats} players")
    DEALT_TWICE = tr("{value} is dealt twice")
    DEAL_OVER = tr("{value} comes after the end of the deal")
    UNFINISHED = tr("it is unfinished, but another deal follows it")

    NOT_A_PAD = tr('this is not a Rentz score pad: "format" is not "rentz-pad"')
    ONE_OUTCOME = tr('a round of {action} needs either "{key}" or "points", and no other result')
    ONE_FOR_EACH = tr('"{key}" must hold {seats} numbers, one for each player, not {value}')
    PAD_FULL = tr("a score pad holds at most {most} rounds, penalties and bonuses")
    BAD_DEAL = tr('with {seats} players, "cards_each" must be one of {choices}, not {value}')
    BAD_NOTE = tr("a note has at most {most} characters and no control characters: {value}")
    OWN_PLAYED = tr("“{name}” has been played on this pad, so untick it instead of deleting it")
    WRONG_SUM = tr('"{key}" adds up to {value}, but a round has {supply}')

    NOT_A_MOVING_FILE = tr("this file was not made by “Save everything” in Rentz")
    MOVING_FILE_DAMAGED = tr("the file is damaged, or only a part of it was copied")
    TOO_MANY_PARTS = tr("a moving file holds at most {most} matches and other parts")
    OVER_MEGABYTES = tr("it is larger than the limit of {most} MB")


_IN_ROUND = tr("round {round}: {message}")
_IN_DEAL = tr("deal {deal}: {message}")
_AT_ACTION = tr("deal {deal}, action {action}: {message}")


class RentzError(ValueError):
    """An error made of a `Cause` and the values for the placeholders in its message."""

    def __init__(self, cause: Cause, /, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details

    def message(self, translate: Callable[[str], str]) -> str:
        return translate(self.cause.value).format(**self.details)

    def __str__(self) -> str:
        return self.message(tr)


class IllegalAction(RentzError):
    """The rules do not allow this action now."""


class RecordError(RentzError):
    """The data is not a valid match. `deal`, `action` and a pad's `round` count from 1."""

    deal: int | None = None
    action: int | None = None
    round: int | None = None

    @classmethod
    def at(cls, error: RentzError, deal: int, action: int | None = None) -> "RecordError":
        placed = cls(error.cause, **error.details)
        placed.deal, placed.action = deal, action
        return placed

    def in_round(self, number: int) -> "RecordError":
        self.round = number
        return self

    def message(self, translate: Callable[[str], str]) -> str:
        message = super().message(translate)
        if self.round is not None:
            return translate(_IN_ROUND).format(round=self.round, message=message)
        if self.deal is None:
            return message
        template = _IN_DEAL if self.action is None else _AT_ACTION
        return translate(template).format(deal=self.deal, action=self.action, message=message)


def quote(value: object) -> str:
    """An untrusted value as short, printable text, with null, true and false as in JSON."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "…"
