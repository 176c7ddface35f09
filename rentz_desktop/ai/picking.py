"""Rules of thumb for picking a contract, going blind and refusing Rentz."""

from ..engine.actions import Action, Call, Contract, Pick
from ..engine.cards import HAND_SIZE, Hand, deck
from ..engine.rules import Rules
from ..engine.scoring import tariff
from ..engine.view import View
from . import columns, trick_play

_EDGE_OF_A_GOOD_HAND = 0.22  # As a share of the contract's worth.
_LATE = 0.6  # The share of the match after which a trailing player takes risks.


def _worth(rules: Rules, contract: Contract) -> int:
    if contract is Contract.RENTZ:
        return max(1, rules.rentz_prizes[0] - rules.rentz_prizes[-1])
    return abs(tariff(rules, contract).total)


def _edge(hand: Hand, rules: Rules, contract: Contract) -> float:
    """The points above a fair share that a hand promises."""
    if contract is Contract.RENTZ:
        return columns.hand_edge(hand, rules) * _worth(rules, contract)
    prices, cards = tariff(rules, contract), deck(rules.seats)
    unseen = [card for card in cards if card not in hand]
    usual = sum(trick_play.strength(card, cards) for card in cards) / len(cards)
    tricks = sum(trick_play.strength(card, unseen) for card in hand)
    return 0.8 * (tricks / (usual * HAND_SIZE) - 1) * prices.total / rules.seats


def pick_values(view: View) -> dict[Action, float]:
    """Each contract's promise now, less what it may bring with a later hand."""
    rules = view.table.rules
    later = rules.picks - len(view.table.picked(view.seat)) - 1
    scale = max(_worth(rules, contract) for contract in rules.contracts)
    reserve = _EDGE_OF_A_GOOD_HAND * later / (later + 2)
    return {
        pick: (_edge(view.hand, rules, pick.contract) - reserve * _worth(rules, pick.contract))
        / scale
        for pick in view.legal
        if isinstance(pick, Pick)
    }


def blind_values(view: View) -> dict[Action, float]:
    """Go blind when trailing late, or for the lead in a last contract that rewards leading."""
    table, rules = view.table, view.table.rules
    left = table.remaining(view.seat)
    biggest = max(left, key=lambda contract: _worth(rules, contract))
    behind = max(table.totals) - table.totals[view.seat]
    desperate = table.round_number > _LATE * rules.rounds and behind > _worth(rules, biggest)
    leads_well = len(left) == 1 and sum(rules.parts(biggest).values()) > 0
    return {Call.LOOK: 0.0, Pick(biggest, blind=True): 0.3 if desperate or leads_well else -0.3}


def refusal_values(view: View) -> dict[Action, float]:
    return {Call.ACCEPT: columns.hand_edge(view.hand, view.table.rules), Call.REFUSE: 0.0}
