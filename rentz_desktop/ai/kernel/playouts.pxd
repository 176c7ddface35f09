cimport cython

from .hand_sampler cimport HandSampler
from .rng cimport Rng
from .hand_likelihood cimport HandLikelihood
from .primitives cimport *
from .policy cimport Network, Policy
from .position cimport Position


@cython.final
cdef class Standings:
    cdef int _seat, _seats
    cdef double[MAX_SEATS] _totals, _luck, _final
    cdef double _drift

    cdef void imagine_later_rounds(self, Rng rng) noexcept nogil
    cdef double height_after(self, Position end) noexcept nogil
    cdef double _height(self) noexcept nogil


@cython.final
cdef class Playouts:
    cdef HandSampler _sampler
    cdef HandLikelihood _likelihood
    cdef Standings _standings
    cdef Rng _rng, _dice
    cdef Position _trial
    cdef int[MAX_SEATS] _models
    cdef int[MAX_CHOICES] _moves
    cdef double[MAX_CHOICES] _points, _heights

    cdef void _run(self, int moves, int worlds, int steps)
    cdef void _play_out(self) noexcept nogil


@cython.locals(policy=Policy, trial=Position, total=double)
cpdef double try_contract(Network network, HandSampler sampler, int deals)
