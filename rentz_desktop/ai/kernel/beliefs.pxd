cimport cython

from .chance cimport Chance
from .native cimport *
from .policy cimport Policy
from .position cimport Position


@cython.final
cdef class Temper:
    cdef double sharpness, whim

    cdef void weigh(self, Policy policy, int best) noexcept nogil


@cython.final
cdef class Evidence:
    cdef Temper careful, careless
    cdef readonly double care
    cdef Policy _policy
    cdef Position _start, _past
    cdef int _length, _enough_ends
    cdef int[MAX_HISTORY] _history
    cdef double _pick_logit, _pick_slope
    cdef Cards _ends
    cdef bint[MAX_SEATS] _asked
    cdef Cards[MAX_SEATS] _played
    cdef Cards[MEMO] _memo_keys
    cdef double[MEMO] _memo_weights, _memo_care

    cpdef double weigh(self, int seat, Cards hand) noexcept nogil
    cdef double _of_calls(self, int seat, Cards dealt) noexcept nogil
    cdef double _of_plays(self, int seat, Cards dealt) noexcept nogil


@cython.final
cdef class Beliefs:
    cdef readonly Position world
    cdef double[MAX_SEATS] care, _weights, _trial_weights, _trial_care
    cdef Cards[MAX_SEATS] _trial_hands
    cdef int[MAX_SEATS] _others
    cdef int _count
    cdef Chance _chance
    cdef Evidence _evidence

    cpdef void wander(self, int steps) noexcept nogil
    cdef bint _propose(self, int ring) noexcept nogil
    cdef bint _is_kept(self, int ring) noexcept nogil
    cdef bint _place(self, int card, list seats, set tried) except -1
