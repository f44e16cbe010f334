cdef word NEVER


@cython.final
cdef class LeastCosts:
    cdef int costs[90]

    cdef inline word at(self, word place, word jokers) noexcept nogil
    cdef void raise_to(self, word place, word jokers, word cost) noexcept nogil
