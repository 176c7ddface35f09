cimport cython

from rentz_desktop.ai.kernel.card_facts cimport CardFacts
from rentz_desktop.ai.kernel.card_guess cimport CardGuess
from rentz_desktop.ai.kernel.policy cimport Network, Policy
from rentz_desktop.ai.kernel.position cimport ContractRules, Position
from rentz_desktop.ai.kernel.primitives cimport *
from rentz_desktop.ai.kernel.rng cimport Rng

from .optimizer cimport Optimizer


@cython.final
cdef class MixedTable:
    cdef Policy _main, _naive, _rater
    cdef object _seating
    cdef Rng _rng, _playout_rng
    cdef bint[MAX_SEATS] _is_naive
    cdef double[MAX_SEATS] _sharpness

    cpdef void practise_guess(self, ContractRules rules, Optimizer optimizer)
    @cython.locals(index=int, is_close=bint)
    cpdef int record_deal(self, ContractRules rules, Network guessing, float[:, ::1] rows, int size)
    cdef Position _deal(self, ContractRules rules)
    cdef int _choose(self, Position position, Rng rng)
    cdef void _move_on(self, Position position, CardGuess guess)
    @cython.locals(decay=double)
    cdef void _fit_guess(self, CardGuess guess, Position position, int seat, Optimizer optimizer)
    cdef double _score(self, Position position, Position trial, int card)
