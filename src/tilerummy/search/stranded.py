"""Quick lower bounds on a search's cost, from the tiles that no set can hold without a joker."""

from tilerummy.search import plain as cython
from tilerummy.search.least_costs import NEVER, LeastCosts
from tilerummy.search.packed import (
    count_at,
    row_excess,
    row_halved,
    row_min,
    row_moved_down,
    row_moved_up,
    with_count_at,
)
from tilerummy.search.unplaced import Unplaced


class Stranded:
    """A stranded tile stays on the rack unless a joker rescues it.

    The search must have no pinned jokers and no held sets, since their jokers are not counted.
    """

    def __init__(self, unplaced: Unplaced) -> None:
        self.unplaced = unplaced
        if not cython.compiled:
            self.tiles = [0] * 4  # The row of each colour, with its 1s at place 14 too.
            self.stranded = [0] * 4
        for colour in range(4):
            high_ones = self.unplaced.ones[colour] if self.unplaced.last_place == 14 else 0
            self.tiles[colour] = with_count_at(self.unplaced.may[colour], 14, high_ones)
        for colour in range(4):
            not_in_runs = row_excess(self.tiles[colour], self._runs_through(colour))
            stranded = row_excess(not_in_runs, self._groups_with(colour))
            self.stranded[colour] = with_count_at(stranded, 14, 0)

    def bound(self, least: LeastCosts) -> None:
        """Raise each place's least costs by the stranded tiles that are still to come."""
        worth = dearest = musts = rescued = 0
        in_any_colour = self.stranded[0] | self.stranded[1] | self.stranded[2] | self.stranded[3]
        for place in range(13, 2, -1):
            if not count_at(in_any_colour, place):
                continue
            colours = 0
            for colour in range(4):
                stranded = count_at(self.stranded[colour], place)
                if stranded:
                    colours += 1
                    worth += stranded * self.unplaced.worth[place]
                    optional = self.unplaced.may[colour] - self.unplaced.must[colour]
                    musts += max(stranded - count_at(optional, place), 0)
                    # A group that needs its joker has at most two other tiles.
                    rescued = max(rescued, min(colours, 2), self._rescued_in_run(colour, place))
            dearest = max(dearest, self.unplaced.worth[place])
            for jokers in range(self.unplaced.jokers + 1):
                cost = NEVER if musts > jokers * rescued else worth - jokers * rescued * dearest
                # Any later, and a joker that is already in an open run could reach these tiles.
                least.raise_to(place - 2, jokers, cost)

    def _runs_through(self, colour: int) -> int:
        """A row: how many copies of each tile could each lie in three numbered tiles in a row."""
        below, above = row_moved_up(self.tiles[colour]), row_moved_down(self.tiles[colour])
        ending = row_min(below, row_moved_up(below))
        starting = row_min(above, row_moved_down(above))
        return ending + starting + row_min(below - ending, above - starting)

    def _groups_with(self, colour: int) -> int:
        """A row: how many pairs of two other colours there are for each tile."""
        total = most = 0
        for step in range(1, 4):
            other = self.tiles[(colour + step) % 4]
            total, most = total + other, most + row_excess(other, most)
        return row_min(row_halved(total), total - most)

    def _rescued_in_run(self, colour: int, place: int) -> int:
        """The most stranded tiles that a joker in a run could rescue along with this lowest one.

        It rescues up to two on each side: a third would make three in a row, and none stranded.
        """
        most = 0
        for joker in range(place - 1, min(place + 2, 14) + 1):
            below = self._beside(colour, joker, -1, place)
            most = max(most, below + self._beside(colour, joker, 1, place))
        return most

    def _beside(self, colour: int, joker: int, side: int, lowest: int) -> int:
        """The stranded tiles, from `lowest` up, among the next two in a row on one side."""
        count = 0
        for distance in range(1, 3):
            place = joker + distance * side
            if place < lowest or not count_at(self.tiles[colour], place):
                break
            count += count_at(self.stranded[colour], place) > 0
        return count
