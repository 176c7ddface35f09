cimport cython

from .features cimport Feature, Inputs
from .position cimport ContractRules, Position
from .primitives cimport *

cdef Feature RIVAL_CARDS_AND_IS_STUCK, SEATS_AND_PLAYERS_OUT, SEATS_AFTER_TURN, CARDS_HELD_AND_LEAD
cdef Feature RIVALS_AHEAD, RIVALS_STUCK_AND_NEXT_IS_STUCK, UNSEEN_THAT_FIT, CARDS_OF_NEXT
cdef Feature LEAD_OVER_NEXT, LEAD_OVER_PREVIOUS, PRIZE_OVER_NEXT_PLACE, PRIZE_OVER_LAST_PLACE
cdef Feature HALF_COLUMN_SHAPE, FREE_AND_WAITING_CARDS, HARMLESS_AND_UNRELATED_CARDS, LONGEST_WAIT
cdef Feature BLOCKED_CARDS, NEEDED_CARDS, NEEDED_PER_RIVAL, UNRELATED_PER_RIVAL, BLOCKED_PER_RIVAL
cdef Feature OWN_THAT_FIT, SPARE_MOVES, MOVE_KIND_AND_AFTER_ACE, OWN_PATTERN_ABOVE
cdef Feature OWN_PATTERN_BELOW, NEEDED_AND_UNNEEDED_BEYOND, NEEDED_AND_UNNEEDED_RELEASED
cdef Feature RELEASED_TIMES_SPARE_MOVES, NEEDED_BEYOND, UNNEEDED_BEYOND, OWN_BEYOND, FITS_NOW
cdef Feature LEADS_TO_OWN_ACE, LEADS_TO_SKIP

cdef int layout_head(Position position) noexcept nogil
@cython.locals(ahead=int, is_stuck=bint, stuck=int)
cdef void add_layout_situation(Inputs inputs, Position position, ContractRules rules) noexcept nogil
cdef void add_layout_move(
    Inputs inputs, Position position, ContractRules rules, int move
) noexcept nogil
cdef int _half_column_shape(int mine, int needed, int blocked, int half) noexcept nogil
cdef int _pattern_up(int mine, int length) noexcept nogil
cdef int _pattern_down(int mine, int length, int lowest_rank) noexcept nogil
