cimport cython

from tilerummy.search.stock cimport Stock, word
from tilerummy.search.sweep cimport Sweep

cdef word GROUP, ONE


@cython.final
cdef class Layout:
    cdef Sweep sweep
    cdef Stock stock
    cdef word sets, opening
    cdef word colour[64]
    cdef word first[64]
    cdef word length[64]
    cdef word numbered[64]
    cdef word taken[64]
    cdef bint is_kept[64]

    cdef bint build(self) noexcept nogil
    cdef word value(self) noexcept nogil
    cdef list codes(self)
    cdef void count_into(self, unsigned char* counts, const unsigned char* table) noexcept nogil
    cdef word _new_set(self, word colour, word first) noexcept nogil
    cdef word _numbered_count(self, word index) noexcept nogil
    cdef void _lay_runs(self, word colour, word place) noexcept nogil
    @cython.locals(tiles=word)
    cdef void _lay_kept_run(self, word code, word detail) noexcept nogil
    @cython.locals(count=word)
    cdef word _open_runs(self, word place) noexcept nogil
    cdef word _neediest(self, word place) noexcept nogil
    cdef word _urgency(self, word index) noexcept nogil
    cdef void _lay_groups(self, word place) noexcept nogil
    cdef void _borrow_tile(self, word index, word start) noexcept nogil
    cdef bint _fit_joker(self) noexcept nogil
