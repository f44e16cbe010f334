cimport cython

from tilerummy.search.stock cimport word

cdef word UNKNOWN
cdef unsigned long long MIXER


@cython.final
cdef class Memo:
    cdef bytearray storage
    cdef word* words
    cdef word entries

    cdef void resize(self, word entries)
    @cython.locals(mixed=cython.ulonglong, index=word)
    cdef word find(self, word runs, word kept, word rest) noexcept nogil
