cimport cython

from .card_guess cimport CardGuess
from .policy cimport Policy
from .position cimport ContractRules, Position
from .primitives cimport *

cdef double CLOSE_RATING


@cython.final
cdef class CardFacts:
    cdef readonly int size
    cdef readonly int[8] cards
    cdef readonly float[8 * FACTS] rows
    cdef readonly Cards close
    cdef CardGuess _guess
    cdef Policy _policy
    cdef Cards _hand, _unseen
    cdef int _row, _next, _rival
    cdef double _share

    @cython.locals(cards=Cards)
    cpdef bint describe(self, Position position) noexcept
    @cython.locals(is_legal=bint)
    cdef void _describe_card(self, Position position, int card, double best_rating) noexcept
    @cython.locals(unseen=Cards, kept=Cards, lower=Cards, higher=Cards, led=Cards)
    cdef void _describe_in_tricks(self, Position position, ContractRules rules, int card) noexcept
    @cython.locals(
        needed=Cards, blocked=Cards, blocked_by_kept=Cards, aces=Cards, skips=Cards, adjacent=Cards
    )
    cdef void _describe_in_layout(self, Position position, ContractRules rules, int card) noexcept
    cdef void _turn_to(self, int seat, int order, int rivals) noexcept
    cdef void _add(self, double fact) noexcept
    cdef double _holds(self, Cards cards) noexcept
    cdef double _lacks(self, Cards cards) noexcept
    cdef double _value(self, ContractRules rules, Cards cards) noexcept
    @cython.locals(ends=Cards)
    cdef Cards _ends(self, bint high) noexcept
