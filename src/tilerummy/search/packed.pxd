ctypedef long long word

cdef word GROUP, ONE_AT_EACH_PLACE, MOST_GROUPS, ANY_HIGH_ONES
cdef unsigned long long HASH_FACTOR

@cython.locals(one=word)
cdef word bit(word index) noexcept nogil
cdef bint has_bit(word bits, word index) noexcept nogil
@cython.locals(count=word)
cdef word count_bits(word bits) noexcept nogil

cdef word pack_code(word colour, word first, word length, word numbered) noexcept nogil
cdef word code_colour(word code) noexcept nogil
cdef word code_first(word code) noexcept nogil
cdef word code_length(word code) noexcept nogil
cdef word code_numbered(word code) noexcept nogil

cdef word row_of(word count, word place) noexcept nogil
cdef word count_at(word row, word place) noexcept nogil
cdef word with_count_at(word row, word place, word count) noexcept nogil
cdef word present_in(word row, word ones) noexcept nogil
cdef word row_excess(word row, word other) noexcept nogil
cdef word row_min(word row, word other) noexcept nogil
cdef word row_halved(word row) noexcept nogil
cdef word row_moved_up(word row) noexcept nogil
cdef word row_moved_down(word row) noexcept nogil

cdef word pack_runs(
    word need_two, word need_one, word complete, word jokers_need_two, word jokers_need_one
) noexcept nogil
cdef word runs_need_two(word runs) noexcept nogil
cdef word runs_need_one(word runs) noexcept nogil
cdef word runs_complete(word runs) noexcept nogil
cdef word runs_jokers_need_two(word runs) noexcept nogil
cdef word runs_jokers_need_one(word runs) noexcept nogil
cdef word runs_of_colour(word all_runs, word colour) noexcept nogil
cdef word with_runs(word all_runs, word colour, word runs) noexcept nogil

cdef word pack_setting(bint saves_jokers, word jokers, word place, word last_place) noexcept nogil
cdef word pack_situation(
    word setting, word place, word may, word must, word pinned, word starts, word ends, word runs
) noexcept nogil
cdef bint situation_saves_jokers(word situation) noexcept nogil
cdef word situation_tiles(word situation, word ahead) noexcept nogil
cdef word situation_jokers(word situation) noexcept nogil
cdef word situation_place(word situation) noexcept nogil
cdef word situation_last_place(word situation) noexcept nogil
cdef word situation_must(word situation) noexcept nogil
cdef word situation_pinned(word situation) noexcept nogil
cdef word situation_kept_starts(word situation) noexcept nogil
cdef word situation_kept_ends(word situation) noexcept nogil
cdef word situation_runs(word situation) noexcept nogil

cdef word pack_split(
    word to_group, word left, word pinned_left, word numbered_in_runs, word jokers_in_runs
) noexcept nogil
cdef word split_to_group(word split) noexcept nogil
cdef word split_left(word split) noexcept nogil
cdef word split_pinned_left(word split) noexcept nogil
cdef word split_numbered_in_runs(word split) noexcept nogil
cdef word split_in_runs(word split) noexcept nogil

@cython.locals(groups=word)
cdef word pack_tally(
    word left, word spent, word reserved, word skipped, word to_group
) noexcept nogil
cdef word best_tally(word one, word other) noexcept nogil
cdef word with_more_reserved(word tally, word jokers) noexcept nogil
cdef word tally_left(word tally) noexcept nogil
cdef word tally_fitting(word tally, word groups) noexcept nogil
cdef word tally_spent(word tally) noexcept nogil
cdef word tally_reserved(word tally) noexcept nogil
cdef word tally_skipped(word tally) noexcept nogil
cdef word tally_to_group(word tally) noexcept nogil

cdef word pack_context(
    bint is_tidying, bint saves_jokers, word place, word jokers, word shortfall, word high_ones,
    word spare
) noexcept nogil
cdef word high_one_of(word colour) noexcept nogil

cdef word pack_bounds(word lower, word upper) noexcept nogil
cdef word bounds_lower(word bounds) noexcept nogil
cdef word bounds_upper(word bounds) noexcept nogil
