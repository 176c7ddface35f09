"""The network's inputs in Rentz, where the cards are laid out in columns.

An unseen card is needed if it must be laid before a card of the hand can be, blocked if it must
wait for one, and unrelated otherwise. A card of the hand is free if it waits for no unseen card.
"""

import cython

from .features import Feature, Inputs
from .position import ContractRules, Position

if not cython.compiled:
    from .primitives import PASS, bit, count, ranks_in, under, up_to_highest

FEATURES: list[Feature] = []

# These describe how near each player is to going out, and what the next place is worth.
RIVAL_CARDS_AND_IS_STUCK = Feature(FEATURES, 6, 2)  # Each rival adds one input.
SEATS_AND_PLAYERS_OUT = Feature(FEATURES, 4, 3)
SEATS_AFTER_TURN = Feature(FEATURES, 6)
CARDS_HELD_AND_LEAD = Feature(FEATURES, 8, 4)
RIVALS_AHEAD = Feature(FEATURES, 4)
RIVALS_STUCK_AND_NEXT_IS_STUCK = Feature(FEATURES, 3, 2)
UNSEEN_THAT_FIT = Feature(FEATURES, 6)
CARDS_OF_NEXT = Feature(FEATURES, 6)
LEAD_OVER_NEXT = Feature(FEATURES)
LEAD_OVER_PREVIOUS = Feature(FEATURES)
PRIZE_OVER_NEXT_PLACE = Feature(FEATURES)
PRIZE_OVER_LAST_PLACE = Feature(FEATURES)

# These describe who can keep playing longer without help from the others.
HALF_COLUMN_SHAPE = Feature(FEATURES, 31)  # Each suit adds two inputs; see `_half_column_shape`.
FREE_AND_WAITING_CARDS = Feature(FEATURES, 5, 4)
HARMLESS_AND_UNRELATED_CARDS = Feature(FEATURES, 4, 4)  # Harmless cards are free and block none.
LONGEST_WAIT = Feature(FEATURES, 6)
BLOCKED_CARDS = Feature(FEATURES, 8)
NEEDED_CARDS = Feature(FEATURES)
NEEDED_PER_RIVAL = Feature(FEATURES)
UNRELATED_PER_RIVAL = Feature(FEATURES)
BLOCKED_PER_RIVAL = Feature(FEATURES)
OWN_THAT_FIT = Feature(FEATURES)
SPARE_MOVES = Feature(FEATURES)  # It counts the free cards, less the average rival's moves.

# These describe a move by the cards beyond it in its column. An unseen card there is released if
# it then waits for no other card of the hand.
MOVE_KIND_AND_AFTER_ACE = Feature(FEATURES, 6, 2)
OWN_PATTERN_ABOVE = Feature(FEATURES, 64)
OWN_PATTERN_BELOW = Feature(FEATURES, 64)
NEEDED_AND_UNNEEDED_BEYOND = Feature(FEATURES, 6, 5)
NEEDED_AND_UNNEEDED_RELEASED = Feature(FEATURES, 4, 4)
RELEASED_TIMES_SPARE_MOVES = Feature(FEATURES)
NEEDED_BEYOND = Feature(FEATURES)
UNNEEDED_BEYOND = Feature(FEATURES)
OWN_BEYOND = Feature(FEATURES)
FITS_NOW = Feature(FEATURES)
LEADS_TO_OWN_ACE = Feature(FEATURES)
LEADS_TO_SKIP = Feature(FEATURES)


def layout_head(position: Position) -> int:
    """The head that rates the moves: 0 with two players left, 1 with three and 2 with more."""
    return min(position.rules.seats - position.gone_out - 2, 2)


