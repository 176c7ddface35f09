"""Reasons for laying a card, or for ending the turn, in the Rentz contract."""

from collections.abc import Iterator

from rentz_desktop.engine.cards import ACE, Card, Hand, deck
from rentz_desktop.engine.rules import AceRule

from .facts import Fact, Reason
from .knowledge import Knowledge


def reasons(known: Knowledge, card: Card | None) -> Iterator[Reason]:
    """Reasons to lay `card` (None means passing), followed by a reason to keep another card."""
    if card:
        yield from _for_laying(known, card)
    kept = [other for other in known.legal if other != card]
    blocks = [k for k in kept if _behind(known, k) and not {*_behind(known, k)} & {*known.hand}]
    if blocks:
        yield Reason(Fact.HOLDS_BACK, (max(blocks, key=lambda k: len(_behind(known, k))),))
    elif ends := known.table.rules.ends(kept):
        yield Reason(Fact.KEEPS_END, ends[:1])


def _for_laying(known: Knowledge, card: Card) -> Iterator[Reason]:
    table, rules, behind = known.table, known.table.rules, _behind(known, card)
    opened = table.layout.after(card).playable(behind)
    if card.rank == ACE and rules.ace is not AceRule.NONE and len(known.legal) > 1:
        yield Reason(Fact.ACE_AGAIN)
    elif card.rank == rules.lowest_rank and rules.skip and len(known.hand) > 1:
        following = next(seat for seat in rules.seats_from(known.seat + 1) if table.held[seat])
        yield Reason(Fact.SKIPS, seat=following)
    elif not behind:
        yield Reason(Fact.OPENS_NOTHING)
    elif {*opened} <= {*known.hand}:
        yield Reason(Fact.OPENS_OWN, opened)
    elif own := tuple(other for other in behind if other in known.hand):
        yield Reason(Fact.TOWARDS_OWN, own)


def _behind(known: Knowledge, card: Card) -> Hand:
    """The cards that cannot be laid before this one."""
    layout, cards = known.table.layout, deck(known.table.rules.seats)
    return tuple(c for c in cards if c.suit is card.suit and card in layout.cards_before(c))
