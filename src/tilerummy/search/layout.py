"""Turns the choices that a sweep recorded into sets."""

from tilerummy.search.sweep import Sweep

try:
    import cython  # type: ignore[import-untyped]
except ImportError:
    from tilerummy.search import plain as cython

GROUP = 4
ONE = 1


class Layout:
    """Sets as parallel lists, with the fields of their codes (see codes.py)."""

    def __init__(self, sweep: Sweep) -> None:
        self.sweep = sweep
        self.stock = self.sweep.stock
        if not cython.compiled:
            self.colour, self.first, self.length = [0] * 64, [0] * 64, [0] * 64
            self.numbered, self.taken, self.is_kept = [0] * 64, [0] * 64, [False] * 64

    def build(self) -> bool:
        """Lay the sets out. False if a thrifty sweep was wrong to trust in its jokers."""
        self.sets = 0
        for colour in range(4):
            self.opening = self.sets
            for place in range(1, self.stock.top + 1):
                self._lay_runs(colour, place)
        for place in range(1, 14):
            self._lay_groups(place)
        jokers = self.stock.all_jokers
        for index in range(self.sets):
            if not self.numbered[index]:
                return False
            jokers -= self.length[index] - self._numbered_count(index)
        while jokers and self.sweep.choices.is_thrifty:
            if not self._fit_joker():
                return False
            jokers -= 1
        return True

    def value(self) -> int:
        """What the sets count toward an opening."""
        total = 0
        for index in range(self.sets):
            first, length = self.first[index], self.length[index]
            total += first * length
            if self.colour[index] != GROUP:
                total += length * (length - 1) // 2 - (13 if first + length == 15 else 0)
        return total

    def codes(self) -> list[int]:
        return [
            self.colour[i] | self.first[i] << 3 | self.length[i] << 7 | self.numbered[i] << 11
            for i in range(self.sets)
        ]

    def count_into(self, counts: bytearray, table: bytes) -> None:
        """Count the tiles of the sets, less those of `table`."""
        for index in range(self.sets):
            colour, first = self.colour[index], self.first[index]
            for bit in range(4 if colour == GROUP else self.length[index]):
                if self.numbered[index] >> bit & 1:
                    row = bit if colour == GROUP else colour
                    place = first if colour == GROUP else first + bit
                    counts[13 * row + (place - 1) % 13] += 1
            counts[52] += self.length[index] - self._numbered_count(index)
        for index in range(53):
            counts[index] -= table[index]

    def _new_set(self, colour: int, first: int) -> int:
        index = self.sets
        self.sets += 1
        self.colour[index], self.first[index], self.is_kept[index] = colour, first, False
        self.length[index] = self.numbered[index] = self.taken[index] = 0
        return index

    def _numbered_count(self, index: int) -> int:
        count, bits = 0, self.numbered[index]
        while bits:
            count, bits = count + 1, bits & bits - 1
        return count

    def _lay_runs(self, colour: int, place: int) -> None:
        detail = self.sweep.found_runs[4 * (place - 1) + colour]
        kept = self.stock.first_set[place]
        while kept:
            code = self.stock.codes[kept]
            if self.sweep.found_kept >> kept & 1 and code & 7 == colour:
                self._lay_kept_run(code, detail)
            kept = self.stock.next_set[kept]
        numbered, tiles = detail >> 9 & 7, (detail >> 9 & 7) + (detail >> 12)
        starting = max(tiles - self._open_runs(place), 0)
        for _ in range(tiles):
            index = self._neediest(place)
            # A run of jokers alone has the first claim on a numbered tile, and a new run the next.
            if starting and (index < 0 or self.numbered[index]):
                index, starting = self._new_set(colour, place), starting - 1
            if numbered:
                self.numbered[index] |= ONE << self.length[index]
                numbered -= 1
            self.length[index] += 1

    def _lay_kept_run(self, code: int, detail: int) -> None:
        """It joins the neediest open run, unless all of them get a tile or that one is kept too."""
        place, tiles = code >> 3 & 15, (detail >> 9 & 7) + (detail >> 12)
        index = self._neediest(place)
        if self._open_runs(place) <= tiles or self.is_kept[index]:
            index = self._new_set(code & 7, place)
        self.numbered[index] |= code >> 11 << self.length[index]
        self.length[index] += code >> 7 & 15
        self.is_kept[index] = True

    def _open_runs(self, place: int) -> int:
        count = 0
        for index in range(self.opening, self.sets):
            count += self.first[index] + self.length[index] == place
        return count

    def _neediest(self, place: int) -> int:
        best, most = -1, 0
        for index in range(self.opening, self.sets):
            if self.first[index] + self.length[index] == place and self._urgency(index) > most:
                best, most = index, self._urgency(index)
        return best

    def _urgency(self, index: int) -> int:
        """From 3 up, the run cannot end yet."""
        length = self.length[index]
        if not self.numbered[index]:
            return 6 if length > 1 else 5
        if length < 3:
            return 5 - length
        return 1 if self.is_kept[index] else 2

    def _lay_groups(self, place: int) -> None:
        kept = self.stock.first_set[place]
        while kept:
            code, fourth = self.stock.codes[kept], self.sweep.found_fourths[kept]
            if self.sweep.found_kept >> kept & 1 and code & 7 == GROUP:
                index = self._new_set(GROUP, place)
                self.numbered[index] = code >> 11 | fourth & 15
                self.length[index] = (code >> 7 & 15) + (fourth > 0)
            kept = self.stock.next_set[kept]
        found = self.sweep.found_groups[place]
        groups, optional, start = found & 7, found >> 6, self.sets
        if not groups:
            return
        for _ in range(groups):
            self._new_set(GROUP, place)
        for colour in range(4):
            optional -= self.sweep.found_runs[4 * place - 4 + colour] & 7
        # Dealt round the groups colour by colour, no colour meets itself and the sizes stay level.
        dealt = 0
        for colour in range(4):
            detail = self.sweep.found_runs[4 * place - 4 + colour]
            extra = min(min(detail >> 3 & 7, groups) - (detail & 7), optional)
            optional -= extra
            for copy in range((detail & 7) + extra):
                index, dealt = start + dealt % groups, dealt + 1
                self.length[index] += 1
                self.taken[index] |= ONE << colour
                if copy >= detail >> 6 & 7:
                    self.numbered[index] |= ONE << colour
        for extra in range(found >> 3 & 7):
            self.length[start + (dealt + extra) % groups] += 1
        for index in range(start, self.sets):
            if not self.numbered[index]:
                self._borrow_tile(index, start)

    def _borrow_tile(self, index: int, start: int) -> None:
        """Swap a joker of a group of jokers alone for a numbered tile of another group."""
        taken = self.taken[index]
        pinned = (taken & 1) + (taken >> 1 & 1) + (taken >> 2 & 1) + (taken >> 3)
        for other in range(start, self.sets):
            if self._numbered_count(other) > 1:
                for colour in range(4):
                    bit = ONE << colour
                    if self.numbered[other] & bit and (taken & bit or pinned < self.length[index]):
                        self.numbered[other] ^= bit
                        self.numbered[index] = bit
                        return

    def _fit_joker(self) -> bool:
        """Add a spare joker where it counts the most."""
        best, best_place = -1, 0
        for index in range(self.sets):
            first, length = self.first[index], self.length[index]
            if self.colour[index] == GROUP:
                place = first if length == 3 else 0
            else:
                place = first + length if first + length <= 13 else first - 1
                if not place and length < self.stock.top:
                    place = 14
            if place and (best < 0 or place % 14 > best_place % 14):
                best, best_place = index, place
        if best < 0:
            return False
        if best_place < self.first[best]:
            self.first[best] = best_place
            self.numbered[best] <<= 1
        self.length[best] += 1
        return True
