@cython.final
cdef class Stranded:
    cdef Unplaced unplaced
    cdef word tiles[4]
    cdef word stranded[4]

    @cython.locals(worth=word, dearest=word, musts=word, rescued=word, colours=word)
    cdef void bound(self, LeastCosts least) noexcept nogil
    cdef inline word _runs_through(self, word colour) noexcept nogil
    @cython.locals(total=word, most=word)
    cdef inline word _groups_with(self, word colour) noexcept nogil
    @cython.locals(most=word)
    cdef word _rescued_in_run(self, word colour, word place) noexcept nogil
    @cython.locals(count=word)
    cdef inline word _beside(self, word colour, word joker, word side, word lowest) noexcept nogil
