cimport cython

from .rng cimport Rng
from .primitives cimport *
from .policy cimport Policy
from .position cimport Position


@cython.final
cdef class OpponentModels:
    cdef Policy _main, _naive
    cdef readonly double[MODELS] shares, probabilities
    cdef bint[MODELS] _is_naive
    cdef double[MODELS] _sharpness, _random_rate, _playout_sharpness

    cpdef void set_probabilities(self, Position position, int move) noexcept nogil
    cpdef int choose(self, int model, Position position, Rng rng) noexcept nogil
    cdef double appraise(self, Position position, int seat) noexcept nogil
