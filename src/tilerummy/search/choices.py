"""The ways in which one colour can serve its runs at one place."""

from tilerummy.search.stock import Stock

try:
    import cython  # type: ignore[import-untyped]
except ImportError:
    from tilerummy.search import plain as cython

WIDTH = 36
"""The most choices of one colour: 0-3 numbered tiles, with 0-2 pinned and 0-2 free jokers."""


class Choices:
    """A choice says how many tiles go to runs. Extending a run is never worse than starting one,
    so the rest follows. Each choice is three integers.

    `after` is the colour's open runs, three bits for each count: those that need two more tiles,
    those that need one, the complete ones, and how many of the first two kinds are only jokers.

    `tally` is added up over the colours, six bits for each count: the tiles left for groups; how
    many of them fit into one, two, ... five groups; free jokers spent; those plus the ones that
    short runs will need; whether a tile passed a complete run by; the tiles that groups must take.

    `detail` has three bits for each of: the tiles that groups must take, the tiles left, the
    pinned jokers among them, the numbered tiles in runs, and the jokers in runs.

    A thrifty search spends a joker only where nothing else will do, and trusts that the spare ones
    will fit somewhere afterwards.
    """

    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self.is_thrifty = True
        if not cython.compiled:
            self.count = [0] * 56
            self.after, self.tally, self.detail = [0] * 2016, [0] * 2016, [0] * 2016

    def collect(self, place: int, runs: int) -> bool:
        """List each colour's choices, and tell whether all have one."""
        for colour in range(4):
            self.place, self.cell = place, 4 * (place - 1) + colour
            self.count[self.cell] = 0
            self._read(colour, runs >> 15 * colour)
            if self.is_thrifty:
                self._collect_thrifty()
            else:
                self._collect_all()
            if not self.count[self.cell]:
                return False
        return True

    def _read(self, colour: int, runs: int) -> None:
        shift = 4 * self.place
        high, pinned = self.stock.high[colour] >> shift, self.stock.pinned[colour] >> shift
        self.high, self.pinned = high & 15, pinned & 15
        self.low = self.stock.low[colour] >> shift & 15
        self.second, self.third = high + pinned >> 4 & 15, high + pinned >> 8 & 15
        self.tails = self.stock.tails[colour] >> shift & 15
        self.need_two, self.need_one, self.complete = runs & 7, runs >> 3 & 7, runs >> 6 & 7
        self.bare_two, self.bare_one = runs >> 9 & 7, runs >> 12 & 7
        # A short run needs no tile if it can join a kept run that begins here.
        heads = self.stock.heads[colour] >> shift & 15
        self.due = max(self.need_two + self.need_one - heads, 0)

    def _collect_thrifty(self) -> None:
        due, have = self.due, self.high + self.pinned
        for tiles in range(have, due - 1, -1):
            pinned = min(tiles, self.pinned)
            self._add(tiles - pinned, pinned, 0)
        # Beyond short runs, a joker may bridge a gap, or begin a run that cannot grow upwards.
        useful = min(due + self.second, self.need_two + self.need_one + self.complete)
        if self.place == self.stock.top - 2:
            useful = due + self.second + self.third
        for jokers in range(max(1, due - have), min(self.stock.jokers, useful) + 1):
            self._add(self.high, self.pinned, jokers)

    def _collect_all(self) -> None:
        for jokers in range(self.stock.jokers + 1):
            for pinned in range(self.pinned, -1, -1):
                for numbered in range(self.high, -1, -1):
                    if numbered + pinned + jokers >= self.due:
                        self._add(numbered, pinned, jokers)

    def _add(self, numbered: int, pinned: int, jokers: int) -> None:
        tiles, short = numbered + pinned + jokers, self.need_two + self.need_one
        served = min(short, max(self.due, tiles - self.complete))
        extended = min(tiles - served, self.complete)
        started, joined = tiles - served - extended, short - served
        # The neediest runs are the ones that join kept runs.
        need_one = max(self.need_two - joined, 0)
        bare = 0
        if not self.is_thrifty:
            old_two = max(self.bare_two - joined, 0)
            old_one = max(self.bare_two + self.bare_one - joined, 0) - old_two
            others = max(joined - self.bare_two - self.bare_one, 0)
            need_one = max(self.need_two - self.bare_two - others, 0) + old_two
            # Numbered tiles go first to runs of jokers alone, which cannot end without one.
            need_one += max(old_one - numbered, 0)
            bare_one = max(old_one + old_two - numbered, 0)
            bare = max(old_one + old_two + started - numbered, 0) - bare_one | bare_one << 3
        complete = served - need_one + extended + self.tails
        room = self.stock.top - self.place
        if (started and room < 2) or (need_one and room < 1):
            return
        short, jokers_left = started + need_one, self.stock.jokers - jokers
        debt = max(short - self.second, 0) + max(started - self.third, 0)
        pinned_left = self.pinned - pinned
        left = self.high - numbered + pinned_left
        if debt > jokers_left or (self.place == 14 and (numbered < self.low or pinned_left)):
            return
        if self.place == 14:
            left = 0
        # Leaving a tile on the rack is pointless while a complete run would take it.
        passed_by = left > 0 and extended < self.complete
        must = left if passed_by else max(self.low - numbered, 0) + pinned_left
        if self.is_thrifty:
            jokers_left = min(jokers_left, short + self.third)
        # Runs that nothing can extend are as good as closed, and fewer states differ.
        complete = min(complete, self.second + jokers_left - short)

        index = WIDTH * self.cell + self.count[self.cell]
        self.count[self.cell] += 1
        self.after[index] = started | need_one << 3 | complete << 6 | bare << 9
        tally = ((must << 6 | passed_by) << 6 | jokers + debt) << 6 | jokers
        for groups in range(5, 0, -1):
            tally = tally << 6 | min(left, groups)
        self.tally[index] = tally << 6 | left
        in_runs = numbered | pinned + jokers << 3
        self.detail[index] = must | left << 3 | pinned_left << 6 | in_runs << 9
