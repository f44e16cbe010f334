cimport cython

ctypedef long long word

cdef word GROUP, MOST_SETS, ONE


@cython.final
cdef class Stock:
    cdef word high[4]
    cdef word low[4]
    cdef word pinned[4]
    cdef word heads[4]
    cdef word tails[4]
    cdef word ones[4]
    cdef word worth[16]
    cdef word first_set[16]
    cdef word crossing[16]
    cdef word codes[54]
    cdef word next_set[54]
    cdef word set_jokers[54]
    cdef word set_tiles[216]
    cdef word set_pins[216]
    cdef word set_musts[216]
    cdef word top, jokers, all_jokers, optional_jokers, joker_worth, rack_worth, sets, held, kept

    @cython.locals(is_faulty=bint)
    cdef void fill(
        self, const unsigned char* table, const unsigned char* rack, const unsigned char* must,
        const unsigned char* worth, bint one_high
    )
    @cython.locals(colour=word, place=word, index=word)
    cdef void add_sets(self, held, wished, pins)
    @cython.locals(bit=word)
    cdef void _add_set(self, word code, bint is_held)
    cdef bint keep(self, word index) noexcept nogil
    cdef void put_back(self, word index) noexcept nogil
    cdef void _shift_set(self, word index, word sign) noexcept nogil
    @cython.locals(was_due=bint)
    cdef bint raise_one(self, word colour) noexcept nogil
    cdef word offer_ones(self) noexcept nogil
    cdef void withdraw_ones(self, word raised) noexcept nogil
    cdef void lower_one(self, word colour, bint was_due) noexcept nogil
