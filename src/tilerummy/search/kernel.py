"""The kernel's entry points. Counts are 53 bytes, indexed by tile.

Import from here: setup.py compiles the other files into this module, and they are slow alone.
"""

from collections.abc import Sequence

from tilerummy.search import plain as cython
from tilerummy.search.builder import SetBuilder
from tilerummy.search.codes import coded_set, set_code
from tilerummy.search.matching import in_old_order, whole_homes
from tilerummy.search.stranded import Stranded
from tilerummy.search.sweep import Sweep
from tilerummy.search.unplaced import Unplaced
from tilerummy.tiles import TILES, Tile

__all__ = [
    "COMPILED",
    "NO_TILES",
    "ONE_EACH",
    "Search",
    "all_placed",
    "can_open",
    "coded_set",
    "in_old_order",
    "most_placed",
    "placed_counts",
    "set_code",
    "whole_homes",
]

COMPILED: bool = cython.compiled
NO_TILES = bytes(53)
ONE_EACH = bytes([1] * 53)
MOST_VALUE = bytes([*range(1, 14)] * 4 + [13])
"""The most that each tile can count toward an opening."""

LARGEST_MEMO = 1 << 18
ENDLESS = 1 << 60


class Search:
    """One question: the best sets from all of `table` and some of `rack`, including `must`.

    `worth` says what each rack tile gains, and must not differ between colours. With a `minimum`
    the sets must also count that much as an opening. Searches may run side by side.

    A search that is never constrained takes short cuts, which change its `work` but not its answer:
    it keeps least costs, and looks ahead and grows its memo early. Tidying stops after a number of
    states, so there they could change which table is found. Call `constrain` before `solve`.
    """

    def __init__(
        self, table: bytes, rack: bytes, must: bytes, worth: bytes, minimum: int, one_high: bool
    ) -> None:
        if len(table) != 53 or len(rack) != 53 or len(must) != 53 or len(worth) != 53:
            raise ValueError("counts must be 53 bytes")
        if not 0 <= minimum < 128:
            raise ValueError("an opening's minimum runs from 0 to 127")
        self.unplaced = Unplaced()
        self.unplaced.fill(table, rack, must, worth, one_high)
        self.sweep = Sweep(self.unplaced)
        self.builder = SetBuilder(self.sweep)
        self.table, self.minimum, self.cost = table, minimum, 0

    @property
    def work(self) -> int:
        """The states expanded so far."""
        return self.sweep.work

    def constrain(
        self, held: Sequence[int], wished: Sequence[int], pins: Sequence[tuple[int, int]]
    ) -> None:
        """Name the sets that must stay whole, those that `tidy` should keep, and pinned jokers.

        Sets are codes. A pin is the colour and the place that a joker has to stand for.
        """
        self.unplaced.add_sets(held, wished, pins)
        self.sweep.takes_short_cuts = False

    def solve(self, at_least: int, any_gain: bool = False) -> int:
        """The most that can be gained, or -1 if it is under `at_least`.

        With `any_gain`, the first gain found that reaches `at_least` will do.
        """
        ceiling = self.unplaced.rack_worth - at_least
        if ceiling < 0:
            return -1
        if self.sweep.takes_short_cuts:
            Stranded(self.unplaced).bound(self.sweep.least)
        self.cost = self._minimise(0, ceiling, any_gain, ENDLESS)
        if self.cost <= ceiling and not (
            self.builder.build() and self.builder.value() >= self.minimum
        ):
            # Saving jokers gave no valid sets, or too low an opening. Try them everywhere.
            self.sweep.saves_jokers, self.sweep.shortfall = False, self.minimum
            self.cost = self._minimise(0 if any_gain else self.cost, ceiling, any_gain, ENDLESS)
            if self.cost <= ceiling:
                self.builder.build()
        return self.unplaced.rack_worth - self.cost if self.cost <= ceiling else -1

    def sets(self) -> list[int]:
        """The codes of the sets that were found last."""
        return [self.builder.code(index) for index in range(self.builder.sets)]

    def played_counts(self) -> bytes:
        """The rack tiles among the sets that were found last."""
        counts = bytearray(53)
        self.builder.count_into(counts, self.table)
        return bytes(counts)

    def played(self) -> tuple[Tile, ...]:
        counts, tiles = self.played_counts(), []
        for index in range(53):
            for _ in range(counts[index]):
                tiles.append(TILES[index])
        return tuple(tiles)

    def tidy(self, work: int) -> None:
        """Gain as much, and break as few wished sets as `work` more states can find."""
        limit, most = self.sweep.work + work, self.unplaced.sets
        builder = SetBuilder(self.sweep)
        self.sweep.is_tidying, self.sweep.spare = True, self.cost
        while self._minimise(0, most, False, limit) <= most:
            if builder.build():
                self.builder = builder
                return
            self.sweep.saves_jokers = False

    def _minimise(self, floor: int, ceiling: int, any_cost: bool, limit: int) -> int:
        """The least cost found within the work `limit`, or more than `ceiling` if none was.

        It tries `floor` as the budget, and then bisects.
        """
        best, budget = ceiling + 1, ceiling if any_cost else floor
        self.sweep.borrow_choices()
        while floor < best:
            cost = self._try(budget, limit)
            if cost <= budget:
                best = cost
                if any_cost:
                    break
            elif self.sweep.work > limit:
                break
            else:
                floor = cost
            budget = (floor + best - 1) // 2
        self.sweep.return_choices()
        return best

    def _try(self, budget: int, limit: int) -> int:
        """Sweep within a budget, and again with a larger memo whenever this one fills up."""
        while True:
            entries = self.sweep.memo.entries
            is_largest = entries >= LARGEST_MEMO
            states = entries // 2 if self.sweep.takes_short_cuts else entries
            self.sweep.work_limit = limit if is_largest else min(limit, states)
            cost = self.sweep.run(budget)
            if cost <= budget or not self.sweep.work_limit < self.sweep.work <= limit:
                return cost
            self.sweep.memo = self.sweep.memo.grown()


def most_placed(table: bytes, rack: bytes, minimum: int = 0, one_high: bool = False) -> int:
    """The most rack tiles that can join a freely rearranged table; -1 if no sets hold the table.

    For an opening, pass `NO_TILES` and its `minimum`.
    """
    search = Search(table, rack, NO_TILES, ONE_EACH, minimum, one_high)
    return max(search.solve(at_least=1), 0) if minimum else search.solve(at_least=0)


def all_placed(table: bytes, rack: bytes, spare: int = 0, one_high: bool = False) -> bool:
    """Whether all of the rack, bar at most `spare` tiles, can join the table."""
    search = Search(table, rack, NO_TILES, ONE_EACH, 0, one_high)
    return search.solve(at_least=max(search.unplaced.rack_worth - spare, 0), any_gain=True) >= 0


def placed_counts(table: bytes, rack: bytes, minimum: int = 0, one_high: bool = False) -> bytes:
    """The rack tiles of one play that places the most."""
    search = Search(table, rack, NO_TILES, ONE_EACH, minimum, one_high)
    return search.played_counts() if search.solve(at_least=1) > 0 else NO_TILES


def can_open(counts: bytes, minimum: int, one_high: bool) -> bool:
    """Whether some of these tiles make one or more sets worth `minimum`."""
    search = Search(NO_TILES, counts, NO_TILES, MOST_VALUE, minimum, one_high)
    return search.solve(at_least=max(minimum, 1), any_gain=True) > 0
