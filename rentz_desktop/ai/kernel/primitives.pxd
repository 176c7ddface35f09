# These are the C forms of primitives.py, which documents them. Keep the two files in step.

from libc.math cimport exp, log

ctypedef unsigned long long Cards

cdef enum:
    PASS = 0
    NOBODY = -1
    MAX_SEATS = 6
    MAX_CHOICES = 9
    MAX_HISTORY = 320
    MAX_INPUTS = 64
    MODELS = 4
    CACHED = 4093
    SOLVED = 65521
    UNBOUNDED = 1 << 29

    HIDDEN = 48
    HEADS = 4
    APPRAISAL = 3
    ROWS = 384
    WEIGHTS = HEADS * ROWS * HIDDEN

    OWN_FACTS = 36
    RIVAL_FACTS = 16
    FACTS = OWN_FACTS + 3 * RIVAL_FACTS
    WIDTH = 96
    REFINER_WEIGHTS = (FACTS + 5 * WIDTH) * WIDTH + WIDTH


cdef inline int count(Cards cards) noexcept nogil:
    # This is portable, and compilers turn it into one instruction where the processor has one.
    cards -= (cards >> 1) & 0x5555555555555555ULL
    cards = (cards & 0x3333333333333333ULL) + ((cards >> 2) & 0x3333333333333333ULL)
    return <int>((((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56)


cdef inline list zeros(int size):
    return [0] * size


cdef inline Cards bit(int card) noexcept nogil:
    return 1ULL << card


cdef inline int lowest(Cards cards) noexcept nogil:
    return count(~cards & (cards - 1))


cdef inline int up_to_highest(int ranks) noexcept nogil:
    ranks |= ranks >> 1
    ranks |= ranks >> 2
    ranks |= ranks >> 4
    return ranks | ranks >> 8


cdef inline int under(int ranks, int others) noexcept nogil:
    return ranks & ~others & (others - 1)


cdef inline Cards suit_of(int card) noexcept nogil:
    return 0xFFFFULL << (card & 48)


cdef inline int ranks_in(Cards cards, int suit) noexcept nogil:
    return <int>(cards >> 16 * suit & 0xFFFF)


cdef inline void add_rows(
    float* sums, float* start, float* weights, int* rows, float* amounts, int first, int last
) noexcept nogil:
    cdef float[HIDDEN] totals  # A local array can stay in registers.
    cdef float* line
    cdef int index, unit
    for unit in range(HIDDEN):
        totals[unit] = start[unit]
    for index in range(first, last):
        line = weights + rows[index] * HIDDEN
        for unit in range(HIDDEN):
            totals[unit] += amounts[index] * line[unit]
    for unit in range(HIDDEN):
        sums[unit] = totals[unit]


cdef inline float rectified_dot(float* sums, float* weights, int row) noexcept nogil:
    cdef float[HIDDEN] terms
    cdef float* line = weights + row * HIDDEN
    cdef float zero = 0
    cdef int unit
    for unit in range(HIDDEN):
        terms[unit] = sums[unit] if sums[unit] > zero else zero
    for unit in range(HIDDEN):
        terms[unit] *= line[unit]
    # A compiler may not reorder a sum of floats, so add the halves explicitly to let it vectorise.
    for unit in range(HIDDEN // 2):
        terms[unit] += terms[unit + HIDDEN // 2]
    for unit in range(HIDDEN // 4):
        terms[unit] += terms[unit + HIDDEN // 4]
    for unit in range(1, HIDDEN // 4):
        terms[0] += terms[unit]
    return terms[0]


cdef inline void set_layer(
    float* units, float* inputs, int size, float* weights, int first
) noexcept nogil:
    cdef float[WIDTH] totals
    cdef float* line
    cdef int index, unit
    for unit in range(WIDTH):
        totals[unit] = 0
    for index in range(size):
        if inputs[index]:
            line = weights + first + index * WIDTH
            for unit in range(WIDTH):
                totals[unit] += inputs[index] * line[unit]
    for unit in range(WIDTH):
        units[unit] = max(totals[unit], 0)
