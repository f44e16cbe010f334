cimport cython

from tilerummy.search.choices cimport Choices
from tilerummy.search.memo cimport Memo
from tilerummy.search.stock cimport Stock, word

cdef word NEVER, GROUP, WIDTH, ONE, ANY_ONES, SMALLEST_MEMO, PATIENCE


@cython.final
cdef class Sweep:
    cdef Stock stock
    cdef Choices choices
    cdef Memo memo
    cdef bint is_tidying, is_scouting
    cdef word spare, need, raised, work, work_limit, found_kept
    cdef word picked[56]
    cdef word found_runs[56]
    cdef word found_groups[15]
    cdef word found_fourths[54]

    @cython.locals(was_due=bint)
    cdef word start(self, word colour, word budget) noexcept nogil
    @cython.locals(was_scouting=bint)
    cdef word _enter(self, word place, word runs, word budget) noexcept nogil
    @cython.locals(best=word)
    cdef word _scout(self, word place, word runs, word budget) noexcept nogil
    cdef word _scout_any_ones(self, word place, word runs, word budget) noexcept nogil
    cdef word _finish(self, word budget) noexcept nogil
    cdef word _keep_sets(self, word place, word index, word runs, word budget) noexcept nogil
    @cython.locals(fourth=word)
    cdef word _grow_group(self, word place, word index, word runs, word budget) noexcept nogil
    cdef word _pick_runs(
        self, word place, word colour, word runs, word tally, word groups, word budget
    ) noexcept nogil
    cdef inline word _pick_thrifty_groups(
        self, word place, word runs, word tally, word fewest, word budget
    ) noexcept nogil
    cdef word _pick_any_groups(
        self, word place, word runs, word tally, word fewest, word budget
    ) noexcept nogil
    cdef inline word _advance(
        self, word place, word runs, word tally, word groups, word tiles, word jokers, word budget
    ) noexcept nogil
