cimport cython

from .primitives cimport *
from .position cimport Position
from .opponent_models cimport OpponentModels


@cython.final
cdef class HandLikelihood:
    cdef OpponentModels models
    cdef Position _start, _replay
    cdef int _length, _enough_ends
    cdef int[MAX_HISTORY] _history
    cdef double _pick_logit, _pick_slope
    cdef Cards _ends
    cdef bint[MAX_SEATS] _asked
    cdef Cards[MAX_SEATS] _played
    cdef double[MAX_SEATS * MODELS] _shares
    cdef Cards[CACHED] _cache_keys
    cdef double[CACHED * MODELS] _cache_weights

    cpdef double weigh(self, int seat, Cards hand) noexcept nogil
    cpdef int model_of(self, int seat, Cards hand, double fraction) noexcept nogil
    cdef int _cache_index(self, int seat, Cards hand) noexcept nogil
    cdef double _weigh_calls(self, int seat, Cards dealt) noexcept nogil
    cdef void _weigh_plays(self, int seat, Cards dealt, int first) noexcept nogil
