cimport cython

from .primitives cimport *
from .position cimport Position


@cython.final
cdef class Feature:
    cdef readonly int first_row, end_row, values, second_values


@cython.final
cdef class Inputs:
    cdef readonly int[MAX_INPUTS] rows
    cdef readonly float[MAX_INPUTS] amounts
    cdef readonly int size, situation_size, output_row, seat
    cdef Cards hand, unseen
    cdef double unseen_value, spare_moves

    cdef void start(self, Position position, int seat, int head) noexcept nogil

    cdef inline void quantity(self, Feature feature, double amount) noexcept nogil:
        self._add(feature.first_row, amount)

    cdef inline void category(self, Feature feature, int value) noexcept nogil:
        self._add(feature.first_row + min(value, feature.values - 1), 1.0)

    cdef inline void pair(self, Feature feature, int first, int second) noexcept nogil:
        cdef int row = feature.first_row + min(first, feature.values - 1) * feature.second_values
        self._add(row + min(second, feature.second_values - 1), 1.0)

    cdef inline void _add(self, int row, double amount) noexcept nogil:
        self.rows[self.size], self.amounts[self.size] = self.output_row + row, amount
        self.size += 1
