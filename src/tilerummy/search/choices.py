"""The ways in which one colour can serve its runs at one place."""

from tilerummy.search import plain as cython
from tilerummy.search.packed import (
    HASH_FACTOR,
    MOST_GROUPS,
    best_tally,
    pack_runs,
    pack_setting,
    pack_situation,
    pack_split,
    pack_tally,
    runs_complete,
    runs_jokers_need_one,
    runs_jokers_need_two,
    runs_need_one,
    runs_need_two,
    runs_of_colour,
    situation_jokers,
    situation_kept_ends,
    situation_kept_starts,
    situation_last_place,
    situation_must,
    situation_pinned,
    situation_place,
    situation_runs,
    situation_saves_jokers,
    situation_tiles,
)
from tilerummy.search.unplaced import Unplaced

MOST_CHOICES = 36
"""Of one colour at one place: 0-3 numbered tiles, with 0-2 pinned and 0-2 free jokers."""
MOST_REMEMBERED = 30_000
"""The lists hold this many choices, one more situation's, and `MOST_CHOICES` for each cell."""
SLOTS = 16_384


def cell_of(place: int, colour: int) -> int:
    """The index of a colour at a place, from 0 to 55."""
    return 4 * (place - 1) + colour


class Choices:
    """A choice says how many tiles go to runs. Extending a run is never worse than starting one,
    so the rest follows. Each is three words (see packed.py): its `split`, its `tally`, and the
    colour's open `runs_after` it. A cell's choices lie from `begin[cell]` up to `end[cell]`.

    All positions are made of the same few thousand situations, so their choices are remembered,
    and serve one sweep after another.

    A sweep that `saves_jokers` spends one only where nothing else will do, and trusts that the
    spare ones will fit somewhere afterwards.
    """

    def __init__(self) -> None:
        self.remembered = 0
        self.best_case = 0  # The sum of `best` over the four cells that were collected last.
        if not cython.compiled:
            self.begin, self.end = [0] * 56, [0] * 56
            self.best = [0] * 56  # By cell, a tally at least as good as any of its choices'.
            self.split, self.tally, self.runs_after = [0] * 32_052, [0] * 32_052, [0] * 32_052
            # A hash table. A slot is four words: a situation, and its `begin`, `end` and `best`.
            self.slots = [0] * 65_536

    def make_room(self) -> None:
        """If no more can be remembered, forget it all. No sweep may be under way."""
        if self.remembered >= MOST_REMEMBERED:
            self.remembered = 0
            for slot in range(SLOTS):
                self.slots[4 * slot] = 0

    def collect(self, unplaced: Unplaced, saves_jokers: bool, place: int, all_runs: int) -> bool:
        """Find each colour's choices, and tell whether all have one."""
        self.best_case = 0
        setting = pack_setting(saves_jokers, unplaced.jokers, place, unplaced.last_place)
        for colour in range(4):
            situation = pack_situation(
                setting,
                place,
                unplaced.may[colour],
                unplaced.must[colour],
                unplaced.pinned[colour],
                unplaced.kept_starts[colour],
                unplaced.kept_ends[colour],
                runs_of_colour(all_runs, colour),
            )
            cell, slot = cell_of(place, colour), 4 * (situation * HASH_FACTOR >> 50 & SLOTS - 1)
            if self.slots[slot] != situation:
                self._learn(situation, slot, cell)
            begin, end = self.slots[slot + 1], self.slots[slot + 2]
            if begin == end:
                return False
            self.begin[cell], self.end[cell], self.best[cell] = begin, end, self.slots[slot + 3]
            self.best_case += self.best[cell]
        return True

    def _learn(self, situation: int, slot: int, cell: int) -> None:
        """List the situation's choices, and fill in its slot."""
        has_room = self.remembered < MOST_REMEMBERED
        # Without room they go to the cell's own space, and the slot will match no situation.
        begin = self.next = self.remembered + (0 if has_room else MOST_CHOICES * cell)
        self._read(situation)
        if self.saves_jokers:
            self._list_saving_jokers()
        else:
            self._list_all()
        best = self.tally[begin]
        for index in range(begin + 1, self.next):
            best = best_tally(best, self.tally[index])
        self.slots[slot] = situation if has_room else 0
        self.slots[slot + 1], self.slots[slot + 2], self.slots[slot + 3] = begin, self.next, best
        if has_room:
            self.remembered = self.next

    def _read(self, situation: int) -> None:
        self.saves_jokers = situation_saves_jokers(situation)
        self.jokers, self.place = situation_jokers(situation), situation_place(situation)
        self.room = situation_last_place(situation) - self.place
        self.must, self.pinned = situation_must(situation), situation_pinned(situation)
        self.may = situation_tiles(situation, 0) - self.pinned
        self.one_ahead = situation_tiles(situation, 1)
        self.two_ahead = situation_tiles(situation, 2)
        self.runs, self.kept_ends = situation_runs(situation), situation_kept_ends(situation)
        self.need_two, self.complete = runs_need_two(self.runs), runs_complete(self.runs)
        self.short_runs = self.need_two + runs_need_one(self.runs)
        # Each short run needs a tile here, unless it can join a kept run that begins here.
        self.needed = max(self.short_runs - situation_kept_starts(situation), 0)

    def _list_saving_jokers(self) -> None:
        needed, have = self.needed, self.may + self.pinned
        for tiles in range(have, needed - 1, -1):
            pinned = min(tiles, self.pinned)
            self._add(tiles - pinned, pinned, 0)
        # Beyond short runs, a joker may bridge a gap, or begin a run that cannot grow upwards.
        useful = min(needed + self.one_ahead, self.short_runs + self.complete)
        if self.room == 2:
            useful = needed + self.one_ahead + self.two_ahead
        for jokers in range(max(1, needed - have), min(self.jokers, useful) + 1):
            self._add(self.may, self.pinned, jokers)

    def _list_all(self) -> None:
        for jokers in range(self.jokers + 1):
            for pinned in range(self.pinned, -1, -1):
                for numbered in range(self.may, -1, -1):
                    if numbered + pinned + jokers >= self.needed:
                        self._add(numbered, pinned, jokers)

    def _add(self, numbered: int, pinned: int, jokers: int) -> None:
        """List the choice that gives runs these tiles, unless it is sure to fail."""
        # The tiles go to short runs, then to complete ones, and the rest start new runs.
        tiles = numbered + pinned + jokers
        served = min(self.short_runs, max(self.needed, tiles - self.complete))
        extended = min(tiles - served, self.complete)
        started = tiles - served - extended
        # The short runs that get no tile join kept runs, the neediest first.
        joined = self.short_runs - served
        need_one = max(self.need_two - joined, 0)
        jokers_need_two = jokers_need_one = 0
        if not self.saves_jokers:
            # A run of jokers alone cannot end, so it is the first to join or get a numbered tile.
            was_two, was_one = runs_jokers_need_two(self.runs), runs_jokers_need_one(self.runs)
            still_two = max(was_two - joined, 0)
            still_one = max(was_two + was_one - joined, 0) - still_two
            others_joined = max(joined - was_two - was_one, 0)
            need_one = max(self.need_two - was_two - others_joined, 0) + still_two
            need_one += max(still_one - numbered, 0)
            jokers_need_one = max(still_one + still_two - numbered, 0)
            jokers_need_two = max(still_one + still_two + started - numbered, 0) - jokers_need_one
        complete = served - need_one + extended + self.kept_ends

        if (started and self.room < 2) or (need_one and self.room < 1):
            return
        short, jokers_left = started + need_one, self.jokers - jokers
        jokers_owed = max(short - self.one_ahead, 0) + max(started - self.two_ahead, 0)
        if jokers_owed > jokers_left:
            return
        pinned_left = self.pinned - pinned
        left = self.may - numbered + pinned_left
        if self.place == 14:
            # There are no groups here.
            if numbered < self.must or pinned_left:
                return
            left = 0
        # Leaving a tile on the rack is pointless while a complete run would take it.
        skipped = left > 0 and extended < self.complete
        to_group = left if skipped else max(self.must - numbered, 0) + pinned_left
        if to_group > MOST_GROUPS:
            return
        if self.saves_jokers:
            jokers_left = min(jokers_left, short + self.two_ahead)
        # Forgetting the complete runs that nothing can extend makes more states alike.
        complete = min(complete, self.one_ahead + jokers_left - short)

        index = self.next
        self.next += 1
        self.split[index] = pack_split(to_group, left, pinned_left, numbered, pinned + jokers)
        self.tally[index] = pack_tally(left, jokers, jokers + jokers_owed, skipped, to_group)
        self.runs_after[index] = pack_runs(
            started, need_one, complete, jokers_need_two, jokers_need_one
        )
