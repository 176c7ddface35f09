"""Ideas for laying cards, in Rentz and in a family's own layouts."""

from math import inf

from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.phrases import Seat
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.cards import ACE, Card, Hand
from rentz_desktop.engine.rules import AceRule
from rentz_desktop.i18n import tr

from . import places
from .idea import Case, Chapter, case

Move = Card | Call  # The call is to end the turn after an ace.

GOING_OUT = Chapter[Move](tr("Going out first"), lambda known: known.layout_sign > 0)
STAYING_IN = Chapter[Move](tr("Going out last"), lambda known: known.layout_sign < 0)

_NAMED = 3  # A sentence names at most this many of the cards behind another.


def _behind(known: Knowledge, move: Move, cards: Hand) -> Hand:
    """Those of the cards that cannot be laid before this move, the nearest first."""
    if not isinstance(move, Card):
        return ()
    before = known.table.layout.cards_before
    found = (card for card in cards if card.suit is move.suit and move in before(card))
    return tuple(sorted(found, key=lambda card: abs(card.rank - move.rank)))


def _own(known: Knowledge, move: Move) -> Hand:
    return _behind(known, move, known.hand)


def _theirs(known: Knowledge, move: Move) -> Hand:
    return _behind(known, move, known.unseen)


def _help_needed(known: Knowledge, move: Move) -> int:
    """The most cards that the others must lay for one of the hand's cards behind this move."""
    return max((len(known.awaited(card)) for card in _own(known, move)), default=0)


def _is_ace(known: Knowledge, move: Move, *rules: AceRule) -> bool:
    return isinstance(move, Card) and move.rank == ACE and known.table.rules.ace in rules


def _skipped(known: Knowledge, move: Move) -> int | None:
    """The seat that this move makes miss a turn, if there is one."""
    table, rules = known.table, known.table.rules
    if not (isinstance(move, Card) and move.rank == rules.lowest_rank and rules.skip):
        return None
    return next(seat for seat in rules.seats_from(known.seat + 1) if table.held[seat])


@GOING_OUT.idea(
    "extra-move",
    tr("Use the ace’s extra move"),
    tr(
        "Where an ace gives another move, lay it when a second card of yours fits too. Then two "
        "cards go in one turn. An ace opens no place for the others, so it gives nothing away."
    ),
)
def _extra_move(known: Knowledge, move: Move, other: Move) -> Case | None:
    if other is Call.PASS:
        if len(_theirs(known, move)) > _help_needed(known, move) + 1:
            return None
        said = tr("The extra move after the ace rids you of {better} a turn sooner.")
    elif _is_ace(known, move, AceRule.MUST, AceRule.MAY):
        said = tr("After {better} you move again, so you can lay {worse} in the same turn.")
    else:
        return None
    return case(places.out_in_fewer_turns, said)


@GOING_OUT.idea(
    "far-card",
    tr("Open the way to your far card"),
    tr(
        "You go out only when your farthest card fits, and for that the others must lay the cards "
        "before it. They need turns to do so. Start that suit as early as you can, and keep the "
        "cards that need no help for later."
    ),
)
def _far_card(known: Knowledge, move: Move, other: Move) -> Case | None:
    own, needed = _own(known, move), _help_needed(known, move)
    if not needed or (needed, len(own)) <= (_help_needed(known, other), len(_own(known, other))):
        return None
    said = tr("Your {card} needs {cards} from the others, who must wait for {better}.")
    far = max(reversed(own), key=lambda card: len(known.awaited(card)))
    return case(places.left_with(own), said, card=far, cards=known.awaited(far))


@GOING_OUT.idea(
    "hold-blocker",
    tr("Hold back a blocker"),
    tr(
        "While you hold a card that fits, nobody can lay the cards behind it. If those belong to "
        "the others, keep it for as long as you have another move. First lay the cards that lead "
        "to your own, or that free the fewest of theirs."
    ),
)
def _hold_blocker(known: Knowledge, move: Move, other: Move) -> Case | None:
    def worth_holding(each: Move) -> float:
        # An ace that gives another move costs its holder no turn of its own.
        turns = (
            0.5 if _is_ace(known, c, AceRule.MUST, AceRule.MAY) else 1 for c in _theirs(known, each)
        )
        return sum(turns) - 2 * _help_needed(known, each)

    theirs = _theirs(known, other)
    if not theirs or worth_holding(other) <= worth_holding(move):
        return None
    said = tr("While you hold {worse}, the others cannot lay {cards}.")
    return case(places.held_up(theirs), said, cards=sorted(theirs[:_NAMED]))


