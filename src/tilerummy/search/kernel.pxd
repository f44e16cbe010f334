cimport cython

from tilerummy.search.layout cimport Layout
from tilerummy.search.stock cimport Stock, word
from tilerummy.search.sweep cimport Sweep

cdef word LARGEST_MEMO, BRIEF_WORK, ENDLESS


@cython.final
cdef class Search:
    cdef Stock stock
    cdef Sweep sweep
    cdef Layout layout
    cdef object table
    cdef word minimum, cost

    cpdef int solve(self, word least, bint settle) except -2
    cpdef bytes played_counts(self)
    @cython.locals(index=word)
    cpdef tuple played(self)
    cpdef void tidy(self, word work)
    cdef int _minimise(self, word floor, word ceiling, bint settle, word limit) except -1
    cdef int _try(self, word budget, word limit) except -1
