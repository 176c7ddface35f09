cimport cython

from .position cimport Position
from .primitives cimport *


@cython.final
cdef class Level:
    cdef Position position
    cdef Level deeper


@cython.final
cdef class Solver:
    cdef Level _top
    cdef int _seat, _search
    cdef Cards[SOLVED] _keys
    cdef int[SOLVED] _searches, _lower, _upper

    cpdef int sure_score(self, Position position, int seat)
    @cython.locals(key=Cards, lower=int, upper=int)
    cdef int _solve(self, Level level, Position position, int alpha, int beta) noexcept nogil
    @cython.locals(is_own=bint, best=int, previous=int)
    cdef int _try_moves(self, Level deeper, Position position, int alpha, int beta) noexcept nogil
