cimport cython

from .rng cimport Rng
from .features cimport Inputs
from .layout_features cimport add_layout_move, add_layout_situation, layout_head
from .trick_features cimport add_trick_move, add_trick_situation, trick_head
from .primitives cimport *
from .position cimport Position


@cython.final
cdef class Network:
    cdef readonly float[WEIGHTS] weights


@cython.final
cdef class Policy:
    cdef Network network
    cdef readonly Inputs inputs
    cdef readonly int choices
    cdef readonly int[MAX_CHOICES] moves
    cdef readonly Cards[MAX_CHOICES] equivalent
    cdef readonly double[MAX_CHOICES] ratings, probabilities
    cdef float[HIDDEN] hidden, _situation, _zeros

    cpdef int rate(self, Position position) noexcept nogil
    cdef void rate_together(self, Policy other, Position position) noexcept nogil
    cdef int best_choice(self) noexcept nogil
    cpdef int choice_of(self, int move) noexcept nogil
    cdef void set_probabilities(self, int best, double sharpness) noexcept nogil
    cdef int draw(self, Rng rng) noexcept nogil
    cdef int choose(self, Position position, double sharpness, Rng rng) noexcept nogil
    cpdef void play_out(self, Position position) noexcept nogil
    cpdef double appraise(self, Position position, int seat) noexcept nogil
    cpdef void set_situation(self, Position position, int seat, bint appraising) noexcept nogil
    cpdef double output(self, Position position, int move) noexcept nogil
    cdef void _add_situation(self, Inputs inputs) noexcept nogil
    cdef double _output_for(self, Inputs inputs) noexcept nogil
    @cython.locals(previous=int)
    cdef void list_choices(self, Position position) noexcept nogil
