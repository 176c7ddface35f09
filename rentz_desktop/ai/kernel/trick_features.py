"""The network's inputs in the trick contracts. A value is points times `ContractRules.unit`."""

import cython

from .features import Feature, Inputs
from .position import ContractRules, Position

if not cython.compiled:
    from .primitives import count, ranks_in, suit_of, under, up_to_highest

FEATURES: list[Feature] = []

# These describe the situation.
SEATS_AND_PLAYERS_TO_COME = Feature(FEATURES, 4, 6)
CARDS_HELD = Feature(FEATURES, 8)
VALUE_PER_TRICK = Feature(FEATURES)
VALUE_IN_TRICK = Feature(FEATURES)
SUIT_SHAPE = Feature(FEATURES, 51)  # Each suit adds one input; see `_suit_shape`.
SURE_LOSERS_AND_WINNERS = Feature(FEATURES, 4, 4)
HAND_VALUE = Feature(FEATURES)
BEATABLE_VALUE = Feature(FEATURES)  # It covers the unseen cards under the hand's top in each suit.
UNSEEN_VALUE = Feature(FEATURES)

# These describe a card within its suit. The kept cards are the rest of that suit in the hand.
UNSEEN_BELOW_AND_ABOVE = Feature(FEATURES, 8, 7)
KEPT_BELOW_AND_ABOVE = Feature(FEATURES, 4, 4)
UNSEEN_BELOW_AND_ABOVE_KEPT = Feature(FEATURES, 6, 5)
UNSEEN_BELOW_SECOND_LOWEST_KEPT = Feature(FEATURES, 7)
CARD_VALUE = Feature(FEATURES)
UNSEEN_VALUE_BELOW = Feature(FEATURES)
UNSEEN_VALUE_ABOVE = Feature(FEATURES)
KEPT_VALUE_BELOW = Feature(FEATURES)
KEPT_VALUE_ABOVE = Feature(FEATURES)

# These describe a card's chance to take the trick, if the others duck or if they try to win.
VOIDS_TO_COME_AND_IN_ALL = Feature(FEATURES, 3, 4)
IS_BEST_SO_FAR = Feature(FEATURES, 2)
CHANCE_OF_NO_LOWER_CARD = Feature(FEATURES)
CHANCE_OF_VOID = Feature(FEATURES)
WINS_IF_THEY_DUCK = Feature(FEATURES)
WINS_IF_THEY_TRY = Feature(FEATURES)
VALUE_IF_THEY_DUCK = Feature(FEATURES)
VALUE_IF_THEY_TRY = Feature(FEATURES)
VALUE_OF_DISCARDS = Feature(FEATURES)

# This describes the situation, but only in a contract that scores the last trick.
VALUE_OF_LAST_TRICK = Feature(FEATURES)


def trick_head(position: Position, seat: int) -> int:
    """The head that rates the seat's cards: 0 to lead, 1 to follow suit and 2 to discard."""
    if not position.in_trick:
        return 0
    return 1 if position.hands[seat] & suit_of(position.best) else 2


def add_trick_situation(inputs: Inputs, position: Position, rules: ContractRules) -> None:
    inputs.pair(SEATS_AND_PLAYERS_TO_COME, rules.seats - 3, rules.seats - 1 - position.in_trick)
    inputs.category(CARDS_HELD, position.held[inputs.seat] - 1)
    inputs.quantity(VALUE_PER_TRICK, rules.per_trick * rules.unit)
    inputs.quantity(VALUE_IN_TRICK, position.trick_points * rules.unit if position.in_trick else 0)
    losers = winners = 0
    hand_value = beatable_value = inputs.unseen_value = 0.0
    for suit in range(4):
        mine, unseen = ranks_in(inputs.hand, suit), ranks_in(inputs.unseen, suit)
        inputs.category(SUIT_SHAPE, _suit_shape(mine, unseen))
        losers += count(under(mine, unseen)) if unseen else 0
        winners += count(mine & ~up_to_highest(unseen))
        hand_value += _value(rules, suit, mine)
        beatable_value += _value(rules, suit, unseen & up_to_highest(mine))
        inputs.unseen_value += _value(rules, suit, unseen)
    inputs.pair(SURE_LOSERS_AND_WINNERS, losers, winners)
    inputs.quantity(HAND_VALUE, hand_value)
    inputs.quantity(BEATABLE_VALUE, beatable_value)
    inputs.quantity(UNSEEN_VALUE, inputs.unseen_value)
    if rules.last_trick:
        inputs.quantity(VALUE_OF_LAST_TRICK, rules.last_trick * rules.unit)


