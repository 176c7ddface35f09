cimport cython
from libc.math cimport sqrt

from rentz_desktop.ai.kernel.features cimport Inputs
from rentz_desktop.ai.kernel.policy cimport Network
from rentz_desktop.ai.kernel.primitives cimport *


@cython.final
cdef class Optimizer:
    cdef readonly Network network
    cdef float[WEIGHTS] _gradient, _momentum, _squares
    cdef float[HIDDEN] _slopes
    cdef int _steps

    cdef void add_gradient(self, Inputs inputs, float* hidden, double slope) noexcept
    cpdef void step(self, double rate)
