cimport cython

from rentz_desktop.ai.kernel.rng cimport Rng
from rentz_desktop.ai.kernel.primitives cimport *
from rentz_desktop.ai.kernel.policy cimport Policy
from rentz_desktop.ai.kernel.position cimport Position, ContractRules

from .optimizer cimport Optimizer


@cython.final
cdef class Learner:
    cdef Optimizer _optimizer
    cdef Policy _player, _others
    cdef Rng _rng
    cdef double[MAX_CHOICES] _gains
    cdef bint _is_naive

    cpdef void practise_play(self, ContractRules rules, double temperature)
    cpdef void practise_appraisal(self, ContractRules rules)
    cdef void _learn_from(self, Position position, Position trial, int best, double temperature)
    cdef double _score_choice(
        self, Position position, Position trial, int choice, double temperature
    )
    cdef void _add_gradient(self, Position position, int move, double slope)
