cimport cython
from libc.math cimport sqrt

from rentz_desktop.ai.kernel.rng cimport Rng
from rentz_desktop.ai.kernel.primitives cimport *
from rentz_desktop.ai.kernel.policy cimport Network, Policy
from rentz_desktop.ai.kernel.position cimport Position, ContractRules


@cython.final
cdef class Learner:
    cdef readonly Network network
    cdef Policy _player, _others
    cdef Rng _rng
    cdef float[WEIGHTS] _gradient, _momentum, _squares
    cdef float[HIDDEN] _slopes
    cdef double[MAX_CHOICES] _gains
    cdef int _steps
    cdef bint _is_naive

    cpdef void practise_play(self, ContractRules rules, double temperature)
    cpdef void practise_appraisal(self, ContractRules rules)
    cpdef void step(self, double rate)
    cdef void _learn_from(self, Position position, Position trial, int best, double temperature)
    cdef double _score_choice(
        self, Position position, Position trial, int choice, double temperature
    )
    cdef void _add_gradient(self, Position position, int move, double slope)
