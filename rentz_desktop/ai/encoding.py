"""Translates the engine's cards, rules and views into the kernel's numbers."""

from collections.abc import Iterable
from functools import lru_cache

from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card, deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import AceRule, Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.table import Table
from rentz_desktop.engine.view import View

from .kernel.position import ContractRules, Position
from .kernel.primitives import PASS, bit


def move_of(action: Action) -> int:
    """The kernel's move for a card, or for declining the move after an Ace."""
    if isinstance(action, Card):
        return 16 * action.suit + action.rank
    assert action is Call.PASS
    return PASS


def mask_of(actions: Iterable[Action]) -> int:
    return sum(bit(move_of(action)) for action in actions)


@lru_cache(maxsize=64)
def contract_rules(rules: Rules, contract: Contract) -> ContractRules:
    points = tariff(rules, contract)
    prices = {move_of(card): price for card, price in points.per_card.items()}
    return ContractRules(
        seats=rules.seats,
        deck=mask_of(deck(rules.seats)),
        prices=[prices.get(card, 0) for card in range(64)],
        per_trick=points.per_trick,
        last_trick=points.last_trick,
        ends_early=points.ends_early,
        prizes=rules.prizes(contract),
        opening_rank=rules.opening_rank,
        lowest_rank=rules.lowest_rank,
        ace_moves=rules.ace is not AceRule.NONE,
        ace_optional=rules.ace is AceRule.MAY,
        skips=rules.skip,
    )


def opening_position(view: View, contract: Contract) -> Position:
    """The position before the first card. It has the seat's present hand and no other."""
    position = Position(contract_rules(view.table.rules, contract), view.table.chooser)
    position.give(view.seat, mask_of(view.hand))
    return position


def moves_in(table: Table) -> list[int]:
    """The kernel's moves for the cards and passes in a table's log."""
    assert table.pick is not None
    position = Position(contract_rules(table.rules, table.pick.contract), table.chooser)
    moves = []

    def play(move: int) -> None:
        position.play(move)
        moves.append(move)

    for event in table.log:
        if isinstance(event, events.Played | events.Passed):
            if position.turn != event.seat:  # The log has no event for an unused move after an Ace.
                play(PASS)
            play(move_of(event.card) if isinstance(event, events.Played) else PASS)
    return moves


def replay(view: View) -> tuple[Position, list[int]]:
    """The position of a seat that is on turn to play, and the moves that led to it."""
    assert view.table.pick is not None
    position, history = opening_position(view, view.table.pick.contract), moves_in(view.table)
    for move in history:
        position.play(move)
    if position.turn != view.seat:
        position.play(PASS)
        history.append(PASS)
    return position, history
