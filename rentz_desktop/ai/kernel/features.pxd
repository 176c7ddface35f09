cimport cython

from .primitives cimport *
from .position cimport Position, ContractRules


@cython.final
cdef class Features:
    cdef readonly int[MAX_INPUTS] rows
    cdef float[MAX_INPUTS] amounts
    cdef readonly int size, shared, output_row, next_row
    cdef int _first_move_row, _seat
    cdef Cards _hand, _unseen
    cdef double _loose, _slack

    cpdef void describe_situation(self, Position position, int seat, bint appraising) noexcept nogil
    cpdef void describe_move(self, Position position, int move) noexcept nogil
    cdef inline int _head(self, Position position) noexcept nogil
    cdef inline void _quantity(self, double amount) noexcept nogil
    cdef inline void _category(self, int value, int values) noexcept nogil
    cdef inline void _pair(self, int first, int firsts, int second, int seconds) noexcept nogil
    cdef inline void _tally(self, int value) noexcept nogil
    cdef void _trick(self, Position position) noexcept nogil
    cdef void _suits(self, Position position) noexcept nogil
    cdef void _card_in_suit(self, ContractRules rules, int card) noexcept nogil
    @cython.locals(followers=int, leads=bint)
    cdef void _card_in_trick(self, Position position, int card) noexcept nogil
    @cython.locals(ahead=int, is_stuck=bint, stuck=int)
    cdef void _race(self, Position position) noexcept nogil
    cdef void _columns(self, Position position) noexcept nogil
    cdef void _card_to_lay(self, Position position, int move) noexcept nogil


cdef int _under(int ranks, int others) noexcept nogil
cdef int _top(int ranks) noexcept nogil
cdef double _worth(ContractRules rules, int suit, int ranks) noexcept nogil
cdef double _power(double base, int exponent) noexcept nogil
cdef int _pattern_up(int mine, int length) noexcept nogil
cdef int _pattern_down(int mine, int length) noexcept nogil
