cdef word SMALLEST_MEMO, LOOK_AHEAD_AFTER, EARLY_LOOK_AHEAD_AFTER, DELAY_FOR_EACH_JOKER
cdef word BRIEF_WORK, NO_FOURTH, JOKER_FOURTH
cdef list IDLE_CHOICES


@cython.final
cdef class Sweep:
    cdef Unplaced unplaced
    cdef Choices choices
    cdef Memo memo
    cdef LeastCosts least
    cdef bint takes_short_cuts, saves_jokers, is_tidying, is_looking_ahead
    cdef word spare, shortfall, high_ones, work, work_limit, found_kept
    cdef short splits[56]
    cdef short found_splits[56]
    cdef short found_groups[15]
    cdef short found_group_tiles[15]
    cdef short found_group_jokers[15]
    cdef short found_fourths[54]

    cdef void borrow_choices(self)
    cdef void return_choices(self)
    cdef word run(self, word budget)
    @cython.locals(was_must=bint)
    cdef word _start(self, word colour, word budget) noexcept nogil
    cdef word _enter(self, word place, word runs, word budget) noexcept nogil
    cdef inline word _look_ahead_after(self) noexcept nogil
    @cython.locals(was_looking_ahead=bint, ones_are_settled=bint, is_failure=bint)
    cdef word _look_ahead(self, word place, word runs, word budget) noexcept nogil
    @cython.locals(best=word)
    cdef inline word _best_runs(self, word place) noexcept nogil
    cdef word _finish(self, word budget) noexcept nogil
    cdef word _keep_sets(self, word place, word index, word runs, word budget) noexcept nogil
    @cython.locals(fourth=word)
    cdef word _grow_group(self, word place, word index, word runs, word budget) noexcept nogil
    @cython.locals(needed=word)
    cdef inline word _begin_picking(self, word place, word runs, word budget) noexcept nogil
    cdef word _pick_runs(
        self, word place, word colour, word runs, word tally, word groups, word budget
    ) noexcept nogil
    @cython.locals(more_are_free=bint)
    cdef inline word _pick_groups_saving_jokers(
        self, word place, word runs, word tally, word fewest, word budget
    ) noexcept nogil
    cdef word _pick_groups_freely(
        self, word place, word runs, word tally, word fewest, word budget
    ) noexcept nogil
    cdef inline word _advance(
        self, word place, word runs, word tally, word groups, word tiles, word jokers, word budget
    ) noexcept nogil
