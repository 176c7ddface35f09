"""The inputs of the network that judges whether a seat which made a play also held a card.

The position is the one before that play. The seat's hand in it holds only the *known* cards, which
are those that it has played since. The *other* cards are the rest of those that were unplayed.
"""

import cython

from .features import Feature, Inputs
from .position import ContractRules, Position

if not cython.compiled:
    from .primitives import bit, count, lowest, suit_of

TRICK_FEATURES: list[Feature] = []

# These describe a play to a trick.
SEATS_AND_PLAYERS_TO_COME = Feature(TRICK_FEATURES, 4, 6)
KNOWN_AND_HIDDEN = Feature(TRICK_FEATURES, 5, 7)
VALUE_IN_TRICK = Feature(TRICK_FEATURES)
PLAY_VALUE = Feature(TRICK_FEATURES)
OTHERS_BELOW_AND_ABOVE_PLAY = Feature(TRICK_FEATURES, 7, 6)
KNOWN_BELOW_AND_ABOVE_PLAY = Feature(TRICK_FEATURES, 3, 3)
KNOWN_LOSERS_AND_WINNERS = Feature(TRICK_FEATURES, 3, 3)
IS_BEST_AND_VOIDS = Feature(TRICK_FEATURES, 2, 3)
KNOWN_VALUE = Feature(TRICK_FEATURES)
OTHER_VALUE = Feature(TRICK_FEATURES)
OTHER_VALUE_IN_PLAYED_SUIT = Feature(TRICK_FEATURES)

# These describe the card in question. See `_trick_relation` for the relation.
RELATION_AND_OTHERS_BETWEEN = Feature(TRICK_FEATURES, 8, 4)
OTHERS_BELOW_AND_ABOVE_CARD = Feature(TRICK_FEATURES, 7, 6)
KNOWN_BELOW_AND_ABOVE_CARD = Feature(TRICK_FEATURES, 3, 3)
VOIDS_IN_CARD_SUIT = Feature(TRICK_FEATURES, 3)
CARD_VALUE = Feature(TRICK_FEATURES)
OTHER_VALUE_BELOW_CARD = Feature(TRICK_FEATURES)
OTHER_VALUE_ABOVE_CARD = Feature(TRICK_FEATURES)

LAYOUT_FEATURES: list[Feature] = []

# These describe a play to a layout. An alternative is a known card that also fitted, and it is
# useful if a known card waited for it, and harmless if no other card did.
SEATS_AND_FEWEST_HELD = Feature(LAYOUT_FEATURES, 4, 6)
KNOWN_AND_HIDDEN_IN_LAYOUT = Feature(LAYOUT_FEATURES, 5, 7)
PLAY_KIND_AND_ALTERNATIVES = Feature(LAYOUT_FEATURES, 6, 4)
KNOWN_AND_OTHERS_BEYOND_PLAY = Feature(LAYOUT_FEATURES, 3, 8)
USEFUL_AND_HARMLESS_ALTERNATIVES = Feature(LAYOUT_FEATURES, 3, 3)
WAIT_BEYOND_PLAY_AND_ELSEWHERE = Feature(LAYOUT_FEATURES, 5, 5)
OTHERS_THAT_FIT = Feature(LAYOUT_FEATURES, 6)

# These describe the card in question. See `add_layout_card` for the relation.
RELATION_AND_OTHERS_BEFORE = Feature(LAYOUT_FEATURES, 5, 6)
RELATION_AND_CARD_KIND = Feature(LAYOUT_FEATURES, 5, 6)
KNOWN_AND_OTHERS_BEYOND_CARD = Feature(LAYOUT_FEATURES, 3, 8)
KNOWN_BEFORE_AND_LONGER_WAIT = Feature(LAYOUT_FEATURES, 3, 4)


def add_trick_play(inputs: Inputs, position: Position, rules: ContractRules, play: int) -> None:
    known, others = inputs.hand & suit_of(play), inputs.unseen & suit_of(play)
    to_come, below = rules.seats - 1 - position.in_trick, bit(play) - 1
    inputs.pair(SEATS_AND_PLAYERS_TO_COME, rules.seats - 3, to_come)
    _add_hand_size(inputs, position, KNOWN_AND_HIDDEN)
    points = position.trick_points if position.in_trick else rules.per_trick
    inputs.quantity(VALUE_IN_TRICK, points * rules.unit)
    inputs.quantity(PLAY_VALUE, rules.value(bit(play)))
    inputs.pair(OTHERS_BELOW_AND_ABOVE_PLAY, count(others & below), count(others & ~below))
    inputs.pair(KNOWN_BELOW_AND_ABOVE_PLAY, count(known & below), count(known & ~below) - 1)
    losers = known & (bit(position.best) - 1) if position.in_trick else 0
    inputs.pair(KNOWN_LOSERS_AND_WINNERS, count(losers), count(known & ~losers))
    inputs.pair(IS_BEST_AND_VOIDS, position.is_best(play), _voids(inputs, position, play))
    inputs.quantity(KNOWN_VALUE, rules.value(inputs.hand & ~bit(play)))
    inputs.quantity(OTHER_VALUE, rules.value(inputs.unseen))
    inputs.quantity(OTHER_VALUE_IN_PLAYED_SUIT, rules.value(others))


