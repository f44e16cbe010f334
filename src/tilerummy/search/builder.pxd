@cython.final
cdef class SetBuilder:
    cdef Sweep sweep
    cdef Unplaced unplaced
    cdef word sets, first_run
    cdef short colour[64]
    cdef short first[64]
    cdef short length[64]
    cdef short numbered[64]
    cdef short taken[64]
    cdef bint is_kept[64]

    cdef bint build(self) noexcept nogil
    cdef word value(self) noexcept nogil
    cdef inline word code(self, word index) noexcept nogil
    cdef void count_into(self, unsigned char* counts, const unsigned char* table) noexcept nogil
    cdef word _new_set(self, word colour, word first) noexcept nogil
    cdef inline void _lay_runs(self, word colour, word place) noexcept nogil
    cdef void _lay_kept_run(self, word code, word tiles) noexcept nogil
    @cython.locals(count=word)
    cdef word _open_runs(self, word place) noexcept nogil
    cdef word _neediest(self, word place) noexcept nogil
    cdef word _urgency(self, word index) noexcept nogil
    cdef inline void _lay_kept_groups(self, word place) noexcept nogil
    cdef void _lay_new_groups(self, word place) noexcept nogil
    @cython.locals(has_free_joker=bint)
    cdef void _borrow_tile(self, word index, word start) noexcept nogil
    cdef bint _fit_joker(self) noexcept nogil
