cimport cython

from .rng cimport Rng
from .primitives cimport *
from .policy cimport Policy
from .position cimport Position


@cython.final
cdef class OpponentModels:
    cdef Policy _sound, _naive
    cdef readonly double[MODELS] shares, odds
    cdef bint[MODELS] _is_naive
    cdef double[MODELS] _sharpness, _whim, _resolve

    cpdef void explain(self, Position position, int move) noexcept nogil
    cpdef int choose(self, int model, Position position, Rng rng) noexcept nogil
    cdef double appraise(self, Position position, int seat) noexcept nogil