@GOING_OUT.idea(
    "block-leader",
    tr("Block the nearest rival"),
    tr(
        "Watch who has the fewest cards, and which suits that player has been laying. People open "
        "the way to their own cards, so that is where the rest probably lie. Keep that suit shut, "
        "even if you must open another."
    ),
)
def _block_leader(known: Knowledge, move: Move, other: Move) -> Case | None:
    table, theirs = known.table, _theirs(known, other)
    if not isinstance(other, Card) or not theirs:
        return None
    rivals = [seat for seat in table.holding if seat != known.seat]
    way = range(*sorted((table.rules.opening_rank, other.rank)))
    for event in reversed(table.log):
        if not isinstance(event, events.Played) or event.seat not in rivals:
            continue
        is_on_the_way = event.card.suit is other.suit and way.start <= event.card.rank <= way.stop
        if is_on_the_way and table.held[event.seat] == min(table.held[seat] for seat in rivals):
            said = tr(
                "{name} laid {card}, and may be waiting for {worse}. No rival has fewer cards."
            )
            return case(
                places.held_up(theirs, event.seat), said, name=Seat(event.seat), card=event.card
            )
    return None


@GOING_OUT.idea(
    "next-move",
    tr("Prepare your next move"),
    tr(
        "Every pass is a turn lost. Of two cards, lay the one that makes room for another of "
        "yours, so that you have something to lay next time too."
    ),
)
def _next_move(known: Knowledge, move: Move, other: Move) -> Case | None:
    def wait(each: Move) -> float:
        return min((len(known.awaited(card)) for card in _own(known, each)), default=inf)

    if wait(move) >= wait(other):
        return None
    near = min(_own(known, move), key=lambda card: len(known.awaited(card)))
    said = tr("{better} brings your {card} closer, so you are less likely to have to pass.")
    return case(places.passes_less, said, card=near)


@GOING_OUT.idea(
    "skip-rival",
    tr("Make a rival miss a turn"),
    tr(
        "Where the lowest card makes the next player miss a turn, it gains you a move on that "
        "player, and opens no place for anybody. It is worth most when that player is close to "
        "going out."
    ),
)
def _skip_rival(known: Knowledge, move: Move, other: Move) -> Case | None:
    if (seat := _skipped(known, move)) is None:
        return None
    said = tr("{better} opens no place for the others, and {name} misses a turn.")
    return case(places.held_up(known.unseen, seat), said, name=Seat(seat))


@STAYING_IN.idea(
    "no-extra-move",
    tr("Take no extra move"),
    tr(
        "Where going out late pays, every card that you lay brings the end closer. Decline an "
        "extra move if you may. If an ace forces one on you, keep the ace until no other card of "
        "yours fits."
    ),
)
def _no_extra_move(known: Knowledge, move: Move, other: Move) -> Case | None:
    if move is Call.PASS:
        said = tr("Going out late pays here, so lay no more cards than you must.")
    elif _is_ace(known, other, AceRule.MUST):
        said = tr("Going out late pays here, and after {worse} you would have to lay another card.")
    else:
        return None
    return case(places.out_in_more_turns, said)


@STAYING_IN.idea(
    "let-them-move",
    tr("Let the others move"),
    tr(
        "Where going out late pays, you want the others to lay their cards. Open the places that "
        "they are waiting for, so that they cannot pass, and make nobody miss a turn."
    ),
)
def _let_them_move(known: Knowledge, move: Move, other: Move) -> Case | None:
    if (seat := _skipped(known, other)) is not None:
        said = tr("Going out late pays here, and {worse} would make {name} miss a turn.")
        return case(places.hurried(known.unseen), said, name=Seat(seat))
    if len(theirs := _theirs(known, move)) <= len(_theirs(known, other)):
        return None
    said = tr("Going out late pays here, and {better} makes room for the others’ {cards}.")
    return case(places.hurried(theirs), said, cards=sorted(theirs[:_NAMED]))


@STAYING_IN.idea(
    "block-yourself",
    tr("Keep your own cards blocked"),
    tr(
        "You must lay a card whenever one fits. Where going out late pays, keep the card that "
        "leads to your others for as long as you can. Until you lay it, they cannot fit."
    ),
)
def _block_yourself(known: Knowledge, move: Move, other: Move) -> Case | None:
    if len(own := _own(known, other)) <= len(_own(known, move)):
        return None
    said = tr("Going out late pays here. While you hold {worse}, you need not lay {cards}.")
    return case(places.held_up(own), said, cards=sorted(own[:_NAMED]))
