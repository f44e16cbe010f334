"""The search itself: a depth-first sweep over the places, within a budget."""

from tilerummy.search import plain as cython
from tilerummy.search.choices import Choices, cell_of
from tilerummy.search.least_costs import NEVER, LeastCosts
from tilerummy.search.memo import Memo
from tilerummy.search.packed import (
    ANY_HIGH_ONES,
    GROUP,
    MOST_GROUPS,
    bounds_lower,
    bounds_upper,
    code_colour,
    code_length,
    code_numbered,
    count_at,
    has_bit,
    high_one_of,
    pack_bounds,
    pack_context,
    pack_runs,
    row_of,
    split_in_runs,
    split_pinned_left,
    split_to_group,
    tally_fitting,
    tally_left,
    tally_reserved,
    tally_skipped,
    tally_spent,
    tally_to_group,
    with_more_reserved,
    with_runs,
)
from tilerummy.search.unplaced import Unplaced

SMALLEST_MEMO = 256
LOOK_AHEAD_AFTER = 400
"""The states to expand before it pays to look for obstacles ahead."""
EARLY_LOOK_AHEAD_AFTER = 100
DELAY_FOR_EACH_JOKER = 150
"""The same with short cuts, where looking ahead raises `least`. Free jokers make it dearer."""
BRIEF_WORK = 2500
"""A sweep with a higher work limit lets other threads in. That would slow a quick call."""
IDLE_CHOICES: list[Choices] = []
"""Each search borrows one, so that threads never share it."""
NO_FOURTH = -1
JOKER_FOURTH = 4
"""What a kept group of three took as its fourth tile, if not a numbered one of colour 0 to 3."""


