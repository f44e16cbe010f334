cdef word MOST_CHOICES, MOST_REMEMBERED, SLOTS

cdef word cell_of(word place, word colour) noexcept nogil


@cython.final
cdef class Choices:
    cdef word remembered, best_case, next
    cdef word begin[56]
    cdef word end[56]
    cdef word best[56]
    cdef short split[32052]
    cdef word tally[32052]
    cdef short runs_after[32052]
    cdef word slots[65536]
    cdef bint saves_jokers
    cdef word jokers, place, room, must, pinned, may, one_ahead, two_ahead
    cdef word runs, kept_ends, need_two, complete, short_runs, needed

    cdef void make_room(self) noexcept nogil
    @cython.locals(slot=word)
    cdef inline bint collect(
        self, Unplaced unplaced, bint saves_jokers, word place, word all_runs
    ) noexcept nogil
    @cython.locals(has_room=bint)
    cdef void _learn(self, word situation, word slot, word cell) noexcept nogil
    cdef inline void _read(self, word situation) noexcept nogil
    cdef inline void _list_saving_jokers(self) noexcept nogil
    cdef void _list_all(self) noexcept nogil
    @cython.locals(skipped=bint, jokers_need_two=word, jokers_need_one=word)
    cdef inline void _add(self, word numbered, word pinned, word jokers) noexcept nogil
