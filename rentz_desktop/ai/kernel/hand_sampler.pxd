cimport cython

from .rng cimport Rng
from .hand_likelihood cimport HandLikelihood
from .primitives cimport *
from .position cimport Position


@cython.final
cdef class HandSampler:
    cdef readonly Position guess
    cdef double[MAX_SEATS] _weights, _trial_weights
    cdef Cards[MAX_SEATS] _trial_hands
    cdef int[MAX_SEATS] _others
    cdef int _count
    cdef Rng _rng
    cdef HandLikelihood _likelihood

    cpdef void advance(self, int steps) noexcept nogil
    cdef bint _propose(self, int ring) noexcept nogil
    cdef bint _accepts(self, int ring) noexcept nogil
    cdef bint _place(self, int card, list seats, set tried) except -1