def add_trick_move(inputs: Inputs, position: Position, rules: ContractRules, card: int) -> None:
    suit, rank = card >> 4, 1 << (card & 15)
    kept, unseen = ranks_in(inputs.hand, suit) & ~rank, ranks_in(inputs.unseen, suit)
    below = rank - 1
    inputs.pair(UNSEEN_BELOW_AND_ABOVE, count(unseen & below), count(unseen & ~below))
    inputs.pair(KEPT_BELOW_AND_ABOVE, count(kept & below), count(kept & ~below))
    lower, higher = count(under(unseen, kept)), count(unseen & ~up_to_highest(kept))
    inputs.pair(UNSEEN_BELOW_AND_ABOVE_KEPT, 1 + lower if kept else 0, higher)
    rest = kept & (kept - 1)
    inputs.category(UNSEEN_BELOW_SECOND_LOWEST_KEPT, 1 + count(under(unseen, rest)) if rest else 0)
    inputs.quantity(CARD_VALUE, _value(rules, suit, rank))
    inputs.quantity(UNSEEN_VALUE_BELOW, _value(rules, suit, unseen & below))
    inputs.quantity(UNSEEN_VALUE_ABOVE, _value(rules, suit, unseen & ~below))
    inputs.quantity(KEPT_VALUE_BELOW, _value(rules, suit, kept & below))
    inputs.quantity(KEPT_VALUE_ABOVE, _value(rules, suit, kept & ~below))

    # Holders are the opponents who may have the suit, and followers are the holders still to play.
    seat, to_come = inputs.seat, rules.seats - 1 - position.in_trick
    holders = followers = 0
    for offset in range(rules.seats - 1):
        seat = seat + 1 if seat + 1 < rules.seats else 0
        if inputs.unseen & suit_of(card) & ~position.lacks[seat]:
            holders += 1
            followers += offset < to_come
    miss = 1 - 1.0 / max(holders, 1)  # This is the chance that a holder lacks a given card.
    no_lower, no_higher = _power(miss, count(unseen & below)), _power(miss, count(unseen & ~below))
    is_best = not position.in_trick or (suit == position.best >> 4 and card > position.best)
    wins_if_they_duck = _power(1 - no_lower * (1 - no_higher), followers) if is_best else 0.0
    wins_if_they_try = _power(no_higher, followers) if is_best else 0.0
    discards = to_come - followers + followers * no_lower * no_higher
    points = position.trick_points if position.in_trick else rules.per_trick
    trick_value = (points + rules.prices[card]) * rules.unit
    other_suits_value = inputs.unseen_value - _value(rules, suit, unseen)
    inputs.pair(VOIDS_TO_COME_AND_IN_ALL, to_come - followers, rules.seats - 1 - holders)
    inputs.category(IS_BEST_SO_FAR, is_best)
    inputs.quantity(CHANCE_OF_NO_LOWER_CARD, no_lower)
    inputs.quantity(CHANCE_OF_VOID, no_lower * no_higher)
    inputs.quantity(WINS_IF_THEY_DUCK, wins_if_they_duck)
    inputs.quantity(WINS_IF_THEY_TRY, wins_if_they_try)
    inputs.quantity(VALUE_IF_THEY_DUCK, wins_if_they_duck * trick_value)
    inputs.quantity(VALUE_IF_THEY_TRY, wins_if_they_try * trick_value)
    inputs.quantity(VALUE_OF_DISCARDS, wins_if_they_duck * discards * other_suits_value)


def _suit_shape(mine: int, unseen: int) -> int:
    """Number a suit by the hand's length in it, and by the unseen cards below and above those."""
    if not mine:
        return 1 if unseen else 0
    if not unseen:
        return SUIT_SHAPE.values - 1
    lower, higher = count(under(unseen, mine)), count(unseen & ~up_to_highest(mine))
    return 2 + (min(count(mine) - 1, 3) * 4 + min(lower, 3)) * 3 + min(higher, 2)


def _value(rules: ContractRules, suit: int, ranks: int) -> float:
    first = 512 * suit
    return rules.byte_values[first + (ranks & 255)] + rules.byte_values[first + 256 + (ranks >> 8)]


def _power(base: float, exponent: int) -> float:
    """Raise to an exponent under 16. A loop would be slower, since its end is hard to predict."""
    square = base * base
    fourth = square * square
    low = (base if exponent & 1 else 1.0) * (square if exponent & 2 else 1.0)
    return low * (fourth if exponent & 4 else 1.0) * (fourth * fourth if exponent & 8 else 1.0)
