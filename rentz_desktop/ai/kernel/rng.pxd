cimport cython

from .primitives cimport *


@cython.final
cdef class Rng:
    cdef unsigned long long _state

    cdef void copy_from(self, Rng other) noexcept nogil
    cpdef int below(self, int limit) noexcept nogil
    cpdef double fraction(self) noexcept nogil
    cpdef double normal(self) noexcept nogil
    cpdef int one_of(self, Cards cards) noexcept nogil
    cdef unsigned long long _word(self) noexcept nogil
