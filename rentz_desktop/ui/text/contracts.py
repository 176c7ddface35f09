"""The words and the art of each contract. docs/extending.md shows how to add one."""

from typing import NamedTuple

from rentz_desktop.engine.contracts import SIMPLE, Contract
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff

from .translation import tr


class Description(NamedTuple):
    name: str
    goal: str
    priced_by: str  # What the number on its tile is for.
    icon: str  # The name of a file in assets/icons.
    cards: str  # The cards on its tile, in a record's notation. "-" is a card face down.
    part_name: str = ""  # What the editor calls a simple contract's points.
    ended_early: str = ""  # Why a round ended before the eighth trick, if it can.


def describe(contract: Contract, rules: Rules) -> Description:
    """The contract's words and art, under the family's name for it if `rules` has one."""
    if own := rules.own_contract(contract):
        return _of_own(own, rules.is_positive(contract))
    described = describe_built_in(contract)
    return described._replace(name=rules.given_name(contract) or described.name)


def headline_points(contract: Contract, rules: Rules) -> int:
    """The one number that stands for a contract, and that its `priced_by` explains."""
    if prizes := rules.prizes(contract):
        return max(prizes[0], prizes[-1], key=abs)
    prices = tariff(rules, contract)
    return prices.parts[SIMPLE[contract].part] if contract in SIMPLE else prices.total


def _of_own(own: OwnContract, is_positive: bool) -> Description:
    if own.prizes:
        rentz, first, last = describe_built_in(Contract.RENTZ), own.prizes[0], own.prizes[-1]
        return rentz._replace(
            name=own.name,
            goal=rentz.goal if first > last else tr("Keep your cards as long as you can"),
            priced_by=rentz.priced_by if abs(first) >= abs(last) else tr("for last out"),
        )
    return describe_built_in(
        Contract.TOTALS_PLUS if is_positive else Contract.TOTALS_MINUS
    )._replace(
        name=own.name,
        icon="people",
        cards="",  # The picker shows some of the cards that score.
        ended_early=tr("Ended early: the last card that scores was taken in trick {trick}."),
    )


def describe_built_in(contract: Contract) -> Description:
    """A built-in contract under its usual name."""
    descriptions = {
        Contract.KING: Description(
            tr("King of Hearts"),
            tr("Avoid taking the king"),
            tr("for the king"),
            icon="king",
            cards="KH",
            part_name=tr("King of Hearts"),
            ended_early=tr("Ended early: the king was taken in trick {trick}."),
        ),
        Contract.QUEENS: Description(
            tr("Queens"),
            tr("Avoid taking queens"),
            tr("each queen"),
            icon="queen",
            cards="QS QH QC QD",
            part_name=tr("Queen"),
            ended_early=tr("Ended early: the last queen was taken in trick {trick}."),
        ),
        Contract.DIAMONDS: Description(
            tr("Diamonds"),
            tr("Avoid taking diamonds"),
            tr("each diamond"),
            icon="pip-D",
            cards="9D 10D AD",
            part_name=tr("Diamond"),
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
