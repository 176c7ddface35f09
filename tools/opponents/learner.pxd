cimport cython
from libc.math cimport sqrt

from rentz_desktop.ai.kernel.rng cimport Rng
from rentz_desktop.ai.kernel.primitives cimport *
from rentz_desktop.ai.kernel.policy cimport Network, Policy
from rentz_desktop.ai.kernel.position cimport Position, Terms


@cython.final
cdef class Learner:
    cdef readonly Network network
    cdef Policy _player, _others
    cdef Rng _rng
    cdef float[WEIGHTS] _gradient, _momentum, _energy
    cdef float[HIDDEN] _slopes
    cdef double[MAX_CHOICES] _gains
    cdef int _steps
    cdef bint _is_naive

    cpdef void practise_play(self, Terms terms, double softness)
    cpdef void practise_appraisal(self, Terms terms)
    cpdef void step(self, double rate)
    cpdef Position deal(self, Terms terms)
    cdef void _learn_from(self, Position position, Position trial, int best, double softness)
    cdef double _try(self, Position position, Position trial, int choice, double softness)
    cdef void _push(self, Position position, int move, double slope)
