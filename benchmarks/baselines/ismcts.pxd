cimport cython
from libc.math cimport sqrt

from rentz_desktop.ai.kernel.hand_sampler cimport HandSampler
from rentz_desktop.ai.kernel.rng cimport Rng
from rentz_desktop.ai.kernel.primitives cimport *
from rentz_desktop.ai.kernel.position cimport Position


@cython.final
cdef class Tree:
    cdef Rng _rng
    cdef HandSampler _sampler
    cdef Position _position
    cdef int _unseen, _size
    cdef int[1001] _parent, _first_child, _sibling, _seat, _move, _visits, _available
    cdef double[1001] _reward

    cpdef int search(self) noexcept nogil
    cdef int _descend(self) noexcept nogil
    cdef double _upper_bound(self, int node) noexcept nogil
    cdef int _expand(self, int parent, int move) noexcept nogil
