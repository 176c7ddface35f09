"""The editor's words for each house rule, and the heading that the rule is folded under."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from rentz_desktop.engine.rules import AceRule, Direction, NeveForced, Opening, Turns
from rentz_desktop.ui.text.translation import tr


class Topic(Enum):
    RENTZ = auto()
    REFUSING = auto()
    NEVE = auto()
    TURNS = auto()
    TOTALS = auto()
    NAMES = auto()


class Wording(NamedTuple):
    topic: Topic | None  # A rule without a topic is never folded away.
    title: str
    note: str = ""  # A line of explanation under the title of a flag or a number.
    choices: Mapping[StrEnum, str] = {}


def headings() -> dict[Topic, str]:
    return {
        Topic.RENTZ: tr("How Rentz is played"),
        Topic.REFUSING: tr("When Rentz may be refused"),
        Topic.NEVE: tr("Blind picks (neve)"),
        Topic.TURNS: tr("Turns and direction"),
        Topic.TOTALS: tr("What the Totals add up"),
        Topic.NAMES: tr("Your names for the contracts"),
    }


def wordings() -> dict[str, Wording]:
    """The rules in the editor's order.

    Own contracts have a dialog. Neve, the stake and the length are set with each match.
    """
    return {
        "contracts": Wording(None, tr("Contracts that are played")),
        "points": Wording(None, tr("Points for each card or trick")),
        "rentz_prizes": Wording(None, tr("Rentz prizes, for {seats} players")),
        "opening": Wording(
            Topic.RENTZ,
            tr("A Rentz column opens with"),
            choices={Opening.MIDDLE: tr("The middle card"), Opening.JACK: tr("Always the jack")},
        ),
        "ace": Wording(
            Topic.RENTZ,
            tr("After an ace in Rentz"),
            choices={
                AceRule.MUST: tr("Must play again"),
                AceRule.MAY: tr("May play again"),
                AceRule.NONE: tr("No extra move"),
            },
        ),
        "skip": Wording(
            Topic.RENTZ, tr("Lowest card skips"), tr("In Rentz, the next player misses a turn")
        ),
        "refusal_ends": Wording(
            Topic.REFUSING, tr("Ends needed to refuse"), tr("Aces and the lowest cards are ends")
        ),
        "refusals": Wording(
            Topic.REFUSING, tr("Refusals of Rentz"), tr("For the whole table, in one round")
        ),
        "chooser_refuses": Wording(
            Topic.REFUSING, tr("The chooser may refuse too"), tr("Unless the pick was blind")
        ),
        "neve_limit": Wording(
            Topic.NEVE, tr("Blind picks for each player"), tr("In one match; 0 means no limit")
        ),
        "neve_factor": Wording(Topic.NEVE, tr("A blind round’s points are multiplied by")),
        "neve_forced": Wording(
            Topic.NEVE,
            tr("A pick must be blind"),
            choices={
                NeveForced.NEVER: tr("Never"),
                NeveForced.LAST: tr("The last pick"),
                NeveForced.ALWAYS: tr("Every pick"),
            },
        ),
        "neve_last": Wording(
            Topic.NEVE, tr("Last contract blind"), tr("With neve, even if it is the only one left")
        ),
        "turns": Wording(
            Topic.TURNS,
            tr("Each player picks"),
            choices={
                Turns.ROUND: tr("One contract in turn"),
                Turns.RUN: tr("All, one after another"),
            },
        ),
        "direction": Wording(
            Topic.TURNS,
            tr("Direction of play"),
            choices={
                Direction.CLOCKWISE: tr("Clockwise"),
                Direction.ANTICLOCKWISE: tr("Anticlockwise"),
            },
        ),
        "totals_minus": Wording(Topic.TOTALS, tr("Totals Minus adds up")),
        "totals_plus": Wording(Topic.TOTALS, tr("Totals Plus adds up")),
        "names": Wording(Topic.NAMES, tr("An empty field keeps the usual name.")),
    }
