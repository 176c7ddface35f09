cimport cython

from .chance cimport Chance
from .evidence cimport Evidence
from .native cimport *
from .position cimport Position


@cython.final
cdef class Beliefs:
    cdef readonly Position world
    cdef double[MAX_SEATS] _weights, _trial_weights
    cdef Cards[MAX_SEATS] _trial_hands
    cdef int[MAX_SEATS] _others
    cdef int _count
    cdef Chance _chance
    cdef Evidence _evidence

    cpdef void wander(self, int steps) noexcept nogil
    cdef bint _propose(self, int ring) noexcept nogil
    cdef bint _is_kept(self, int ring) noexcept nogil
    cdef bint _place(self, int card, list seats, set tried) except -1
