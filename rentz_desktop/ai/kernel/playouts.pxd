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
    cdef double[MAX_SEATS] _totals, _later_points, _final
    cdef double _later_spread

    cdef void draw_later_rounds(self, Rng rng) noexcept nogil
    cdef double standing_after(self, Position end) noexcept nogil
    cdef double _standing(self) noexcept nogil


@cython.final
cdef class Playouts:
    cdef HandSampler _sampler
    cdef HandLikelihood _likelihood
    cdef Standings _standings
    cdef Rng _rng, _playout_rng
    cdef Position _trial
    cdef int[MAX_SEATS] _models
    cdef int[MAX_CHOICES] _moves
    cdef double[MAX_CHOICES] _points, _results
    cdef Cards _takers

    cpdef double chance_to_take(self, int move, int kept, int guesses, int steps)
    cdef void _run(self, int moves, int guesses, int steps)
    cdef void _guess(self, int steps) noexcept nogil
    cdef void _play_out(self, int move) noexcept nogil


@cython.locals(policy=Policy, trial=Position, total=double)
cpdef double mean_playout_points(Network network, HandSampler sampler, int deals)
