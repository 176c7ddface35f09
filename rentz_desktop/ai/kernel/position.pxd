cimport cython

from .primitives cimport *
from .rng cimport Rng


@cython.final
cdef class ContractRules:
    cdef readonly int seats, per_trick, last_trick, opening_rank, lowest_rank
    cdef readonly bint ends_early, is_rentz, ace_moves, ace_optional, skips
    cdef readonly Cards deck, scoring
    cdef readonly double fair_share, scale, unit
    cdef readonly int[64] prices
    cdef readonly int[MAX_SEATS] prizes
    cdef float[2048] byte_values

    cdef double value(self, Cards cards) noexcept nogil


@cython.final
cdef class Position:
    cdef readonly ContractRules rules
    cdef readonly Cards[MAX_SEATS] hands, lacks
    cdef readonly int[MAX_SEATS] held, points
    cdef readonly int turn, in_trick, best, taker, trick_points, gone_out
    cdef readonly Cards unplayed, fitting
    cdef readonly bint after_ace

    cpdef void copy_from(self, Position other) noexcept nogil
    cpdef void deal(self, Rng rng) noexcept nogil
    cpdef void give(self, int seat, Cards hand) noexcept nogil
    cpdef void forget(self, Cards cards) noexcept nogil
    cpdef Cards legal(self) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    @cython.locals(rivals=Cards, is_adjacent=bint)
    cdef bint are_equivalent(self, int low, int high) noexcept nogil
    cdef bint is_best(self, int card) noexcept nogil
    @cython.locals(between=Cards)
    cpdef Cards before(self, int card) noexcept nogil
    @cython.locals(suit=Cards, higher=Cards)
    cpdef Cards beyond(self, int card) noexcept nogil
    cdef int next_holder(self, int seat) noexcept nogil
    cdef bint _may_decline(self) noexcept nogil
    @cython.locals(settled=bint)
    cdef void _add_to_trick(self, int card) noexcept nogil
    cdef void _lay(self, int card) noexcept nogil
