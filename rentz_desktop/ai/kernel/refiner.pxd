cimport cython

from .card_facts cimport CardFacts
from .card_guess cimport CardGuess
from .policy cimport Policy
from .position cimport Position
from .primitives cimport *


@cython.final
cdef class RefinerNetwork:
    cdef readonly float[REFINER_WEIGHTS] weights


@cython.final
cdef class Refiner:
    cdef RefinerNetwork _network
    cdef Policy _policy
    cdef CardFacts _facts
    cdef float[8 * WIDTH] _summaries
    cdef float[3 * WIDTH] _inputs
    cdef float[WIDTH] _first_layer, _second_layer

    cpdef void rate(self, Position position) noexcept
    cdef void _summarise(self, int index) noexcept
    @cython.locals(summary=float, suit_share=float, hand_share=float)
    cdef double _correction(self, int index) noexcept
    cdef void _apply_two_layers(self, int size, int first) noexcept
