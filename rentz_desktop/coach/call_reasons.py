"""Reasons for the decisions before the first card: the pick, neve, and refusing Rentz."""

from collections.abc import Iterator

from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import ACE, KING_OF_HEARTS, QUEEN, Card, Hand, Suit
from rentz_desktop.engine.contracts import Contract

from .facts import Fact, Reason
from .knowledge import Knowledge

_FEW = 2


def reasons(known: Knowledge, action: Pick | Call) -> Iterator[Reason]:
    table = known.table
    if action is Call.LOOK:
        several = len(table.sheet.remaining(known.seat)) > 1
        yield Reason(Fact.LOOK_FIRST if several else Fact.DOUBLE_RISK)
    elif action is Call.REFUSE:
        yield Reason(Fact.MANY_ENDS, table.rules.ends(known.hand))
    elif not isinstance(action, Pick):
        yield from _openers(known)
    elif not action.blind:
        yield from _for_contract(known, action.contract)
    elif gap := max(table.sheet.totals) - table.sheet.totals[known.seat]:
        yield Reason(Fact.BEHIND, count=gap, seat=table.sheet.totals.index(max(table.sheet.totals)))


def _for_contract(known: Knowledge, contract: Contract) -> Iterator[Reason]:
    hand, rules = known.hand, known.table.rules
    low = tuple(card for card in hand if card.rank < rules.lowest_rank + rules.seats - 1)
    match contract:
        case Contract.RENTZ:
            if len(ends := rules.ends(hand)) <= _FEW:
                yield Reason(Fact.FEW_ENDS if ends else Fact.NO_ENDS, ends)
            yield from _openers(known)
            return
        case _ if rules.is_positive(contract):
            if masters := tuple(card for card in hand if not known.higher(card)):
                yield Reason(Fact.SURE_TRICKS, masters)
            return
        case Contract.KING:
            yield from _for_king(known.mine(Suit.HEARTS))
        case Contract.QUEENS if all(card.rank != QUEEN for card in hand):
            if len(over := tuple(card for card in hand if card.rank > QUEEN)) <= _FEW:
                yield Reason(Fact.FEW_OVER_QUEEN if over else Fact.NONE_OVER_QUEEN, over)
        case Contract.DIAMONDS:
            if {*(diamonds := known.mine(Suit.DIAMONDS))} <= {*low}:
                yield Reason(Fact.LOW_DIAMONDS if diamonds else Fact.NO_DIAMONDS, diamonds)
    if len(low) > _FEW:
        yield Reason(Fact.LOW_CARDS, low)


def _for_king(hearts: Hand) -> Iterator[Reason]:
    guards = tuple(card for card in hearts if card < KING_OF_HEARTS)
    if guards == hearts:
        yield Reason(Fact.NO_HIGH_HEARTS)
    elif len(guards) >= _FEW and Card(Suit.HEARTS, ACE) not in hearts:
        yield Reason(Fact.GUARDED_KING, guards)


def _openers(known: Knowledge) -> Iterator[Reason]:
    if openers := known.table.layout.playable(known.hand):
        yield Reason(Fact.OPENERS, openers)
