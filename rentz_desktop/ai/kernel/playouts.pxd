cimport cython

from .beliefs cimport Beliefs
from .chance cimport Chance
from .evidence cimport Evidence
from .native cimport *
from .policy cimport Network, Policy
from .position cimport Position


@cython.final
cdef class Standings:
    cdef int _seat, _seats
    cdef double[MAX_SEATS] _totals, _luck, _final
    cdef double _drift

    cdef void imagine_later_rounds(self, Chance chance) noexcept nogil
    cdef double height_after(self, Position end) noexcept nogil
    cdef double _height(self) noexcept nogil


@cython.final
cdef class Playouts:
    cdef Beliefs _beliefs
    cdef Evidence _evidence
    cdef Standings _standings
    cdef Chance _chance, _dice
    cdef Position _trial
    cdef int[MAX_SEATS] _tempers
    cdef int[MAX_CHOICES] _moves
    cdef double[MAX_CHOICES] _points, _heights

    cdef void _run(self, int moves, int worlds, int steps)
    cdef void _play_out(self) noexcept nogil


@cython.locals(policy=Policy, trial=Position, total=double)
cpdef double try_contract(Network network, Beliefs beliefs, int deals)
