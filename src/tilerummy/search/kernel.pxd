cdef word LARGEST_MEMO, ENDLESS


@cython.final
cdef class Search:
    cdef Unplaced unplaced
    cdef Sweep sweep
    cdef SetBuilder builder
    cdef object table
    cdef word minimum, cost

    cpdef int solve(self, word at_least, bint any_gain=*) except -2
    cpdef bytes played_counts(self)
    @cython.locals(index=word)
    cpdef tuple played(self)
    cpdef void tidy(self, word work)
    cdef int _minimise(self, word floor, word ceiling, bint any_cost, word limit) except -1
    @cython.locals(is_largest=bint)
    cdef int _try(self, word budget, word limit) except -1
