cimport cython

from .features cimport Feature, Inputs
from .position cimport ContractRules, Position
from .primitives cimport *

cdef Feature SEATS_AND_PLAYERS_TO_COME, CARDS_HELD, VALUE_PER_TRICK, VALUE_IN_TRICK, SUIT_SHAPE
cdef Feature SURE_LOSERS_AND_WINNERS, HAND_VALUE, BEATABLE_VALUE, UNSEEN_VALUE
cdef Feature UNSEEN_BELOW_AND_ABOVE, KEPT_BELOW_AND_ABOVE, UNSEEN_BELOW_AND_ABOVE_KEPT
cdef Feature UNSEEN_BELOW_SECOND_LOWEST_KEPT, CARD_VALUE, UNSEEN_VALUE_BELOW, UNSEEN_VALUE_ABOVE
cdef Feature KEPT_VALUE_BELOW, KEPT_VALUE_ABOVE, VOIDS_TO_COME_AND_IN_ALL, IS_BEST_SO_FAR
cdef Feature CHANCE_OF_NO_LOWER_CARD, CHANCE_OF_VOID, WINS_IF_THEY_DUCK, WINS_IF_THEY_TRY
cdef Feature VALUE_IF_THEY_DUCK, VALUE_IF_THEY_TRY, VALUE_OF_DISCARDS, VALUE_OF_LAST_TRICK

cdef int trick_head(Position position, int seat) noexcept nogil
cdef void add_trick_situation(Inputs inputs, Position position, ContractRules rules) noexcept nogil
@cython.locals(followers=int, is_best=bint)
cdef void add_trick_move(
    Inputs inputs, Position position, ContractRules rules, int card
) noexcept nogil
cdef int _suit_shape(int mine, int unseen) noexcept nogil
cdef double _value(ContractRules rules, int suit, int ranks) noexcept nogil
cdef double _power(double base, int exponent) noexcept nogil
