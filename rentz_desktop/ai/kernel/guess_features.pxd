cimport cython

from .features cimport Feature, Inputs
from .position cimport ContractRules, Position
from .primitives cimport *

cdef Feature SEATS_AND_PLAYERS_TO_COME, KNOWN_AND_HIDDEN, VALUE_IN_TRICK, PLAY_VALUE
cdef Feature OTHERS_BELOW_AND_ABOVE_PLAY, KNOWN_BELOW_AND_ABOVE_PLAY, KNOWN_LOSERS_AND_WINNERS
cdef Feature IS_BEST_AND_VOIDS, KNOWN_VALUE, OTHER_VALUE, OTHER_VALUE_IN_PLAYED_SUIT
cdef Feature RELATION_AND_OTHERS_BETWEEN, OTHERS_BELOW_AND_ABOVE_CARD, KNOWN_BELOW_AND_ABOVE_CARD
cdef Feature VOIDS_IN_CARD_SUIT, CARD_VALUE, OTHER_VALUE_BELOW_CARD, OTHER_VALUE_ABOVE_CARD
cdef Feature SEATS_AND_FEWEST_HELD, KNOWN_AND_HIDDEN_IN_LAYOUT, PLAY_KIND_AND_ALTERNATIVES
cdef Feature KNOWN_AND_OTHERS_BEYOND_PLAY, USEFUL_AND_HARMLESS_ALTERNATIVES
cdef Feature WAIT_BEYOND_PLAY_AND_ELSEWHERE, OTHERS_THAT_FIT, RELATION_AND_OTHERS_BEFORE
cdef Feature RELATION_AND_CARD_KIND, KNOWN_AND_OTHERS_BEYOND_CARD, KNOWN_BEFORE_AND_LONGER_WAIT

@cython.locals(known=Cards, others=Cards, below=Cards, losers=Cards)
cdef void add_trick_play(
    Inputs inputs, Position position, ContractRules rules, int play
) noexcept nogil
@cython.locals(known=Cards, others=Cards, below=Cards, between=Cards)
cdef void add_trick_card(
    Inputs inputs, Position position, ContractRules rules, int play, int card
) noexcept nogil
@cython.locals(alternatives=Cards, useful=int, harmless=int)
cdef void add_layout_play(
    Inputs inputs, Position position, ContractRules rules, int play
) noexcept nogil
cdef void add_layout_card(
    Inputs inputs, Position position, ContractRules rules, int play, int card
) noexcept nogil
cdef void _add_hand_size(Inputs inputs, Position position, Feature feature) noexcept nogil
cdef void _add_beyond(Inputs inputs, Cards beyond, Feature feature) noexcept nogil
cdef int _trick_relation(Position position, int play, int card) noexcept nogil
@cython.locals(voids=int)
cdef int _voids(Inputs inputs, Position position, int card) noexcept nogil
cdef int _kind(ContractRules rules, int card) noexcept nogil
cdef int _longest_wait(Inputs inputs, Position position, Cards cards) noexcept nogil
