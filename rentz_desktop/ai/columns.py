"""Rules of thumb for the Rentz contract: open your own way, and hold up everyone else."""

from ..engine.actions import Action
from ..engine.cards import ACE, Card, Hand, deck
from ..engine.layout import Layout
from ..engine.rules import Rules
from ..engine.view import View


def values(view: View) -> dict[Action, float]:
    table = view.table
    behind = {card: table.layout.way_to(card) for card in deck(table.rules.seats)}
    found: dict[Action, float] = {}
    for action in view.legal:
        if not isinstance(action, Card):
            found[action] = -1.0  # A free move is nearly always worth taking.
            continue
        freed = [card for card, way in behind.items() if action in way]
        mine = [card for card in freed if card in view.hand]
        needs = sum(1 + 0.5 * _gaps(behind[card], view.hand) for card in mine)
        again = action.rank == ACE and len(view.legal) > 1
        found[action] = 0.1 * needs - 0.02 * (len(freed) - len(mine)) + 0.03 * again
    return found


def hand_edge(hand: Hand, rules: Rules) -> float:
    """How a fresh hand compares with the average, as a share of the first prize."""
    layout = Layout(rules.opening_rank)
    cards = deck(rules.seats)
    usual = sum(len(layout.way_to(card)) ** 2 for card in cards) / len(cards)
    burden = sum(len(layout.way_to(card)) ** 2 for card in hand) / len(hand)
    return max(-0.45, min(0.45, 0.7 * (1 - burden / usual)))


def _gaps(way: Hand, hand: Hand) -> int:
    return sum(card not in hand for card in way)