def add_layout_situation(inputs: Inputs, position: Position, rules: ContractRules) -> None:
    place, held = position.gone_out, position.held[inputs.seat]
    fitting = position.fitting & inputs.unseen
    fewest, stuck, ahead = 8, 0, 0
    seat = following = preceding = position.next_holder(inputs.seat)
    while seat != inputs.seat:
        is_stuck = fitting & ~position.lacks[seat] == 0
        inputs.pair(RIVAL_CARDS_AND_IS_STUCK, position.held[seat] - 1, is_stuck)
        fewest = min(fewest, position.held[seat])
        ahead += position.held[seat] < held
        stuck += is_stuck
        preceding, seat = seat, position.next_holder(seat)
    inputs.pair(SEATS_AND_PLAYERS_OUT, rules.seats - 3, place)
    inputs.category(SEATS_AFTER_TURN, (inputs.seat - position.turn + rules.seats) % rules.seats)
    inputs.pair(CARDS_HELD_AND_LEAD, held - 1, max(0, fewest - held + 2))
    inputs.category(RIVALS_AHEAD, ahead)
    inputs.pair(RIVALS_STUCK_AND_NEXT_IS_STUCK, stuck, fitting & ~position.lacks[following] == 0)
    inputs.category(UNSEEN_THAT_FIT, count(fitting))
    inputs.category(CARDS_OF_NEXT, position.held[following] - 1)
    inputs.quantity(LEAD_OVER_NEXT, (position.held[following] - held) / 3.0)
    inputs.quantity(LEAD_OVER_PREVIOUS, (position.held[preceding] - held) / 3.0)
    prize = rules.prizes[place]
    inputs.quantity(PRIZE_OVER_NEXT_PLACE, 2 * (prize - rules.prizes[place + 1]) / rules.scale)
    inputs.quantity(PRIZE_OVER_LAST_PLACE, (prize - rules.prizes[rules.seats - 1]) / rules.scale)

    opening, rivals = 1 << rules.opening_rank, rules.seats - place - 1
    free = needed = longest_wait = unrelated = blocked = harmless = 0
    for suit in range(4):
        mine, unseen = ranks_in(inputs.hand, suit), ranks_in(inputs.unseen, suit)
        upper, lower = mine & ~(opening - 1), mine & (2 * opening - 1)
        # In the two halves of the column, `up` and `down` are needed; `above` and `below` blocked.
        up = unseen & ~(opening - 1) & up_to_highest(upper)
        down = unseen & (2 * opening - 1) & ~under(0xFFFF, lower)
        above, below = unseen & ~under(0xFFFF, upper), unseen & up_to_highest(lower)
        inputs.category(HALF_COLUMN_SHAPE, _half_column_shape(upper, up, above, 0))
        inputs.category(HALF_COLUMN_SHAPE, _half_column_shape(lower, down, below, 1))
        ready = under(upper, up) | (lower & ~up_to_highest(down))
        free += count(ready)
        harmless += count(ready & ~((upper if above else 0) | (lower if below else 0)))
        needed += count(up | down)
        blocked += count(above | below)
        unrelated += count(unseen & ~(up | down | above | below))
        longest_wait = max(longest_wait, count(up), count(down))
    inputs.spare_moves = free - (unrelated + needed) / (1.0 * rivals)
    inputs.pair(FREE_AND_WAITING_CARDS, free - 1 if free else 0, held - free)
    inputs.pair(HARMLESS_AND_UNRELATED_CARDS, harmless, unrelated // rivals)
    inputs.category(LONGEST_WAIT, longest_wait)
    inputs.category(BLOCKED_CARDS, blocked)
    inputs.quantity(NEEDED_CARDS, needed / 4.0)
    inputs.quantity(NEEDED_PER_RIVAL, needed / (2.0 * rivals))
    inputs.quantity(UNRELATED_PER_RIVAL, unrelated / (2.0 * rivals))
    inputs.quantity(BLOCKED_PER_RIVAL, blocked / (2.0 * rivals))
    inputs.quantity(OWN_THAT_FIT, count(inputs.hand & position.fitting) / 3.0)
    inputs.quantity(SPARE_MOVES, inputs.spare_moves / 3)


def add_layout_move(inputs: Inputs, position: Position, rules: ContractRules, move: int) -> None:
    suit, rank = move >> 4, move & 15
    mine, unseen = ranks_in(inputs.hand, suit), ranks_in(inputs.unseen, suit)
    # `up` and `down` are the unplayed cards beyond this one.
    up = (mine | unseen) & ~((2 << rank) - 1) if rank >= rules.opening_rank else 0
    down = (mine | unseen) & ((1 << rank) - 1) if rank <= rules.opening_rank else 0
    if move == PASS:
        kind = 0
    elif rank == 14 and rules.ace_moves:
        kind = 2 if rules.ace_optional else 1
    elif rank == rules.lowest_rank and rules.skips:
        kind = 3
    else:
        kind = 5 if rank == rules.opening_rank else 4
    needed = unseen & ((up & up_to_highest(mine)) | (down & ~under(0xFFFF, mine)))
    unneeded = unseen & (up | down) & ~needed
    released = under(unseen & up, mine & up) | (unseen & down & ~up_to_highest(mine & down))
    inputs.pair(MOVE_KIND_AND_AFTER_ACE, kind, position.after_ace)
    inputs.category(OWN_PATTERN_ABOVE, _pattern_up(mine & up, count(up)))
    inputs.category(OWN_PATTERN_BELOW, _pattern_down(mine & down, count(down), rules.lowest_rank))
    inputs.pair(NEEDED_AND_UNNEEDED_BEYOND, count(needed), count(unneeded))
    inputs.pair(NEEDED_AND_UNNEEDED_RELEASED, count(released & needed), count(released & ~needed))
    inputs.quantity(RELEASED_TIMES_SPARE_MOVES, count(released) * inputs.spare_moves / 6)
    inputs.quantity(NEEDED_BEYOND, count(needed) / 3.0)
    inputs.quantity(UNNEEDED_BEYOND, count(unneeded) / 3.0)
    inputs.quantity(OWN_BEYOND, count(mine & (up | down)) / 2.0)
    inputs.quantity(FITS_NOW, 1.0 if position.fitting & bit(move) else 0.0)
    inputs.quantity(LEADS_TO_OWN_ACE, 1.0 if mine & up & 1 << 14 and rules.ace_moves else 0.0)
    inputs.quantity(LEADS_TO_SKIP, 1.0 if down and rules.skips else 0.0)


def _half_column_shape(mine: int, needed: int, blocked: int, half: int) -> int:
    """Number half a column by its needed and blocked cards. It is 15 if the hand has none of it."""
    return 16 * half + min(count(needed), 4) * 3 + min(count(blocked), 2) if mine else 15


def _pattern_up(mine: int, length: int) -> int:
    """Encode a run up to the Ace: a bit for each own card, and a top bit that marks its length.

    The fifth card and all later ones share a bit, which keeps the result under 64.
    """
    mine >>= 15 - length
    return 1 << min(length, 5) | mine & 15 | (16 if mine >> 4 else 0)


def _pattern_down(mine: int, length: int, lowest_rank: int) -> int:
    """Encode a run down to the lowest rank, as `_pattern_up` does."""
    mine, excess = mine >> lowest_rank, max(0, length - 5)
    return 1 << min(length, 5) | mine >> excess | (1 if mine & ((1 << excess) - 1) else 0)