def add_trick_card(
    inputs: Inputs, position: Position, rules: ContractRules, play: int, card: int
) -> None:
    known, others = inputs.hand & suit_of(card), inputs.unseen & suit_of(card) & ~bit(card)
    below = bit(card) - 1
    between = others & (below ^ (bit(play) - 1)) if card >> 4 == play >> 4 else 0
    inputs.pair(RELATION_AND_OTHERS_BETWEEN, _trick_relation(position, play, card), count(between))
    inputs.pair(OTHERS_BELOW_AND_ABOVE_CARD, count(others & below), count(others & ~below))
    inputs.pair(KNOWN_BELOW_AND_ABOVE_CARD, count(known & below), count(known & ~below))
    inputs.category(VOIDS_IN_CARD_SUIT, _voids(inputs, position, card))
    inputs.quantity(CARD_VALUE, rules.value(bit(card)))
    inputs.quantity(OTHER_VALUE_BELOW_CARD, rules.value(others & below))
    inputs.quantity(OTHER_VALUE_ABOVE_CARD, rules.value(others & ~below))


def add_layout_play(inputs: Inputs, position: Position, rules: ContractRules, play: int) -> None:
    fewest, seat = 8, position.next_holder(inputs.seat)
    while seat != inputs.seat:
        fewest, seat = min(fewest, position.held[seat]), position.next_holder(seat)
    inputs.pair(SEATS_AND_FEWEST_HELD, rules.seats - 3, fewest - 1)
    _add_hand_size(inputs, position, KNOWN_AND_HIDDEN_IN_LAYOUT)
    alternatives, beyond = inputs.hand & position.fitting & ~bit(play), position.beyond(play)
    inputs.pair(PLAY_KIND_AND_ALTERNATIVES, _kind(rules, play), count(alternatives))
    _add_beyond(inputs, beyond, KNOWN_AND_OTHERS_BEYOND_PLAY)
    useful = harmless = 0
    while alternatives:
        waiting = position.beyond(lowest(alternatives))
        useful += waiting & inputs.hand != 0
        harmless += waiting & inputs.unseen == 0
        alternatives &= alternatives - 1
    inputs.pair(USEFUL_AND_HARMLESS_ALTERNATIVES, useful, harmless)
    wait_here = _longest_wait(inputs, position, beyond)
    inputs.pair(WAIT_BEYOND_PLAY_AND_ELSEWHERE, wait_here, _longest_wait(inputs, position, ~beyond))
    inputs.category(OTHERS_THAT_FIT, count(position.fitting & inputs.unseen))


def add_layout_card(
    inputs: Inputs, position: Position, rules: ContractRules, play: int, card: int
) -> None:
    before, beyond = position.before(card), position.beyond(card)
    if not before:
        relation = 0  # The card fitted, so the seat preferred the play to it.
    elif before & bit(play):
        relation = 1  # The play brought the card nearer.
    elif before & inputs.hand & position.fitting:
        relation = 2  # An alternative would have done so.
    else:
        relation = 3 if before & inputs.hand else 4
    inputs.pair(RELATION_AND_OTHERS_BEFORE, relation, count(before & inputs.unseen))
    inputs.pair(RELATION_AND_CARD_KIND, relation, _kind(rules, card))
    _add_beyond(inputs, beyond, KNOWN_AND_OTHERS_BEYOND_CARD)
    longer_wait = _longest_wait(inputs, position, beyond)
    inputs.pair(KNOWN_BEFORE_AND_LONGER_WAIT, count(before & inputs.hand), longer_wait)


def _add_hand_size(inputs: Inputs, position: Position, feature: Feature) -> None:
    known = count(inputs.hand)
    inputs.pair(feature, known - 1, position.held[inputs.seat] - known - 1)


def _add_beyond(inputs: Inputs, beyond: int, feature: Feature) -> None:
    inputs.pair(feature, count(beyond & inputs.hand), count(beyond & inputs.unseen))


def _trick_relation(position: Position, play: int, card: int) -> int:
    """Number a card by whether it has the played suit, is higher, and would have been the best."""
    if card >> 4 != play >> 4:
        return 6 + position.is_best(play)
    return 3 * (card > play) + position.is_best(play) + position.is_best(card)


def _voids(inputs: Inputs, position: Position, card: int) -> int:
    """How many other seats are known to lack the card's suit."""
    voids = 0
    for seat in range(position.rules.seats):
        voids += seat != inputs.seat and position.lacks[seat] & bit(card) != 0
    return voids


def _kind(rules: ContractRules, card: int) -> int:
    """Number a card by its part in a column: an end with or without an effect, or none."""
    rank = card & 15
    if rank == 14:
        return 0 if rules.ace_moves else 2
    if rank == rules.lowest_rank:
        return 1 if rules.skips else 2
    if rank == rules.opening_rank:
        return 3
    return 4 if rank > rules.opening_rank else 5


def _longest_wait(inputs: Inputs, position: Position, cards: int) -> int:
    """The most other cards that any known one among these had to wait for."""
    longest, cards = 0, cards & inputs.hand
    while cards:
        longest = max(longest, count(position.before(lowest(cards)) & inputs.unseen))
        cards &= cards - 1
    return longest
