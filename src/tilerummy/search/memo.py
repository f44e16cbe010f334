"""What a search has learnt about the states that it has met."""

try:
    import cython  # type: ignore[import-untyped]
except ImportError:
    from tilerummy.search import plain as cython

UNKNOWN = 1 << 20
MIXER = 0x9E3779B97F4A7C15


class Memo:
    """A hash table of bounds on the cost of finishing from a state.

    An entry is four words: the state's three, then the lower and the upper bound in 32 bits each.
    A newcomer evicts whatever shares its entry, which costs time but never exactness.
    """

    def __init__(self, entries: int) -> None:
        """`entries` is a power of two."""
        self.entries = entries
        if cython.compiled:
            self.storage = bytearray(32 * self.entries)
            self.words = cython.cast(cython.p_longlong, cython.cast(cython.p_char, self.storage))
        else:
            self.words = [0] * (4 * entries)

    def grown(self) -> "Memo":
        larger = Memo(4 * self.entries)
        for index in range(0, 4 * self.entries, 4):
            if self.words[index + 1]:
                bounds = larger.find(
                    self.words[index], self.words[index + 2], self.words[index + 1]
                )
                larger.words[bounds] = self.words[index + 3]
        return larger

    def find(self, runs: int, kept: int, rest: int) -> int:
        """The index of the word that holds the state's bounds."""
        mixed = runs ^ runs >> 29 ^ kept << 3 ^ kept >> 23
        mixed = (mixed * MIXER >> 32 & 0x7FFFFFFF) + rest
        index = 4 * (mixed * MIXER >> 40 & self.entries - 1)
        words = self.words
        if words[index] != runs or words[index + 1] != rest or words[index + 2] != kept:
            words[index], words[index + 1], words[index + 2] = runs, rest, kept
            words[index + 3] = UNKNOWN << 32
        return index + 3
