cimport cython

from .chance cimport Chance
from .native cimport *
from .policy cimport Policy
from .position cimport Position


@cython.final
cdef class Company:
    cdef Policy _sound, _naive
    cdef readonly double[TEMPERS] shares, odds
    cdef bint[TEMPERS] _is_naive
    cdef double[TEMPERS] _sharpness, _whim, _resolve

    cpdef void explain(self, Position position, int move) noexcept nogil
    cpdef int choose(self, int temper, Position position, Chance chance) noexcept nogil
    cdef double appraise(self, Position position, int seat) noexcept nogil
