cimport cython

from .features cimport Inputs
from .guess_features cimport add_layout_card, add_layout_play, add_trick_card, add_trick_play
from .layout_features cimport layout_head
from .policy cimport Network
from .position cimport Position
from .primitives cimport *
from .trick_features cimport trick_head


@cython.final
cdef class CardGuess:
    cdef Network network
    cdef readonly double[64 * MAX_SEATS] chances
    cdef double[64 * MAX_SEATS] evidence
    cdef bint[MAX_SEATS] _is_weighed
    cdef Cards[MAX_SEATS] _played
    cdef int[MAX_HISTORY] _history
    cdef int _length, _next, _play
    cdef Position _start, _replay, _now
    cdef Inputs inputs
    cdef float[HIDDEN] hidden, _situation, _zeros

    cpdef void note(self, int move) noexcept
    cpdef void update(self, Cards hand) noexcept
    cdef void rewind(self, int seat) noexcept
    cdef bint next_play(self, int seat) noexcept
    cdef double output(self, int card) noexcept
    cdef void _weigh(self, int seat) noexcept
    cdef void _set_situation(self, Position position, int seat) noexcept
    cdef inline void _add_inputs(self, float* sums, float* start, int first) noexcept
    cdef void _scale_seat(self, int seat, Cards unseen) noexcept
    cdef void _scale_cards(self, Cards unseen) noexcept
