"""Reasons for laying a card, or for ending the turn, in Rentz or another layout contract."""

from collections.abc import Iterator

from rentz_desktop.engine.cards import ACE, Card, Hand, deck
from rentz_desktop.engine.rules import AceRule

from .facts import Fact, Reason
from .knowledge import Knowledge, pays_to_go_out_late


def reasons(known: Knowledge, card: Card | None) -> Iterator[Reason]:
    """Reasons to lay `card` (None means passing), followed by a reason to keep another card."""
    kept = [other for other in known.legal if other != card]
    if pays_to_go_out_late(known.table.prizes):
        return _to_stay_in(known, card, kept)
    return _to_go_out(known, card, kept)


def _to_go_out(known: Knowledge, card: Card | None, kept: list[Card]) -> Iterator[Reason]:
    if card:
        yield from _for_laying(known, card)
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
        yield Reason(Fact.SKIPS, seat=_next_seat(known))
    if not behind:
        yield Reason(Fact.OPENS_NOTHING)
    elif {*opened} <= {*known.hand}:
        yield Reason(Fact.OPENS_OWN, opened)
    if own := tuple(other for other in behind if other in known.hand):
        yield Reason(Fact.TOWARDS_OWN, own)


def _to_stay_in(known: Knowledge, card: Card | None, kept: list[Card]) -> Iterator[Reason]:
    rules = known.table.rules
    own_behind = {each: {*_behind(known, each)} & {*known.hand} for each in known.legal}
    if card is None:
        yield Reason(Fact.STAYS_IN)
    elif not own_behind[card]:
        yield Reason(Fact.OPENS_THEIRS if _behind(known, card) else Fact.NO_ROOM_FOR_OWN)
    aces = [other for other in kept if other.rank == ACE]
    skips = [other for other in kept if other.rank == rules.lowest_rank]
    if blocks := [other for other in kept if own_behind[other]]:
        yield Reason(Fact.KEEPS_WAITING, (max(blocks, key=lambda k: len(own_behind[k])),))
    elif card and aces and rules.ace is AceRule.MUST:
        yield Reason(Fact.KEEPS_ACE, (aces[0],))
    elif skips and rules.skip and len(known.hand) > 1:
        yield Reason(Fact.KEEPS_SKIP, (skips[0],), seat=_next_seat(known))


def _next_seat(known: Knowledge) -> int:
    table = known.table
    return next(seat for seat in table.rules.seats_from(known.seat + 1) if table.held[seat])


def _behind(known: Knowledge, card: Card) -> Hand:
    """The cards that cannot be laid before this one."""
    layout, cards = known.table.layout, deck(known.table.rules.seats)
    return tuple(c for c in cards if c.suit is card.suit and card in layout.cards_before(c))