class Sweep:
    """Every method that takes a `budget` returns the cost of a way to finish that is within it,
    or else a lower bound that is above it. A way that is found is recorded as the calls unwind.

    The cost is the worth of the rack tiles left over. When tidying it is the number of wished
    sets broken, while the worth left over may not pass `spare`.

    At each place the calls go `_enter`, `_keep_sets`, `_begin_picking`, `_pick_runs`,
    `_pick_groups_...` and `_advance`.
    """

    def __init__(self, unplaced: Unplaced) -> None:
        self.unplaced, self.least, self.memo = unplaced, LeastCosts(), Memo(SMALLEST_MEMO)
        self.takes_short_cuts = True  # If not, `least` stays at 0.
        self.saves_jokers = True
        self.is_tidying = False
        self.is_looking_ahead = False  # If so, only a bound is wanted, and no way is recorded.
        self.spare = 0
        self.shortfall = 0  # What the sets have yet to count toward an opening.
        self.high_ones = 0  # The 1s that follow 13, as the context in packed.py holds them.
        self.work = self.work_limit = 0  # In states expanded.
        self.found_kept = 0  # A bit for each set.
        if not cython.compiled:
            self.splits = [0] * 56  # By cell, on the way that is being tried.
            self.found_splits = [0] * 56
            self.found_groups = [0] * 15  # By place: the new groups, their tiles and free jokers.
            self.found_group_tiles, self.found_group_jokers = [0] * 15, [0] * 15
            self.found_fourths = [0] * 54  # By set.

    def borrow_choices(self) -> None:
        try:
            self.choices = IDLE_CHOICES.pop()
        except IndexError:
            self.choices = Choices()

    def return_choices(self) -> None:
        IDLE_CHOICES.append(self.choices)

    def run(self, budget: int) -> int:
        """Sweep once with the borrowed choices, within the budget and `work_limit`."""
        self.choices.make_room()
        if self.work_limit <= BRIEF_WORK:
            return self._start(0, budget)
        with cython.nogil:
            return self._start(0, budget)

    def _start(self, colour: int, budget: int) -> int:
        """Settle how many 1s follow 13, in each colour from this one on, and then sweep."""
        if colour == 4 or self.unplaced.last_place == 13:
            return self._enter(1, 0, budget)
        bound = self._start(colour + 1, budget)
        if bound <= budget or not count_at(self.unplaced.may[colour], 1):
            return bound
        have = self.unplaced.may[colour] + self.unplaced.pinned[colour]
        jokers = self.unplaced.jokers
        if self.saves_jokers:
            # A joker is worth spending as the 13 only to link the 1 to a 12 or, with a second
            # joker, to a 10 or an 11. Otherwise the same tiles make the run 1, 2, 3.
            linked = count_at(have, 10) + count_at(have, 11) if jokers > 1 else 0
            jokers = min(jokers, linked + count_at(have, 12))
        if count_at(have, 14) >= count_at(have, 13) + jokers:
            return bound
        was_must = self.unplaced.move_one_high(colour)
        self.high_ones += high_one_of(colour)
        bound = min(bound, self._start(colour, budget))
        self.high_ones -= high_one_of(colour)
        self.unplaced.move_one_back(colour, was_must)
        return bound

    def _enter(self, place: int, runs: int, budget: int) -> int:
        """Answer from the memo, or expand the state and remember what that showed."""
        if place > self.unplaced.last_place:
            return self._finish(budget)
        least = self.least.at(place, self.unplaced.jokers)
        if least > budget:
            return least
        kept = self.unplaced.kept & self.unplaced.crossing[place]
        context = pack_context(
            self.is_tidying,
            self.saves_jokers,
            place,
            self.unplaced.jokers,
            self.shortfall,
            self.high_ones,
            self.spare,
        )
        slot = self.memo.slot(runs, context, kept)
        bounds = self.memo.bounds(slot, runs, context, kept)
        lower = bounds_lower(bounds)
        if lower > budget:
            return lower
        upper = bounds_upper(bounds)
        if self.is_looking_ahead and upper <= budget:
            return upper
        self.work += 1
        if self.work > self.work_limit:
            return NEVER
        cost = 0
        if self.work > self._look_ahead_after() and place > 1:
            cost = self._look_ahead(place, runs, budget)
        if cost <= budget:
            cost = self._keep_sets(place, self.unplaced.first_set[place], runs, budget)
        if cost <= budget:
            upper = min(cost, upper)
        elif self.work <= self.work_limit:
            lower = cost
        self.memo.store(slot, runs, context, kept, pack_bounds(lower, upper))
        return cost

    def _look_ahead_after(self) -> int:
        if not self.takes_short_cuts:
            return LOOK_AHEAD_AFTER
        return EARLY_LOOK_AHEAD_AFTER + DELAY_FOR_EACH_JOKER * self.unplaced.jokers

    def _look_ahead(self, place: int, runs: int, budget: int) -> int:
        """Search from states that are at least as good as this one. What fails there fails here.

        Many states share them, so an obstacle at a high place is met once and then remembered.
        """
        was_looking_ahead, self.is_looking_ahead = self.is_looking_ahead, True
        cost = 0
        ones_are_settled = self.unplaced.last_place == 14 and self.high_ones != ANY_HIGH_ONES
        if ones_are_settled:
            high_ones, committed = self.high_ones, self.unplaced.allow_any_high_ones()
            self.high_ones = ANY_HIGH_ONES
            cost = self._enter(place, runs, budget)
            self.high_ones = high_ones
            self.unplaced.restore_high_ones(committed)
        if cost <= budget:
            best = self._best_runs(place)
            cost = 0 if runs == best else self._enter(place, best, budget)
            # Where no 1 is settled and no joker has to be placed, no state here could do better.
            is_failure = cost > budget and self.work <= self.work_limit
            if is_failure and self.takes_short_cuts and self.saves_jokers and not ones_are_settled:
                self.least.raise_to(place, self.unplaced.jokers, cost)
        self.is_looking_ahead = was_looking_ahead
        return cost

    def _best_runs(self, place: int) -> int:
        """No run needs a tile, and each tile here has a complete run that would take it."""
        best = 0
        for colour in range(4):
            have = count_at(self.unplaced.may[colour] + self.unplaced.pinned[colour], place)
            complete = min(have + self.unplaced.jokers, 7)
            best = with_runs(best, colour, pack_runs(0, 0, complete, 0, 0))
        return best

    def _finish(self, budget: int) -> int:
        jokers = 0 if self.saves_jokers else self.unplaced.jokers
        cost = jokers * self.unplaced.joker_worth
        if self.shortfall or jokers > self.unplaced.optional_jokers:
            return NEVER
        if self.is_tidying:
            cost = NEVER if cost > self.spare else 0
        if cost <= budget and not self.is_looking_ahead:
            self.found_kept = self.unplaced.kept
        return cost

    def _keep_sets(self, place: int, index: int, runs: int, budget: int) -> int:
        """Keep or break the sets that begin at this place, from `index` on."""
        if not index:
            return self._begin_picking(place, runs, budget)
        following = self.unplaced.next_set[index]
        is_held = has_bit(self.unplaced.held, index)
        if not is_held and not self.is_tidying:
            return self._keep_sets(place, following, runs, budget)
        bound = NEVER
        if self.unplaced.keep(index):
            bound = self._grow_group(place, index, runs, budget)
            self.unplaced.put_back(index)
        if bound <= budget or is_held:
            return bound
        return min(bound, 1 + self._keep_sets(place, following, runs, budget - 1) if budget else 1)

    def _grow_group(self, place: int, index: int, runs: int, budget: int) -> int:
        """Go on past a kept set. A group of three may take a fourth tile: a colour, or a joker."""
        code, following = self.unplaced.codes[index], self.unplaced.next_set[index]
        bound, fourth, tile = NEVER, NO_FOURTH, row_of(1, place)
        if code_colour(code) == GROUP and code_length(code) == 3:
            for colour in range(4):
                if has_bit(code_numbered(code), colour):
                    continue
                if self.unplaced.set_pins[4 * index + colour]:
                    continue
                may, must = self.unplaced.may[colour], self.unplaced.must[colour]
                pinned = self.unplaced.pinned[colour]
                if count_at(pinned, place):
                    self.unplaced.pinned[colour] = pinned - tile
                    fourth = JOKER_FOURTH
                elif count_at(may, place):
                    self.unplaced.may[colour] = may - tile
                    self.unplaced.must[colour] = must - tile if count_at(must, place) else must
                    fourth = colour
                else:
                    continue
                bound = min(bound, self._keep_sets(place, following, runs, budget))
                self.unplaced.may[colour], self.unplaced.must[colour] = may, must
                self.unplaced.pinned[colour] = pinned
                if bound <= budget:
                    break
            if bound > budget and self.unplaced.jokers and not self.saves_jokers:
                self.unplaced.jokers -= 1
                fourth = JOKER_FOURTH
                bound = min(bound, self._keep_sets(place, following, runs, budget))
                self.unplaced.jokers += 1
        if bound > budget:
            fourth = NO_FOURTH
            bound = min(bound, self._keep_sets(place, following, runs, budget))
        if bound <= budget and not self.is_looking_ahead:
            self.found_fourths[index] = fourth
        return bound

    def _begin_picking(self, place: int, runs: int, budget: int) -> int:
        """Collect the choices, and reserve the jokers that higher places cannot do without."""
        if not self.choices.collect(self.unplaced, self.saves_jokers, place, runs):
            return NEVER
        # The jokers that a choice spends or reserves are all gone three places on.
        bound, needed = NEVER, 0
        while needed <= self.unplaced.jokers and self.least.at(place + 3, needed) > budget:
            bound, needed = self.least.at(place + 3, needed), needed + 1
        tally = with_more_reserved(self.choices.best_case, needed)
        return min(bound, self._pick_runs(place, 0, 0, tally, 0, budget))

    def _pick_runs(
        self, place: int, colour: int, runs: int, tally: int, groups: int, budget: int
    ) -> int:
        """Make a choice for each colour from this one on.

        The colours before it leave these `runs`, and need at least `groups`. `tally` adds their
        tallies to the best cases of the rest, so a way that is sure to lack jokers shows early.
        """
        bound, cell = NEVER, cell_of(place, colour)
        others = tally - self.choices.best[cell]
        for index in range(self.choices.begin[cell], self.choices.end[cell]):
            total, split = others + self.choices.tally[index], self.choices.split[index]
            fewest = max(groups, split_to_group(split))
            in_groups = max(3 * fewest - tally_fitting(total, fewest), 0)
            if tally_reserved(total) + in_groups > self.unplaced.jokers:
                continue
            after = with_runs(runs, colour, self.choices.runs_after[index])
            self.splits[cell] = split
            if colour < 3:
                cost = self._pick_runs(place, colour + 1, after, total, fewest, budget)
            elif self.saves_jokers:
                cost = self._pick_groups_saving_jokers(place, after, total, fewest, budget)
            else:
                cost = self._pick_groups_freely(place, after, total, fewest, budget)
            if cost <= budget:
                if not self.is_looking_ahead:
                    self.found_splits[cell] = split
                return cost
            bound = min(bound, cost)
        return bound

    def _pick_groups_saving_jokers(
        self, place: int, runs: int, tally: int, fewest: int, budget: int
    ) -> int:
        """Tiles make k groups exactly when no colour has more than k, and there are 3k to 4k."""
        bound, free = NEVER, self.unplaced.jokers - tally_reserved(tally)
        for groups in range(fewest, MOST_GROUPS + 1):
            tiles = tally_fitting(tally, groups)
            jokers = max(3 * groups - tiles, 0)
            if jokers > free:
                break
            # Skip this number if one more group needs no joker either, or if a group's fourth
            # tile could have gone on a complete run. Another choice is then at least as good.
            more_are_free = tally_fitting(tally, groups + 1) >= 3 * (groups + 1)
            if not more_are_free and not (tiles > 3 * groups and tally_skipped(tally)):
                bound = min(bound, self._advance(place, runs, tally, groups, tiles, jokers, budget))
            if bound <= budget or tiles == tally_left(tally):
                break
        return bound

    def _pick_groups_freely(
        self, place: int, runs: int, tally: int, fewest: int, budget: int
    ) -> int:
        """Try every number of groups and of jokers in them, and count them toward an opening."""
        bound, shortfall, pinned, in_runs = NEVER, self.shortfall, 0, 0
        free, number = self.unplaced.jokers - tally_reserved(tally), place if place < 14 else 1
        for cell in range(cell_of(place, 0), cell_of(place + 1, 0)):
            pinned += split_pinned_left(self.splits[cell])
            in_runs += split_in_runs(self.splits[cell])
        for groups in range(fewest, min(tally_left(tally), MOST_GROUPS) + 1):
            fitting = tally_fitting(tally, groups)
            for jokers in range(max(3 * groups - fitting, 0), min(free, 3 * groups) + 1):
                tiles = min(fitting, 4 * groups - jokers)
                # Each group needs a numbered tile.
                if tiles < tally_to_group(tally) or tiles - pinned < groups:
                    break
                self.shortfall = max(shortfall - (in_runs + tiles + jokers) * number, 0)
                bound = min(bound, self._advance(place, runs, tally, groups, tiles, jokers, budget))
                self.shortfall = shortfall
                if bound <= budget:
                    return bound
        return bound

    def _advance(
        self, place: int, runs: int, tally: int, groups: int, tiles: int, jokers: int, budget: int
    ) -> int:
        """With `tiles` and `jokers` in the groups, pay for what is left over, and go on."""
        lost = (tally_left(tally) - tiles) * self.unplaced.worth[place]
        if lost > (self.spare if self.is_tidying else budget):
            return NEVER if self.is_tidying else lost
        spent = jokers + tally_spent(tally)
        self.unplaced.jokers -= spent
        if self.is_tidying:
            self.spare -= lost
            cost = self._enter(place + 1, runs, budget)
            self.spare += lost
        else:
            cost = lost + self._enter(place + 1, runs, budget - lost)
        self.unplaced.jokers += spent
        if cost <= budget and not self.is_looking_ahead:
            self.found_groups[place] = groups
            self.found_group_tiles[place], self.found_group_jokers[place] = tiles, jokers
        return cost
