"""The tiles that a search has yet to place, and the sets that it may leave whole."""

from collections.abc import Sequence

try:
    import cython  # type: ignore[import-untyped]
except ImportError:
    from tilerummy.search import plain as cython

GROUP = 4
MOST_SETS = 53
ONE = 1


class Stock:
    """Counts are rows: one integer for a colour, with four bits for each place from 1 to 14.

    Place 14 holds a 1 that follows 13. So a whole run leaves the stock in one subtraction, and a
    shift brings the next three places into view.

    `high` counts the numbered tiles that may be placed and `low` those that must. `pinned` counts
    the jokers that must stand for the tile at that place; `jokers` are the free ones.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.high, self.low, self.pinned = [0] * 4, [0] * 4, [0] * 4
            self.heads, self.tails, self.ones = [0] * 4, [0] * 4, [0] * 4
            self.worth, self.first_set, self.crossing = [0] * 16, [0] * 16, [0] * 16
            self.codes, self.next_set = [0] * 54, [0] * 54
            self.set_jokers, self.set_tiles = [0] * 54, [0] * 216
            self.set_pins, self.set_musts = [0] * 216, [0] * 216
        self.sets = self.held = self.kept = 0

    def fill(self, table: bytes, rack: bytes, must: bytes, worth: bytes, one_high: bool) -> None:
        """`table` has to be placed, and of `rack` the part `must`."""
        self.top = 14 if one_high else 13
        self.jokers = self.all_jokers = table[52] + rack[52]
        self.optional_jokers = rack[52] - must[52]
        self.joker_worth = worth[52]
        self.rack_worth = self.joker_worth * rack[52]
        is_faulty = self.jokers > 4 or self.optional_jokers < 0
        for colour in range(4):
            for place in range(1, 14):
                tile = 13 * colour + place - 1
                high, low = ONE * table[tile] + rack[tile], ONE * table[tile] + must[tile]
                is_faulty |= high > 3 or low > high
                self.high[colour] += (high & 3) << 4 * place
                self.low[colour] += (low & 3) << 4 * place
                self.rack_worth += worth[place - 1] * rack[tile]
            self.ones[colour] = self.high[colour] >> 4 & 15
        if is_faulty:
            raise ValueError("counts go up to three copies of a tile and four jokers")
        for place in range(1, 14):
            self.worth[place] = worth[place - 1]

    def add_sets(
        self, held: Sequence[int], wished: Sequence[int], pins: Sequence[tuple[int, int]]
    ) -> None:
        """Sets that must stay whole, sets that had better, and jokers' fixed colours and places."""
        if self.sets + len(held) + len(wished) > MOST_SETS:
            raise ValueError(f"a table has at most {MOST_SETS} sets")
        for colour, place in pins:
            self.pinned[colour & 3] += ONE << 4 * (place & 15)
            self.jokers -= 1
        for code in wished:
            self._add_set(code, False)
        for index in range(4 * (self.sets - len(wished) + 1), 4 * self.sets + 4):
            self.pinned[index & 3] += self.set_pins[index]
        for code in held:
            self._add_set(code, True)
        if self.jokers < self.optional_jokers:
            raise ValueError("the sets hold more jokers than the table")

    def _add_set(self, code: int, is_held: bool) -> None:
        """Sets are numbered from 1, and listed by their first place, the latest added first."""
        self.sets += 1
        index = self.sets
        colour, first, length, numbered = code & 7, code >> 3 & 15, code >> 7 & 15, code >> 11
        if colour > GROUP or (colour < GROUP and first + length > self.top + 1):
            raise ValueError("a set's code is faulty")
        self.codes[index] = code
        self.next_set[index] = self.first_set[first]
        self.first_set[first] = index
        jokers = length
        for bit in range(4 if colour == GROUP else length):
            if numbered >> bit & 1:
                jokers -= 1
        for bit in range(4 if colour == GROUP else length):
            row = bit if colour == GROUP else colour
            place = first if colour == GROUP else first + bit
            cell = ONE << 4 * place
            if place > first and not is_held:
                self.crossing[place] |= ONE << index
            if numbered >> bit & 1:
                self.set_tiles[4 * index + row] += cell
            elif is_held and colour != GROUP:
                self.set_pins[4 * index + row] += cell
                self.pinned[row] += cell
            elif jokers and not is_held and self.pinned[row] & 15 * cell:
                # Lent to this set, so that no other wished set counts on the same joker.
                self.set_pins[4 * index + row] += cell
                self.pinned[row] -= cell
                jokers -= 1
        if is_held:
            self.held |= ONE << index
            self.jokers -= jokers
        else:
            self.set_jokers[index] = jokers

    def keep(self, index: int) -> bool:
        """Take a whole set out of the stock, if its tiles are still there."""
        if self.set_jokers[index] > self.jokers:
            return False
        for colour in range(4):
            high, pinned = self.high[colour], self.pinned[colour]
            if self.set_tiles[4 * index + colour] & ~(high | high >> 1):
                return False
            if self.set_pins[4 * index + colour] & ~(pinned | pinned >> 1 | pinned >> 2):
                return False
        for colour in range(4):
            low = self.low[colour]
            musts = self.set_tiles[4 * index + colour] & (low | low >> 1)
            self.set_musts[4 * index + colour] = musts
        self._shift_set(index, 1)
        return True

    def put_back(self, index: int) -> None:
        self._shift_set(index, -1)

    def _shift_set(self, index: int, sign: int) -> None:
        self.kept ^= ONE << index
        self.jokers -= sign * self.set_jokers[index]
        for colour in range(4):
            self.high[colour] -= sign * self.set_tiles[4 * index + colour]
            self.low[colour] -= sign * self.set_musts[4 * index + colour]
            self.pinned[colour] -= sign * self.set_pins[4 * index + colour]
        code = self.codes[index]
        if code & 7 != GROUP:
            first = code >> 3 & 15
            self.heads[code & 7] += sign * (ONE << 4 * first)
            self.tails[code & 7] += sign * (ONE << 4 * (first + (code >> 7 & 15) - 1))

    def raise_one(self, colour: int) -> bool:
        """Commit a 1 to follow 13, and tell whether it was one that had to be placed anyway."""
        was_due = self.low[colour] & 0xF0 != 0
        self.high[colour] += (ONE << 56) - 16
        self.low[colour] += (ONE << 56) - 16 * was_due
        return was_due

    def offer_ones(self) -> int:
        """Let any 1 follow 13 and none have to. Returns what `withdraw_ones` needs to undo it."""
        raised = 0
        for colour in range(4):
            raised |= self.high[colour] >> 56 << 4 * colour
            self.high[colour] = self.high[colour] & (ONE << 56) - 1 | self.ones[colour] << 56
            self.low[colour] &= (ONE << 56) - 1
        return raised

    def withdraw_ones(self, raised: int) -> None:
        for colour in range(4):
            ones = (raised >> 4 * colour & 15) << 56
            self.high[colour] = self.high[colour] & (ONE << 56) - 1 | ones
            self.low[colour] |= ones

    def lower_one(self, colour: int, was_due: bool) -> None:
        self.high[colour] -= (ONE << 56) - 16
        self.low[colour] -= (ONE << 56) - 16 * was_due
