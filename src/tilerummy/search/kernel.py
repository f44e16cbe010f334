"""The kernel's entry points. Counts are 53 bytes, indexed by tile."""

from collections.abc import Sequence

from tilerummy.search.layout import Layout
from tilerummy.search.stock import Stock
from tilerummy.search.sweep import Sweep
from tilerummy.tiles import TILES, Tile

try:
    import cython  # type: ignore[import-untyped]
except ImportError:
    from tilerummy.search import plain as cython

COMPILED: bool = cython.compiled
NO_TILES = bytes(53)
ONE_EACH = bytes([1] * 53)
MOST_VALUE = bytes([*range(1, 14)] * 4 + [13])
"""The most that each tile can count toward an opening."""

LARGEST_MEMO = 1 << 18
BRIEF_WORK = 1024
"""The states expanded before other threads are let in. Doing so at once would slow quick calls."""
ENDLESS = 1 << 60


class Search:
    """One question: the best sets from all of `table` and some of `rack`, including `must`.

    `worth` says what each rack tile gains, and must not differ between colours. With a `minimum`
    the sets must also count that much as an opening. A search shares nothing with any other.
    """

    def __init__(
        self, table: bytes, rack: bytes, must: bytes, worth: bytes, minimum: int, one_high: bool
    ) -> None:
        if len(table) != 53 or len(rack) != 53 or len(must) != 53 or len(worth) != 53:
            raise ValueError("counts must be 53 bytes")
        if not 0 <= minimum < 128:
            raise ValueError("an opening's minimum runs from 0 to 127")
        self.stock = Stock()
        self.stock.fill(table, rack, must, worth, one_high)
        self.sweep = Sweep(self.stock)
        self.layout = Layout(self.sweep)
        self.table, self.minimum, self.cost = table, minimum, 0

    @property
    def work(self) -> int:
        """The states expanded so far."""
        return self.sweep.work

    def constrain(
        self, held: Sequence[int], wished: Sequence[int], pins: Sequence[tuple[int, int]]
    ) -> None:
        """Name table sets that must stay whole, sets for `tidy` to keep, and pinned jokers."""
        self.stock.add_sets(held, wished, pins)

    def solve(self, least: int, settle: bool) -> int:
        """The most that can be gained, or -1 if it is under `least`.

        With `settle`, the first gain found that reaches `least` will do.
        """
        ceiling = self.stock.rack_worth - least
        if ceiling < 0:
            return -1
        self.cost = self._minimise(0, ceiling, settle, ENDLESS)
        if self.cost <= ceiling and not (
            self.layout.build() and self.layout.value() >= self.minimum
        ):
            self.sweep.choices.is_thrifty, self.sweep.need = False, self.minimum
            self.cost = self._minimise(0 if settle else self.cost, ceiling, settle, ENDLESS)
            if self.cost <= ceiling:
                self.layout.build()
        return self.stock.rack_worth - self.cost if self.cost <= ceiling else -1

    def sets(self) -> list[int]:
        """The codes of the sets that were found last."""
        return self.layout.codes()

    def played_counts(self) -> bytes:
        """The rack tiles among the sets that were found last."""
        counts = bytearray(53)
        self.layout.count_into(counts, self.table)
        return bytes(counts)

    def played(self) -> tuple[Tile, ...]:
        counts, tiles = self.played_counts(), []
        for index in range(53):
            for _ in range(counts[index]):
                tiles.append(TILES[index])
        return tuple(tiles)

    def tidy(self, work: int) -> None:
        """Gain as much, and break as few wished sets as `work` more states can find."""
        limit, most = self.sweep.work + work, self.stock.sets
        layout = Layout(self.sweep)
        self.sweep.is_tidying, self.sweep.spare = True, self.cost
        while self._minimise(0, most, False, limit) <= most:
            if layout.build():
                self.layout = layout
                return
            self.sweep.choices.is_thrifty = False

    def _minimise(self, floor: int, ceiling: int, settle: bool, limit: int) -> int:
        """The least cost found within the work limit. Above `ceiling` there was none."""
        best, budget = ceiling + 1, ceiling if settle else floor
        while floor < best:
            cost = self._try(budget, limit)
            if cost <= budget:
                best = cost
                if settle:
                    break
            elif self.sweep.work > limit:
                break
            else:
                floor = cost
            budget = (floor + best - 1) // 2
        return best

    def _try(self, budget: int, limit: int) -> int:
        """Sweep within a budget, and again with a larger memo whenever this one fills up."""
        while True:
            entries = self.sweep.memo.entries
            is_largest = entries >= LARGEST_MEMO
            self.sweep.work_limit = limit if is_largest else min(limit, entries)
            if self.sweep.work_limit <= BRIEF_WORK:
                cost = self.sweep.start(0, budget)
            else:
                with cython.nogil:
                    cost = self.sweep.start(0, budget)
            if cost <= budget or not self.sweep.work_limit < self.sweep.work <= limit:
                return cost
            self.sweep.memo = self.sweep.memo.grown()


def most_placed(table: bytes, rack: bytes, minimum: int = 0, one_high: bool = False) -> int:
    """The most rack tiles that can join a freely rearranged table; -1 if no sets hold the table.

    For an opening, pass `NO_TILES` and its `minimum`.
    """
    search = Search(table, rack, NO_TILES, ONE_EACH, minimum, one_high)
    return max(search.solve(1, False), 0) if minimum else search.solve(0, False)


def all_placed(table: bytes, rack: bytes, spare: int = 0, one_high: bool = False) -> bool:
    """Whether all of the rack, bar at most `spare` tiles, can join the table."""
    search = Search(table, rack, NO_TILES, ONE_EACH, 0, one_high)
    return search.solve(max(search.stock.rack_worth - spare, 0), True) >= 0


def placed_counts(table: bytes, rack: bytes, minimum: int = 0, one_high: bool = False) -> bytes:
    """The rack tiles of one play that places the most."""
    search = Search(table, rack, NO_TILES, ONE_EACH, minimum, one_high)
    return search.played_counts() if search.solve(1, False) > 0 else NO_TILES


def can_open(counts: bytes, minimum: int, one_high: bool) -> bool:
    """Whether some of these tiles make one or more sets worth `minimum`."""
    search = Search(NO_TILES, counts, NO_TILES, MOST_VALUE, minimum, one_high)
    return search.solve(max(minimum, 1), True) > 0
