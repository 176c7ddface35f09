"""The words and the art of each contract. docs/extending.md shows how to add one."""

from typing import NamedTuple

from rentz_desktop.engine.contracts import Contract

from .translation import tr


class Description(NamedTuple):
    name: str
    goal: str
    priced_by: str  # What the number on its tile is for.
    icon: str  # The name of a file in assets/icons.
    cards: str  # The cards on its tile, in a record's notation. "-" is a card face down.
    # The rest is for simple contracts, and the last two only for those that count cards.
    part_name: str = ""  # One of the things that it counts.
    symbol: str = ""  # The same in a few characters.
    ended_early: str = ""  # Why a round ended before the eighth trick.


def describe(contract: Contract) -> Description:
    """The contract's words in the user's language, with its art."""
    descriptions = {
        Contract.KING: Description(
            tr("King of Hearts"),
            tr("Avoid taking the king"),
            tr("for the king"),
            icon="king",
            cards="KH",
            part_name=tr("King of Hearts"),
            symbol="K♥",
            ended_early=tr("Ended early: the king was taken in trick {trick}."),
        ),
        Contract.QUEENS: Description(
            tr("Queens"),
            tr("Avoid taking queens"),
            tr("each queen"),
            icon="queen",
            cards="QS QH QC QD",
            part_name=tr("Queen"),
            symbol="Q",
            ended_early=tr("Ended early: the last queen was taken in trick {trick}."),
        ),
        Contract.DIAMONDS: Description(
            tr("Diamonds"),
            tr("Avoid taking diamonds"),
            tr("each diamond"),
            icon="pip-D",
            cards="9D 10D AD",
            part_name=tr("Diamond"),
            symbol="♦",
            ended_early=tr("Ended early: the last diamond was taken in trick {trick}."),
        ),
        Contract.TRICKS: Description(
            tr("Tricks"), tr("Avoid taking tricks"), tr("each trick"), "trick", "- - -", tr("Trick")
        ),
        # A Totals shows those of its cards that score under the house rules.
        Contract.TOTALS_MINUS: Description(
            tr("Totals Minus"),
            tr("Take as little as you can"),
            tr("in all"),
            "totals-minus",
            "AD QS KH",
        ),
        Contract.TOTALS_PLUS: Description(
            tr("Totals Plus"), tr("Take all that you can"), tr("in all"), "totals-plus", "KH AD QH"
        ),
        Contract.WHIST: Description(
            tr("Whist"),
            tr("Take as many tricks as you can"),
            tr("each trick"),
            icon="trick",
            cards="AC AH AS",
            part_name=tr("Whist trick"),
        ),
        Contract.TEN_OF_CLUBS: Description(
            tr("Ten of Clubs"),
            tr("Take the ten of clubs"),
            tr("for the ten"),
            icon="pip-C",
            cards="10C",
            part_name=tr("Ten of Clubs"),
            symbol="10♣",
            ended_early=tr("Ended early: the ten was taken in trick {trick}."),
        ),
        Contract.RENTZ: Description(
            tr("Rentz"),
            tr("Be first to lay all your cards"),
            tr("for first out"),
            icon="rentz",
            cards="10S QS JS 9H 10H AH KH QH JH KC QC JC",
        ),
    }
    assert contract in descriptions, f"add a Description of {contract} in ui/text/contracts.py"
    return descriptions[contract]
