cimport cython

from tilerummy.search.stock cimport word

cdef word UNKNOWN
cdef unsigned long long MIXER


@cython.final
cdef class Memo:
    cdef bytearray storage
    cdef word* words
    cdef word entries

    @cython.locals(index=word, larger=Memo)
    cdef Memo grown(self)
    @cython.locals(mixed=cython.ulonglong, index=word)
    cdef word find(self, word runs, word kept, word rest) noexcept nogil
