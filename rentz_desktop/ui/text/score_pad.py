"""What the score pad asks, and what it says when an answer cannot be right."""

from collections.abc import Sequence

from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.errors import Cause, RecordError
from rentz_desktop.engine.parts import CARDS, LAST_TRICK, TRICK, Part
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.pad_checks import Conflict

from . import terms
from .contracts import describe
from .parts import part_symbol
from .translation import tr


def question(part: Part) -> str:
    other = tr("Who took {cards}?") if part in CARDS else tr("How many {cards} did each take?")
    return {
        TRICK: tr("How many tricks did each take?"),
        LAST_TRICK: tr("Who took the last trick?"),
        "KH": tr("Who took the king of hearts?"),
        "10C": tr("Who took the ten of clubs?"),
        "Q": tr("How many queens did each take?"),
        "D": tr("How many diamonds did each take?"),
    }.get(part, other.format(cards=part_symbol(part)))


def entered_so_far(part: Part, count: int, supply: int) -> str:
    said = {
        TRICK: tr("%n trick(s) entered, of {supply}", "", count),
        "Q": tr("%n queen(s) entered, of {supply}", "", count),
        "D": tr("%n diamond(s) entered, of {supply}", "", count),
    }.get(part, tr("%n card(s) entered, of {supply}", "", count))
    return said.format(supply=supply)


def taken(part: Part, count: int) -> str:
    """What a player took of a part, in a few characters."""
    if part == TRICK:
        return tr("%n trick(s)", "", count)
    return (
        part_symbol(part) if part in CARDS or part == LAST_TRICK else f"{count}×{part_symbol(part)}"
    )


def why_impossible(conflict: Conflict, players: Sequence[Player]) -> str:
    name = terms.short(players[conflict.seat])
    if conflict.card is None:
        return tr("{name} has too few tricks to have taken all that.").format(name=name)
    said = tr("Check what {name} took: {card} counts in more than one place.")
    return said.format(name=name, card=terms.card_sign(conflict.card))


def why_refused(error: RecordError, rules: Rules) -> str:
    """Why a change to the pad would make one of its rounds impossible."""
    said = {
        Cause.NOT_AVAILABLE: tr(
            "Round {round} would be impossible: its chooser would have picked {contract} twice."
        ),
        Cause.NO_BLIND_PICK: tr(
            "Round {round} would be impossible: its chooser could not have picked blind."
        ),
        Cause.MUST_PICK_BLIND: tr(
            "Round {round} would be impossible: its chooser would have had to pick blind."
        ),
    }[error.cause]
    contract = describe(Contract(str(error.details["action"])), rules).name
    return said.format(round=error.round, contract=contract)
