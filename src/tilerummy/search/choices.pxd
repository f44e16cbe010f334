cimport cython

from tilerummy.search.stock cimport Stock, word

cdef word WIDTH


@cython.final
cdef class Choices:
    cdef Stock stock
    cdef bint is_thrifty
    cdef word count[56]
    cdef word tally[2016]
    cdef short after[2016]
    cdef short detail[2016]
    cdef word place, cell, high, low, pinned, second, third, tails
    cdef word need_two, need_one, complete, bare_two, bare_one, due

    cdef bint collect(self, word place, word runs) noexcept nogil
    cdef inline void _read(self, word colour, word runs) noexcept nogil
    cdef inline void _collect_thrifty(self) noexcept nogil
    cdef void _collect_all(self) noexcept nogil
    @cython.locals(passed_by=bint)
    cdef inline void _add(self, word numbered, word pinned, word jokers) noexcept nogil
