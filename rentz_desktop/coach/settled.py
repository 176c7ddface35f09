"""Whether a seat can know that none of its remaining choices in a round changes any score.

Each condition holds wherever the unseen cards lie and however the others play. It goes on holding
after any card of the seat's, so the rest of the hand may be played in any order.
"""

from rentz_desktop.engine.cards import ACE, Card, Hand
from rentz_desktop.engine.rules import AceRule
from rentz_desktop.engine.view import View

from .knowledge import Knowledge


def is_settled(view: View) -> bool:
    """Whether no choice of this seat can change a score. A yes is certain, and a no is not."""
    if not view.legal or not isinstance(view.legal[0], Card):
        return False
    known = Knowledge(view)
    conditions = RENTZ_CONDITIONS if view.table.is_rentz else TRICK_CONDITIONS
    return any(holds(known) for holds in conditions)


def _without(hand: Hand, card: Card) -> Hand:
    return tuple(other for other in hand if other != card)


def _nothing_scores(known: Knowledge) -> bool:
    tariff = known.table.tariff
    return not (tariff.per_trick or tariff.last_trick or known.table.still_out)


def _takes_no_trick(known: Knowledge) -> bool:
    """The seat never gets the lead, and gives each trick the same points whatever it plays."""
    free = known.hand if len(known.legal) > 1 else _without(known.hand, known.legal[0])
    return len({*map(known.worth, free)}) <= 1 and all(
        not known.is_highest(card) and not any(map(known.lower, _without(known.hand, card)))
        for card in known.legal
    )


def _takes_every_trick(known: Knowledge) -> bool:
    return all(
        known.surely_wins(card) and not any(map(known.higher, _without(known.hand, card)))
        for card in known.legal
    )


def _are_all_alike(known: Knowledge) -> bool:
    return known.legal == known.hand and known.all_alike


def _prizes_are_equal(known: Knowledge) -> bool:
    return len({*known.table.prizes[len(known.table.out) :]}) == 1


def _has_one_order(known: Knowledge) -> bool:
    """The cards lie on the way to one of them, so two never fit at once."""
    before = known.table.layout.cards_before
    return any({*_without(known.hand, last)} <= {*before(last)} for last in known.hand)


def _has_only_like_ends(known: Knowledge) -> bool:
    """All are aces, or all are the lowest cards. They open no place, and have the same effect."""
    ranks, rules = {card.rank for card in known.hand}, known.table.rules
    return ranks == {rules.lowest_rank} or (ranks == {ACE} and rules.ace is not AceRule.MAY)


# Each of these alone is enough to make every choice of the seat score the same.
TRICK_CONDITIONS = _takes_no_trick, _takes_every_trick, _are_all_alike, _nothing_scores
RENTZ_CONDITIONS = _has_one_order, _has_only_like_ends, _prizes_are_equal
