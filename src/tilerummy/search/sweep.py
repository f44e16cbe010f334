"""The search itself: a depth-first sweep over the numbers, within a budget."""

from tilerummy.search.choices import Choices
from tilerummy.search.memo import Memo
from tilerummy.search.stock import Stock

try:
    import cython  # type: ignore[import-untyped]
except ImportError:
    from tilerummy.search import plain as cython

NEVER = 1 << 16
"""The cost of what cannot be done."""
GROUP = 4
WIDTH = 36
ONE = 1
ANY_ONES = 256
SMALLEST_MEMO = 256
PATIENCE = 400
"""The states to expand before it pays to look for obstacles ahead."""


class Sweep:
    """Every method that takes a `budget` returns the cost of a way to finish that is within it,
    or else a lower bound that is above it. A way that is found is recorded as the calls unwind.

    The cost is the worth of the rack tiles left over. When tidying it is the number of wished
    sets broken, while the worth left over may not pass `spare`.

    `runs` holds each colour's open runs in 15 bits, as `Choices.after` describes.
    """

    def __init__(self, stock: Stock) -> None:
        self.stock, self.choices, self.memo = stock, Choices(stock), Memo(SMALLEST_MEMO)
        self.is_tidying = self.is_scouting = False
        self.spare = self.need = self.raised = self.work = self.work_limit = self.found_kept = 0
        if not cython.compiled:
            self.picked, self.found_runs = [0] * 56, [0] * 56
            self.found_groups, self.found_fourths = [0] * 15, [0] * 54

    def start(self, colour: int, budget: int) -> int:
        """Settle how many 1s of each colour follow 13, and then sweep."""
        if colour == 4 or self.stock.top == 13:
            return self._enter(1, 0, budget)
        bound = self.start(colour + 1, budget)
        if bound <= budget or not self.stock.high[colour] & 0xF0:
            return bound
        have = self.stock.high[colour] + self.stock.pinned[colour]
        jokers = self.stock.jokers
        if self.choices.is_thrifty:
            # Without a 10, 11 or 12 to lead up to it, a 1 and two jokers may as well lie low.
            leading = (have >> 40 & 15) + (have >> 44 & 15) if jokers > 1 else 0
            jokers = min(jokers, leading + (have >> 48 & 15))
        if have >> 56 >= (have >> 52 & 15) + jokers:
            return bound
        was_due = self.stock.raise_one(colour)
        self.raised += ONE << 2 * colour
        bound = min(bound, self.start(colour, budget))
        self.raised -= ONE << 2 * colour
        self.stock.lower_one(colour, was_due)
        return bound

    def _enter(self, place: int, runs: int, budget: int) -> int:
        if place > self.stock.top:
            return self._finish(budget)
        kept = self.stock.kept & self.stock.crossing[place] if self.is_tidying else 0
        rest = (self.spare << 9 | self.raised) << 7 | self.need
        rest = ((rest << 3 | self.stock.jokers) << 4 | place) << 1 | self.choices.is_thrifty
        rest = rest << 1 | self.is_tidying
        bounds: int = self.memo.words[self.memo.find(runs, kept, rest)]
        lower, upper = bounds & 0x7FFFFFFF, bounds >> 32
        if lower > budget:
            return lower
        if self.is_scouting and upper <= budget:
            return upper
        self.work += 1
        if self.work > self.work_limit:
            return NEVER
        cost = 0
        if self.work > PATIENCE and place > 1:
            was_scouting, self.is_scouting = self.is_scouting, True
            if self.stock.top == 14 and self.raised != ANY_ONES:
                cost = self._scout_any_ones(place, runs, budget)
            if cost <= budget:
                cost = self._scout(place, runs, budget)
            self.is_scouting = was_scouting
        if cost <= budget:
            cost = self._keep_sets(place, self.stock.first_set[place], runs, budget)
        if cost <= budget:
            upper = min(cost, upper)
        elif self.work <= self.work_limit:
            lower = cost
        self.memo.words[self.memo.find(runs, kept, rest)] = upper << 32 | lower
        return cost

    def _scout(self, place: int, runs: int, budget: int) -> int:
        """Search from the best of all states at this place. What fails there fails from any, so
        an obstacle among the high numbers is met once, not once for each way of getting there."""
        best = 0
        for colour in range(4):
            have = self.stock.high[colour] + self.stock.pinned[colour] >> 4 * place
            best |= min((have & 15) + self.stock.jokers, 7) * ONE << 15 * colour + 6
        return 0 if runs == best else self._enter(place, best, budget)

    def _scout_any_ones(self, place: int, runs: int, budget: int) -> int:
        """Search as if any 1s could follow 13, for a bound that holds whichever were chosen."""
        raised, ones = self.raised, self.stock.offer_ones()
        self.raised = ANY_ONES
        cost = self._enter(place, runs, budget)
        self.raised = raised
        self.stock.withdraw_ones(ones)
        return cost

    def _finish(self, budget: int) -> int:
        jokers = 0 if self.choices.is_thrifty else self.stock.jokers
        cost = jokers * self.stock.joker_worth
        if self.need or jokers > self.stock.optional_jokers:
            return NEVER
        if self.is_tidying:
            cost = NEVER if cost > self.spare else 0
        if cost <= budget and not self.is_scouting:
            self.found_kept = self.stock.kept
        return cost

    def _keep_sets(self, place: int, index: int, runs: int, budget: int) -> int:
        """Keep or break the sets that begin at this place, from `index` on."""
        if not index:
            if not self.choices.collect(place, runs):
                return NEVER
            return self._pick_runs(place, 0, 0, 0, 0, budget)
        following = self.stock.next_set[index]
        is_held = self.stock.held >> index & 1
        if not is_held and not self.is_tidying:
            return self._keep_sets(place, following, runs, budget)
        bound = NEVER
        if self.stock.keep(index):
            bound = self._grow_group(place, index, runs, budget)
            self.stock.put_back(index)
        if bound <= budget or is_held:
            return bound
        return min(bound, 1 + self._keep_sets(place, following, runs, budget - 1) if budget else 1)

    def _grow_group(self, place: int, index: int, runs: int, budget: int) -> int:
        """Go on past a kept set. A group of three may take a fourth tile: a colour, or a joker."""
        code, following = self.stock.codes[index], self.stock.next_set[index]
        bound, fourth, cell = NEVER, 0, ONE << 4 * place
        if code & 7 == GROUP and code >> 7 & 15 == 3:
            for colour in range(4):
                if code >> 11 + colour & 1 or self.stock.set_pins[4 * index + colour]:
                    continue
                high, low = self.stock.high[colour], self.stock.low[colour]
                pinned = self.stock.pinned[colour]
                if pinned & 15 * cell:
                    self.stock.pinned[colour] = pinned - cell
                    fourth = 16
                elif high & 15 * cell:
                    self.stock.high[colour] = high - cell
                    self.stock.low[colour] = low - cell if low & 15 * cell else low
                    fourth = ONE << colour
                else:
                    continue
                bound = min(bound, self._keep_sets(place, following, runs, budget))
                self.stock.high[colour], self.stock.low[colour] = high, low
                self.stock.pinned[colour] = pinned
                if bound <= budget:
                    break
            if bound > budget and self.stock.jokers and not self.choices.is_thrifty:
                self.stock.jokers -= 1
                bound, fourth = min(bound, self._keep_sets(place, following, runs, budget)), 16
                self.stock.jokers += 1
        if bound > budget:
            bound, fourth = min(bound, self._keep_sets(place, following, runs, budget)), 0
        if bound <= budget and not self.is_scouting:
            self.found_fourths[index] = fourth
        return bound

    def _pick_runs(
        self, place: int, colour: int, runs: int, tally: int, groups: int, budget: int
    ) -> int:
        """Make a choice for each colour. Those so far call for at least this many `groups`."""
        bound, cell = NEVER, 4 * (place - 1) + colour
        for index in range(WIDTH * cell, WIDTH * cell + self.choices.count[cell]):
            total = tally + self.choices.tally[index]
            if total >> 42 & 63 > self.stock.jokers:
                continue
            after = runs | ONE * self.choices.after[index] << 15 * colour
            detail = self.picked[cell] = self.choices.detail[index]
            fewest = max(groups, detail & 7)
            if colour < 3:
                cost = self._pick_runs(place, colour + 1, after, total, fewest, budget)
            elif self.choices.is_thrifty:
                cost = self._pick_thrifty_groups(place, after, total, fewest, budget)
            else:
                cost = self._pick_any_groups(place, after, total, fewest, budget)
            if cost <= budget:
                if not self.is_scouting:
                    self.found_runs[cell] = detail
                return cost
            bound = min(bound, cost)
        return bound

    def _pick_thrifty_groups(
        self, place: int, runs: int, tally: int, fewest: int, budget: int
    ) -> int:
        """Tiles make k groups exactly when no colour has more than k, and there are 3k to 4k."""
        bound, free = NEVER, self.stock.jokers - (tally >> 42 & 63)
        for groups in range(fewest, 6):
            tiles = tally >> 6 * groups & 63 if groups else 0
            jokers = max(3 * groups - tiles, 0)
            if jokers > free:
                break
            more = tally >> 6 * groups + 6 & 63 if groups < 5 else 0
            # One more group may come free, and a fourth tile is better off on a complete run.
            if more < 3 * groups + 3 and not (tally >> 48 & 63 and tiles > 3 * groups):
                bound = min(bound, self._advance(place, runs, tally, groups, tiles, jokers, budget))
            if bound <= budget or tiles == tally & 63:
                break
        return bound

    def _pick_any_groups(self, place: int, runs: int, tally: int, fewest: int, budget: int) -> int:
        bound, need, pinned, in_runs = NEVER, self.need, 0, 0
        for cell in range(4 * place - 4, 4 * place):
            pinned += self.picked[cell] >> 6 & 7
            in_runs += (self.picked[cell] >> 9 & 7) + (self.picked[cell] >> 12)
        for groups in range(fewest, min(tally & 63, 5) + 1):
            fitting = tally >> 6 * groups & 63 if groups else 0
            free = self.stock.jokers - (tally >> 42 & 63)
            for jokers in range(max(3 * groups - fitting, 0), min(free, 3 * groups) + 1):
                tiles = min(fitting, 4 * groups - jokers)
                if tiles < tally >> 54 or tiles - pinned < groups:
                    break
                self.need = max(need - (in_runs + tiles + jokers) * (place if place < 14 else 1), 0)
                bound = min(bound, self._advance(place, runs, tally, groups, tiles, jokers, budget))
                self.need = need
                if bound <= budget:
                    return bound
        return bound

    def _advance(
        self, place: int, runs: int, tally: int, groups: int, tiles: int, jokers: int, budget: int
    ) -> int:
        """Pay for the tiles left over at this place, and go on to the next."""
        lost, spent = ((tally & 63) - tiles) * self.stock.worth[place], jokers + (tally >> 36 & 63)
        if lost > (self.spare if self.is_tidying else budget):
            return NEVER if self.is_tidying else lost
        self.stock.jokers -= spent
        if self.is_tidying:
            self.spare -= lost
            cost = self._enter(place + 1, runs, budget)
            self.spare += lost
        else:
            cost = lost + self._enter(place + 1, runs, budget - lost)
        self.stock.jokers += spent
        if cost <= budget and not self.is_scouting:
            self.found_groups[place] = groups | jokers << 3 | tiles << 6
        return cost
