"""Reasons for the decisions before the first card: the pick, neve, and refusing a layout."""

from collections.abc import Iterator

from rentz_desktop.engine.actions import Call, Pick
from rentz_desktop.engine.cards import ACE, KING_OF_HEARTS, QUEEN, Card, Hand, Suit
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.rules import AceRule
from rentz_desktop.engine.scoring import tariff

from .facts import Fact, Reason
from .knowledge import Knowledge, pays_to_go_out_late

_FEW = 2


def reasons(known: Knowledge, action: Pick | Call) -> Iterator[Reason]:
    table = known.table
    if action is Call.LOOK:
        yield from _for_looking(known)
    elif isinstance(action, Pick):
        yield from _for_neve(known) if action.blind else _for_contract(known, action.contract)
    elif pays_to_go_out_late(table.prizes):
        if action is Call.ACCEPT:
            yield from _for_staying_in(known)
        elif aces := _hurrying_aces(known):
            yield Reason(Fact.ACES_HURRY, aces)
    elif action is Call.REFUSE:
        yield Reason(Fact.MANY_ENDS, table.rules.ends(known.hand))
    else:
        yield from _openers(known)


def _for_looking(known: Knowledge) -> Iterator[Reason]:
    factor = known.table.rules.neve_factor
    if len(known.table.sheet.remaining(known.seat)) > 1:
        yield Reason(Fact.LOOK_FIRST)
    elif factor > 1:
        yield Reason(Fact.DOUBLE_RISK if factor == 2 else Fact.MULTIPLIED_RISK, count=factor)


def _for_neve(known: Knowledge) -> Iterator[Reason]:
    sheet = known.table.sheet
    gap = max(sheet.totals) - sheet.totals[known.seat]
    if gap and sheet.rules.neve_factor > 1 and not sheet.must_pick_blind:
        yield Reason(Fact.BEHIND, count=gap, seat=sheet.totals.index(max(sheet.totals)))


def _for_layout(known: Knowledge, prizes: tuple[int, ...]) -> Iterator[Reason]:
    if pays_to_go_out_late(prizes):
        yield from _for_staying_in(known)
        return
    if len(ends := known.table.rules.ends(known.hand)) <= _FEW:
        yield Reason(Fact.FEW_ENDS if ends else Fact.NO_ENDS, ends)
    yield from _openers(known)


def _for_contract(known: Knowledge, contract: Contract) -> Iterator[Reason]:
    hand, rules = known.hand, known.table.rules
    low = tuple(card for card in hand if card.rank < rules.lowest_rank + rules.seats - 1)
    match contract:
        case _ if prizes := rules.prizes(contract):
            yield from _for_layout(known, prizes)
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
        case _ if contract in OWN and (costly := tariff(rules, contract).per_card):
            if not any(card >= each for each in costly for card in known.mine(each.suit)):
                yield Reason(Fact.CATCHES_NOTHING)
    if len(low) > _FEW:
        yield Reason(Fact.LOW_CARDS, low)


def _for_king(hearts: Hand) -> Iterator[Reason]:
    guards = tuple(card for card in hearts if card < KING_OF_HEARTS)
    if guards == hearts:
        yield Reason(Fact.NO_HIGH_HEARTS)
    elif len(guards) >= _FEW and Card(Suit.HEARTS, ACE) not in hearts:
        yield Reason(Fact.GUARDED_KING, guards)


def _for_staying_in(known: Knowledge) -> Iterator[Reason]:
    table, hand, hurrying = known.table, known.hand, _hurrying_aces(known)
    ends = [end for end in table.rules.ends(hand) if end not in hurrying]
    if waiting := tuple(end for end in ends if not {*table.layout.cards_before(end)} & {*hand}):
        yield Reason(Fact.ENDS_WAIT, waiting)
    if table.rules.ace is AceRule.MUST and not hurrying:
        yield Reason(Fact.NO_ACES)


def _hurrying_aces(known: Knowledge) -> Hand:
    """The hand's aces, if a player has to move again after laying one."""
    must = known.table.rules.ace is AceRule.MUST
    return tuple(card for card in known.hand if must and card.rank == ACE)


def _openers(known: Knowledge) -> Iterator[Reason]:
    if openers := known.table.layout.playable(known.hand):
        yield Reason(Fact.OPENERS, openers)
